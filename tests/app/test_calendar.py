"""The calendar of Dailies in Records."""

from datetime import date

import pytest

from gridcade.app import routes
from gridcade.core.work import finish
from gridcade.games import GAME_IDS
from gridcade.player.daily import daily_game
from tests.driver import Driver
from tests.sample_games import keep, played

TODAY = date(2028, 3, 2)


def showing(game_id, *days):
    driver = Driver((360, 640), touch=True)
    driver.player.clock.today = lambda: TODAY
    recording = played(game_id, turns=1).record()
    for day in days:
        keep(driver.store, recording, daily=day, score=4321, time_ms=4320)
    return driver.go(routes.Records(game_id))


def finished_days(driver):
    days = {name: each.label for name, each in driver.controls.items() if name.startswith("day.")}
    return [name for name, label in days.items() if "Finished" in label]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_it_marks_the_days_that_were_finished_and_leads_to_their_replays(game_id):
    driver = showing(game_id, "2028-02-29", "2028-03-01")
    assert (finished_days(driver), "day.3" in driver.controls) == (["day.1"], False)
    assert "month.next" not in driver.controls
    driver.press("month.previous")
    assert {"February 2028", "February 29"} <= set(driver.texts)
    assert driver.controls["day.7"].rect.x < driver.controls["day.1"].rect.x, "a Monday"
    driver.press("day.replay")
    assert driver.screen == "replay"


def test_today_starts_the_daily_and_a_missed_day_only_its_board():
    driver = showing("mines", "2028-02-29")
    driver.press("day.1")
    driver.press("day.play")
    assert (driver.game.seed, driver.round.daily) == (
        daily_game("mines", date(2028, 3, 1)).seed,
        "",
    )
    driver.go(routes.Records("mines")).press("day.play")
    assert driver.round.daily == "2028-03-02"


def test_days_outlast_cleared_records_and_a_clock_that_was_set_back():
    driver = showing("chomp", "2028-04-05")
    finish(driver.player.records("chomp").clear(driver.player.clock))
    driver.step()
    driver.press("month.next")
    assert finished_days(driver) == ["day.5"]


def test_one_press_brings_the_whole_month_into_sight_on_a_phone():
    driver = showing("mines", "2028-03-01")
    driver.press("calendar")
    page = driver.controls["day.1"].scroll.rect
    for name in ("month.previous", "day.1", "day.play"):
        assert page.contains(*driver.controls[name].rect.center)
