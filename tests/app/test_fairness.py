"""No way round the rules gives a best, progress or a second daily attempt, or costs a round."""

import time

from gridcade.app.storage.rounds import RoundState
from gridcade.core.bots import take_turn
from gridcade.games import Rng, load_kit
from gridcade.games.codes import code_of, game_from_code
from tests.driver import Driver


def open_daily(driver):
    driver.press("mines.daily")
    if driver.screen != "mines":
        driver.key("Escape")
    return driver


def move(driver):
    driver.round.play(driver.game.legal_actions()[0])
    driver.wait(300)


def win(driver):
    bot = load_kit(driver.game.id).make_bot(Rng(0))
    while not driver.game.is_over:
        take_turn(driver.game, bot)
    driver.scene.reset()
    driver.wait_until(lambda: driver.screen == "result")
    return driver.keeper.result


def go_home(driver):
    if driver.screen != "result":
        driver.key("Escape")
    driver.press("home")


def test_other_rounds_never_cost_the_days_attempt():
    driver = open_daily(Driver())
    move(driver)
    attempt = driver.game.snapshot()["state"]
    for _ in range(3):
        driver.key("F2")
        move(driver)
    go_home(driver)
    assert open_daily(driver).game.snapshot()["state"] == attempt
    assert win(driver).daily == driver.shell.today().isoformat()


def test_studying_the_daily_board_uses_its_clock():
    driver = Driver()
    driver.shell.settings.is_first_time("match3")
    driver.press("match3.daily")
    driver.wait(1000)
    go_home(driver)
    driver.press("match3.daily")
    assert driver.game.time_ms >= 1000


def test_a_round_open_in_two_windows_is_scored_once_and_no_result_is_lost():
    one = open_daily(Driver())
    move(one)
    other = open_daily(Driver(store=one.shell.store))
    first, second = win(other), win(one)
    assert (bool(first.daily), first.is_assisted, second.daily, second.is_assisted) == (
        True,
        False,
        "",
        True,
    )
    assert len(one.shell.records("mines").latest(9)) == 2


def test_a_paused_window_does_not_overwrite_the_other_windows_moves():
    idle = Driver().play("match3", mode="zen")
    move(idle)
    idle.key("Escape")
    busy = Driver(store=idle.shell.store)
    busy.press("match3.play")
    busy.key("Escape")
    move(busy)
    idle.app.close()
    idle.shell.screens[1].suspend()
    assert idle.shell.rounds("match3").to_continue().load().game.action_count == 2


def test_a_board_that_has_been_played_out_sets_no_best_when_opened_by_its_code():
    driver = Driver().play("mines", seed=1)
    assert not win(driver).is_assisted
    driver.shell.go.play(RoundState(game_from_code(code_of(driver.game))))
    assert win(driver).is_assisted


def test_going_back_to_the_previous_game_keeps_the_one_left():
    driver = Driver().play("match3", mode="zen", seed=1)
    move(driver)
    move(driver.play("match3", mode="zen", seed=2))
    driver.key("Escape")
    seeds = []
    for _ in range(2):
        driver.press("previous")
        seeds.append(driver.game.seed)
    assert seeds == [1, 2]


def test_taking_over_from_autoplay_earns_no_progress():
    driver = Driver().play("match3", level=1, seed=1)
    driver.key("KeyB")
    driver.wait_until(lambda: driver.screen == "result")
    driver.press("replay")
    driver.press("take-over")
    assert win(driver).won
    assert driver.shell.records("match3").standings().progress == {}


def test_a_timed_board_stays_hidden_and_still_until_the_countdown_ends():
    driver = Driver().play("match3", mode="timed")
    driver.wait(100)
    places = [driver.scene.locate(x + 0.5, y + 0.5) for x, y in driver.game.legal_actions()[0]]
    driver.key("Escape", "Escape")
    driver.drag(*places)
    assert driver.game.action_count == 0
    driver.wait(2000)
    driver.drag(*places)
    assert driver.game.action_count == 1


def test_a_late_press_of_the_dig_key_does_not_dismiss_the_result():
    driver = Driver().play("mines", seed=1)
    win(driver)
    driver.key("Space")
    assert driver.screen == "result"
    driver.wait(500)
    driver.key("Space")
    assert driver.screen == "mines"


def test_a_controller_can_finish_a_zen_game():
    driver = Driver().play("match3", mode="zen")
    move(driver)
    driver.key("PadStart", *["PadDown"] * 4, "PadA")
    driver.wait_until(lambda: driver.screen == "result")
    assert driver.keeper.result.outcome == "ended"


def test_continue_passes_over_a_daily_left_for_other_games_and_a_finished_one_shows_its_streak():
    driver = open_daily(Driver())
    time.sleep(0.002)
    win(driver.play("mines", seed=1))
    go_home(driver)
    assert driver.controls["mines.play"].label == "Play"
    win(open_daily(driver))
    assert "Daily challenge done. Days in a row: 1" in driver.texts
