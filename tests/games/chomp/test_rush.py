"""Rush: the clock, the pace, chains, and halves that are redrawn."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.errors import OptionError
from gridcade.core.review import JudgeFeed
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games import start_review
from gridcade.games.chomp import (
    Chomp,
    DotEaten,
    FruitAppeared,
    FruitEaten,
    GameOver,
    GhostEaten,
    GhostState,
    GhostSwept,
    Half,
    HalfCleared,
    HalfRedrawn,
    LetGo,
    Options,
    PaceChanged,
    Phase,
    Rush,
    Steer,
    Tile,
)
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.planner import direction_to
from gridcade.games.chomp.rush import score_curve_of
from gridcade.games.chomp.rush.halves import FRUIT_TILES, dealt_half, grades, joined
from tests.games.chomp.faults import game_at
from tests.games.chomp.helpers import (
    eat,
    hide,
    mash_keys,
    meet,
    of_kind,
    play_on,
    step_onto,
    stored,
    tick,
)

HALVES = [half for grade in grades() for half in grade]


def rush(seed=0, players=1):
    game = Chomp(Options(mode="rush", players=players), seed)
    tick(game, 120)
    return game


def clear(game, half):
    """Leave one dot in that half, and eat it."""
    engine = game._engine
    last = min(half.part_of(engine.dots))
    engine.dots = half.other.part_of(engine.dots) | {last}
    engine.pellets = half.other.part_of(engine.pellets)
    step_onto(engine, last)
    return tick(game)


def take_fruit(game, half):
    step_onto(game._engine, FRUIT_TILES[half])
    return tick(game)


def walkable_from(rows, start):
    """By the drawing alone, so that it shares no mistake with the rules' own paths."""
    found, queue = {start}, [start]
    for x, y in queue:
        for tile in (((x - 1) % 29, y), ((x + 1) % 29, y), (x, y - 1), (x, y + 1)):
            if rows[tile[1]][tile[0]] not in "#-" and tile not in found:
                found.add(tile)
                queue.append(tile)
    return found


def test_it_lasts_three_minutes_however_many_lives_are_lost():
    game = rush()
    assert isinstance(game, Rush)
    assert game.time_left_ms == 180_000
    events = game.advance(10**6)
    assert events[-1] == GameOver(won=False)
    assert (game.time_ms, game.time_left_ms, game.outcome) == (182_000, 0, "ended")
    assert game.lives_lost > 5


def test_its_class_plays_no_other_mode():
    with pytest.raises(OptionError, match="one of rush, not “arcade”"):
        Rush(Options())


def test_speed_and_the_worth_of_a_dot_climb_to_the_top_pace():
    game, seen = rush(), []
    for _ in range(11):
        (dot,) = of_kind(eat(game._engine), DotEaten)
        seen.append((game.pace, dot.points, game._engine.speeds.player))
        tick(game, 600)
    assert seen[:10] == [(pace, 5 + 5 * pace, 80 + 5 * pace) for pace in range(1, 11)]
    assert seen[10] == seen[9]
    assert game.best_pace == 10


def test_a_lost_life_costs_time_and_half_the_pace():
    game = rush()
    hide(game._engine)
    tick(game, 3700)
    assert game.pace == 7
    assert meet(game, ghost=0)[-1] == PaceChanged(3, is_faster=False)
    left_ms = game.time_left_ms
    play_on(game)
    assert left_ms - game.time_left_ms == 4500
    assert (game.pace, game.pace_progress, game.rules.dot_points) == (3, 0, 20)


@pytest.mark.parametrize(("ticks_between", "points"), [(100, 600), (500, 200)])
def test_a_chain_carries_on_only_if_the_next_pellet_comes_in_time(ticks_between, points):
    game = rush()
    hide(game._engine)
    tick(game, 400)
    eat(game._engine, food="pellets")
    for ghost in (0, 1):
        meet(game, ghost)
        hide(game._engine)
        tick(game, 20)
    tick(game, ticks_between)
    eat(game._engine, food="pellets")
    assert [each.points for each in of_kind(meet(game, 2), GhostEaten)] == [points]


@pytest.mark.parametrize("half", Half)
def test_a_cleared_half_brings_fruit_in_the_other_which_redraws_it(half):
    game = rush()
    before, foreseen = game.maze, game.maze_after(half)
    events = clear(game, half)
    (fruit,) = of_kind(events, FruitAppeared)
    assert HalfCleared(half) in events
    assert Half.of(fruit.tile) is half.other
    assert game.fruits == {fruit.tile: fruit.fruit}
    assert game.food_left(half) == 0
    others = half.other.part_of(game.dots)
    events = take_fruit(game, half)
    assert of_kind(events, FruitEaten)
    assert HalfRedrawn(half) in events
    assert game.phase is Phase.PLAY
    assert game.maze == foreseen
    assert not game.fruits
    assert {Half.of(tile) for tile in game.maze.walls ^ before.walls} == {half}
    assert game.food_left(half) >= 30
    assert half.other.part_of(game.dots) == others


def test_both_halves_can_wait_with_their_fruit():
    game = rush()
    for half in Half:
        clear(game, half)
    assert set(game.fruits) == set(FRUIT_TILES)
    assert game.phase is Phase.PLAY
    assert Chomp.restore(game.snapshot()).fruits == game.fruits


