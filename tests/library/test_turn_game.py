"""A whole game by turns, its bots, and the examples."""

import importlib
from collections import Counter
from math import inf
from pathlib import Path

import pytest

from gridcade.games import IllegalActionError, Recording, play_through
from gridcade.games.chomp import (
    Chomp,
    Direction,
    GhostEaten,
    Move,
    Options,
    Scored,
    TurnState,
    read_maze,
    write_maze,
)
from gridcade.games.chomp.turns import game as turn_game
from gridcade.simulation import simulate

EXAMPLES = Path(__file__).parents[2] / "examples" / "turns"


def turns(*rows, **options):
    edge = "#" * (len(rows[0]) + 2)
    text = "\n".join([edge, *(f"#{row}#" for row in rows), edge])
    return Options(mode="turns", maze_text=text, **options)


def from_file(path):
    return Options(mode="turns", maze_text=write_maze(read_maze(path.read_text())))


def test_a_bot_that_answers_none_stops_and_the_ghosts_move():
    (result,) = simulate("chomp", turns(".P  G"), [0], bot=lambda state: None).results
    assert (result.score, result.facts["moves"]) == (-503, 3)


def test_a_move_into_a_wall_is_refused_whole():
    game = Chomp(turns(".P  G"))
    with pytest.raises(IllegalActionError, match="up from 2,1"):
        game.apply(Move(Direction.UP, [(1, 1)]))
    assert (game.state, game.searched) == (Chomp(game.options).state, ())


def test_the_events_account_for_the_whole_score():
    game, events = Chomp(Options(mode="turns"), seed=3), []
    (result,) = simulate("chomp", game.options, [3], record=True).results
    for _action, caused in game.follow(result.recording):
        events += caused
    points = sum(event.points for event in events if isinstance(event, Scored))
    assert (game.won, game.score) == (True, points + 500 - game.action_count)
    assert sum(isinstance(event, GhostEaten) for event in events) == game.ghosts_eaten > 0


@pytest.mark.parametrize(("kind", "share"), [("random", 0.5), ("directional", 0.9)])
def test_ghosts_move_by_their_odds(kind, share):
    options, ways = turns(".P   G ", ghosts=kind), Counter()
    for seed in range(400):
        game = Chomp(options, seed)
        game.apply("stop")
        ways[game.state.ghosts[0].direction] += 1
    assert ways[Direction.LEFT] / 400 == pytest.approx(share, abs=0.06)


def test_a_replay_keeps_searched_tiles_up_to_a_limit(monkeypatch):
    monkeypatch.setattr(turn_game, "MAX_RECORDED_TILES", 3)
    game = Chomp(turns("P   ."))
    for searched in ([(1, 1), (2, 1), (1, 1), (99, 1)], [], [(3, 1), (4, 1)]):
        game.apply(Move(Direction.RIGHT, searched))
    recording = Recording.from_bytes(game.record().to_bytes())
    assert [action.text for action in recording.actions] == ["right 1,1 2,1", "right", "right"]
    assert game.searched == ((3, 1), (4, 1))
    assert play_through(Chomp, recording).searched == ((1, 1), (2, 1))


def test_the_autopilot_mostly_wins():
    assert simulate("chomp", Options(mode="turns"), range(5)).wins >= 4


def test_a_star_takes_a_shortest_way_and_shows_its_search():
    options = from_file(EXAMPLES / "labyrinth.lay")
    (result,) = simulate(
        "chomp", options, [0], bot=f"{EXAMPLES}/astar.py:play", record=True
    ).results
    assert (result.score, result.facts["moves"]) == (452, 58)
    assert len(play_through(Chomp, result.recording).searched) == 97


@pytest.mark.parametrize(("name", "moves", "score"), [("tinyMaze", 8, 502), ("bigMaze", 210, 300)])
def test_a_star_in_the_courses_mazes(samples, name, moves, score):
    options = from_file(samples / "mazes" / f"{name}.lay")
    (result,) = simulate("chomp", options, [0], bot=f"{EXAMPLES}/astar.py:play").results
    assert (result.facts["moves"], result.score) == (moves, score)


def test_pruning_leaves_the_courses_minimax_values(samples, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    alphabeta = importlib.import_module("alphabeta")
    monkeypatch.setattr(alphabeta, "evaluate", lambda state: state.score)
    start = TurnState.from_text((samples / "turns" / "minimaxClassic.lay").read_text())
    values = [alphabeta.value(start, 0, rounds, -inf, inf, []) for rounds in (1, 2, 3, 4)]
    assert values == [9, 8, 7, -492]


@pytest.mark.parametrize("name", ["alphabeta", "expectimax", "qlearning"])
def test_an_example_wins_where_the_random_bot_does_not(name):
    options, bot = from_file(EXAMPLES / "yard.lay"), f"{EXAMPLES}/{name}.py:play"
    assert [simulate("chomp", options, range(2), bot=each).wins for each in (bot, "random")] == [
        2,
        0,
    ]


def test_the_game_takes_each_legal_move_of_its_state():
    game = Chomp(Options(mode="turns"))
    assert all(map(game.is_legal, game.state.legal_moves()))
    game.apply(None)
    assert game.record().actions[0].text == "stop"
