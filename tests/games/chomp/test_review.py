"""The judge's claims, each checked by playing it out in the real game."""

from functools import cache
from itertools import product
from pathlib import Path

import pytest

from gridcade.core.bots import take_turn
from gridcade.core.judge import Verdict
from gridcade.core.recording import Recording
from gridcade.core.review import Reviewer
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.chomp import (
    Chomp,
    Direction,
    Options,
    Phase,
    PlayerCaught,
    Steer,
)
from gridcade.games.chomp.actions import ALL_ACTIONS
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.planner import direction_to
from tests.games.chomp.helpers import ODD_MAZES, game_in, of_kind, tick

RECORDINGS = Path(__file__).parent / "recordings"


def review(recording):
    return finish(Reviewer(Chomp.at_start_of(recording), recording, KIT.judge()).run())


def played(game, bot, seconds):
    while not game.is_over and game.time_ms < seconds * 1000:
        take_turn(game, bot)
    return game.record()


def with_keys(game, seed, seconds):
    """Presses, releases and swipes at random, at times that fall between ticks."""
    rng = Rng(seed)
    while not game.is_over and game.time_ms < seconds * 1000:
        game.apply(rng.choice(ALL_ACTIONS))
        game.advance(rng.below(300))
    return game.record()


def scripted(game, seconds, *turns):
    """Each turn is a time in milliseconds and a direction."""
    for time_ms, way in turns:
        game.advance(time_ms - game.time_ms)
        if not game.is_over:
            game.apply(Steer(Direction[way.upper()]))
    game.advance(seconds * 1000 - game.time_ms)
    return game.record()


@cache
def reviewed_games():
    recordings = [Recording.from_bytes(path.read_bytes()) for path in RECORDINGS.glob("*-keys.*")]
    for seed, (mode, level) in enumerate(product(Options.MODES, (1, 5, 9))):
        options = Options(mode=mode, level=level, maze="random")
        recordings.append(with_keys(Chomp(options, seed), seed, 60))
    recordings += [with_keys(game_in(maze, 1), 1, 15) for maze in ODD_MAZES]
    return [(recording, review(recording)) for recording in recordings]


def game_at(recording, instant):
    game = Chomp.at_start_of(recording)
    list(game.follow(recording, instant))
    return game


def moments_of(kind, games):
    found = [
        (game, moment) for game, seen in games for moment in seen.moments if moment.kind == kind
    ]
    assert found
    return found


def walk(game, tiles):
    """Really go along `tiles`, until their end or the life's. Returns the events."""
    assert game.player.tile == tiles[0]
    events = []
    for tile in tiles[1:]:
        start = game.player.tile
        game.apply(Steer(direction_to(game.maze.paths.exits, start, tile)))
        while game.player.tile == start:
            events += tick(game)
            if game.phase in (Phase.DYING, Phase.LEVEL_CLEAR):
                return events
    return events


def only(kind, recording):
    [moment] = [moment for moment in review(recording).moments if moment.kind == kind]
    return moment


# Lives


def test_every_lost_life_has_one_moment_whose_way_ends_at_the_catch():
    for recording, seen in reviewed_games():
        events = [each for _, new in Chomp.at_start_of(recording).follow(recording) for each in new]
        shown = [moment.evidence for moment in seen.moments if moment.evidence.is_caught]
        catches = [(catch.tile, catch.tile, catch.ghost) for catch in of_kind(events, PlayerCaught)]
        assert [(each.taken[-1], each.ghost_way[-1], each.ghost) for each in shown] == catches


def test_a_way_out_really_gets_away():
    certain = 0
    for recording, moment in moments_of("caught", reviewed_games()):
        assert moment.better not in (None, moment.action)
        if "would have got you away" in str(moment.reason):
            certain += 1
            game = game_at(recording, moment.instant)
            start_ms = game.time_ms
            assert not of_kind(walk(game, moment.evidence.better), PlayerCaught)
            assert game.time_ms - start_ms >= 2000 or game.phase is Phase.LEVEL_CLEAR
    assert certain >= 15


FORK = """
###########
#1      P.#
##### #####
##### #####
#.   .   .#
# ####### #
#         #
###########
"""


def test_the_moment_is_the_last_junction_with_a_way_out():
    game = game_in(FORK)
    moment = review(scripted(game, 4)).key_moments[0]
    assert (moment.verdict, moment.action, moment.facts["tile"]) == (Verdict.BLUNDER, "left", "5,1")
    assert str(moment.reason) == (
        "Blinky caught you after you went left; going down would have got you away."
    )


def test_a_life_with_no_way_out_is_forced():
    seen = review(scripted(game_in("########\n#.1  P #\n########"), 4))
    assert [(moment.verdict, moment.better) for moment in seen.moments] == [(Verdict.FORCED, None)]
    assert str(seen.remark) == "Lives lost: 1, of which 0 could have been saved."


# Whole games


@pytest.mark.parametrize("mode", Options.MODES)
def test_accuracy_ranks_the_autopilot_over_chance_over_never_steering(mode):
    bots = (KIT.make_bot(Rng(1)), KIT.make_bot(Rng(1), "random"), lambda observation: None)
    strong, aimless, idle = (
        review(played(Chomp(Options(mode=mode), 1), bot, seconds))
        for bot, seconds in zip(bots, (20, 90, 90), strict=True)
    )
    assert strong.accuracy >= 90
    assert strong.accuracy - 25 >= aimless.accuracy > 25 > idle.accuracy
    assert len(strong.moments) >= 15


def test_every_moment_is_well_formed():
    for _, seen in reviewed_games():
        for moment in seen.moments:
            assert moment.kind in ("", *KIT.judge().KINDS)
            assert not moment.verdict.is_fault or (moment.kind and moment.better)
            assert 0 <= moment.standing <= 100
            assert 0 <= moment.cost <= 1000