def test_every_half_fits_every_other_and_has_no_dead_end():
    seams = {tuple((row[0], row[-1] == "#") for row in half) for half in HALVES}
    assert len(seams) == 1
    walls = set()
    for half in HALVES:
        maze = joined(half, half)
        walls.add(maze.walls)
        assert not maze.paths.has_dead_ends
        assert not maze.paths.has_rooms
        assert len(maze.dots) == maze.count(".")
        assert len(maze.pellets) == maze.count("o") > 0
        assert maze.paths.reachable >= set(FRUIT_TILES)
        assert not (maze.dots | maze.pellets) & {*FRUIT_TILES, Tile(13, 23)}
    assert len(walls) == len(HALVES) == 24


def test_a_half_is_always_followed_by_another():
    for seed in range(10):
        dealt = [dealt_half(seed, redraws) for redraws in range(40)]
        assert all(one != other for one, other in pairwise(dealt))


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.lists(st.sampled_from(Half), min_size=6, max_size=6))
def test_after_each_redraw_every_dot_is_reachable_and_nobody_is_trapped(seed, halves):
    """The partner and the ghosts are scattered over the half, wherever its corridors run."""
    game, rng = rush(seed, players=2), Rng(seed)
    for half in halves:
        engine = game._engine
        play_on(game)
        clear(game, half)
        play_on(game)
        places = rng.sample(sorted(half.part_of(engine.paths.reachable) - {Tile(14, 10)}), 5)
        for actor, tile in zip((game.eaters[1], *game.ghosts), places, strict=True):
            actor.tile, actor.direction = tile, rng.choice(list(engine.paths.exits[tile]))
            actor.along = rng.below(380) - 250  # Not so far on that it leaves the tile.
        for ghost in game.ghosts:
            ghost.state = GhostState.ROAMING
        engine.refresh()
        partner_was = game.eaters[1].tile
        events = take_fruit(game, half)
        assert HalfRedrawn(half) in events

        for eater in game.eaters:
            x, y = eater.tile
            walkable = walkable_from(game.maze.rows, (min(max(x, 0), 28), y))
            assert walkable >= {*game.dots, *game.pellets, *game.fruits}
            assert len(game.maze.paths.exits[eater.tile]) >= 2
        assert half.part_of(game.dots) == half.part_of(frozenset(game.maze.find(".")))
        if partner_was in game.maze.walls:
            here = game.eaters[1].tile
            assert all(here.squared_distance(g.tile) > 16 for g in game.ghosts if g.is_dangerous)
        assert all(game.ghosts[e.ghost].state == "eaten" for e in of_kind(events, GhostSwept))
        restored = Chomp.restore(json.loads(json.dumps(game.snapshot())))
        assert restored.advance(500) == game.copy().advance(500)
        for _ in mash_keys(game, game.ticks + 40):
            assert not {actor.tile for actor in (*game.eaters, *game.ghosts)} & game.maze.walls
        game.apply(LetGo())


def test_a_swept_ghost_gets_home():
    game = rush()
    clear(game, Half.LEFT)
    ghost = game.ghosts[0]
    ghost.tile = min(game.maze_after(Half.LEFT).walls - game.maze.walls)
    ghost.direction, ghost.along = next(iter(game.maze.paths.exits[ghost.tile])), 1
    assert GhostSwept(0) in take_fruit(game, Half.LEFT)
    hide(game._engine)
    tick(game, 400)
    assert ghost.is_dangerous


def test_the_curve_has_the_score_at_each_second():
    recording = stored("rush")
    game, scores = Chomp.at_start_of(recording), {}
    for _ in game.follow(recording, step_ms=1000):
        scores[game.time_ms] = game.score
    expected = tuple(scores[2000 + 1000 * second] for second in range(181))
    assert finish(score_curve_of(recording)) == expected
    assert expected[0] == 0
    assert expected[-1] == recording.score


def test_the_review_explains_each_lost_life_and_a_dropped_chain():
    recording = stored("rush")
    reviewer = start_review(recording)
    moments = finish(reviewer.run()).moments
    assert str(reviewer.judge.STANDING) == "Pace and safety"
    kinds = Counter(moment.kind for moment in moments)
    assert kinds["caught"] + kinds["trapped"] + kinds["bad-luck"] == 5
    assert not kinds["pellet-wasted"]

    # The advice holds in the game itself, and counts as a success on a second try.
    dropped = next(moment for moment in moments if moment.kind == "chain-dropped")
    game, judge = game_at(recording, dropped.instant), KIT.judge().suited_to(Options(mode="rush"))
    feed, chain, way, verdicts = JudgeFeed(game, judge), game.chain, dropped.evidence.better, []
    for here, there in pairwise(way):
        game.apply(Steer(direction_to(game.maze.paths.exits, here, there)))
        while game.player.tile != there:
            verdicts.append(finish(judge.see_retry(feed.step(None, tick(game)), dropped)))
    assert way[-1] not in game.pellets
    assert game.chain >= chain >= 2
    assert str(verdicts[-1].reason) == "You kept the chain going."


def test_a_bot_cannot_see_the_halves_to_come():
    game = rush()
    clear(game, Half.LEFT)
    future = game.observe().imagine(Rng(1))
    step_onto(future, FRUIT_TILES[Half.LEFT])
    future.tick()
    assert of_kind(future.events, FruitEaten)
    assert future.maze is game.maze
