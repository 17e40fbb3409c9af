"""Whole rounds, and what they show and sound on the way."""

import math
from itertools import pairwise

import pytest

from gridcade.app import routes
from gridcade.games.chomp import Direction, Personality, Phase
from gridcade.scenes.chomp import art, sounds
from gridcade.scenes.chomp.info import GAME_SPEED
from gridcade.ui.preferences import REDUCED_MOTION
from tests.driver import Driver
from tests.scenes.chomp.helpers import (
    CORRIDORS,
    DUEL,
    FEAST,
    commands,
    hold,
    in_play,
    places_of,
    start,
    stat,
    wait_for,
)

MODES = ("arcade", "classic")
GOING_LEFT = [art.player(Direction.LEFT, mouth) for mouth in range(art.MOUTH_FRAMES)]


def blinky(fright):
    return [art.ghost(Personality.BLINKY, hem, fright) for hem in range(art.HEM_FRAMES)]


def lives_shown(driver):
    return sum(token.picture is not art.lost_life() for token in stat(driver, "Lives").tokens)


def loops(driver):
    return [sound.name for sound in driver.frame.loops if not sound.tune]


@pytest.mark.parametrize(("mode", "score"), [("arcade", 10), ("classic", 1)])
@pytest.mark.parametrize("device", ["keys", "mouse", "finger"])
def test_a_win(mode, score, device):
    driver = start(DUEL, mode=mode, levels=1, driver=Driver(touch=device == "finger"))
    assert "Ready!" in driver.texts
    if device == "keys":
        hold(driver, "KeyD")
    else:
        driver.drag((600, 400), (680, 400))
    driver.wait_until(lambda: "Maze cleared!" in driver.texts)
    driver.wait_until(lambda: driver.screen == "result")
    assert (driver.app.top.title, driver.result.score) == ("You win!", score)
    assert driver.sounds[-2:] == [sounds.CLEARED.name, sounds.WON.name]


@pytest.mark.parametrize("mode", MODES)
def test_a_loss_takes_the_lives_one_by_one_and_offers_a_new_game(mode):
    driver = start(DUEL, mode=mode)
    for lives in (3, 2, 1):
        wait_for(driver, Phase.PLAY)
        assert lives_shown(driver) == lives
        wait_for(driver, Phase.DYING)
        assert loops(driver) == []
    driver.wait_until(lambda: "Game over" in driver.texts)
    assert (driver.screen, lives_shown(driver), len(driver.platform.buzzes)) == ("chomp", 0, 3)
    driver.wait(3000)
    assert (driver.screen, driver.frame.wake_ms) == ("result", None)
    driver.press("again")
    assert (driver.screen, lives_shown(driver), driver.game.options.mode) == ("chomp", 3, mode)


def test_dots_and_a_pause_show_the_exact_score():
    driver = in_play(CORRIDORS)
    driver.wait_until(lambda: driver.game.score == 30, step_ms=16)
    assert stat(driver, "Score").value == "30"
    driver = start(FEAST)
    wait_for(driver, Phase.GHOST_EATEN)
    driver.key("KeyP")
    assert stat(driver, "Score").value == "250"


def test_classic_shows_the_position_even_in_a_tunnel():
    driver = in_play("#####\n  P .\n#####\n#..##", mode="classic")
    seen = []
    while driver.game.phase is Phase.PLAY:
        seen.append(stat(driver, "Position").value)
        driver.step()
    assert list(dict.fromkeys(seen)) == ["2, 1", "1, 1", "0, 1", "4, 1"]


