"""What tells a player where to look and what to do next."""

import pytest

from gridcade.app.gallery import exhibits
from gridcade.games import GAME_IDS
from gridcade.ui.preferences import HINTS
from tests.driver import Driver


def showing(name, **details):
    driver = Driver(**details)
    driver.wait(exhibits()[name](driver.shell))
    return driver


def words(driver):
    return " ".join(driver.texts)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_coach_offers_a_tip_unless_coaching_is_off(game_id):
    driver = showing(game_id)
    tips = list(map(str, driver.scene.tips()))
    assert sum(tip in words(driver) for tip in tips) == 1
    driver.shell.settings[HINTS] = False
    driver.step()
    assert not any(tip in words(driver) for tip in tips)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_autoplay_says_how_to_take_over_but_a_demo_has_no_such_button(game_id):
    playing, demo = showing(game_id), showing(f"{game_id}-demo")
    playing.press("autoplay")
    demo.wait(3000)
    assert "Press Autoplay" in words(playing)
    assert "Autoplay" not in words(demo)


def test_the_card_of_a_loss_stands_clear_of_the_fatal_cell_and_leads_to_the_board():
    driver = showing("mines-lost")
    fatal = driver.scene.locate(*driver.scene.verdict().spot)
    assert not driver.shell.top.area(driver.shell.ui).contains(*fatal)
    driver.press("show")
    assert driver.screen == "mines"
    assert "no need to guess" in words(driver)


def test_empty_records_lead_to_a_game():
    driver = showing("records-empty")
    driver.press("game.chomp")
    driver.press("play")
    assert driver.game.id == "chomp"


def test_the_chart_is_labelled_in_round_numbers():
    assert {"0", "30,000", "60,000"} <= set(showing("records").texts)
