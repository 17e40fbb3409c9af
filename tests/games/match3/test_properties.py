"""What holds after every move, on every level and on generated ones."""

import json
from itertools import pairwise

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from gridcade.core.errors import FormatError
from gridcade.core.playback import play_through
from gridcade.core.rng import Rng
from gridcade.games.match3 import Blocker, Cell, Fell, Form, Match3, Options, Swap
from gridcade.games.match3.campaign import LEVEL_NUMBERS
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.view import BoardView
from tests.games.match3.boards import level_text

seeds = st.integers(0, 2**64 - 1)
gravities = st.sampled_from([gravity.value for gravity in Gravity])
DRAWN_CELLS = [*"." * 14, *"x123SLjJ-|@*I", "Lj", "2J", "L@", "Sj"]
SIDES = ((1, 0), (0, 1))


def colours_of(board):
    return {cell: piece.colour for cell, piece in board.pieces.items() if piece.colour is not None}


def is_in_run(colours, cell):
    """The slow and obvious way, against which the fast one is checked."""
    if (colour := colours.get(cell)) is None:
        return False
    x, y = cell
    for dx, dy in SIDES:
        for near, far in ((-1, -2), (-1, 1), (1, 2)):
            first = colours.get((x + dx * near, y + dy * near))
            if first is colour and colours.get((x + dx * far, y + dy * far)) is colour:
                return True
    return False


def swaps_by_trial(board):
    free = board.pieces.keys() - board.blockers[Blocker.LOCK].keys()
    colours, found = colours_of(board), set()
    for one in free:
        for other in free & {Cell(one.x + dx, one.y + dy) for dx, dy in SIDES}:
            tried = colours | {one: colours.get(other), other: colours.get(one)}
            forms = {board.pieces[one].form, board.pieces[other].form}
            pair = Form.ITEM not in forms and (Form.PRISM in forms or Form.PLAIN not in forms)
            if pair or is_in_run(tried, one) or is_in_run(tried, other):
                found.add(frozenset((one, other)))
    return found


def check_at_rest(game):
    board = game.board
    colours = colours_of(board)
    assert not any(is_in_run(colours, cell) for cell in colours)
    assert set(map(frozenset, game.legal_actions())) == swaps_by_trial(board) != set()
    assert game._engine.copy().fall() is None


def check_step(before: BoardView, event, after: BoardView):
    ids = [piece.id for piece in after.pieces.values()]
    assert len(ids) == len(set(ids))
    solid = after.blockers[Blocker.CRATE].keys() | after.blockers[Blocker.SPREADER].keys()
    assert after.pieces.keys() <= after.cells - solid
    if isinstance(event, Fell):
        # No landing overwrote a piece, so no cell was asked to hold two.
        assert len(ids) == len(before.pieces) + sum(fall.is_new for fall in event.falls)
        down_x, down_y = before.gravity.step
        for piece, path, is_new in event.falls:
            assert path[0] not in before.cells if is_new else before.pieces[path[0]] == piece
            assert all((b.x - a.x) * down_x + (b.y - a.y) * down_y > 0 for a, b in pairwise(path))


def play_and_check(game, moves):
    """Random swaps at random moments, followed by a watcher that sees only the events."""
    rng, board, goals, score = Rng(game.seed), game.board, game.goals, 0
    check_at_rest(game)
    while not game.is_over and game.action_count < moves:
        swaps = game.legal_actions()
        events = game.apply(Swap(*rng.sample(rng.choice(swaps), 2))) if swaps else []
        for event in events + game.advance(rng.choice([1, 90, 160, 400, 2500])):
            before, board = board, board.after(event)
            check_step(before, event, board)
            goals = tuple(goal.after(event) for goal in goals)
            score += event.points
        assert (board, goals, score) == (game.board, game.goals, game.score)
        if game.is_still and not game.is_over:
            check_at_rest(game)
    snapshot = json.loads(json.dumps(game.snapshot()))
    restored = Match3.restore(snapshot)
    # Watched in many small steps above; here played through with no pause, as a skip would.
    assert play_through(Match3, game.record()).snapshot() == restored.snapshot() == snapshot
    assert restored.advance(5000) == game.advance(5000)


@pytest.mark.parametrize("number", LEVEL_NUMBERS)
def test_every_level(number):
    play_and_check(Match3(Options(level=number), seed=number), moves=40)


@given(
    st.sampled_from(["classic", "timed", "zen"]),
    st.integers(5, 12),
    st.integers(4, 7),
    gravities,
    seeds,
)
def test_open_boards(mode, size, kinds, gravity, seed):
    options = Options(mode, size=size, kinds=kinds, gravity=gravity if mode == "classic" else None)
    play_and_check(Match3(options, seed), moves=8)


@st.composite
def generated_levels(draw):
    rng, gravity = Rng(draw(seeds)), Gravity(draw(gravities))
    width, height = draw(st.integers(4, 9)), draw(st.integers(4, 9))
    grid = {(x, y): rng.choice(DRAWN_CELLS) for y in range(height) for x in range(width)}
    dx, dy = gravity.step
    for x, y in grid:
        if (x + dx, y + dy) not in grid:
            grid[x, y] = rng.choice(["E", "E", "jE", "1E"])
    rows = "/".join(" ".join(grid[x, y] for x in range(width)) for y in range(height))
    limit = draw(st.sampled_from(["moves = 15", "seconds = 15"]))
    goal = draw(st.sampled_from(["score = 15000", "red = 25", "items = 6", 'spreader = "all"']))
    head = f'{limit}\nkinds = {draw(st.integers(4, 7))}\ngravity = "{gravity}"'
    return level_text(rows, goal, head)


@settings(max_examples=150)
@given(generated_levels(), seeds)
def test_generated_levels(text, seed):
    try:
        options = Options(level_text=text)
    except FormatError:
        reject()
    play_and_check(Match3(options, seed), moves=20)
