import pytest

from gridcade.app import routes
from gridcade.app.choices import Choices
from gridcade.games.mines import Options
from gridcade.games.mines.options import PRESETS
from tests.driver import Driver
from tests.scenes.mines.helpers import PHONE


def open_setup(**details):
    driver = Driver(**details)
    driver.app.go(routes.Setup("mines"))
    driver.wait(300)
    return driver


def type_into(driver, field, number):
    driver.press(field)
    for digit in str(number):
        driver.key(f"Digit{digit}", text=digit)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_starts_its_board(name):
    driver = open_setup(size=PHONE, touch=True)
    driver.press(f"preset.{name}")
    driver.press("start")
    assert driver.game.options == Options(preset=name)


def test_a_custom_size_is_checked_in_place_then_started_and_remembered():
    driver = open_setup()
    for field, number in (("width", 65), ("height", 32), ("mines", 900)):
        type_into(driver, field, number)
    assert "start" not in driver.controls
    assert "64" in " ".join(driver.texts)
    type_into(driver, "width", 64)
    assert "holds at most 819 mines" in " ".join(driver.texts)
    type_into(driver, "mines", 300)
    driver.press("start")
    assert driver.game.options.size == (64, 32, 300)
    assert Choices("mines", driver.player, driver.app.ui).suggest().size == (64, 32, 300)


@pytest.mark.parametrize("field", ["width", "height", "mines"])
@pytest.mark.parametrize("number", [0, 999])
def test_no_typed_number_breaks_the_preview(field, number):
    driver = open_setup()
    type_into(driver, field, number)
    assert "start" not in driver.controls


def test_a_difficulty_is_played_named_and_kept_for_the_next_game():
    driver = open_setup()
    for control in ("difficulty.hard", "preset.master", "start"):
        driver.press(control)
    assert driver.game.options == Options(preset="master", difficulty="hard")
    assert driver.scene.next_options() == driver.game.options
    assert "Master · Hard" in " ".join(driver.texts)


def test_master_shares_the_records_of_its_size_as_a_custom_one():
    custom = Options(width=30, height=20, mines=130)
    assert Options(preset="master").preset_key == custom.preset_key == "30x20-130"


def test_a_grade_that_the_size_cannot_serve_is_refused_in_place():
    driver = open_setup()
    driver.press("difficulty.medium")
    type_into(driver, "mines", 2)
    assert "start" not in driver.controls
    assert "at least 4 mines" in " ".join(driver.texts)


def test_a_typed_size_goes_with_the_player_from_tab_to_tab():
    driver = open_setup()
    type_into(driver, "width", 21)
    for control in ("mode.classic", "mode.opening", "mode.no-guess", "start"):
        driver.press(control)
    assert driver.game.options.size == (21, 9, 10)
