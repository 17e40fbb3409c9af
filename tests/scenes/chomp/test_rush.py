"""Rush on the screen: the sweep of a redrawn half, the light, the music and the chart."""

from dataclasses import replace
from functools import cache

import pytest
from PIL import Image, ImageChops

from gridcade.app import routes
from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.chomp import Chomp, Options, Personality
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.rush.engine import PACE_TICKS
from gridcade.games.sharing.challenges import SentChallenge, accept
from gridcade.scenes.chomp import art
from gridcade.ui.preferences import REDUCED_MOTION
from tests.app.test_layout import layout_faults
from tests.driver import Driver
from tests.scenes.chomp.helpers import FEAST, commands, in_play, places_of, stat

RUSH = Options(mode="rush")


@cache
def before_the_fruit():
    game, bot = Chomp(RUSH, 1), KIT.make_bot(Rng(1))
    while game.player.tile.step(game.player.direction) not in game.fruits:
        take_turn(game, bot)
    return game


@cache
def finished(seed):
    game = Chomp(RUSH, seed)
    game.advance(200_000)
    return game


def show(game, driver=None):
    driver = driver or Driver()
    driver.app.navigator.show_round(driver.player.deal(game.copy()))
    driver.step(0)
    return driver


def picture(driver):
    commands(driver)
    return Image.frombytes("RGB", driver.surface.size, driver.rgb())


def largest_new_picture(frame):
    new = {each[1] for each in frame.commands if each[0] == "define"}
    drawn = (each for each in frame.commands if each[0] == "picture" and each[1] in new)
    return max((each[4] * each[5] for each in drawn), default=0)


@pytest.mark.parametrize(("size", "ratio"), [((901, 603), 1), ((360, 640), 1.5)])
def test_a_half_is_swept_in_by_bands_and_ends_as_if_painted_whole(size, ratio):
    driver = show(before_the_fruit(), Driver(size, ratio=ratio, paints=True))
    largest = max(largest_new_picture(driver.step()) for _ in range(30))
    assert driver.game.redraws == 1
    assert 0 < largest < size[0] * size[1] * ratio**2 / 20
    swept = picture(driver)
    driver.app.ui.canvas.forget_platform_state()
    difference = ImageChops.difference(swept, picture(driver)).convert("L")
    assert sum(difference.histogram()[48:]) < 20


def test_a_rewind_past_a_redraw_brings_the_old_walls_back_at_once():
    driver = show(before_the_fruit(), Driver((640, 400), paints=True))
    driver.wait_until(lambda: driver.game.redraws, step_ms=16)
    driver.key("KeyZ")
    rewound = picture(driver)
    driver.app.ui.canvas.forget_platform_state()
    assert (driver.game.redraws, ImageChops.difference(rewound, picture(driver)).getbbox()) == (
        0,
        None,
    )


def aura(driver):
    return [each[6:8] for each in commands(driver) if each[0] == "box" and each[8] == 3]


def test_the_music_quickens_and_the_light_changes_with_the_pace():
    slow = show(before_the_fruit())
    game = before_the_fruit().copy()
    game._engine.set_pace_ticks(8 * PACE_TICKS)
    quick = show(game)
    (slow_tune,), (quick_tune,) = (
        [s for s in each.frame.loops if s.tune] for each in (slow, quick)
    )
    assert quick_tune.length_ms < 0.8 * slow_tune.length_ms
    assert aura(slow)[0][0] != aura(quick)[0][0]
    assert stat(quick, "Pace").value == "9"


@pytest.mark.parametrize("is_reduced", [False, True])
def test_with_reduced_motion_the_light_is_steady(is_reduced):
    driver = Driver()
    driver.app.settings[REDUCED_MOTION] = is_reduced
    show(Chomp(RUSH, 1), driver)
    seen = {tuple(aura(driver)) for _ in range(8) if driver.step(100)}
    assert (len(seen) == 1) is is_reduced


def test_with_reduced_motion_a_scared_ghost_turns_white_only_once():
    driver = Driver()
    driver.app.settings[REDUCED_MOTION] = True
    in_play(FEAST.replace("G      ", "G#     "), driver=driver)
    driver.wait_until(lambda: driver.game.fright_ticks_left)
    white, seen = art.ghost(Personality.BLINKY, 0, art.Fright.FLASH), []
    while driver.game.fright_ticks_left:
        seen.append(bool(places_of(driver, white)))
        driver.step(100)
    assert seen == sorted(seen)
    assert set(seen) == {False, True}


def test_the_result_charts_the_best_other_game():
    driver = show(finished(1))
    driver.wait(100)
    assert {"Time's up!", "This game", "3:00"} <= set(driver.texts)
    assert not any(text.startswith("Best") and ":" in text for text in driver.texts)
    show(finished(2), driver)
    best = f": {finished(1).score:,}"
    driver.wait_until(lambda: driver.scene._other_game, step_ms=16)
    assert driver.scene._other_game.curve == finished(1).score_curve
    assert any(text.endswith(best) for text in driver.texts)


def test_the_result_of_a_challenge_charts_the_challenger_and_fits_a_phone():
    driver = show(finished(2), Driver((360, 640), touch=True))
    sent = SentChallenge(replace(finished(1).record(), player="Ada"))
    played = driver.player.take_on(finish(accept(sent)))
    played.game.advance(200_000)
    driver.app.navigator.show_round(played).finish()
    driver.wait_until(lambda: driver.screen == "result" and driver.scene._other_game, step_ms=16)
    driver.wait(400)
    assert driver.scene._other_game.curve == finished(1).score_curve
    assert driver.texts[driver.texts.index("This game") + 1] == "Ada"
    assert layout_faults(driver) == []


def test_a_newcomer_sees_the_card_for_rush_once():
    driver = Driver().go(routes.NewRound("chomp", RUSH))
    assert (driver.screen, driver.app.top.title) == ("help", "Rush")
    driver.press("got-it")
    assert driver.screen == "chomp"
    assert driver.go(routes.NewRound("chomp", RUSH)).screen == "chomp"
