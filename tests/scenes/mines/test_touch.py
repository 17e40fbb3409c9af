import pytest

from gridcade.games.mines import Options, Tile
from gridcade.scenes.mines.info import LONG_PRESS_MS
from gridcade.ui.events import PointerPhase
from gridcade.ui.platform import Viewport
from tests.driver import Driver
from tests.scenes.mines.helpers import PHONE, click, down, middle, on_board, pixels, start, tile, up

MINE, NUMBER, BEYOND = (1, 1), (2, 1), (1, 0)


@pytest.fixture
def opened():
    driver = on_board(size=PHONE, touch=True)
    click(driver, (4, 0))
    return driver


@pytest.fixture
def expert():
    return start(Driver(PHONE, touch=True), Options(preset="expert"))


def hold(driver, cell, length_ms):
    driver.send(down(driver, cell))
    driver.wait(length_ms)
    driver.send(up(driver, cell))


def test_a_long_press_flags_and_buzzes_before_the_finger_lifts(opened):
    opened.send(down(opened, MINE))
    opened.wait(LONG_PRESS_MS.default)
    assert (tile(opened, *MINE), len(opened.platform.buzzes)) == (Tile.FLAG, 1)
    opened.wait(1000)
    opened.send(up(opened, MINE))
    assert (tile(opened, *MINE), len(opened.platform.buzzes)) == (Tile.FLAG, 1)


def test_lifting_a_flag_by_a_long_press_does_not_open_the_cell(opened):
    hold(opened, MINE, 400)
    hold(opened, MINE, 400)
    assert tile(opened, *MINE) is Tile.COVERED


@pytest.mark.parametrize(("setting_ms", "result"), [(220, Tile.FLAG), (550, Tile.ONE)])
def test_the_long_press_is_adjustable(opened, setting_ms, result):
    opened.app.settings[LONG_PRESS_MS] = setting_ms
    hold(opened, BEYOND, 350)
    assert tile(opened, *BEYOND) is result


def test_a_long_press_shows_its_progress_beyond_the_cell_under_the_finger():
    driver = start(Driver(PHONE, touch=True, paints=True), Options())
    driver.send(down(driver, (4, 4)))
    seen = {pixels(driver, (5, 4))}
    for _ in range(2):
        driver.wait(120)
        seen.add(pixels(driver, (5, 4)))
    assert len(seen) == 3


def test_the_switch_says_what_a_tap_does_and_swaps_it_with_the_long_press(opened):
    assert opened.controls["taps"].label == "Tap digs"
    opened.press("taps")
    assert opened.controls["taps"].label == "Tap flags"
    click(opened, MINE)
    hold(opened, (0, 0), 400)
    click(opened, NUMBER)
    assert [tile(opened, *cell) for cell in (MINE, (0, 0), BEYOND)] == [Tile.FLAG, 1, 1]


def test_a_mouse_gets_no_switch():
    assert "taps" not in on_board().controls


@pytest.mark.parametrize("length_ms", [0, 900])
def test_a_tap_on_a_number_chords_however_slow(opened, length_ms):
    hold(opened, NUMBER, length_ms)
    assert (tile(opened, *BEYOND), opened.sounds[-1]) == (Tile.COVERED, "mines-refused")
    hold(opened, MINE, 400)
    hold(opened, NUMBER, length_ms)
    assert tile(opened, *BEYOND) is Tile.ONE


def test_a_finger_that_trembles_opens_the_cell_it_came_down_on(opened):
    x, y = opened.scene.locate(1.5, 0.98)
    opened.drag((x, y), (x, y + 6))
    assert (tile(opened, *BEYOND), opened.game.is_over) == (Tile.ONE, False)


def test_a_touch_that_the_system_takes_away_does_nothing(opened):
    opened.send(down(opened, MINE), opened.pointer(PointerPhase.CANCEL, *middle(opened, MINE)))
    opened.wait(1000)
    assert tile(opened, *MINE) is Tile.COVERED


def test_a_wide_board_stands_upright_and_starts_with_cells_that_a_finger_can_hit(expert):
    camera = expert.scene.camera
    assert camera.grid.is_portrait
    assert camera.cell_size >= 44
    click(expert, (17, 9))
    expert.wait_until(lambda: expert.game.has_started)
    assert expert.game.first_cell == (17, 9)


def test_turning_the_phone_turns_the_board_and_keeps_the_place(expert):
    camera = expert.scene.camera
    before = camera.cell_at(*camera.view.moved(5, 5).center)
    expert.viewport = Viewport(*reversed(PHONE), 1)
    expert.step()
    assert not camera.grid.is_portrait
    assert middle(expert, before) is not None


def test_a_pan_moves_the_board_cancels_the_long_press_and_opens_nothing(expert):
    camera = expert.scene.camera
    (x, y), top = camera.view.center, camera.grid.y
    expert.send(expert.pointer(PointerPhase.DOWN, x, y))
    expert.wait(200)
    expert.send(expert.pointer(PointerPhase.MOVE, x, y + 60))
    expert.wait(1000)
    expert.send(expert.pointer(PointerPhase.UP, x, y + 60))
    expert.wait(1000)
    assert camera.grid.y == top + 60
    assert (expert.game.action_count, expert.platform.buzzes) == (0, [])


def test_a_flick_glides_on_and_the_finger_that_stops_it_opens_nothing(expert):
    camera = expert.scene.camera
    (x, y), top = camera.view.center, camera.grid.y
    expert.drag((x, y), (x, y + 120))
    expert.click(x, y)
    expert.wait(500)
    assert camera.grid.y > top + 120
    assert (expert.game.action_count, camera.is_gliding) == (0, False)


@pytest.mark.parametrize("order", [1, -1])
def test_a_pinch_with_one_finger_beside_the_board_zooms_and_presses_no_cell(expert, order):
    camera = expert.scene.camera
    (x, y), above, size = camera.view.center, camera.view.y - 30, camera.cell_size
    for finger, end in ((1, above), (2, y))[::order]:
        expert.send(expert.pointer(PointerPhase.DOWN, x, end, finger=finger))
    expert.wait(600)
    for phase in (PointerPhase.MOVE, PointerPhase.UP):
        expert.send(expert.pointer(phase, x, above + 150, finger=1))
    expert.send(expert.pointer(PointerPhase.UP, x, y, finger=2))
    assert (camera.cell_size < size, expert.game.action_count) == (True, 0)


def test_a_pinch_zooms_out_to_the_whole_board_and_no_further(expert):
    camera = expert.scene.camera
    x, y = camera.view.center
    for phase, spread in (
        (PointerPhase.DOWN, 200),
        (PointerPhase.MOVE, 120),
        (PointerPhase.MOVE, 20),
        (PointerPhase.UP, 20),
    ):
        ends = ((1, y - spread), (2, y + spread))
        expert.send(*(expert.pointer(phase, x, end, finger=finger) for finger, end in ends))
    expert.wait(1000)
    assert camera.overflows == (False, False)
    assert camera.cell_size >= 18
    assert expert.game.action_count == 0
