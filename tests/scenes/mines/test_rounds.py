import pytest

from gridcade.app import routes
from gridcade.games.mines import Cell, Options, Tile
from gridcade.ui.events import Button, FileOpened, Wheel
from gridcade.ui.preferences import REDUCED_MOTION
from tests.driver import Driver
from tests.scenes.mines.helpers import (
    PHONE,
    click,
    covered,
    down,
    middle,
    move,
    on_board,
    open_first,
    pixels,
    shows_the_game,
    start,
    tile,
)

SMALL_WINDOW = (640, 400)


def walk_to(driver, cell):
    driver.key("ArrowLeft")
    driver.key("ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp", shift=True)
    driver.key(*["ArrowRight"] * cell[0], *["ArrowDown"] * cell[1])


def dig(driver, device, cell):
    if device == "keys":
        walk_to(driver, cell)
        driver.key("Space")
    else:
        click(driver, cell)
    driver.wait_until(lambda: not driver.scene.context.is_preparing)


def lost_game(**details):
    driver = start(Driver(**details), Options(), seed=4)
    open_first(driver)
    click(driver, covered(driver.game, mined=True)[0], Button.RIGHT)
    before = driver.game.tiles
    click(driver, covered(driver.game, mined=True)[0])
    driver.wait_until(lambda: driver.screen == "result", step_ms=100)
    return driver, before


@pytest.mark.parametrize("wins", [True, False])
@pytest.mark.parametrize(
    ("mode", "device"), [("no-guess", "mouse"), ("classic", "touch"), ("opening", "keys")]
)
def test_each_mode_is_played_to_its_result(mode, device, wins):
    driver = Driver(PHONE, touch=True) if device == "touch" else Driver()
    driver.play("mines", mode=mode, seed=4)
    dig(driver, device, (4, 4))
    while not driver.game.is_over:
        dig(driver, device, covered(driver.game, mined=not wins)[0])
    assert driver.screen == "mines", "the board is seen before the card covers it"
    driver.wait_until(lambda: driver.screen == "result")
    metrics = driver.game.metrics
    assert driver.game.won is wins
    assert ("mines-won" if wins else "mines-lost") in driver.sounds
    driver.press("details")
    assert {
        "Field cleared!" if wins else "Boom!",
        f"{metrics.time_ms / 1000:.3f} s",
        f"{metrics.bbbv_per_s:.2f}",
        f"{metrics.ioe:.2f}",
        str(metrics.clicks.total),
    } <= set(driver.texts)
    assert not driver.result.is_assisted


def test_frames_are_asked_for_only_when_the_clock_shows_another_second():
    driver = start(Driver(), Options(), seed=4)
    driver.wait(500)
    assert driver.frame.wake_ms is None
    open_first(driver)
    driver.wait(2300)
    assert driver.frame.wake_ms == 1000 - driver.game.play_time_ms % 1000
    assert "0:02" in driver.texts


def test_pause_hides_the_board_and_stops_the_clock():
    driver = on_board(size=SMALL_WINDOW, paints=True)
    click(driver, (4, 0))
    driver.wait(600)
    driver.key("KeyP")
    time_ms = driver.game.play_time_ms
    driver.wait(3000)
    assert not any(command[:2] == ("layer", "mines 0,0") for command in driver.app._shown[1])
    driver.key("KeyP")
    assert driver.game.play_time_ms - time_ms < 50
    assert shows_the_game(driver)


def test_an_area_opens_as_a_ripple_unless_motion_is_reduced():
    for is_reduced in (False, True):
        driver = on_board(size=SMALL_WINDOW, paints=True)
        driver.app.settings[REDUCED_MOTION] = is_reduced
        click(driver, (4, 0))
        at_once = pixels(driver, (3, 3))
        driver.wait(1000)
        assert (pixels(driver, (3, 3)) == at_once) is is_reduced


def test_undo_takes_back_the_fatal_click_alone():
    driver, before = lost_game(size=SMALL_WINDOW, paints=True)
    driver.press("close")
    assert shows_the_game(driver)
    driver.press("undo")
    driver.wait(300)
    assert (driver.screen, driver.game.tiles) == ("mines", before)
    assert driver.round.is_assisted
    assert shows_the_game(driver)
    safe = covered(driver.game, mined=False)[0]
    click(driver, safe)
    assert tile(driver, *safe).is_open


def test_undo_keeps_a_board_whose_fatal_click_waited_for_the_deal():
    scout = start(Driver(), Options(preset="expert"), seed=3)
    open_first(scout)
    driver = start(Driver(), Options(preset="expert"), seed=3)
    click(driver, (4, 4))
    click(driver, scout.game.board.mine_cells[0])
    driver.wait_until(lambda: driver.screen == "result")
    driver.press("undo")
    assert driver.game.tiles == scout.game.tiles


def test_a_retried_board_is_the_same_and_assisted_and_the_next_is_fresh():
    driver, _before = lost_game()
    board = driver.game.board
    driver.press("retry")
    assert (driver.game.board, driver.game.start_cell) == (board, (4, 4))
    assert driver.round.is_assisted
    driver.key("F2")
    assert (driver.game.board, driver.game.start_cell) == (None, None)
    assert (driver.game.options.preset_key, driver.round.is_assisted) == ("beginner", False)