@pytest.mark.parametrize("frame_ms", [7, 16, 33])
def test_the_player_moves_evenly_at_any_refresh_rate_and_chews(frame_ms):
    driver = in_play(CORRIDORS, mode="classic")
    driver.wait(100)
    xs, mouths = [], set()
    for _ in range(500 // frame_ms):
        driver.step(frame_ms)
        xs += [x for x, _y in places_of(driver, *GOING_LEFT)]
        mouths |= {command[1] for command in commands(driver) if command[0] == "picture"}
    steps = [before - after for before, after in pairwise(xs)]
    assert 0 < min(steps) >= max(steps) - 1
    assert {GOING_LEFT[0].id, GOING_LEFT[-1].id} <= mouths


def test_a_ghost_is_frightened_then_eaten_and_only_its_eyes_go_home():
    driver = in_play(FEAST)
    assert places_of(driver, *blinky(None))
    assert loops(driver) == [sounds.siren(0).name]
    driver.wait_until(lambda: driver.game.fright_ticks_left)
    assert places_of(driver, *blinky(art.Fright.BLUE))
    assert loops(driver) == [sounds.FRIGHT.name]
    wait_for(driver, Phase.GHOST_EATEN)
    assert "200" in driver.texts
    wait_for(driver, Phase.PLAY)
    assert not places_of(driver, *blinky(None), *blinky(art.Fright.BLUE))
    assert places_of(driver, art.eyes(driver.game.ghosts[0].direction))
    assert loops(driver) == [sounds.EYES.name]


@pytest.mark.parametrize("speed_presses", [0, 1, 2])
def test_ghosts_flash_at_most_three_times_a_second_even_in_a_quick_replay(speed_presses):
    driver = in_play("########\n#G# oP.#\n########")
    driver.game.advance(7000)
    driver.app.go(routes.Replay(driver.game.record(), start_ms=5500))
    driver.step()
    for _ in range(speed_presses):
        driver.press("speed")
    flashes_ms, was_lit = [], False
    while driver.app.top.is_playing:
        driver.step()
        is_lit = bool(places_of(driver, *blinky(art.Fright.FLASH)))
        flashes_ms += [driver.now_ms] * (is_lit and not was_lit)
        was_lit = is_lit
    assert len(flashes_ms) == 5 if speed_presses == 0 else len(flashes_ms) >= 2
    assert min(later - earlier for earlier, later in pairwise(flashes_ms)) > 1000 / 3


def test_the_siren_rises_as_the_dots_go():
    driver = in_play("#G###########\n#############\n#..........P#\n#############")
    heard = []
    while driver.game.phase is Phase.PLAY:
        heard += loops(driver)
        driver.step(50)
    sirens = [sounds.siren(step) for step in range(sounds.SIREN_STEPS)]
    assert list(dict.fromkeys(heard)) == [siren.name for siren in sirens]
    assert all(low.notes[0].hz < high.notes[0].hz for low, high in pairwise(sirens))


def test_fruit_and_the_extra_life_are_shown():
    driver = in_play(level=13)
    driver.game.score = 9990
    driver.wait_until(lambda: "Extra life!" in driver.texts)
    assert (lives_shown(driver), sounds.EXTRA_LIFE.name in driver.sounds) == (4, True)
    driver.autoplay()
    key = art.fruit(driver.game.rules.fruit)
    assert len(places_of(driver, key)) == 0
    driver.wait_until(lambda: driver.game.fruit, step_ms=100)
    assert len(places_of(driver, key)) == 1


@pytest.mark.parametrize(("percent", "is_assisted"), [(50, True), (100, False), (125, False)])
def test_game_speed(percent, is_assisted):
    driver = start()
    driver.app.settings[GAME_SPEED] = percent
    before_ms = driver.game.time_ms
    driver.wait(1000)
    assert math.isclose(driver.game.time_ms - before_ms, 10 * percent, abs_tol=1)
    assert driver.round.is_assisted == is_assisted


@pytest.mark.parametrize("is_reduced", [False, True])
def test_reduced_motion_stills_the_pellets(is_reduced):
    driver = start()
    driver.app.settings[REDUCED_MOTION] = is_reduced
    pellet, looks = art.pellet(driver.game.maze.dot_colour), set()
    for _ in range(5):
        looks |= {
            each for each in driver.step(90).commands or () if each[:2] == ("picture", pellet.id)
        }
    assert (len(looks) == len(driver.game.pellets)) == is_reduced
