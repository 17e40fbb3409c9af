"""Which cell to try when none is certain.

In order: perfect play where few layouts are left; a coin toss that has to be made anyway; and
otherwise the cell, among the safest, with the best chance to survive this move and the next.
The approach follows the one that David Hill describes for his solver.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.grid import indices
from gridcade.games.mines.solver.budget import Budget, OverBudgetError
from gridcade.games.mines.solver.clues import Clues
from gridcade.games.mines.solver.counting import Tally, count_groups, count_layouts
from gridcade.games.mines.solver.endgame import perfect_guess
from gridcade.games.mines.solver.groups import ContradictionError
from gridcade.games.mines.solver.position import Position
from gridcade.games.mines.solver.tosses import possible_tosses, unavoidable_toss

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
#: The worth of settling a coin toss before it forms, for each unit of its chance.
_TOSS_BONUS = 0.9

_IMPOSSIBLE = Tally(0, {}, 0)


class _Prospect(NamedTuple):
    worth: float
    #: The index of the cell to open.
    cell: int
    #: The cells that are safe whenever this one is.
    also_safe: int


def best_guess(position: Position, tally: Tally) -> Work[int]:
    """The index to open, given the count of a position in which no cell is safe."""
    clues = position.clues()
    with suppress(OverBudgetError):
        if (index := (yield from _search_small_part(position, clues, tally))) is not None:
            return index
    index = unavoidable_toss(position.grid, clues, position.undecided, position.mines)
    if index is None:
        index = yield from _Lookahead(position, clues, tally).best()
    return index


def _search_small_part(position: Position, clues: Clues, tally: Tally) -> Work[int | None]:
    """Search a sealed-off group, which the rest cannot affect, or else the whole position."""
    grid, undecided, budget = position.grid, position.undecided, Budget(_ENDGAME_STEPS)
    for cells, group in (yield from count_groups(clues, budget, position.memo)).items():
        is_sealed = grid.spread(cells) & undecided == cells and len(group.layouts) == 1
        if is_sealed and group.layouts[0] <= _ENDGAME_LAYOUTS:
            own = {mask: need for mask, need in clues.items() if mask & cells}
            return (yield from perfect_guess(grid, own, cells, group.fewest, budget))
    if tally.layouts > _ENDGAME_LAYOUTS:
        return None
    return (yield from perfect_guess(grid, clues, undecided, position.mines_left, budget))


class _Lookahead:
    def __init__(self, position: Position, clues: Clues, tally: Tally) -> None:
        self._position = position
        self._grid = position.grid
        self._undecided = position.undecided
        self._clues = clues
        self._tally = tally
        self._budget = Budget(_LOOKAHEAD_STEPS)

    def best(self) -> Work[int]:
        """The best candidate or, if the budget runs out, the best of those weighed by then."""
        safety = self._candidates()
        best = _Prospect(0.0, max(safety, key=safety.__getitem__), 0)
        with suppress(OverBudgetError):
            bonus = yield from self._toss_bonuses(sum(1 << index for index in safety))
            for index in sorted(safety, key=lambda index: -safety[index] * bonus[index]):
                prospect = yield from self._weigh(index, best.worth / bonus[index])
                if prospect.worth * bonus[index] > best.worth:
                    best = prospect._replace(worth=prospect.worth * bonus[index])
        # A cell that is safe whenever the best one is, and sometimes besides, is better still.
        rivals = [best.cell, *(index for index in indices(best.also_safe) if index in safety)]
        return max(rivals, key=safety.__getitem__)

    def _candidates(self) -> dict[int, float]:
        """The chance of being safe, for each index worth weighing."""
        tally = self._tally
        everyone = {
            index: 1 - mined / tally.layouts
            for cells, mined in tally.mined.items()
            for index in (self._promising_outside() if cells == tally.outside else indices(cells))
        }
        telling = {
            index: safety
            for index, safety in everyone.items()
            if not self._tells_nothing(index, self._undecided, self._clues)
        } or everyone
        enough = max(telling.values()) * _SAFE_ENOUGH
        return {index: safety for index, safety in telling.items() if safety >= enough}

    def _promising_outside(self) -> list[int]:
        """Those likeliest to show a zero, and those whose number says most about the frontier."""
        around, outside, undecided = self._grid.around, self._tally.outside, self._undecided
        fringe = outside & self._grid.spread(undecided ^ outside)
        snug = sorted(indices(outside), key=lambda i: (around(i) & undecided).bit_count())
        near = sorted(indices(fringe), key=lambda i: (around(i) & outside).bit_count())
        return snug[:_OUTSIDE_CANDIDATES] + near[: 2 * _OUTSIDE_CANDIDATES]

    def _tells_nothing(self, index: int, doubtful: int, clues: Clues) -> bool:
        """Whether it is plain that the cell, if safe, can show only one number."""
        near = self._grid.around(index) & doubtful
        return not near or near in clues or near | 1 << index in clues

    def _toss_bonuses(self, candidates: int) -> Work[dict[int, float]]:
        """A factor for each candidate: surviving it rules out the coin tosses it is part of."""
        bonus = dict.fromkeys(indices(candidates), 1.0)
        for heads, tails, missing in possible_tosses(
            self._grid, self._undecided, self._position.mines
        ):
            if involved := (heads | tails | missing) & candidates:
                mines = heads | missing
                toss = yield from self._count_if({mines: mines.bit_count(), tails: 0})
                for index in indices(involved):
                    bonus[index] += _TOSS_BONUS * (toss.layouts / self._tally.layouts)
        return bonus

    def _weigh(self, index: int, to_beat: float) -> Work[_Prospect]:
        """Try each number that the cell may show, giving up once it cannot beat `to_beat`."""
        cell, layouts = 1 << index, self._tally.layouts
        near = self._grid.around(index) & self._undecided
        unseen = layouts - self._tally.mined_at(index)
        worth, also_safe = 0.0, self._undecided ^ cell
        for number in range(near.bit_count() + 1):
            if not unseen:
                break
            if worth + unseen / layouts * (1 + _PROGRESS_BONUS) <= to_beat:
                return _Prospect(0.0, index, 0)
            seen = {cell: 0, near: number} if near else {cell: 0}
            after = yield from self._count_if(seen)
            if after.layouts:
                unseen -= after.layouts
                also_safe &= after.verdict.safe
                worth += after.layouts / layouts * self._outlook(after, self._clues | seen, cell)
        return _Prospect(worth, index, also_safe)

    def _outlook(self, after: Tally, clues: Clues, opened: int) -> float:
        """About the chance to survive the next move."""
        verdict = after.verdict
        doubtful = self._undecided & ~(verdict.safe | verdict.mines)
        risks = self._telling_risks(after, clues, doubtful, opened)
        least = next(risks, None)
        if least is None:
            return 0.5 if doubtful else 1 + _PROGRESS_BONUS
        risk = least + (next(risks, least) - least) * _RUNNER_UP_SHARE
        return 1 - risk + (0 if least else _PROGRESS_BONUS)

    def _telling_risks(
        self, after: Tally, clues: Clues, doubtful: int, opened: int
    ) -> Iterator[float]:
        """The risk of each cell that could show something new, least first."""
        for cells, mined in sorted(after.mined.items(), key=lambda box: box[1]):
            for index in indices(cells & ~opened if mined < after.layouts else 0):
                if not self._tells_nothing(index, doubtful, clues):
                    yield mined / after.layouts

    def _count_if(self, supposed: Clues) -> Work[Tally]:
        """Count the layouts that also meet `supposed`."""
        if any(self._clues.get(mask, need) != need for mask, need in supposed.items()):
            return _IMPOSSIBLE
        position, clues = self._position, self._clues | supposed
        try:
            return (
                yield from count_layouts(
                    clues, self._undecided, position.mines_left, self._budget, position.memo
                )
            )
        except ContradictionError:
            return _IMPOSSIBLE
