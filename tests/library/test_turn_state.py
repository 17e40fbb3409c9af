"""The rules of Chomp by turns, against the course's own figures and in their corners."""

import copy
import csv
import pickle

import pytest

from gridcade.games import FormatError, IllegalActionError
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.turns.state import TurnState

UP, LEFT, DOWN, RIGHT = Direction
LETTERS = {"U": UP, "L": LEFT, "D": DOWN, "R": RIGHT, ".": None}


def maze(*rows):
    edge = "%" * (len(rows[0]) + 2)
    return TurnState.from_text("\n".join([edge, *(f"%{row}%" for row in rows), edge]))


def moved(state, agent, letters):
    for letter in letters:
        state = state.after(agent, LETTERS[letter])
    return state


def sample(samples, name):
    return TurnState.from_text(next(samples.glob(f"*/{name}.lay")).read_text())


def test_every_game_of_the_courses_engine(samples):
    with (samples / "turns" / "games.tsv").open() as file:
        games = list(csv.DictReader(file, delimiter="\t"))
    assert len(games) > 20
    for game in games:
        state, choices = TurnState.from_text((samples / game["file"]).read_text()), 0
        for turn, letter in enumerate(game["moves"]):
            agent = turn % state.agent_count
            choices += len(state.legal_moves(agent))
            state = state.after(agent, LETTERS[letter])
        outcome = "won" if state.won else "lost" if state.lost else "playing"
        assert [str(state.score), outcome, str(choices)] == [
            game[column] for column in ("score", "outcome", "choices")
        ]


def leaves(state, depth, agent=0):
    if depth == 0 or state.is_over:
        yield state.score
        return
    for move in state.legal_moves(agent):
        yield from leaves(state.after(agent, move), depth - 1, (agent + 1) % state.agent_count)


@pytest.mark.parametrize(
    ("name", "depth", "count", "total"),
    [
        ("minimaxClassic", 16, 1739, -238_229),
        ("capsuleClassic", 16, 1854, -6606),
        ("trickyClassic", 10, 1350, 12_300),
        ("smallClassic", 12, 4018, 57_428),
    ],
)
def test_the_whole_tree(samples, name, depth, count, total):
    scores = list(leaves(sample(samples, name), depth))
    assert (len(scores), sum(scores)) == (count, total)


def test_minimax_values(samples):
    def value(state, moves_left, agent=0):
        if moves_left == 0 or state.is_over:
            return state.score
        following = (agent + 1) % state.agent_count
        children = (state.after(agent, move) for move in state.legal_moves(agent))
        return (min if agent else max)(value(each, moves_left - 1, following) for each in children)

    start = sample(samples, "minimaxClassic")
    assert [value(start, 4 * rounds) for rounds in (1, 2, 3, 4)] == [9, 8, 7, -492]


def test_ghosts_go_by_digit_then_column_then_from_the_bottom_up():
    state = maze("2G G", "P1.G", "G  3")
    assert [tuple(ghost.tile) for ghost in state.ghosts] == [
        *[(1, 3), (2, 2), (2, 1), (4, 2), (4, 1)],
        *[(1, 1), (4, 3)],
    ]


def test_the_last_dot_wins_even_under_a_ghost_and_with_pellets_left():
    state = moved(moved(maze("oP.G"), 1, "L"), 0, "R")
    assert (state.won, state.lost, state.score, len(state.pellets)) == (True, False, 509, 1)
    assert state.legal_moves(0) == state.legal_moves(1) == ()


def test_two_ghosts_at_once_cost_double():
    state = moved(moved(moved(maze(".P G", "%%G%"), 1, "U"), 2, "L"), 0, "R")
    assert (state.lost, state.score) == (True, -1001)


def test_a_dot_that_cannot_be_reached_still_has_to_be_eaten():
    state = moved(maze("P.%."), 0, "R")
    assert (state.is_over, state.score, state.dots) == (False, 9, {Tile(4, 1)})


def test_a_ghost_turns_back_only_at_a_dead_end():
    state = maze("P.%  G ")
    assert state.legal_moves(1) == (LEFT, RIGHT)
    assert moved(state, 1, "L").legal_moves(1) == (LEFT,)
    assert moved(state, 1, "R").legal_moves(1) == (LEFT,)


def test_a_frightened_ghost_goes_straight_on_between_tiles():
    state = moved(moved(maze("Po%   ", ".%% G "), 0, "R"), 1, "U")
    assert (state.positions[1], state.fright, state.legal_moves(1)) == ((5, 1.5), (39,), (UP,))


