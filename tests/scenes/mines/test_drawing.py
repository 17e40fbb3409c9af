"""What is drawn on and round the cells as they are touched."""

import pytest

from gridcade.games.mines import Options, Tile
from gridcade.scenes.mines import art
from gridcade.ui.camera import RIM, scroll_bars
from gridcade.ui.events import PointerPhase
from gridcade.ui.preferences import REDUCED_MOTION
from gridcade.ui.theme import DARK
from tests.drawing import commands, drawn
from tests.driver import Driver
from tests.scenes.mines.helpers import PHONE, click, down, middle, on_board, start, tile, up

MINE = (1, 1)


@pytest.fixture
def expert():
    return start(Driver(PHONE, touch=True), Options(preset="expert"))


@pytest.fixture
def opened():
    driver = on_board(size=PHONE, touch=True)
    click(driver, (4, 0))
    return driver


def test_the_tray_shows_a_finger_which_part_of_the_board_is_in_view(expert):
    camera = expert.scene.camera
    for pull, end in ((5000, "y"), (-5000, "bottom")):
        camera.drag(0, pull)
        expert.wait(500)
        bar = scroll_bars(camera)[-1]
        assert getattr(bar.thumb, end) == pytest.approx(getattr(bar.track, end), abs=1)
        boxes = [command[1:5] for command in commands(expert) if command[0] == "box"]
        middles = [(x + width / 2, y + height / 2) for x, y, width, height in boxes]
        assert pytest.approx(bar.thumb.center, abs=1) in middles


@pytest.mark.parametrize(("below", "pans"), [(RIM / 2, True), (RIM + 4, False)])
def test_a_pan_may_begin_on_the_tray_but_not_beyond_it(expert, below, pans):
    camera = expert.scene.camera
    x, y, top = camera.view.center[0], camera.view.bottom + below, camera.grid.y
    expert.drag((x, y), (x, y - 80))
    assert (camera.grid.y < top) == pans


def test_with_reduced_motion_a_flick_stops_with_the_finger(expert):
    expert.app.settings[REDUCED_MOTION] = True
    camera = expert.scene.camera
    (x, y), top = camera.view.center, camera.grid.y
    expert.drag((x, y), (x, y + 60))
    expert.wait(500)
    assert camera.grid.y == top + 60


@pytest.mark.parametrize("taps_flag", [False, True])
def test_the_badge_of_a_long_press_shows_what_it_will_do(opened, taps_flag):
    if taps_flag:
        opened.press("taps")
    opened.send(down(opened, MINE))
    opened.wait(150)
    shown = [digs for digs in (False, True) if drawn(opened, art.long_press_badge(digs))]
    assert shown == [taps_flag]


def test_a_long_press_that_would_dig_a_flag_does_not_buzz(opened):
    opened.press("taps")
    click(opened, MINE)
    opened.send(down(opened, MINE))
    opened.wait(1000)
    assert (tile(opened, *MINE), opened.platform.buzzes) == (Tile.FLAG, [])


def test_a_cell_sinks_under_a_finger():
    driver, sunken = on_board(touch=True), art.pressed_picture(art.palette_of(DARK))
    driver.send(down(driver, MINE))
    assert [each.is_at(middle(driver, MINE)) for each in drawn(driver, sunken)] == [True]
    driver.send(driver.pointer(PointerPhase.CANCEL, *middle(driver, MINE)))
    assert drawn(driver, sunken) == []


@pytest.mark.parametrize(("last", "face"), [((0, 0), "won"), ((1, 0), "lost")])
def test_the_face_follows_the_game(last, face):
    def face_shown():
        return next(tool.icon for tool in driver.scene.tools() if tool.id == "new")

    driver = on_board(".*..\n....")
    for cell in ((3, 0), (0, 1), (1, 1)):
        click(driver, cell)
    assert face_shown() == "mines/face-calm"
    driver.send(down(driver, last))
    assert face_shown() == "mines/face-tense"
    driver.send(up(driver, last))
    assert face_shown() == f"mines/face-{face}"


def test_the_counter_warns_only_of_more_flags_than_mines():
    driver, warnings = on_board("*...\n....", touch=True), []
    driver.press("taps")
    for cell in ((0, 0), (1, 0)):
        click(driver, cell)
        warnings.append(driver.scene.stats()[0].is_urgent)
    assert warnings == [False, True]
