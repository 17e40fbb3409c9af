"""Which cell to try when none is certain.

In order: perfect play where few layouts are left; a 50/50 that has to be made anyway; and
otherwise the cell, among the safest, with the best chance to survive this move and the next.
The approach follows the one that David Hill describes for his solver.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.grid import Cell, Grid, first_index, indices
from gridcade.games.mines.observation import Observation
from gridcade.games.mines.options import CLASSIC
from gridcade.games.mines.solver.clues import Clues, split_groups
from gridcade.games.mines.solver.counting import (
    Budget,
    LayoutCount,
    OverBudgetError,
    count_groups,
)
from gridcade.games.mines.solver.endgame import Endgame, is_perfect_guess, perfect_guess
from gridcade.games.mines.solver.odds import estimate
from gridcade.games.mines.solver.position import Position

_ENDGAME_LAYOUTS = 1500
_ENDGAME_STEPS = 300_000
_LOOKAHEAD_STEPS = 300_000
#: A candidate is at least this safe, as a share of the safest cell's chance.
_SAFE_ENOUGH = 0.9
#: Of the cells that touch no number, how many of each promising kind are tried.
_OUTSIDE_CANDIDATES = 4
#: The worth of a certain next move, beyond surviving it.
_PROGRESS_BONUS = 0.03
#: The weight of the second safest next move: it is good to have another to fall back on.
_RUNNER_UP_SHARE = 0.2
#: The worth of settling a 50/50 before it forms, for each unit of its chance.
_FIFTY_FIFTY_BONUS = 0.9

#: A 50/50 may yet form if no more than this many cells would have to be mines.
_MAX_MISSING_MINES = 2


@dataclass(frozen=True, slots=True)
class Guess:
    index: int
    #: The chance of a mine there; None if the position was too hard to count.
    risk: float | None


def first_move(observation: Observation) -> Cell:
    """A corner is likeliest to open an area. Where an area is promised, further in shows more."""
    if observation.start_cell:
        return observation.start_cell
    if observation.mode == CLASSIC:
        return Cell(0, 0)
    inset = 3 if observation.width * observation.height > 16 * 16 else 2
    return Cell(min(inset, observation.width // 2), min(inset, observation.height // 2))


def choose_guess(position: Position, counts: LayoutCount | None) -> Work[Guess]:
    """For a position with undecided cells and no safe one."""
    if counts is None:
        chances = estimate(position)
        return Guess(first_index(min(chances, key=chances.__getitem__)), None)
    index = yield from _best_guess(position, counts)
    return Guess(index, counts.risk(index))


def safest_guesses(position: Position, counts: LayoutCount) -> int:
    """The safest cells, as a mask, leaving out any whose number would tell nothing new."""
    grid, undecided, clues = position.grid, position.undecided, position.clues()
    by_risk = defaultdict[int, int](int)
    for cells, mined in counts.mined.items():
        by_risk[mined] |= cells
    for _mined, cells in sorted(by_risk.items()):
        useful = (i for i in indices(cells) if not _tells_nothing(grid, i, undecided, clues))
        if mask := sum(1 << index for index in useful):
            return mask
    return by_risk[min(by_risk)] if by_risk else 0


def edge_instead_of(position: Position, counts: LayoutCount, cells: int) -> int:
    """Better guesses than `cells`, if those lie in mid-board and out of the numbers' reach.

    Out of their reach all cells are equally safe, so the fewer neighbours, the likelier a zero.
    """
    grid = position.grid
    remote = counts.outside & ~grid.spread(grid.everything ^ counts.outside)
    edge = [i for i in indices(remote) if len(grid.neighbours(i)) < 8] if cells & remote else []
    if not edge or first_index(cells) in edge:
        return 0
    fewest = min(len(grid.neighbours(index)) for index in edge)
    return sum(1 << index for index in edge if len(grid.neighbours(index)) == fewest)


def is_as_good_as_any(position: Position, counts: LayoutCount, cells: int) -> Work[bool]:
    """Whether opening the mask `cells` is sure to win as often as any other guess, safer or not."""
    grid, clues, budget = position.grid, position.clues(), Budget(_ENDGAME_STEPS)
    if cells.bit_count() > 1:
        return False
    if any(cells & each for each in _unavoidable_fifty_fifties(position, clues)):
        return True
    with suppress(OverBudgetError):
        for part in (yield from _small_parts(position, clues, counts, budget)):
            if cells & part.cells:
                return (yield from is_perfect_guess(grid, part, first_index(cells), budget))
    return False


class _Candidate(NamedTuple):
    worth: float
    #: The index of the cell to open.
    cell: int
    #: The cells that are safe whenever this one is.
    also_safe: int


def _best_guess(position: Position, counts: LayoutCount) -> Work[int]:
    """The index to open, given the count of a position in which no cell is safe."""
    clues, budget = position.clues(), Budget(_ENDGAME_STEPS)
    with suppress(OverBudgetError):
        if parts := (yield from _small_parts(position, clues, counts, budget)):
            return (yield from perfect_guess(position.grid, parts[0], budget))
    if cells := next(_unavoidable_fifty_fifties(position, clues), 0):
        return first_index(cells)
    return (yield from _Lookahead(position, clues, counts).best())


def _small_parts(
    position: Position, clues: Clues, counts: LayoutCount, budget: Budget
) -> Work[list[Endgame]]:
    """What can be searched in full: sealed-off groups, which the rest cannot affect, then all."""
    grid, undecided, parts = position.grid, position.undecided, []
    for cells, group in (yield from count_groups(clues, budget, position.memo)).items():
        is_sealed = grid.spread(cells) & undecided == cells and len(group.layouts) == 1
        if is_sealed and group.layouts[0] <= _ENDGAME_LAYOUTS:
            own = {mask: need for mask, need in clues.items() if mask & cells}
            parts.append(Endgame(own, cells, group.fewest))
    if counts.layouts <= _ENDGAME_LAYOUTS:
        parts.append(Endgame(clues, undecided, position.mines_left))
    return parts


def _tells_nothing(grid: Grid, index: int, doubtful: int, clues: Clues) -> bool:
    """Whether it is plain that the cell, if safe, can show only one number."""
    near = grid.around(index) & doubtful
    return not near or near in clues or near | 1 << index in clues


class _Lookahead:
    def __init__(self, position: Position, clues: Clues, counts: LayoutCount) -> None:
        self._position = position
        self._grid = position.grid
        self._undecided = position.undecided
        self._clues = clues
        self._counts = counts
        self._budget = Budget(_LOOKAHEAD_STEPS)

    def best(self) -> Work[int]:
        """The best candidate or, if the budget runs out, the best of those weighed by then."""
        safety = self._candidates()
        best = _Candidate(0.0, max(safety, key=safety.__getitem__), 0)
        with suppress(OverBudgetError):
            bonus = yield from self._fifty_fifty_bonuses(sum(1 << index for index in safety))
            for index in sorted(safety, key=lambda index: -safety[index] * bonus[index]):
                candidate = yield from self._weigh(index, best.worth / bonus[index])
                if candidate.worth * bonus[index] > best.worth:
                    best = candidate._replace(worth=candidate.worth * bonus[index])
        # A cell that is safe whenever the best one is, and sometimes besides, is better still.
        rivals = [best.cell, *(index for index in indices(best.also_safe) if index in safety)]
        return max(rivals, key=safety.__getitem__)

    def _candidates(self) -> dict[int, float]:
        """The chance of being safe, for each index worth weighing."""
        counts = self._counts
        everyone = {
            index: 1 - mined / counts.layouts
            for cells, mined in counts.mined.items()
            for index in (self._promising_outside() if cells == counts.outside else indices(cells))
        }
        informative = {
            index: safety
            for index, safety in everyone.items()
            if not _tells_nothing(self._grid, index, self._undecided, self._clues)
        } or everyone
        enough = max(informative.values()) * _SAFE_ENOUGH
        return {index: safety for index, safety in informative.items() if safety >= enough}

    def _promising_outside(self) -> list[int]:
        """Those likeliest to show a zero, and those whose number says most about the frontier."""
        around, outside, undecided = self._grid.around, self._counts.outside, self._undecided
        fringe = outside & self._grid.spread(undecided ^ outside)
        cornered = sorted(indices(outside), key=lambda i: (around(i) & undecided).bit_count())
        near = sorted(indices(fringe), key=lambda i: (around(i) & outside).bit_count())
        return cornered[:_OUTSIDE_CANDIDATES] + near[: 2 * _OUTSIDE_CANDIDATES]

    def _fifty_fifty_bonuses(self, candidates: int) -> Work[dict[int, float]]:
        """A factor for each candidate: surviving it rules out the 50/50s it is part of."""
        bonus = dict.fromkeys(indices(candidates), 1.0)
        for heads, tails, missing in _possible_fifty_fifties(
            self._grid, self._undecided, self._position.mines
        ):
            if involved := (heads | tails | missing) & candidates:
                mines = heads | missing
                formed = yield from self._count_if({mines: mines.bit_count(), tails: 0})
                for index in indices(involved):
                    bonus[index] += _FIFTY_FIFTY_BONUS * (formed.layouts / self._counts.layouts)
        return bonus

    def _weigh(self, index: int, to_beat: float) -> Work[_Candidate]:
        """Try each number that the cell may show, giving up once it cannot beat `to_beat`."""
        cell, layouts = 1 << index, self._counts.layouts
        near = self._grid.around(index) & self._undecided
        unseen = layouts - self._counts.mined_at(index)
        worth, also_safe = 0.0, self._undecided ^ cell
        for number in range(near.bit_count() + 1):
            if not unseen:
                break
            if worth + unseen / layouts * (1 + _PROGRESS_BONUS) <= to_beat:
                return _Candidate(0.0, index, 0)
            seen = {cell: 0, near: number} if near else {cell: 0}
            after = yield from self._count_if(seen)
            if after.layouts:
                unseen -= after.layouts
                also_safe &= after.certain.safe
                worth += after.layouts / layouts * self._outlook(after, self._clues | seen, cell)
        return _Candidate(worth, index, also_safe)

    def _outlook(self, after: LayoutCount, clues: Clues, opened: int) -> float:
        """About the chance to survive the next move."""
        certain = after.certain
        doubtful = self._undecided & ~(certain.safe | certain.mines)
        risks = self._informative_risks(after, clues, doubtful, opened)
        least = next(risks, None)
        if least is None:
            return 0.5 if doubtful else 1 + _PROGRESS_BONUS
        risk = least + (next(risks, least) - least) * _RUNNER_UP_SHARE
        return 1 - risk + (0 if least else _PROGRESS_BONUS)

    def _informative_risks(
        self, after: LayoutCount, clues: Clues, doubtful: int, opened: int
    ) -> Iterator[float]:
        """The risk of each cell that could show something new, least first."""
        for cells, mined in sorted(after.mined.items(), key=lambda box: box[1]):
            for index in indices(cells & ~opened if mined < after.layouts else 0):
                if not _tells_nothing(self._grid, index, doubtful, clues):
                    yield mined / after.layouts

    def _count_if(self, supposed: Clues) -> Work[LayoutCount]:
        return self._position.count_if(self._clues, supposed, self._budget)


# A 50/50 is a set of cells with two layouts, `heads` and `tails`, that no other number tells apart.


def _unavoidable_fifty_fifties(position: Position, clues: Clues) -> Iterator[int]:
    """Masks of cells whose risk no later number can lessen. Opening one at least shows a number."""
    grid, undecided, mines = position.grid, position.undecided, position.mines
    for pair, blockers in _blocked_pairs(grid, undecided, mines):
        if not blockers & undecided and any(
            need == 1 and mask & pair == pair for mask, need in clues.items()
        ):
            yield pair
    links = {mask: 1 for mask, need in clues.items() if need == 1 and mask.bit_count() == 2}
    for chain, masks in split_groups(links).items():
        heads, tails = _alternate(chain, masks)
        watchers = grid.everything & ~(chain | mines)
        counts = zip(grid.count_near(heads), grid.count_near(tails), strict=True)
        if heads.bit_count() == tails.bit_count() and not any(
            (a ^ b) & watchers for a, b in counts
        ):
            yield chain


def _possible_fifty_fifties(
    grid: Grid, undecided: int, mines: int
) -> Iterator[tuple[int, int, int]]:
    """Masks `(heads, tails, missing)`: a 50/50 if the few cells of `missing` are mines."""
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
    """A 50/50 is walled in by mines, so it lies within two cells of one."""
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
