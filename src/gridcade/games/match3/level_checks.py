"""Why a well-written level may still be impossible to play or to win."""

from collections.abc import Iterator
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.games.match3.board import Board
from gridcade.games.match3.dealing import deal
from gridcade.games.match3.goals import BLOCKER_OF, Aim, Goal
from gridcade.games.match3.grid import Cell
from gridcade.games.match3.level import Level
from gridcade.games.match3.pieces import Form

#: Every level that passes the checks has a fair deal from this seed.
PROVEN_SEED = 0
_STRAIGHT_CELLS = {Aim.LINES: 4, Aim.PRISMS: 5}


class Flaw(NamedTuple):
    #: The cell or the key of the level file that is at fault.
    place: Cell | str
    why: Phrase


def flaws(level: Level) -> Iterator[Flaw]:
    board = Board.from_view(level.board)
    yield from _colour_flaws(level)
    yield from _item_flaws(board)
    for goal in level.goals:
        if why := _why_unreachable(goal, level, board):
            yield Flaw(goal.key, Phrase("This goal cannot be met: {why}", why=why))
    for run in board.runs():
        x, y = cell = board.grid.cell_at[run[0]]
        yield Flaw(cell, Phrase("The pieces drawn from cell {x},{y} already match.", x=x, y=y))
    if not deal(board, level.kinds, Rng(PROVEN_SEED)):
        yield Flaw("grid", Phrase("The board leaves no room for a first move."))


def _colour_flaws(level: Level) -> Iterator[Flaw]:
    for cell, piece in level.board.pieces.items():
        if piece.colour is not None and piece.colour >= level.kinds:
            why = Phrase(
                "The colour in cell {x},{y} needs “kinds = {kinds}” or more.",
                x=cell.x,
                y=cell.y,
                kinds=piece.colour + 1,
            )
            yield Flaw(cell, why)


def _item_flaws(board: Board) -> Iterator[Flaw]:
    grid = board.grid
    for spot in board.exits:
        if grid.below(spot):
            x, y = cell = grid.cell_at[spot]
            why = Phrase("The exit in cell {x},{y} must be where falling pieces stop.", x=x, y=y)
            yield Flaw(cell, why)
    for spot in board.loose([Form.ITEM]):
        x, y = cell = grid.cell_at[spot]
        if spot in board.exits:
            yield Flaw(cell, Phrase("The item in cell {x},{y} starts on an exit.", x=x, y=y))
        elif _item_range(board, spot).isdisjoint(board.exits):
            why = Phrase("The item in cell {x},{y} has no way out: it can reach no exit.", x=x, y=y)
            yield Flaw(cell, why)


def _item_range(board: Board, start: int) -> set[int]:
    """Where an item could get by falling and by being swapped, once all blockers are gone."""
    reached, frontier = {start}, [start]
    for spot in frontier:
        for other in (*board.grid.below(spot), *board.grid.neighbours[spot]):
            if other not in reached:
                reached.add(other)
                frontier.append(other)
    return reached


def _why_unreachable(goal: Goal, level: Level, board: Board) -> Phrase | None:
    if goal.colour is not None and goal.colour >= level.kinds:
        return Phrase("that colour needs “kinds = {kinds}” or more.", kinds=goal.colour + 1)
    if goal.aim is Aim.ITEMS and not board.loose([Form.ITEM]):
        return Phrase("the grid has no item (I).")
    if goal.aim in BLOCKER_OF:
        drawn = len(level.board.blockers[BLOCKER_OF[goal.aim]])
        if not 0 < goal.needed <= drawn:
            return Phrase("the grid has {count} of these.", count=drawn)
    if goal.aim in _STRAIGHT_CELLS and not _has_straight(board, _STRAIGHT_CELLS[goal.aim]):
        return Phrase("the grid has no {count} cells in a line.", count=_STRAIGHT_CELLS[goal.aim])
    return None


def _has_straight(board: Board, length: int) -> bool:
    grid = board.grid
    return any(
        all(spot + step * offset in grid.lane_of for offset in range(length))
        for spot in grid.spots
        for step in (1, grid.stride)
    )
