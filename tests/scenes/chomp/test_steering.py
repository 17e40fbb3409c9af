"""Keys, swipes and the direction pad."""

import pytest

from gridcade.app.board.layout import lay_out
from gridcade.games.chomp import Direction, Tile
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.info import DIRECTION_PAD
from gridcade.ui.events import Button, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.theme import DARK, TOUCH_TARGET, WHITE
from tests.driver import Driver
from tests.scenes.chomp.helpers import (
    CORRIDORS,
    DUEL,
    SHAFT,
    actions,
    hold,
    in_play,
    places_of,
    release,
    start,
)

PHONE = (390, 844)


@pytest.mark.parametrize("code", ["ArrowUp", "KeyW", "PadUp"])
def test_a_held_key_turns_at_the_first_opening(code):
    driver = in_play(CORRIDORS)
    hold(driver, code)
    driver.wait(2000)
    assert driver.game.player.tile == Tile(8, 1)


def test_a_tap_within_one_frame_reverses_at_once():
    driver = in_play(CORRIDORS)
    driver.key("ArrowRight")
    driver.step(17)
    assert driver.game.player.direction is Direction.RIGHT


@pytest.mark.parametrize(("column", "ends_at"), [(9, Tile(8, 1)), (13, Tile(1, 4))])
def test_a_tapped_turn_is_remembered_only_briefly(column, ends_at):
    driver = in_play(CORRIDORS)
    driver.wait_until(lambda: driver.game.player.tile.x == column, step_ms=16)
    driver.key("ArrowUp")
    driver.wait(2500)
    assert driver.game.player.tile == ends_at


def test_a_direction_is_held_until_its_last_key_comes_up():
    driver = start(CORRIDORS)
    hold(driver, "ArrowUp")
    hold(driver, "ArrowUp", is_repeat=True)
    hold(driver, "KeyW")
    release(driver, "ArrowUp")
    assert actions(driver) == ["+up", "+up"]
    release(driver, "KeyW")
    assert actions(driver)[-1] == "-up"


def test_a_pause_lets_go_of_keys_until_they_repeat():
    driver = in_play(CORRIDORS)
    hold(driver, "ArrowUp")
    driver.key("KeyP", "KeyP")
    assert driver.game.wanted_direction is None
    hold(driver, "ArrowUp", is_repeat=True)
    assert driver.game.wanted_direction is Direction.UP


@pytest.mark.parametrize("touch", [True, False])
def test_a_swipe_off_the_board_waits_for_its_turn_and_shows_that_it_does(touch):
    driver = in_play(CORRIDORS, driver=Driver(PHONE, touch=touch))
    driver.drag((200, 700), (204, 620))
    assert len(places_of(driver, art.chevron(WHITE))) == 1
    driver.wait(2000)
    assert (driver.game.player.tile, actions(driver)) == (Tile(8, 1), ["up"])
    assert not places_of(driver, art.chevron(WHITE))


def test_one_finger_steers_round_corners_without_lifting():
    driver = start(CORRIDORS, driver=Driver(PHONE, touch=True))
    x, y = 200, 600
    driver.send(driver.pointer(PointerPhase.DOWN, x, y))
    for dx, dy in [(1, -6)] * 9 + [(6, 1)] * 9 + [(-1, 6)] * 9:
        x, y = x + dx, y + dy
        driver.send(driver.pointer(PointerPhase.MOVE, x, y))
    assert actions(driver) == ["up", "right", "down"]


def test_a_flick_that_reports_no_movement_on_the_way_counts():
    driver = start(CORRIDORS, driver=Driver(PHONE, touch=True))
    driver.send(
        driver.pointer(PointerPhase.DOWN, 200, 600), driver.pointer(PointerPhase.UP, 260, 600)
    )
    assert actions(driver) == ["right"]


def test_taps_hovering_other_buttons_and_cancelled_strokes_do_not_steer():
    driver = start(CORRIDORS)
    driver.drag((600, 400), (605, 408))
    driver.send(driver.pointer(PointerPhase.MOVE, 600, 100))
    driver.send(
        driver.pointer(PointerPhase.DOWN, 600, 400, Button.RIGHT),
        driver.pointer(PointerPhase.MOVE, 600, 100),
    )
    driver.send(
        driver.pointer(PointerPhase.DOWN, 600, 400),
        driver.pointer(PointerPhase.CANCEL, 600, 0),
        driver.pointer(PointerPhase.MOVE, 600, 100),
    )
    assert actions(driver) == []


def test_a_resting_finger_does_not_disturb_another():
    driver = start(CORRIDORS, driver=Driver(PHONE, touch=True))
    driver.send(driver.pointer(PointerPhase.DOWN, 40, 700, finger=5))
    driver.drag((300, 600), (300, 540))
    driver.send(driver.pointer(PointerPhase.UP, 41, 701, finger=5))
    assert actions(driver) == ["up"]


@pytest.mark.parametrize("size", [PHONE, (844, 390)])
@pytest.mark.parametrize("side", ["left", "right"])
def test_the_pad_steers_by_a_touch_and_by_a_slide(size, side):
    driver = start(driver=Driver(size, touch=True))
    driver.app.settings[DIRECTION_PAD] = side
    _, _, left, top, width, height, _ = next(
        command for command in driver.step().commands if command[:2] == ("paint", "chomp pad")
    )
    x, y = left + width / 2, top + height / 2
    assert (x < size[0] / 2) == (side == "left")
    driver.click(x, y - height / 3)
    driver.drag((x + width / 3, y), (x, y + height / 3))
    assert actions(driver) == ["up", "right", "down"]


def test_there_is_no_pad_unless_it_is_asked_for():
    driver = start(driver=Driver(PHONE, touch=True))
    driver.app.ui.canvas.forget_platform_state()
    assert not places_of(driver, icon("play", DARK.text))
    driver.app.settings[DIRECTION_PAD] = "left"
    assert len(places_of(driver, icon("play", DARK.text))) == 4


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (844, 390), (1280, 800)])
@pytest.mark.parametrize("maze_text", [None, CORRIDORS, DUEL, SHAFT])
@pytest.mark.parametrize("side", ["left", "right"])
def test_the_pad_is_big_enough_and_clear_of_all_else(size, maze_text, side):
    driver, window = start(maze_text, driver=Driver(size, touch=True)), Rect(0, 0, *size)
    driver.app.settings[DIRECTION_PAD] = side
    layout = lay_out(window, driver.scene, tool_count=4)
    assert layout.pad.width == layout.pad.height >= 3 * TOUCH_TARGET
    assert window.overlap(layout.pad) == pytest.approx(layout.pad)
    for other in (layout.board, layout.tools, layout.caption, layout.stats):
        assert min(layout.pad.overlap(other)[2:]) == 0
    assert max(layout.board[2:]) >= 0.8 * min(size)


@pytest.mark.parametrize(("right", "steered"), [(55, []), (40, ["up"])])
def test_a_slanting_swipe_steers_only_if_it_leans_clearly(right, steered):
    driver = in_play(CORRIDORS, driver=Driver(PHONE, touch=True))
    driver.drag((200, 700), (200 + right, 640))
    assert actions(driver) == steered


def test_the_caption_says_how_to_steer_until_the_player_has():
    driver = in_play(driver=Driver((360, 640), touch=True))
    driver.wait_until(lambda: driver.game.score > 0)
    assert driver.scene.caption() == "Swipe anywhere to steer."
    driver.drag((180, 400), (180, 340))
    assert driver.scene.caption() == ""
