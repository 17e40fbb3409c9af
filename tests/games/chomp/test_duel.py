"""Duel: the steered ghost, the turns, the scores and the rival."""

import pytest

from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.chomp import (
    Bounty,
    Chomp,
    Direction,
    GameOver,
    Hold,
    Options,
    PlayerCaught,
    Steer,
    Tile,
    TurnEnded,
    TurnStarted,
    for_seat,
    forecast,
    safe_route,
)
from gridcade.games.chomp.bots import Rival
from tests.games.chomp.helpers import autoplay, hide, meet, of_kind, play_on, step_onto, tick

UP, LEFT, DOWN, RIGHT = Direction


def duel(**options):
    game = Chomp(Options(mode="duel", **{"players": 2, **options}), 3)
    tick(game, 120)
    return game


def lose_turn(game, ghost):
    return [event for _ in range(3) for event in meet(game, ghost) + play_on(game)]


def walk_ghost(game, tiles):
    way = [game.steered_ghost.tile]
    while len(way) <= tiles:
        tick(game)
        if game.steered_ghost.tile != way[-1]:
            way.append(game.steered_ghost.tile)
    return way[-1]


@pytest.mark.parametrize(("way", "end"), [(DOWN, Tile(9, 13)), (UP, Tile(9, 9))])
def test_the_ghost_takes_the_turn_that_is_asked_for(way, end):
    game = duel(maze="temple")
    game.apply(for_seat(1, Hold(way)))
    assert walk_ghost(game, 7) == end


def test_a_turn_asked_for_a_little_late_is_still_taken():
    game = duel(maze="temple")
    assert walk_ghost(game, 6) == (8, 11)
    game.apply(for_seat(1, Steer(DOWN)))
    assert walk_ghost(game, 2) == (9, 12)


def test_the_ghost_turns_round_at_once_but_cannot_stand_guard():
    game, turns = duel(), []
    hide(game._engine)
    for _ in range(200):
        back = game.steered_ghost.direction.opposite
        game.apply(for_seat(1, Steer(back)))
        tick(game)
        if game.steered_ghost.direction is back:
            turns.append(game.ticks - 121)
    assert turns == [0, 90, 180]


def test_only_the_steered_ghosts_own_catch_earns_the_bounty():
    game = duel()
    assert of_kind(meet(game, ghost=0), Bounty)[0].seat == 1
    play_on(game)
    events = meet(game, ghost=1)
    assert of_kind(events, PlayerCaught)
    assert not of_kind(events, Bounty)
    assert (game.scores, game.lives) == ((0, 500), 1)


def test_they_change_sides_in_the_same_full_maze():
    game = duel(maze="random")
    maze, dots = game.maze, game.dots
    tick(game, 30)
    game.apply(Hold(DOWN))
    events = lose_turn(game, ghost=1)
    assert [each.seat for each in of_kind(events, TurnEnded)] == [0]
    assert TurnStarted(2) in events
    assert (game.eating_seat, game.ghost_seat, game.lives) == (1, 0, 3)
    assert (game.maze, game.dots, game.time_left_ms) == (maze, dots, 120_000)
    assert game.steered_ghost.steering.wanted is DOWN
    assert game.wanted_by(1) is None


def test_clearing_the_maze_pays_for_the_lives_and_seconds_left():
    game = duel()
    engine, last = game._engine, max(game.dots)
    engine.dots, engine.pellets = frozenset([last]), frozenset()
    step_onto(engine, last)
    (ended,) = of_kind(tick(game), TurnEnded)
    assert ended.points == 3 * 500 + 119 * 20
    assert TurnStarted(2) in play_on(game)
    assert game.scores == (ended.points + 10, 0)


def test_the_clock_ends_a_turn_and_equal_scores_are_a_draw():
    game = duel()
    for _ in range(2):
        game._engine.clock_ticks = 1
        events = tick(game, 2) + play_on(game)
    assert events[-1] == GameOver(won=False)
    assert (game.winner, game.outcome, game.scores) == (None, "ended", (0, 0))


@pytest.mark.parametrize(
    ("players", "side", "winner", "outcome", "score"),
    [(2, "eater", 1, "ended", 1500), (1, "eater", 1, "lost", 0), (1, "ghost", 0, "won", 1500)],
)
def test_the_higher_score_wins(players, side, winner, outcome, score):
    game = duel(players=players, side=side)
    assert game.bot_seats == ({1} if players == 1 else set())
    lose_turn(game, ghost=0)
    assert game.winner is None
    assert not game.is_decided
    lose_turn(game, ghost=1)
    assert (game.winner, game.outcome, game.score) == (winner, outcome, score)


def test_the_rival_hunts_down_an_eater_who_stands_still():
    game = duel(players=1)
    assert len(of_kind(game.advance(45_000), Bounty)) >= 2


def test_the_eater_cannot_foresee_the_steered_ghost():
    futures = []
    for way in (UP, DOWN):
        game = duel(maze="temple")
        game.apply(for_seat(1, Hold(way)))
        future = game.observe().imagine(Rng(1))
        for _ in range(100):
            future.tick()
        futures.append(future.ghosts[0].tile)
    assert futures[0] == futures[1]
    seen = forecast(game.observe())[0]
    assert (seen.target, len(seen.path)) == (None, 1)


def test_the_hint_for_the_ghost_leads_from_it_towards_the_eater():
    game = duel(side="ghost")
    tick(game, 5)
    route = finish(safe_route(game.observe()))
    assert route.tiles[0] == game.steered_ghost.tile
    assert route.tiles[-1].y == game.player.tile.y


def test_bot_against_bot_a_turn_lasts_45_to_120_seconds():
    """The benchmark plays many more, in every maze."""
    game = Chomp(Options(mode="duel"), 2)
    autoplay(game, 600, Rival(Rng(2)))
    assert 45_000 <= game.facts()["first_turn_ms"] < 120_000
    assert 45_000 <= game.facts()["second_turn_ms"] < 120_000
