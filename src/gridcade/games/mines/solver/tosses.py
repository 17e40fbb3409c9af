"""Coin tosses: cells that could trade a mine and change no number but their own."""

from collections.abc import Iterator

from gridcade.games.mines.grid import Grid, first_index, indices
from gridcade.games.mines.solver.clues import Clues, split_groups

_MAX_MISSING_MINES = 2


def unavoidable_toss(grid: Grid, clues: Clues, undecided: int, mines: int) -> int | None:
    """A cell whose risk no later number can lessen. Opening it now at least shows its number."""
    for pair, blockers in _blocked_pairs(grid, undecided, mines):
        if not blockers & undecided and any(
            need == 1 and mask & pair == pair for mask, need in clues.items()
        ):
            return first_index(pair)
    links = {mask: 1 for mask, need in clues.items() if need == 1 and mask.bit_count() == 2}
    for chain, masks in split_groups(links).items():
        heads, tails = _alternate(chain, masks)
        watchers = grid.everything & ~(chain | mines)
        counts = zip(grid.count_near(heads), grid.count_near(tails), strict=True)
        if heads.bit_count() == tails.bit_count() and not any(
            (a ^ b) & watchers for a, b in counts
        ):
            return first_index(chain)
    return None


def possible_tosses(grid: Grid, undecided: int, mines: int) -> Iterator[tuple[int, int, int]]:
    """Masks `(heads, tails, missing)`: a coin toss if the few cells of `missing` are mines."""
    for pair, blockers in _blocked_pairs(grid, undecided, mines):
        if (blockers & undecided).bit_count() <= _MAX_MISSING_MINES:
            yield pair & -pair, pair & pair - 1, blockers & undecided
    wide = undecided & grid.left_of(undecided)
    for index in indices(wide & grid.above(wide) & _near_enough(grid, mines)):
        top_left, bottom_left = 1 << index, 1 << index + grid.width
        heads, tails = top_left | bottom_left << 1, top_left << 1 | bottom_left
        corners = grid.spread(heads) ^ grid.spread(tails)
        missing = corners & ~mines
        if not missing & ~undecided and missing.bit_count() <= _MAX_MISSING_MINES:
            yield heads, tails, missing


def _blocked_pairs(grid: Grid, undecided: int, mines: int) -> Iterator[tuple[int, int]]:
    """Undecided cells side by side that no safe cell yet tells apart, and the cells that could."""
    safe = grid.everything ^ (undecided | mines)
    for step, firsts in ((1, grid.left_of(undecided)), (grid.width, grid.above(undecided))):
        for index in indices(undecided & firsts & _near_enough(grid, mines)):
            pair = 1 << index | 1 << index + step
            blockers = (grid.around(index) ^ grid.around(index + step)) & ~pair
            if not blockers & safe:
                yield pair, blockers


def _near_enough(grid: Grid, mines: int) -> int:
    """A toss is walled in by mines, so it lies within two cells of one."""
    return grid.spread(grid.spread(mines))


def _alternate(chain: int, links: list[int]) -> tuple[int, int]:
    """The two ways to lay a chain in which each link holds one mine."""
    heads, tails = chain & -chain, 0
    while heads | tails != chain:
        for link in links:
            if link & heads:
                tails |= link & ~heads
            elif link & tails:
                heads |= link & ~tails
    return heads, tails