def test_a_board_that_no_mode_could_deal_is_played_again():
    driver = on_board("*..")
    driver.key("F2")
    assert str(driver.game.board) == "*.."


def test_a_new_game_does_not_inherit_the_old_picture():
    driver = start(Driver(SMALL_WINDOW, paints=True), Options(), seed=4)
    fresh = pixels(driver, (4, 1))
    open_first(driver, (4, 1))
    driver.wait(800)
    driver.press("new")
    assert pixels(driver, (4, 1)) == fresh


@pytest.mark.parametrize("touch", [False, True])
def test_a_marked_start_cell_is_shown_and_must_be_opened_first(touch):
    driver = Driver(SMALL_WINDOW, touch=touch, paints=True)
    start(driver, Options(start_x=2, start_y=3))
    assert pixels(driver, (2, 3)) != pixels(driver, (3, 3))
    assert driver.scene.caption() == "Start at the marked cell."
    click(driver, (3, 3))
    assert (driver.game.has_started, driver.sounds[-1]) == (False, "mines-refused")
    open_first(driver, (2, 3))
    driver.wait(800)
    assert driver.scene.caption() == ""
    assert shows_the_game(driver)


def test_a_slow_deal_shows_a_sign():
    driver = start(Driver(), Options(width=30, height=16, mines=180), seed=1)
    click(driver, (4, 4))
    assert not any("Looking" in text for text in driver.texts)
    driver.step(300)
    assert driver.scene.context.is_preparing
    assert any("Looking" in text for text in driver.texts)


def test_a_resumed_game_looks_as_it_was_left_and_can_still_be_undone():
    driver = start(Driver(SMALL_WINDOW, paints=True), Options(), seed=4)
    open_first(driver)
    driver.key("KeyP", "KeyP")
    driver.wait(800)
    tiles, picture = driver.game.tiles, pixels(driver)
    driver.go_home()
    driver.app.go(routes.Play("mines"))
    driver.step()
    driver.key("KeyP")
    assert pixels(driver) == picture
    click(driver, covered(driver.game, mined=True)[0])
    driver.key("KeyZ")
    assert driver.game.tiles == tiles


def test_autoplay_wins_and_ignores_clicks():
    driver = start(Driver(), Options(), seed=4)
    open_first(driver)
    driver.autoplay()
    click(driver, covered(driver.game, mined=True)[0])
    driver.wait_until(lambda: driver.screen == "result", step_ms=200)
    assert driver.game.won


def test_a_replay_shows_the_pointer_the_pressed_cell_and_the_same_board():
    driver = on_board(size=SMALL_WINDOW, paints=True)
    click(driver, (4, 0))
    driver.wait(1000)
    driver.send(move(driver, (1, 1)), down(driver, (1, 1)))
    driver.wait(1000)
    click(driver, (1, 1))
    driver.send(FileOpened(driver.now_ms, "a.gridcade", driver.round.recording().to_bytes()))
    viewer = Viewer(driver)
    driver.wait(1600)
    assert viewer.scene.camera.rect_of(1, 1).contains(*viewer.scene.locate(*viewer.pointer))
    assert pixels(viewer, (1, 1)) != pixels(viewer, (0, 0)) == pixels(viewer, (0, 3))
    driver.wait(3000)
    assert viewer.scene.game.tile(Cell(1, 1)) is Tile.EXPLODED
    assert shows_the_game(viewer)


class Viewer:
    """The driver, with the replay's scene in place of a round's."""

    def __init__(self, driver):
        self._driver, self.scene = driver, driver.app.top.scene

    def __getattr__(self, name):
        return getattr(self._driver, name)

    @property
    def pointer(self):
        return self.scene.context.pointer


@pytest.mark.parametrize("name", ["beginner.avf", "question-marks.rawvf", "beginner-v3.evf"])
def test_other_programs_replays_play_at_top_speed(samples, name):
    driver = Driver(SMALL_WINDOW, paints=True)
    driver.send(FileOpened(driver.now_ms, name, (samples / "mines" / name).read_bytes()))
    for _ in range(3):
        driver.press("speed")
    driver.wait_until(lambda: not driver.app.top.is_playing, step_ms=100)
    driver.wait(2500)
    viewer = Viewer(driver)
    assert viewer.scene.game.is_over
    assert viewer.scene.locate(*viewer.pointer) is not None
    assert shows_the_game(viewer)


def test_a_huge_board_costs_only_what_is_in_view():
    rows = ["*" + "." * 254] * 255
    driver = on_board("\n".join(rows), size=SMALL_WINDOW, paints=True)
    assert len(driver.frame.commands) < 2000
    click(driver, (127, 127), Button.RIGHT)
    driver.wait(300)
    for _ in range(8):
        driver.send(Wheel(driver.now_ms, *middle(driver, (127, 127)), 0.2, 0.2))
        assert len(driver.frame.commands) < 1200
    assert shows_the_game(driver)
