"""Exact counts of the mine layouts that fit a position.

Clues that share cells form a *group*. Each group is counted alone, and the counts are then joined
under the mine total.

Within a group, cells that the same clues touch are interchangeable and form a *box*. A sweep
visits the boxes in turn, and keeps only how many mines each clue still needs, so layouts that
leave the same needs are counted together. A second sweep, backwards, gives each box its share.

Two packings keep the inner loop to a few integer operations. The needs of all clues are one
integer, five bits a clue. And a count of layouts *by their number of mines* is one integer too,
with a digit for each number of mines, so that a shift adds mines and a product joins two parts.
"""

from dataclasses import dataclass
from math import comb
from operator import mul
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.solver.clues import Certain, Clues, split_groups

#: A step takes about a microsecond on CPython.
DEFAULT_STEPS = 1_500_000
_STEPS_A_SLICE = 300

_NEED_BITS = 5
#: Added to every need. A need that falls below zero borrows it, which one `&` detects.
_GUARD = 1 << _NEED_BITS - 1
_STATES_A_SLICE = 200

_STEPS_A_NEW_CLUE = 8


class OverBudgetError(Exception):
    """The position is too hard for the work allowed."""


class Budget:
    """A limit on solving, counted in steps so that every device gives the same answer."""

    def __init__(self, steps: int = DEFAULT_STEPS) -> None:
        self._steps_left = steps
        self._pause_at = steps - _STEPS_A_SLICE

    def spend(self, steps: int) -> bool:
        """Count `steps` as done, and say whether it is time to yield."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise OverBudgetError
        if self._steps_left > self._pause_at:
            return False
        self._pause_at = self._steps_left - _STEPS_A_SLICE
        return True


class ContradictionError(Exception):
    """No layout satisfies the clues that touch `cells`."""

    def __init__(self, cells: int) -> None:
        super().__init__()
        self.cells = cells


@dataclass(frozen=True, slots=True)
class GroupCount:
    """The layouts of one group. Lists have an entry for each number of mines, from `fewest`."""

    fewest: int
    layouts: list[int]
    #: For each box, the layouts that put a mine in any one given cell of it.
    mined: dict[int, list[int]]


@dataclass(frozen=True, slots=True)
class LayoutCount:
    """The layouts of a whole position. There are none if the clues cannot be met."""

    layouts: int
    #: For masks of equally likely cells, the layouts that put a mine in any one given cell.
    mined: dict[int, int]
    #: The undecided cells that touch no number.
    outside: int

    @property
    def certain(self) -> Certain:
        safe = sum(cells for cells, mined in self.mined.items() if not mined)
        mines = sum(cells for cells, mined in self.mined.items() if mined == self.layouts)
        return Certain(safe, mines)

    def mined_at(self, index: int) -> int:
        return next(mined for cells, mined in self.mined.items() if cells >> index & 1)

    def risk(self, index: int) -> float:
        """The chance of a mine in an undecided cell."""
        return self.mined_at(index) / self.layouts


#: Groups already counted, by their clues. Most groups outlive a move.
Memo = dict[frozenset[tuple[int, int]], GroupCount]


# The whole position


def count_groups(clues: Clues, budget: Budget, memo: Memo) -> Work[dict[int, GroupCount]]:
    """Each group's own count, by its cells. Raises `ContradictionError` or `OverBudgetError`."""
    counts = {}
    for cells, masks in split_groups(clues).items():
        own = {mask: clues[mask] for mask in masks}
        key = frozenset(own.items())
        if key not in memo:
            if budget.spend(len(own) * (_STEPS_A_NEW_CLUE + len(own) // 16)):
                yield
            memo[key] = yield from _count_group(own, budget)
        counts[cells] = memo[key]
    return counts


def count_layouts(
    clues: Clues, undecided: int, mines: int, budget: Budget, memo: Memo
) -> Work[LayoutCount]:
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
        return LayoutCount(0, {}, outside)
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
    return LayoutCount(layouts, mined, outside)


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


# One group


class _Box(NamedTuple):
    cells: int
    #: Subtracted from the needs for each mine in this box.
    step: int
    #: For each of its clues, one more than the cells that come after this box.
    too_many: int


#: From the needs before a box to a packed count.
_Layer = dict[int, int]
#: The needs before a box, the mines put in it, and the needs after.
_Move = tuple[int, int, int]


def _count_group(clues: Clues, budget: Budget) -> Work[GroupCount]:
    boxes = _boxes_in_sweep_order(clues)
    digit_bits = sum(box.cells.bit_count() for box in boxes) + 1
    needs = sum(_GUARD + need << _NEED_BITS * slot for slot, need in enumerate(clues.values()))
    # Packed counts grow with the square of the group's size, and so does a step's cost.
    cost = 1 + (digit_bits * digit_bits >> 13)
    sweep: list[tuple[_Box, _Layer, list[_Move]]] = []
    before = {needs: 1}
    for box in boxes:
        states, moves = list(before), []
        after: _Layer = {}
        for first in range(0, len(states), _STATES_A_SLICE):
            some = states[first : first + _STATES_A_SLICE]
            moves += _sweep_forward(box, some, before, after, digit_bits)
            if budget.spend(len(some) * cost):
                yield
        if not after:
            raise ContradictionError(box.cells)
        sweep.append((box, before, moves))
        before = after
    return (yield from _sweep_back(sweep, before, digit_bits, budget, cost))


def _sweep_forward(
    box: _Box, states: list[int], before: _Layer, after: _Layer, digit_bits: int
) -> list[_Move]:
    cells, step, too_many = box
    size, guards, moves = cells.bit_count(), step * _GUARD, []
    for state in states:
        needs = state
        for mines in range(size + 1):
            if needs & guards != guards:
                break
            if not needs - too_many & guards:
                ways = before[state] * comb(size, mines) << mines * digit_bits
                after[needs] = after.get(needs, 0) + ways
                moves.append((state, mines, needs))
            needs -= step
    return moves


def _sweep_back(
    sweep: list[tuple[_Box, _Layer, list[_Move]]],
    last: _Layer,
    digit_bits: int,
    budget: Budget,
    cost: int,
) -> Work[GroupCount]:
    [(satisfied, layouts)] = last.items()
    fewest = ((layouts & -layouts).bit_length() - 1) // digit_bits
    shifts = range(fewest * digit_bits, layouts.bit_length(), digit_bits)
    digit = (1 << digit_bits) - 1
    onward, mined = {satisfied: 1}, {}
    for box, before, moves in reversed(sweep):
        size, with_mine = box.cells.bit_count(), 0
        earlier: _Layer = {}
        for first in range(0, len(moves), _STATES_A_SLICE):
            some = moves[first : first + _STATES_A_SLICE]
            for state, mines, needs in some:
                if rest := onward.get(needs):
                    rest <<= mines * digit_bits
                    earlier[state] = earlier.get(state, 0) + rest * comb(size, mines)
                    if mines:
                        with_mine += before[state] * rest * comb(size - 1, mines - 1)
            if budget.spend(len(some) * cost):
                yield
        mined[box.cells] = [with_mine >> shift & digit for shift in shifts]
        onward = earlier
    return GroupCount(fewest, [layouts >> shift & digit for shift in shifts], mined)


def _boxes_in_sweep_order(clues: Clues) -> list[_Box]:
    """Always finish the begun clue with the fewest cells left, which keeps few needs open."""
    units = {mask: 1 << _NEED_BITS * slot for slot, mask in enumerate(clues)}
    boxes, swept = [], 0
    begun = [min(clues)]
    waiting = [mask for mask in clues if mask != begun[0]]
    while begun:
        cells = min([mask & ~swept for mask in begun], key=int.bit_count)
        if reached := [mask for mask in waiting if mask & cells]:
            begun += reached
            waiting = [mask for mask in waiting if not mask & cells]
        touching = [mask for mask in begun if mask & cells]
        while cells:
            lowest = cells & -cells
            box, step, too_many = cells, 0, 0
            for mask in touching:
                box &= mask if mask & lowest else ~mask
            swept |= box
            cells ^= box
            for mask in touching:
                if mask & lowest:
                    step += units[mask]
                    too_many += units[mask] * ((mask & ~swept).bit_count() + 1)
            boxes.append(_Box(box, step, too_many))
        begun = [mask for mask in begun if mask & ~swept]
    return boxes
