"""The tunes, which one plays where, and muting."""

import pytest

from gridcade.app import routes
from gridcade.games import GAME_IDS
from gridcade.ui.picture import ASSETS
from gridcade.ui.tunes import tune
from tests.driver import Driver

NAMES = sorted(path.stem for path in (ASSETS / "tunes").glob("*.txt"))


def playing(driver):
    return [sound.tune for sound in driver.frame.loops if sound.tune]


@pytest.mark.parametrize("name", NAMES)
def test_a_tune_has_even_bars_lasts_over_a_minute_and_stays_quiet(name):
    lines = [line.split() for line in (ASSETS / "tunes" / f"{name}.txt").read_text().splitlines()]
    bars = {len(words) - 2 for words in lines if words and words[0] in "ABCD"}
    patterns = {len(words) - 1 for words in lines if words and words[0] in ("bass", "harp", "drum")}
    assert len(bars | patterns) == 1
    music = tune(name)
    assert music.length_ms > 60_000
    assert music.length_ms % bars.pop() == 0, "the loop joins on a beat"
    assert max(note.volume for note in music.notes) < 0.15


def test_a_faster_pace_is_the_same_tune_in_less_time():
    usual, fast = tune("chomp"), tune("chomp", 198)
    assert (fast.tune, fast.length_ms) == (usual.tune, usual.length_ms // 2)
    assert fast.notes is usual.notes, "nothing is arranged in the frame in which the pace changes"


def test_each_game_has_its_own_music_which_plays_on_through_its_menus():
    driver = Driver()
    driver.step()
    heard = playing(driver)
    for game_id in GAME_IDS:
        heard += (own := playing(driver.play(game_id)))
        assert playing(driver.go(routes.Pause()).go(routes.Settings())) == own
    assert len(set(heard)) == len(GAME_IDS) + 1


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_one_press_mutes_a_round_without_pausing_it(game_id):
    driver = Driver((360, 640), touch=True).play(game_id)
    driver.press("mute")
    assert (driver.screen, driver.frame.loops, driver.frame.sounds) == (game_id, {}, [])
    driver.key("KeyM")
    assert playing(driver)
