"""The smallest change that we can find with which logic clears a mine field.

A change is a mine added or taken away, or the start moved. The search makes one change at a time,
near where logic sticks, and goes on from the few boards on which logic then gets furthest. Last,
each change that later ones made needless is taken back.
"""

from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.board import Board
from gridcade.games.mines.grid import first_index, indices
from gridcade.games.mines.logic_player import LogicPlayer
from gridcade.games.mines.options import HARD

_MOST_STARTS = 24
_BOARDS_KEPT = 6
#: A change is looked for this many cells round the sticking place.
_REACH = 2
#: The changes that may be tried, each counted as the cells of its board. When they are spent, the
#: search follows one board and only takes mines away, so that it must end.
_BUDGET_CELLS = 6_000_000
_SMALLEST_COST = 300
_MOST_TRIES, _FEW_TRIES = 200, 4
_MOST_CHANGES_TO_PRUNE = 40


class Attempt(NamedTuple):
    """A player that has gone as far as logic goes from `start`, which is a mask."""

    player: LogicPlayer
    start: int

    @property
    def cells_left(self) -> int:
        return 0 if self.player.has_cleared else self.player.undecided.bit_count()


def attempt(board: Board, start: int, mines: int | None = None) -> Work[Attempt]:
    """Play `board`, or one of its size with other `mines`."""
    player = LogicPlayer(board.grid, board.mines if mines is None else mines, start)
    yield from player.run(HARD)
    yield
    return Attempt(player, start)


def sticking_cells(player: LogicPlayer) -> int:
    """Where a player who is stuck would guess: beside the numbers, or else behind the flags."""
    undecided = player.undecided
    return undecided & player.grid.spread(player.opened) or undecided


def best_start(board: Board) -> Work[Attempt | None]:
    """Tries the largest openings or, failing those, a few safe cells. None if there is none."""
    openings = []
    for opening in board.grid.areas(board.zeros):
        openings.append(opening)
        yield
    openings.sort(key=int.bit_count, reverse=True)
    cells = list(map(first_index, openings)) or list(indices(board.grid.everything ^ board.mines))
    attempts = []
    for index in cells[:_MOST_STARTS]:
        attempts.append((yield from attempt(board, 1 << index)))
        if not attempts[-1].cells_left:
            break
    return min(attempts, key=lambda each: each.cells_left, default=None)


def find_repair(board: Board, stuck: Attempt) -> Work[Attempt | None]:
    moved = yield from best_start(board)
    if moved and not moved.cells_left:
        return moved
    tries_left = _BUDGET_CELLS // max(_SMALLEST_COST, board.grid.area)
    kept, others = [stuck], [moved] if moved else []
    while kept:
        is_wide, hopes = tries_left > 0, {}
        for player, start in kept:
            for cell in _choices(player, start, board.mines, is_wide=is_wide):
                tries_left -= 1
                # Playing on from where it stuck is quick, but may keep what the change has undone.
                hope = player.supposing(player.mines ^ cell)
                yield from hope.run(HARD, count_early=player is stuck.player)
                yield
                hopes[hope.mines, start] = Attempt(hope, start).cells_left
        width = _BOARDS_KEPT if is_wide else 1
        for place, (mines, start) in enumerate(sorted(hopes, key=hopes.__getitem__)):
            if place < 2 * width or not hopes[mines, start]:
                others.append((yield from attempt(board, start, mines)))
                if not others[-1].cells_left:
                    return (yield from _pruned(board, others[-1]))
        kept, others = sorted(others, key=lambda each: each.cells_left)[:width], []
    return None


def _choices(player: LogicPlayer, start: int, first_mines: int, *, is_wide: bool) -> list[int]:
    """The cells to try changing, as masks: nearest to the sticking place first, and mines first."""
    grid, mines = player.grid, player.mines
    removable = mines & first_mines if mines.bit_count() > 1 else 0
    addable = grid.everything & ~(mines | first_mines | start) if is_wide else 0
    choices: list[int] = []
    seen, near, distance = 0, sticking_cells(player), 0
    while near != seen and (distance <= _REACH or not choices):
        for allowed in (removable, addable):
            choices += indices(near & ~seen & allowed)
        seen, near, distance = near, grid.spread(near), distance + 1
    return [1 << index for index in choices[: _MOST_TRIES if is_wide else _FEW_TRIES]]


def _pruned(board: Board, repair: Attempt) -> Work[Attempt]:
    changes = list(indices(repair.player.mines ^ board.mines))
    for index in changes if 1 < len(changes) <= _MOST_CHANGES_TO_PRUNE else ():
        if mines := repair.player.mines ^ 1 << index:
            lesser = yield from attempt(board, repair.start, mines)
            repair = repair if lesser.cells_left else lesser
    return repair
