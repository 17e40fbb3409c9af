"""Exact counts of the layouts that fit a whole position, the mine total included."""

from dataclasses import dataclass
from math import comb
from operator import mul

from gridcade.core.work import Work
from gridcade.games.mines.solver.budget import Budget
from gridcade.games.mines.solver.clues import Clues, Verdict, split_groups
from gridcade.games.mines.solver.groups import GroupCount, count_group

#: Groups already counted, by their clues. Most groups outlive a move.
Memo = dict[frozenset[tuple[int, int]], GroupCount]

_STEPS_A_NEW_CLUE = 8


@dataclass(frozen=True, slots=True)
class Tally:
    """`layouts` is 0 if the clues cannot be met with this many mines."""

    layouts: int
    #: For masks of equally likely cells, the layouts that put a mine in any one given cell.
    mined: dict[int, int]
    #: The undecided cells that touch no number.
    outside: int

    @property
    def verdict(self) -> Verdict:
        safe = sum(cells for cells, mined in self.mined.items() if not mined)
        mines = sum(cells for cells, mined in self.mined.items() if mined == self.layouts)
        return Verdict(safe, mines)

    def mined_at(self, index: int) -> int:
        return next(mined for cells, mined in self.mined.items() if cells >> index & 1)

    def risk(self, index: int) -> float:
        """The chance of a mine in an undecided cell."""
        return self.mined_at(index) / self.layouts


def count_groups(clues: Clues, budget: Budget, memo: Memo) -> Work[dict[int, GroupCount]]:
    """Each group's own count, by its cells. Raises `ContradictionError` or `OverBudgetError`."""
    counts = {}
    for cells, masks in split_groups(clues).items():
        own = {mask: clues[mask] for mask in masks}
        key = frozenset(own.items())
        if key not in memo:
            if budget.spend(len(own) * (_STEPS_A_NEW_CLUE + len(own) // 16)):
                yield
            memo[key] = yield from count_group(own, budget)
        counts[cells] = memo[key]
    return counts


def count_layouts(
    clues: Clues, undecided: int, mines: int, budget: Budget, memo: Memo
) -> Work[Tally]:
    """Count the ways to lay `mines` among `undecided`. Raises as `count_groups` does."""
    by_cells = yield from count_groups(clues, budget, memo)
    groups, outside = list(by_cells.values()), undecided - sum(by_cells)
    spare, room = mines - sum(group.fewest for group in groups), outside.bit_count()
    cost = 1 + (undecided.bit_count() >> 9)

    # Lists here are indexed by the mines that groups take beyond their fewest.
    joined = [[1]]
    for group in groups:
        joined.append(_convolve(joined[-1], group.layouts))
        if budget.spend(len(joined[-1]) * len(group.layouts) * cost // 2):
            yield
    onward = _ways_outside(room, spare, len(joined[-1]))
    by_extra = list(map(mul, joined.pop(), onward))
    layouts = sum(by_extra)
    if not layouts:
        return Tally(0, {}, outside)
    mined = {}
    if outside:
        mined[outside] = sum(ways * (spare - extra) for extra, ways in enumerate(by_extra)) // room
    for group, earlier in zip(reversed(groups), reversed(joined), strict=True):
        weights = [sum(map(mul, earlier, onward[extra:])) for extra in range(len(group.layouts))]
        for cells, counts in group.mined.items():
            mined[cells] = sum(map(mul, counts, weights))
        onward = [sum(map(mul, group.layouts, onward[extra:])) for extra in range(len(earlier))]
        if budget.spend((len(earlier) + len(group.mined)) * len(weights) * cost // 2):
            yield
    return Tally(layouts, mined, outside)


def _convolve(one: list[int], other: list[int]) -> list[int]:
    joined = [0] * (len(one) + len(other) - 1)
    for offset, factor in enumerate(other):
        for position, ways in enumerate(one, offset):
            joined[position] += ways * factor
    return joined


def _ways_outside(room: int, spare: int, length: int) -> list[int]:
    """The ways to lay `spare` mines in `room` cells, then one mine fewer, and so on."""
    ways: list[int] = []
    for mines in range(spare, spare - length, -1):
        if not 0 <= mines <= room:
            ways.append(0)
        elif ways and ways[-1]:
            ways.append(ways[-1] * (mines + 1) // (room - mines))
        else:
            ways.append(comb(room, mines))
    return ways
