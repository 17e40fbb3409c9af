"""The smallest change that we can find with which logic clears a mine field.

Another start changes no mine, so that is tried first. Then cells are changed one at a time, each
time the one near the sticking place after which logic gets furthest. Last, each change that the
later ones made needless is taken back.
"""

from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.board import Board
from gridcade.games.mines.grid import first_index, indices
from gridcade.games.mines.logic_player import LogicPlayer
from gridcade.games.mines.options import HARD

_MOST_STARTS = 24
#: Changes tried in all, on a board of Expert's size or less. After that each step tries only a few.
_TRIES = 3000
_EXPERT_CELLS = 480
_FEW_TRIES = 3
_MOST_CHANGES_TO_PRUNE = 40


class Repair(NamedTuple):
    """Both are masks."""

    mines: int
    start: int


class Start(NamedTuple):
    #: The safe cells that logic does not reach from it.
    left: int
    start: int


def sticking_cells(player: LogicPlayer) -> int:
    """Where a player who is stuck would guess: beside the numbers, or else behind the flags."""
    undecided = player.undecided
    return undecided & player.grid.spread(player.opened) or undecided


def best_starts(board: Board) -> Work[list[Start]]:
    """A cell of each of the largest openings, or failing those a few safe cells. Best first."""
    grid, safe = board.grid, board.grid.everything ^ board.mines
    openings = []
    for opening in grid.areas(board.zeros):
        openings.append(opening)
        yield
    openings.sort(key=int.bit_count, reverse=True)
    cells = [first_index(opening) for opening in openings] or list(indices(safe))
    starts = []
    for index in cells[:_MOST_STARTS]:
        player = LogicPlayer(grid, board.mines, 1 << index)
        starts.append(Start((yield from _cells_left(player)), 1 << index))
        if not starts[-1].left:
            break
    return sorted(starts)


def find_repair(board: Board, start: int, stuck: LogicPlayer) -> Work[Repair | None]:
    """`stuck` has played `board` from `start` as far as logic goes."""
    for left, other_start in (yield from best_starts(board)):
        if not left:
            return Repair(board.mines, other_start)
    tries_left = _TRIES * _EXPERT_CELLS // max(_EXPERT_CELLS, board.grid.area)
    player = stuck
    # Mines may be added at first. Once they are only taken away, the search must end.
    while choices := _choices(player, start, board.mines, may_add=tries_left > 0):
        choices = choices[: max(_FEW_TRIES, tries_left if player is stuck else tries_left // 8)]
        tries_left -= len(choices)
        player = yield from _best_change(player, choices, start, is_thorough=player is stuck)
        if player.has_cleared:
            return Repair((yield from _pruned(board, player.mines, start)), start)
    return None


def _choices(player: LogicPlayer, start: int, first_mines: int, *, may_add: bool) -> list[int]:
    """The cells to try changing, as masks: nearest to the sticking place first, and mines first."""
    grid, mines = player.grid, player.mines
    removable = mines if mines.bit_count() > 1 else 0
    addable = grid.everything & ~(mines | first_mines | start) if may_add else 0
    if may_add:
        removable &= first_mines
    choices: list[int] = []
    seen, near = 0, sticking_cells(player)
    for ring in range(max(grid.width, grid.height)):
        for allowed in (removable, addable):
            choices += (1 << index for index in indices(near & ~seen & allowed))
        if choices and ring >= 2:
            break
        seen, near = near, grid.spread(near)
    return choices


def _best_change(
    stuck: LogicPlayer, choices: list[int], start: int, *, is_thorough: bool
) -> Work[LogicPlayer]:
    """The player after the best of these changes: it has cleared the board, or is stuck anew."""
    tried = []
    for cell in choices:
        player = yield from _played_on(stuck.supposing(stuck.mines ^ cell), start, is_thorough)
        if player.has_cleared:
            return player
        tried.append(player)
    best = min(tried, key=lambda player: player.undecided.bit_count())
    return (yield from _played_on(best, start, is_thorough=True))


def _played_on(player: LogicPlayer, start: int, is_thorough: bool) -> Work[LogicPlayer]:
    """A change may undo an earlier deduction, so only a game from the start counts as clearing."""
    if not (yield from _cells_left(player, is_thorough=is_thorough)):
        player = LogicPlayer(player.grid, player.mines, start)
        yield from _cells_left(player)
    return player


def _pruned(board: Board, mines: int, start: int) -> Work[int]:
    changes = list(indices(mines ^ board.mines))
    for index in changes if 1 < len(changes) <= _MOST_CHANGES_TO_PRUNE else ():
        player = LogicPlayer(board.grid, mines ^ 1 << index, start)
        if player.mines and not (yield from _cells_left(player)):
            mines = player.mines
    return mines


def _cells_left(player: LogicPlayer, *, is_thorough: bool = True) -> Work[int]:
    """Let it play on. Returns the cells that it could not decide, or 0 if it clears the board."""
    is_cleared = yield from player.run(HARD, count_early=is_thorough)
    yield
    return 0 if is_cleared else player.undecided.bit_count()
