"""Deductions as a person makes them, from the simplest up, and proofs made of them.

They are data, with no words: hints and reviews build their sentences from it, and tests check it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.grid import Cell, Grid, first_index
from gridcade.games.mines.patterns import Pattern
from gridcade.games.mines.solver.clues import Certain, Clues, deciding_pairs, split_groups
from gridcade.games.mines.solver.counting import Budget, OverBudgetError, count_groups
from gridcade.games.mines.solver.position import Position

_RUNS = {Pattern.ONE_TWO_ONE: (1, 2, 1), Pattern.ONE_TWO_TWO_ONE: (1, 2, 2, 1)}


class Claim(NamedTuple):
    """The mask `cells` holds exactly so many `mines`."""

    cells: int
    mines: int


@dataclass(frozen=True, slots=True)
class Deduction:
    """Every layout that fits `numbers` and `given` agrees with `claim` and with `found`.

    For `Pattern.MINE_COUNTER`, the layout must also have the board's total of mines.
    """

    pattern: Pattern
    #: Indices of open cells. Of a pair, the first forces its mines into the shared cells.
    numbers: tuple[int, ...]
    #: What it takes from earlier deductions.
    given: Certain
    found: Certain
    #: The count that the argument turns on, where there is one.
    claim: Claim | None = None


@dataclass(frozen=True, slots=True)
class Proof:
    """Deductions in order, of which the last settles the cell at `index`."""

    index: int
    steps: tuple[Deduction, ...]

    @property
    def pattern(self) -> Pattern:
        """That of its hardest step."""
        return max((step.pattern for step in self.steps), key=list(Pattern).index)

    @property
    def numbers(self) -> int:
        """The numbers of all its steps, as a mask."""
        return reduce(or_, (1 << index for step in self.steps for index in step.numbers), 0)


def simplest_deductions(known: Position, certain: Certain, goal: int) -> Work[list[Deduction]]:
    """The next steps from what is `known` towards all that is `certain`, all equally simple.

    Those that open a cell come first. If one or two numbers are not enough, the list has a single
    step, and that settles a cell of the mask `goal`, which must be certain and not yet known.
    """
    clues = known.clues()
    for rule in (_one_number, _no_mines_left, _two_numbers):
        yield
        if steps := sorted(rule(known, clues), key=lambda step: not step.found.safe):
            return steps
    with suppress(OverBudgetError):
        if step := (yield from _several_numbers(known, clues, goal)):
            return [step]
    return [_with_the_total(known, clues, certain, goal)]


def prove(known: Position, certain: Certain, goal: int, near: int) -> Work[Proof]:
    """The simplest proof of a cell of `goal` and, of equals, of the one nearest the index `near`.

    `known` learns what is deduced on the way.
    """
    made: list[Deduction] = []
    while not (reached := goal & ~known.undecided):
        for step in (yield from simplest_deductions(known, certain, goal)):
            known.learn(step.found)
            made.append(step)
    index = known.grid.nearest(reached, near)
    needed, steps = 1 << index, []
    for step in reversed(made):
        if needed & step.found.cells:
            needed = needed & ~step.found.cells | step.given.cells
            steps.append(step)
    return Proof(index, tuple(reversed(steps)))


def _one_number(known: Position, clues: Clues) -> Iterator[Deduction]:
    for cells, need in clues.items():
        if need in (0, cells.bit_count()):
            index = known.number_behind(cells)
            near = known.grid.around(index)
            given = Certain(known.safe & near, 0) if need else Certain(0, known.mines & near)
            found = Certain(0, cells) if need else Certain(cells, 0)
            claim = Claim(found.mines | known.mines & near, known.tiles[index])
            yield Deduction(Pattern.COUNTING, (index,), given, found, claim)


def _no_mines_left(known: Position, _clues: Clues) -> Iterator[Deduction]:
    if not known.mines_left:
        given, found = Certain(0, known.mines), Certain(known.undecided, 0)
        yield Deduction(Pattern.MINE_COUNTER, (), given, found, Claim(known.undecided, 0))


def _two_numbers(known: Position, clues: Clues) -> Iterator[Deduction]:
    grid = known.grid
    for rich, poor in deciding_pairs(clues, grid.width):
        numbers = first, second = known.number_behind(rich), known.number_behind(poor)
        given = _given_around(known, numbers)
        if _is_straight(grid, rich | poor):
            pattern = Pattern.ONE_ONE if clues[rich] == clues[poor] else Pattern.ONE_TWO
            pattern = Pattern.REDUCTION if given.mines else pattern
        else:
            pattern = Pattern.CORNER if len([*grid.areas(rich & poor)]) == 1 else Pattern.HOLE
        if pattern is Pattern.ONE_TWO and (run := _run_from(known, second, first)):
            yield run
            continue
        shared_mines = grid.around(first) & grid.around(second) & known.mines
        claim = Claim(rich & poor | shared_mines, clues[poor] + shared_mines.bit_count())
        yield Deduction(pattern, numbers, given, Certain(poor & ~rich, rich & ~poor), claim)


def _run_from(known: Position, one: int, two: int) -> Deduction | None:
    """The 1-2-1 or 1-2-2-1 that a 1-2 begins, if it does."""
    grid = known.grid
    (x, y), (next_x, next_y) = grid.cells[one], grid.cells[two]
    for pattern, shown in _RUNS.items():
        line = [Cell(x + n * (next_x - x), y + n * (next_y - y)) for n in range(len(shown))]
        numbers = tuple(grid.index(cell) for cell in line if grid.contains(cell))
        if tuple(known.tiles[index] for index in numbers) != shown:
            continue
        near, given = (
            [grid.around(i) & known.undecided for i in numbers],
            _given_around(known, numbers),
        )
        cells, mines = reduce(or_, near), near[1] & ~near[0] | near[-2] & ~near[-1]
        if _is_straight(grid, cells) and not given.mines:
            return Deduction(
                pattern, numbers, given, Certain(cells ^ mines, mines), Claim(mines, 2)
            )
    return None


def _is_straight(grid: Grid, mask: int) -> bool:
    cells = grid.cells_in(mask)
    return len({cell.x for cell in cells}) == 1 or len({cell.y for cell in cells}) == 1


def _several_numbers(known: Position, clues: Clues, goal: int) -> Work[Deduction | None]:
    """A step that needs no mine total, from as few numbers as will still prove it."""
    budget = Budget()
    certain = yield from _settled_by(known, clues, budget)
    if not certain.cells & goal:
        return None
    cell = 1 << first_index(certain.safe & goal or certain.mines & goal)
    needed = next(masks for cells, masks in split_groups(clues).items() if cells & cell)
    farthest_first = sorted(needed, key=lambda mask: -abs(mask.bit_length() - cell.bit_length()))
    with suppress(OverBudgetError):
        for mask in farthest_first:
            fewer = {other: clues[other] for other in needed if other != mask}
            if (yield from _settled_by(known, fewer, budget)).cells & cell:
                needed = list(fewer)
    numbers = tuple(map(known.number_behind, needed))
    found = Certain(certain.safe & cell, certain.mines & cell)
    return Deduction(Pattern.CHAIN, numbers, _given_around(known, numbers), found)


def _settled_by(known: Position, clues: Clues, budget: Budget) -> Work[Certain]:
    """What `clues` prove without the mine total."""
    safe = mines = 0
    for group in (yield from count_groups(clues, budget, known.memo)).values():
        safe += sum(cells for cells, mined in group.mined.items() if not any(mined))
        mines += sum(cells for cells, mined in group.mined.items() if mined == group.layouts)
    return Certain(safe, mines)


def _with_the_total(known: Position, clues: Clues, certain: Certain, goal: int) -> Deduction:
    undecided, numbers = known.undecided, tuple(map(known.number_behind, clues))
    given = Certain(known.safe, known.mines)
    found = Certain(certain.safe & undecided, certain.mines & undecided)
    outside = undecided & ~known.grid.spread(known.opened)
    if outside & found.safe & goal:
        found = Certain(outside, 0)
    return Deduction(
        Pattern.MINE_COUNTER, numbers, given, found, Claim(undecided, known.mines_left)
    )


def _given_around(known: Position, numbers: tuple[int, ...]) -> Certain:
    near = reduce(or_, map(known.grid.around, numbers))
    return Certain(known.safe & near, known.mines & near)
