"""Counting the ways to lay mines in one group of linked clues.

Cells that the same clues touch are interchangeable and form a *box*. A sweep visits the boxes
in turn, and keeps only how many mines each clue still needs, so layouts that leave the same needs
are counted together. A second sweep, backwards, gives each box its share.

Two packings keep the inner loop to a few integer operations. The needs of all clues are one
integer, five bits a clue. And a count of layouts *by their number of mines* is one integer too,
with a digit for each number of mines, so that a shift adds mines and a product joins two parts.
"""

from dataclasses import dataclass
from math import comb
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.solver.budget import Budget
from gridcade.games.mines.solver.clues import Clues

_NEED_BITS = 5
#: Added to every need. A need that falls below zero borrows it, which one `&` detects.
_GUARD = 1 << _NEED_BITS - 1
_STATES_A_SLICE = 200


class ContradictionError(Exception):
    """No layout satisfies the clues that touch `cells`."""

    def __init__(self, cells: int) -> None:
        super().__init__()
        self.cells = cells


@dataclass(frozen=True, slots=True)
class GroupCount:
    """Lists have an entry for each number of mines in the group, starting at `fewest`."""

    fewest: int
    layouts: list[int]
    #: For each box, the layouts that put a mine in any one given cell of it.
    mined: dict[int, list[int]]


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


def count_group(clues: Clues, budget: Budget) -> Work[GroupCount]:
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
