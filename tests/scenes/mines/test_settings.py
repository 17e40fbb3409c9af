import pytest

from gridcade.games.mines import Tile
from gridcade.scenes.mines.info import (
    DIM_SATISFIED,
    FLAG_FORCED,
    INFO,
    NO_CLICK_CHORD,
    QUESTION_MARKS,
)
from gridcade.ui.events import Button
from tests.scenes.mines.helpers import click, on_board, pixels, shows_the_game, tile

#: Opening 2,0 leaves 0,0 and 0,1 covered beside the 1 at 1,0.
CORNER = "*..\n...\n...\n**."


def opened(*settings, **details):
    driver = on_board(CORNER, **details)
    for setting in settings:
        assert setting in INFO.preferences
        assert not driver.player.settings[setting]
        driver.player.settings[setting] = True
    click(driver, (2, 0))
    return driver


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("settings", [(), (FLAG_FORCED,)])
def test_a_press_on_a_number_flags_what_it_forces_only_if_asked_to(settings, touch):
    driver = opened(*settings, touch=touch)
    click(driver, (1, 1))
    assert driver.game.is_no_flag
    click(driver, (0, 1))
    click(driver, (1, 0))
    assert tile(driver, 0, 0) is (Tile.FLAG if settings else Tile.COVERED)


def test_a_forced_flag_replaces_a_question_mark():
    driver = opened(FLAG_FORCED, QUESTION_MARKS)
    for _ in range(2):
        click(driver, (0, 0), Button.RIGHT)
    click(driver, (0, 1))
    click(driver, (1, 0))
    assert tile(driver, 0, 0) is Tile.FLAG


def test_with_no_chord_on_a_left_click_the_middle_button_still_chords():
    driver = opened(NO_CLICK_CHORD)
    click(driver, (0, 0), Button.RIGHT)
    click(driver, (1, 0))
    assert tile(driver, 0, 1) is Tile.COVERED
    click(driver, (1, 0), Button.MIDDLE)
    assert tile(driver, 0, 1).is_open


@pytest.mark.parametrize("settings", [(), (DIM_SATISFIED,)])
def test_a_number_dims_while_it_has_all_its_flags_only_if_asked_to(settings):
    driver, looks = opened(*settings, size=(640, 400), paints=True), []
    for _ in range(3):
        driver.wait(500)
        looks.append(pixels(driver, (1, 0)))
        click(driver, (0, 0), Button.RIGHT)
    assert (looks[0] == looks[2], looks[0] != looks[1]) == (True, bool(settings))
    driver.wait(500)
    assert shows_the_game(driver)