def test_as_fright_ends_a_half_rounds_right_and_up():
    # A second pellet after one half step leaves the ghost on a tile before its last move.
    state = moved(moved(moved(maze("P%%   ", "o%% G ", "o.%   "), 0, "D"), 1, "L"), 0, "D")
    states, seen = {state}, set()
    for _ in range(39):
        states = {each.after(1, move) for each in states for move in each.legal_moves(1)}
    for state in states:
        x, y = state.ghosts[0].tile
        landings = {UP: (x, y - 1), RIGHT: (x + 1, y), LEFT: (x, y), DOWN: (x, y)}
        for move in state.legal_moves(1):
            ghost = state.after(1, move).ghosts[0]
            assert (ghost.position, ghost.direction, ghost.fright) == (landings[move], move, 0)
            seen.add(move)
    assert seen == set(Direction)


def test_half_a_tile_apart_is_a_touch_and_the_ghost_goes_home():
    state = moved(moved(maze(".Po  G"), 0, "R"), 1, "LLLL")
    assert (state.positions[1], state.score) == ((4, 1), -1)
    eaten = moved(state, 1, "L")
    assert (eaten.score, eaten.ghosts[0][1:]) == (199, ((6, 1), None, 0))


def test_a_pellet_frightens_the_ghost_that_stands_on_it():
    state = moved(moved(maze(".PoG"), 1, "L"), 0, "R")
    assert (state.score, state.lost, state.fright) == (199, False, (0,))


def test_a_ghost_whose_fright_ends_with_its_move_is_deadly():
    state = moved(moved(maze(".Po" + " " * 19 + "G"), 0, "R"), 1, "L" * 38)
    assert (state.positions[1], state.fright) == ((4, 1), (2,))
    assert moved(state, 1, "L").score == 199
    # A half to the right of a tile rounds onto the player, who was a whole tile away.
    state = moved(moved(maze("G" + " " * 20 + "ooP."), 0, "L"), 1, "R")
    state = moved(moved(state, 0, "L"), 1, "R" * 39)
    assert (state.positions, moved(state, 1, "R").score) == (((22, 1), (21, 1)), -502)


def test_a_walled_in_ghost_passes_and_its_fright_runs_out():
    state = moved(maze("Po.%G"), 0, "R")
    assert (state.legal_moves(1), state.ghost_odds(1, "directional")) == ((None,), {None: 1})
    assert moved(state, 1, "." * 40).ghosts[0] == ((5, 1), (5, 1), None, 0)


def test_nothing_wraps_and_a_door_is_floor():
    state = TurnState.from_text("#####\n~P-.~\n#####")
    assert moved(state, 0, "L").legal_moves(0) == (RIGHT, None)
    assert moved(state, 0, "RR").won
    assert (state.exits((4, 1)), state.exits((5, 0))) == ({LEFT: Tile(3, 1)}, {})


def test_the_odds_of_the_two_kinds_of_ghost():
    state = maze("Po   ", "   G ", ".    ")
    assert state.ghost_odds(1) == dict.fromkeys(Direction, 0.25)
    assert state.ghost_odds(1, "directional") == {UP: 0.45, LEFT: 0.45, DOWN: 0.05, RIGHT: 0.05}
    fleeing = moved(state, 0, "R").ghost_odds(1, "directional")
    assert fleeing == {UP: 0.05, LEFT: 0.05, DOWN: 0.45, RIGHT: 0.45}


@pytest.mark.parametrize(
    ("agent", "move", "why"),
    [
        (0, UP, "cannot play up here, only right, None"),
        (0, "East", "cannot play 'East'"),
        (0, [], r"cannot play \[\]"),
        (1, None, "cannot play None"),
        (2, LEFT, "no agent 2"),
        (-1, LEFT, "no agent -1"),
    ],
)
def test_an_illegal_move_is_refused(agent, move, why):
    with pytest.raises(IllegalActionError, match=why):
        maze("P. G").after(agent, move)


def test_a_maze_needs_one_player_but_no_dot():
    assert maze("P G").agent_count == 2
    for row in (". G", "P.P"):
        with pytest.raises(FormatError, match="for the player"):
            maze(row)


def test_a_state_is_a_value():
    start = maze(" P .G")
    there_and_back, waited = moved(start, 0, "LR"), moved(start, 0, "..")
    twins = [there_and_back, waited, copy.deepcopy(waited), pickle.loads(pickle.dumps(waited))]
    assert len(set(twins)) == 1
    assert len({start, waited, maze(" P .G"), maze("%P .G")}) == 3
    assert (start.score, str(start)) == (0, "#######\n# P .G#\n#######")
    for name in ("score", "dots", "player", "anything"):
        with pytest.raises(AttributeError):
            setattr(start, name, 1)


def test_a_move_may_be_given_as_its_text():
    start = maze("P.. G")
    assert start.after(0, "Right") == start.after(0, Direction.RIGHT)
    assert start.after(0, "stop") == start.after(0, None)
    with pytest.raises(IllegalActionError, match="cannot play up here"):
        start.after(0, "up")
