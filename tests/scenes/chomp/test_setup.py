"""Choosing a maze and a level, and the names that menus give them."""

import pytest

from gridcade.app import routes
from gridcade.games.chomp import Options
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE, designed_maze
from gridcade.scenes.chomp.info import INFO, MAZE_TITLES
from gridcade.ui.translation import say
from tests.driver import Driver
from tests.scenes.chomp.helpers import DUEL, hold, start


def open_setup(driver, mode="arcade"):
    driver.go_home()
    driver.step()
    driver.press("chomp.modes")
    driver.press(f"mode.{mode}")
    return driver


def reach_level_three(driver):
    start(DUEL, driver=driver)
    hold(driver, "ArrowRight")
    driver.wait_until(lambda: driver.game.level == 3, step_ms=100)
    driver.key("ArrowRight", "ArrowLeft")
    driver.wait_until(lambda: driver.screen == "result", step_ms=100)


@pytest.mark.parametrize("maze", [*MAZE_NAMES, RANDOM_MAZE])
def test_any_maze_can_be_chosen_on_a_small_phone(maze):
    driver = open_setup(Driver((360, 640), touch=True))
    driver.press(f"maze.{maze}")
    driver.press("start")
    assert driver.game.options == Options(maze=maze)


def test_the_keyboard_alone_can_choose_a_maze():
    driver = open_setup(Driver())
    driver.key("ArrowDown", "ArrowDown", "ArrowRight")
    maze = driver.app.top.controls.focus.removeprefix("maze.")
    driver.key("Enter", *["ArrowDown"] * 6, "Enter")
    assert driver.game.options == Options(maze=maze)


def test_two_together_is_remembered_for_the_one_press_on_the_home_screen():
    driver = open_setup(Driver())
    driver.press("who.2")
    driver.press("start")
    driver.go(routes.NewRound("chomp"))
    assert driver.game.options == Options(players=2)
    assert "who.2" not in open_setup(driver, "classic").controls


def test_classic_has_no_tour_and_its_first_maze_shares_the_usual_records():
    driver = open_setup(Driver(), "classic")
    assert "maze.standard" not in driver.controls
    driver.press("maze.temple")
    driver.press(f"maze.{MAZE_NAMES[0]}")
    driver.press("start")
    assert driver.game.options == Options(mode="classic")


def test_practice_is_open_up_to_the_level_reached_in_that_mode():
    driver = open_setup(Driver())
    assert "level" not in driver.controls
    reach_level_three(driver)
    assert "level" not in open_setup(driver, "classic").controls
    open_setup(driver).press("level")
    driver.key("Digit4", text="4")
    assert "start" not in driver.controls
    driver.press("level.minus")
    driver.press("maze.nebula")
    driver.press("start")
    assert driver.game.options == Options(maze="nebula", level=3)
    open_setup(driver).press("start")
    assert driver.game.options == Options(maze="nebula")


@pytest.mark.parametrize(("language", "field"), [("en", "name"), ("zh", "name_zh")])
def test_menus_call_the_mazes_what_their_files_do(language, field):
    Driver(language=language)
    titles = [say(MAZE_TITLES[name]) for name in MAZE_NAMES]
    assert titles == [getattr(designed_maze(name), field) for name in MAZE_NAMES]


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (Options(), "Arcade"),
        (Options(mode="classic", maze="temple", levels=1), "Classic · Temple · One level"),
        (Options(maze="random", level=4, levels=3), "Arcade · Random · From level 4 · 3 levels"),
    ],
)
def test_names_of_record_tables(options, name):
    Driver()
    assert INFO.table_name(options.mode, options.preset_key) == name
