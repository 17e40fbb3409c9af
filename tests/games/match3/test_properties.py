"""What holds after every move, on every level and on generated ones."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from gridcade.core.errors import FormatError
from gridcade.core.playback import play_through
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.match3 import (
    Blocker,
    Cell,
    Fell,
    Form,
    FreeSwap,
    Hammer,
    Match3,
    MoreMoves,
    Options,
    Swap,
    write_level,
)
from gridcade.games.match3.campaign import LEVEL_NUMBERS, campaign_level
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.pieces import SPECIALS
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
            pair = Form.ITEM not in forms and (Form.PRISM in forms or forms <= SPECIALS)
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
    assert solid.isdisjoint(after.belts)
    if isinstance(event, Fell):
        # No landing overwrote a piece, so no cell was asked to hold two.
        assert len(ids) == len(before.pieces) + sum(fall.is_new for fall in event.falls)
        down_x, down_y = before.gravity.step
        for piece, path, is_new in event.falls:
            assert path[0] not in before.cells if is_new else before.pieces[path[0]] == piece
            for a, b in pairwise(path):
                down = (b.x - a.x) * down_x + (b.y - a.y) * down_y
                aside = abs((b.x - a.x) * down_y + (b.y - a.y) * down_x)
                assert (down > 0 and aside in (0, down)) or before.portals.get(a) == b


def random_action(game, rng):
    cell = rng.choice(sorted(game.board.cells))
    booster = rng.choice(
        [Hammer(cell), FreeSwap(Swap(cell, rng.choice(list(Gravity)).beyond(cell)))]
    )
    if rng.below(6) == 0 and game.is_legal(booster):
        return booster
    swaps = game.legal_actions()
    return Swap(*rng.sample(rng.choice(swaps), 2)) if swaps else None


def play_and_check(game, moves):
    """Random actions at random moments, followed by a watcher that sees only the events."""
    rng, board, goals, score = Rng(game.seed), game.board, game.goals, 0
    check_at_rest(game)
    while (not game.is_over or game.is_legal(MoreMoves())) and game.action_count < moves:
        action = MoreMoves() if game.is_over else random_action(game, rng)
        if rng.below(4) == 0:
            finish(game.prepare(action))
        events = game.apply(action) if action else []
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


@pytest.mark.parametrize("number", [61, 63, 64, 65, 82])
def test_portals_against_the_clock(number):
    text = write_level(replace(campaign_level(number), moves=None, seconds=20))
    play_and_check(Match3(Options(level_text=text), seed=number), moves=40)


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


@st.composite
def levels_with_portals_belts_and_fuses(draw):
    rng, gravity = Rng(draw(seeds)), Gravity(draw(gravities))
    side = draw(st.integers(5, 8))
    drawn = [*DRAWN_CELLS, "F", "F3", "LF"]
    grid = {Cell(x, y): rng.choice(drawn) for y in range(side) for x in range(side)}
    way = rng.choice(list(Gravity))
    cell = Cell(1 + rng.below(side - 2), 1 + rng.below(side - 2))
    while cell in grid:
        grid[cell] = {"left": "<", "right": ">", "up": "^", "down": "v"}[way] + rng.choice(".jFI")
        cell = way.beyond(cell)
    back = next(each for each in Gravity if each.beyond(gravity.beyond(cell)) == cell)
    firsts = [cell for cell in grid if back.beyond(cell) not in grid]
    lasts = [cell for cell in grid if gravity.beyond(cell) not in grid]
    grid |= {cell: grid[cell].replace("x", "").replace("I", "") or "." for cell in firsts + lasts}
    for letter, (before, after) in zip("abc", pairwise(rng.sample(range(side), 4)), strict=True):
        grid[lasts[before]] += letter
        grid[firsts[after]] += letter
    grid |= {cell: grid[cell] + "E" for cell in lasts if grid[cell][-1] not in "abc"}
    rows = "/".join(" ".join(grid[x, y] for x in range(side)) for y in range(side))
    goal = draw(st.sampled_from(["score = 90000", "items = 4", "fuses = 9"]))
    return level_text(rows, goal, f'moves = 9\nfuse = 4\ngravity = "{gravity}"')


@settings(max_examples=150)
@given(generated_levels() | levels_with_portals_belts_and_fuses(), seeds)
def test_generated_levels(text, seed):
    try:
        options = Options(level_text=text)
    except FormatError:
        reject()
    play_and_check(Match3(options, seed), moves=20)
