import pygame
import pytest

from gridcade.games.mines import Cell, Options, Tile
from gridcade.scenes.mines import drawing
from gridcade.scenes.mines.info import CELL_SIZE, QUESTION_MARKS
from gridcade.ui.camera import scroll_bars
from gridcade.ui.events import Button, FocusLost, Pointer, PointerPhase, Wheel
from gridcade.ui.picture import Picture
from tests.driver import Driver
from tests.scenes.mines.helpers import (
    click,
    down,
    middle,
    move,
    on_board,
    open_first,
    pixels,
    start,
    tile,
    up,
)

LEFT, MIDDLE, RIGHT = Button.LEFT, Button.MIDDLE, Button.RIGHT
MINE, NUMBER, BEYOND = (1, 1), (2, 1), (1, 0)


@pytest.fixture
def opened():
    driver = on_board()
    click(driver, (4, 0))
    return driver


def test_a_flag_goes_down_on_the_press_and_a_cell_opens_on_the_release(opened):
    opened.send(down(opened, MINE, RIGHT))
    assert tile(opened, *MINE) is Tile.FLAG
    opened.send(up(opened, MINE, RIGHT), down(opened, (0, 0)))
    assert tile(opened, 0, 0) is Tile.COVERED
    opened.send(up(opened, BEYOND))
    assert (tile(opened, 0, 0), tile(opened, *BEYOND)) == (Tile.COVERED, Tile.ONE)
    assert opened.scene.stats()[0].value == "3"


@pytest.mark.parametrize(
    "steps",
    [
        [(down, LEFT), (up, LEFT)],
        [(down, MIDDLE), (up, MIDDLE)],
        [(down, LEFT), (down, RIGHT), (up, LEFT), (up, RIGHT)],
        [(down, RIGHT), (down, LEFT), (up, RIGHT), (up, LEFT)],
    ],
)
def test_every_way_to_chord(opened, steps):
    click(opened, MINE, RIGHT)
    for gesture, button in steps:
        opened.send(gesture(opened, NUMBER, button))
    assert tile(opened, *BEYOND) is Tile.ONE
    assert opened.game.clicks == (1, 1, 1)


def test_shift_click_chords_and_never_opens(opened):
    opened.send(down(opened, MINE, shift=True), up(opened, MINE))
    assert not opened.game.is_over
    assert opened.game.clicks.chords == 1


def test_the_one_and_a_half_click(opened):
    opened.send(down(opened, MINE, RIGHT), move(opened, NUMBER), down(opened, NUMBER))
    opened.send(up(opened, NUMBER, RIGHT), move(opened, (0, 3)), up(opened, (0, 3)))
    assert tile(opened, *BEYOND) is Tile.ONE
    assert not opened.game.is_over, "the spent left button opened a mine"
    assert opened.game.clicks == (1, 1, 1)


def test_a_chord_on_a_wrong_flag_loses(opened):
    click(opened, BEYOND, RIGHT)
    click(opened, NUMBER)
    assert (tile(opened, *MINE), tile(opened, *BEYOND)) == (Tile.EXPLODED, Tile.WRONG_FLAG)


def test_a_release_off_the_board_opens_nothing_and_a_click_off_it_is_not_counted(opened):
    opened.send(down(opened, MINE), opened.pointer(PointerPhase.UP, 1, 1))
    actions = opened.game.action_count
    opened.click(1, 1)
    assert (opened.game.is_over, opened.game.action_count) == (False, actions)


def test_losing_focus_forgets_a_held_button(opened):
    opened.send(down(opened, MINE), FocusLost(opened.now_ms))
    opened.press("resume")
    opened.send(up(opened, MINE))
    assert opened.game.mouse.is_idle
    assert tile(opened, *MINE) is Tile.COVERED


def test_question_marks_follow_the_setting_even_in_mid_game(opened):
    seen = []
    for is_on in (False, True):
        opened.app.settings[QUESTION_MARKS] = is_on
        for _ in range(2 + is_on):
            click(opened, MINE, RIGHT)
            seen.append(tile(opened, *MINE))
    assert seen == [Tile.FLAG, Tile.COVERED, Tile.FLAG, Tile.QUESTION, Tile.COVERED]


def test_clicks_in_one_frame_all_land_in_order_even_while_the_board_is_dealt():
    driver = start(Driver(), Options(preset="expert"), seed=3)
    flags = [(29, 15), (0, 15), (29, 0)]
    events = [down(driver, (3, 3)), up(driver, (3, 3))]
    for cell in flags:
        events += [down(driver, cell, RIGHT), up(driver, cell, RIGHT)]
    driver.send(*events)
    driver.wait_until(lambda: not driver.scene.context.is_preparing)
    assert driver.game.first_cell == (3, 3)
    assert [tile(driver, *cell) for cell in flags] == [Tile.FLAG] * 3
    assert driver.game.clicks == (1, 3, 0)


def test_hovered_and_pressed_cells_are_drawn():
    driver = on_board(size=(640, 400), paints=True)
    click(driver, (4, 0))
    driver.wait(600)
    plain = pixels(driver, BEYOND)
    driver.send(move(driver, BEYOND))
    hovered = pixels(driver, BEYOND)
    driver.send(down(driver, NUMBER, MIDDLE))
    pressed = pixels(driver, BEYOND)
    assert len({plain, hovered, pressed}) == 3
    assert pixels(driver, MINE) == pressed
    assert pixels(driver, (0, 0)) == plain


