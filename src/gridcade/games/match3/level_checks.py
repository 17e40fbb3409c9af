"""Why a well-written level may still be impossible to play or to win."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work, finish
from gridcade.games.match3.board import Board
from gridcade.games.match3.dealing import deal
from gridcade.games.match3.goals import BLOCKER_OF, Aim, Goal
from gridcade.games.match3.grid import Cell
from gridcade.games.match3.level import Level
from gridcade.games.match3.pieces import Form
from gridcade.games.match3.view import BoardView

#: Every level that passes the checks has a fair deal from this seed.
PROVEN_SEED = 0
_STRAIGHT_CELLS = {Aim.LINES: 4, Aim.PRISMS: 5}


class Flaw(NamedTuple):
    #: The cell or the key of the level file that is at fault.
    place: Cell | str
    why: Phrase
    #: Every cell that has a part in it, for an editor to mark.
    cells: tuple[Cell, ...] = ()


def flaws(level: Level) -> Iterator[Flaw]:
    yield from drawn_flaws(level)
    yield from finish(deal_flaws(level))


def drawn_flaws(level: Level) -> Iterator[Flaw]:
    """All but `deal_flaws`, and quick to find."""
    yield from _colour_flaws(level)
    broken_ways = [*_portal_flaws(level.board), *_belt_flaws(level.board)]
    yield from broken_ways
    if level.seconds and (level.board.belts or level.board.fuses):
        why = Phrase("Belts and fuses go by moves, so the limit must be moves, not seconds.")
        yield Flaw("seconds", why, (*level.board.belts, *level.board.fuse_cells))
    board = without_ways(level.board) if broken_ways else Board.from_view(level.board)
    if not broken_ways:
        yield from _item_flaws(board)
    for goal in level.goals:
        if cause := _why_unreachable(goal, level, board):
            yield Flaw(goal.key, Phrase("This goal cannot be met: {why}", why=cause))
    for run in board.runs():
        cells = [board.grid.cell_at[spot] for spot in run]
        yield _flaw_at(Phrase("The pieces drawn from cell {x},{y} already match."), *cells)


def deal_flaws(level: Level) -> Work[list[Flaw]]:
    if (yield from deal(without_ways(level.board), level.kinds, Rng(PROVEN_SEED))):
        return []
    return [Flaw("grid", Phrase("The board leaves no room for a first move."))]


def without_ways(view: BoardView) -> Board:
    """The board without its portals and belts, which may be broken."""
    return Board.from_view(replace(view, portals={}, belts={}))


def _flaw_at(why: Phrase, *cells: Cell) -> Flaw:
    """`why` names the first of `cells` as {x},{y}."""
    x, y = cells[0]
    return Flaw(cells[0], Phrase(why.template, **why.values, x=x, y=y), cells)


def _portal_flaws(view: BoardView) -> Iterator[Flaw]:
    if not view.portals:
        return
    grid = without_ways(view).grid
    columns = ([grid.cell_at[spot] for spot in lane.spots] for lane in grid.lanes)
    last_of = {cells[-1]: cells[0] for cells in columns}
    for mouth, outlet in view.portals.items():
        if mouth == outlet:
            why = Phrase("The portal in cell {x},{y} needs exactly one other end.")
            yield _flaw_at(why, mouth)
        elif mouth not in last_of.values():
            why = Phrase("The portal in cell {x},{y} must be where falling pieces stop.")
            yield _flaw_at(why, mouth, outlet)
        elif outlet not in last_of:
            why = Phrase("The portal must let pieces out where new ones enter, not in {x},{y}.")
            yield _flaw_at(why, outlet, mouth)
        elif _leads_back(mouth, view.portals, last_of):
            why = Phrase("The portal in cell {x},{y} leads in a circle, so no new piece can enter.")
            yield _flaw_at(why, mouth, outlet)


def _leads_back(mouth: Cell, portals: Mapping[Cell, Cell], last_of: Mapping[Cell, Cell]) -> bool:
    """`last_of` leads from the first cell of each column to its last."""
    reached = mouth
    for _ in portals:
        if (outlet := portals.get(reached)) is None or outlet not in last_of:
            break
        if (reached := last_of[outlet]) == mouth:
            return True
    return False


def _belt_flaws(view: BoardView) -> Iterator[Flaw]:
    feeders: dict[Cell, list[Cell]] = {}
    for cell, way in view.belts.items():
        feeders.setdefault(way.beyond(cell), []).append(cell)
    for cell, way in view.belts.items():
        if len(feeders.get(cell, ())) > 1:
            yield _flaw_at(Phrase("Two belts run into cell {x},{y}."), cell, *feeders[cell])
        elif cell not in feeders and way.beyond(cell) not in view.belts:
            why = Phrase("The belt in cell {x},{y} needs a second cell, the way that it points.")
            yield _flaw_at(why, cell)


def _colour_flaws(level: Level) -> Iterator[Flaw]:
    for cell, piece in level.board.pieces.items():
        if piece.colour is not None and piece.colour >= level.kinds:
            why = Phrase(
                "The colour in cell {x},{y} needs “kinds = {kinds}” or more.",
                kinds=piece.colour + 1,
            )
            yield _flaw_at(why, cell)


def _item_flaws(board: Board) -> Iterator[Flaw]:
    grid = board.grid
    for spot in board.exits:
        if grid.below(spot):
            why = Phrase("The exit in cell {x},{y} must be where falling pieces stop.")
            yield _flaw_at(why, grid.cell_at[spot])
    for spot in board.loose([Form.ITEM]):
        cell = grid.cell_at[spot]
        if spot in board.exits:
            yield _flaw_at(Phrase("The item in cell {x},{y} starts on an exit."), cell)
        elif _item_range(board, spot).isdisjoint(board.exits):
            why = Phrase("The item in cell {x},{y} has no way out: it can reach no exit.")
            yield _flaw_at(why, cell)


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
    if goal.aim is Aim.FUSES and not board.fuses:
        return Phrase("the grid has no fuse (F).")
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
