"""What tells a player where to look and what to do next."""

import pytest

from gridcade.app import routes
from gridcade.app.gallery import exhibits
from gridcade.games import GAME_IDS, chomp
from gridcade.games.match3 import Blocker
from gridcade.ui.picture import icon
from gridcade.ui.preferences import HINTS
from tests.driver import Driver


def showing(name, **details):
    driver = Driver(**details)
    driver.wait(exhibits()[name](driver.app))
    return driver


def words(driver):
    return " ".join(driver.texts)


@pytest.mark.parametrize("size", [(1280, 800), (390, 844)])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_coach_offers_a_tip_unless_coaching_is_off(game_id, size):
    driver = showing(f"{game_id}-classic", size=size)
    tips = list(map(str, driver.scene.tips()))
    assert sum(tip in words(driver) for tip in tips) == 1
    driver.app.settings[HINTS] = False
    driver.step()
    assert not any(tip in words(driver) for tip in tips)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_autoplay_says_how_to_take_over_but_a_demo_has_no_such_button(game_id):
    playing, demo = showing(game_id), showing(f"{game_id}-demo")
    playing.autoplay()
    demo.wait(3000)
    assert "Press Autoplay" in words(playing)
    assert "Autoplay" not in words(demo)


def test_the_card_of_a_loss_stands_clear_of_the_fatal_cell_and_leads_to_the_board():
    driver = showing("mines-lost")
    fatal = driver.scene.locate(*driver.scene.result_card().spot)
    assert not driver.app.top.area(driver.app.ui).contains(*fatal)
    driver.press("show")
    assert driver.screen == "mines"
    assert "no need to guess" in words(driver)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (1280, 800)])
def test_home_ticks_a_daily_that_is_done(size, language):
    driver = showing("home-returning", size=size, language=language)
    assert icon("check", driver.app.ui.theme.text).svg in driver.svgs


def test_a_hint_does_not_hide_the_crates_that_it_would_break():
    driver = Driver(paints=True).play("match3", level=10, seed=1)
    scene, lit_crates = driver.scene, set()
    while not lit_crates:
        driver.runner.play(driver.game.legal_actions()[-1])
        driver.wait_until(lambda: not scene.is_busy)
        driver.press("hint")
        driver.wait_until(lambda: scene.coach.hint)
        lit_crates = scene.coach.hint.cells & scene.animator.display.blockers[Blocker.CRATE].keys()
    driver.step()
    place = scene.placement.square(*min(lit_crates))
    red, _green, blue, _alpha = driver.surface.get_at(place.center)
    assert red > blue, "wood is brown, and the light is violet"


def test_empty_records_lead_to_a_game():
    driver = showing("records-empty")
    driver.press("game.chomp")
    driver.press("play")
    assert driver.game.id == "chomp"


def test_the_chart_is_labelled_in_round_numbers():
    assert {"0", "30,000", "60,000"} <= set(showing("records").texts)


def test_home_names_the_mode_that_play_starts_and_the_mode_of_a_best():
    driver = Driver().go(routes.NewRound("chomp", chomp.Options(mode="rush"), is_remembered=True))
    while not driver.game.is_over:
        driver.game.advance(10_000)
    driver.round.keep_up()
    best = f"Best: {driver.game.score:,} · Rush"
    controls = driver.go_home().controls
    assert (controls["chomp.play"].label, controls["mines.play"].label) == ("Rush", "Play")
    assert any(text.startswith(best) for text in driver.texts)
    driver.press("chomp.play")
    assert driver.game.options.mode == "rush"


@pytest.mark.parametrize(("name", "title"), [("mines-replay", "Replay"), ("mines-demo", "Demo")])
def test_a_title_that_says_one_is_not_playing_never_gives_way(name, title):
    assert title in showing(name).texts