@pytest.mark.parametrize(
    ("size", "ratio", "sides", "notches"),
    [
        ((1280, 800), 1, (30, 16), 0),
        ((1023, 641), 1.25, (9, 9), 0),
        ((1367, 853), 1, (64, 32), 0),
        ((801, 533), 1.5, (64, 32), 3),
        ((393, 851), 2.625, (30, 16), 0),
        ((600, 340), 1, (16, 16), 0),
    ],
)
def test_the_hit_test_matches_the_painted_pixels(monkeypatch, size, ratio, sides, notches):
    colors = ["#ff00ff" if each is Tile.FLAG else "#000000" for each in Tile]
    flat = [Picture.of_shapes(1, 1, f'<path d="M-1 -1H2V2H-1Z" fill="{c}"/>') for c in colors]
    monkeypatch.setattr(drawing, "tile_pictures", lambda _palette: flat)
    width, height = sides
    driver = start(Driver(size, ratio=ratio, paints=True), Options(width=width, height=height))
    camera = driver.scene.camera
    driver.send(Wheel(driver.now_ms, 0, 0, 0, -notches, ctrl=True))
    for cell in (Cell(0, 0), Cell(width // 2, height // 2), Cell(width - 1, height - 1)):
        camera.reveal(cell)
        driver.step(2000)
        corners, outside = _painted_corners(driver, cell)
        for x, y in corners:
            for offset in (0, 0.5, 0.99):
                assert _right_click(driver, x + offset, y + offset) == [cell]
        for x, y in outside:
            assert cell not in _right_click(driver, x + 0.5, y + 0.5)


def _painted_corners(driver, cell):
    """The pixels at the corners of `cell` as it is painted, and those just outside them."""
    click(driver, cell, RIGHT)
    driver.step(500, [driver.pointer(PointerPhase.CANCEL, 0, 0)])
    mask = pygame.mask.from_threshold(driver.surface, "#ff00ff", (2, 2, 2))
    (rect,) = mask.get_bounding_rects()
    assert rect.width == rect.height == driver.scene.camera.cell_px
    click(driver, cell, RIGHT)
    left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
    outside = [(left - 1, top), (left, top - 1), (right + 1, bottom), (right, bottom + 1)]
    return [(left, top), (right, bottom)], outside


def _right_click(driver, x_px, y_px):
    """The cells that a right click flags. A second click takes the flag away again."""
    events = [
        Pointer(driver.now_ms, phase, x_px, y_px, RIGHT)
        for phase in (PointerPhase.DOWN, PointerPhase.UP)
    ]
    driver.send(*events)
    game = driver.game
    flagged = list(game.grid.cells_in(game.observe().mask_of(Tile.FLAG)))
    driver.send(*events)
    return flagged


def test_the_window_grows_for_a_large_board_and_beyond_that_the_board_scrolls():
    driver = start(Driver((900, 600)), Options(width=64, height=32))
    camera = driver.scene.camera
    assert driver.platform.window_size[0] > 64 * 28
    assert camera.overflows == (True, True)
    assert driver.scene.locate(63.5, 31.5) is None
    driver.send(Wheel(driver.now_ms, *camera.view.center, 99, 99))
    click(driver, (63, 31), RIGHT)
    assert tile(driver, 63, 31) is Tile.FLAG
    assert scroll_bars(camera)[0].thumb.right == pytest.approx(camera.view.right)


def test_a_scroll_bar_can_be_dragged_over_the_cells_without_opening_one():
    driver = start(Driver((900, 600)), Options(width=64, height=32))
    camera = driver.scene.camera
    driver.drag(scroll_bars(camera)[0].thumb.center, (camera.view.x + 5, camera.view.center[1]))
    assert camera.grid.x == camera.view.x
    assert driver.game.action_count == 0


def test_ctrl_and_wheel_zoom_about_the_pointer_and_come_back_to_the_fit():
    driver = start(Driver(), Options(preset="intermediate"))
    camera, place = driver.scene.camera, middle(driver, (5, 9))
    fitted = camera.grid
    driver.send(Wheel(driver.now_ms, *place, 0, -2, ctrl=True))
    assert camera.grid.width > fitted.width * 1.3
    assert camera.cell_at(*place) == (5, 9)
    driver.send(Wheel(driver.now_ms, *place, 0, 2, ctrl=True))
    assert camera.grid == fitted


@pytest.mark.parametrize(("touch", "expected"), [(False, 24), (True, 44)])
def test_small_cells_last_into_the_next_game_but_never_get_too_small_to_tap(touch, expected):
    driver = start(Driver(touch=touch), Options())
    assert driver.scene.camera.cell_size > 60
    driver.app.settings[CELL_SIZE] = 24
    driver.step()
    assert driver.scene.camera.cell_size == expected
    driver.press("new")
    open_first(driver, (8, 8))
    assert (driver.scene.camera.cell_size, driver.game.first_cell) == (expected, (8, 8))
