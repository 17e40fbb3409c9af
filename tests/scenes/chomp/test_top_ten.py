"""Signing a high score on the result card, and the table's screen."""

from gridcade.app import routes
from gridcade.games.chomp import Chomp, Options
from gridcade.ui.events import Key, Pasted
from tests.driver import Driver

ONE_DOT = "####\n#.P#\n####"


def win(driver, seed):
    game = Chomp(Options(maze_text=ONE_DOT, levels=1), seed)
    game.advance(10_000)
    driver.app.navigator.show_round(driver.player.deal(game))
    driver.wait_until(lambda: driver.screen == "result")
    driver.step(500)
    return driver


def type_in(driver, text):
    for char in text:
        driver.key("Space" if char == " " else f"Key{char.upper()}", text=char)


def names(driver):
    records = driver.player.records("chomp")
    (table,) = records.standings().top_tens
    return [entry.name for entry in records.top_ten(table)]


def test_a_name_is_typed_once_and_play_again_stays_one_press():
    driver = win(Driver(), seed=1)
    driver.press("name")
    type_in(driver, "zap b")  # Z would rewind, and the space bar confirm.
    driver.send(Pasted(driver.now_ms, "小明"))
    driver.key("Enter")
    assert (driver.screen, driver.app.top.controls.focus) == ("result", "again")
    win(driver, seed=2)
    assert {"No. 2", "zap b小明"} <= set(driver.texts)
    driver.key("Enter")
    assert (driver.screen, names(driver)) == ("chomp", ["zap b小明"] * 2)


def test_a_steering_key_that_is_still_held_types_no_name():
    driver = win(Driver(), seed=1)
    driver.send(*[Key(driver.now_ms, "KeyW", True, is_repeat=True, text="w")] * 5)
    assert (driver.app.top.controls.focus, names(driver)) == ("again", [""])


def test_an_entry_opens_its_replay_and_is_renamed_by_key_or_by_finger():
    driver = win(Driver(), seed=1)
    result_id = driver.result.id
    driver.press("high-scores")
    driver.press(f"rename.{result_id}")
    type_in(driver, "ada")
    driver.key("Enter")
    assert (driver.screen, names(driver)) == ("high-scores", ["ada"])
    driver.touch, driver.platform.prompt = True, lambda label, old: f"{old} 阿花"
    driver.press(f"rename.{result_id}")
    driver.press("back")
    assert "ada 阿花" in driver.texts
    driver.go_home().go(routes.Records("chomp")).press("high-scores")
    driver.press(f"entry.{result_id}")
    assert (driver.screen, driver.game.seed) == ("replay", 1)


def test_all_ten_places_fit_a_roomy_window():
    driver = Driver().go(routes.HighScores("chomp", "rush", "standard"))
    assert [scroll.limit for scroll in driver.app.top.controls.scrolls.values()] == [0]
