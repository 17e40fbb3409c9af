"""Deductions as a person makes them, each with its reason, from the simplest up."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines.grid import first_index
from gridcade.games.mines.solver.clues import Clues, deciding_pairs, split_groups
from gridcade.games.mines.solver.counting import Budget, OverBudgetError, count_groups
from gridcade.games.mines.solver.position import Position


@dataclass(frozen=True, slots=True)
class Deduction:
    """The mask `cells` is all safe or all mines, because of the open cells in `numbers`."""

    is_safe: bool
    cells: int
    numbers: int
    reason: Phrase


def simplest_deduction(shown: Position, proven: Position) -> Work[Deduction | None]:
    """The simplest step from what `shown` knows towards all that `proven` knows.

    Of equally simple steps, one that opens a cell comes before one that finds a mine.
    """
    certain = (proven.safe | proven.mines) & shown.undecided
    if not certain:
        return None
    clues = shown.clues()
    for rule in (_one_number, _counter_alone, _two_numbers):
        yield
        if step := next(rule(shown, clues), None):
            return step
    return (yield from _several_numbers(shown, clues)) or _with_the_counter(shown, proven, clues)


def _one_number(shown: Position, clues: Clues) -> Iterator[Deduction]:
    for cells, need in sorted(clues.items(), key=lambda clue: clue[1] > 0):
        if need in (0, cells.bit_count()):
            index = shown.number_behind(cells)
            number = shown.tiles[index]
            reason = (
                Phrase(
                    "This {number} has just enough covered neighbours, so they are all mines.",
                    number=number,
                )
                if need
                else Phrase(
                    "This {number} already has all its mines, so its other neighbours are safe.",
                    number=number,
                )
            )
            yield Deduction(not need, cells, 1 << index, reason)


def _counter_alone(shown: Position, _: Clues) -> Iterator[Deduction]:
    if not shown.mines_left:
        reason = Phrase("Every mine is flagged, so all the other cells are safe.")
        yield Deduction(True, shown.undecided, 0, reason)


def _two_numbers(shown: Position, clues: Clues) -> Iterator[Deduction]:
    pairs = deciding_pairs(clues, shown.grid.width)
    for rich, poor in sorted(pairs, key=lambda pair: not pair[1] & ~pair[0]):
        a, b = shown.number_behind(rich), shown.number_behind(poor)
        names = {"rich": _name(shown, a, b), "poor": _name(shown, b, a)}
        if safe := poor & ~rich:
            reason = Phrase(
                "The {rich} must have {count} of its mines in the cells it shares with the {poor}, "
                "which needs no more, so the other neighbours of the {poor} are safe.",
                count=clues[poor],
                **names,
            )
            yield Deduction(True, safe, 1 << a | 1 << b, reason)
        else:
            reason = Phrase(
                "The cells that the {rich} shares with the {poor} can hold only {count} of its "
                "mines, so its other covered neighbours are all mines.",
                count=clues[poor],
                **names,
            )
            yield Deduction(False, rich & ~poor, 1 << a | 1 << b, reason)


def _name(shown: Position, index: int, other: int) -> Phrase:
    """Tell one of two numbers from the other by where it lies, as a board has no coordinates."""
    number, here, there = shown.tiles[index], shown.grid.cells[index], shown.grid.cells[other]
    if abs(here.x - there.x) >= abs(here.y - there.y):
        if here.x < there.x:
            return Phrase("left {number}", number=number)
        return Phrase("right {number}", number=number)
    if here.y < there.y:
        return Phrase("upper {number}", number=number)
    return Phrase("lower {number}", number=number)


def _several_numbers(shown: Position, clues: Clues) -> Work[Deduction | None]:
    """A step that needs no mine total, from as few numbers as will still prove it."""
    budget = Budget()
    found = yield from _certain_boxes(shown, clues, budget)
    if not found:
        return None
    box = max(found, key=found.__getitem__)
    cell, is_safe = 1 << first_index(box), found[box]
    needed = next(masks for cells, masks in split_groups(clues).items() if cells & cell)
    farthest_first = sorted(needed, key=lambda mask: -abs(mask.bit_length() - cell.bit_length()))
    with suppress(OverBudgetError):
        for mask in farthest_first:
            fewer = {other: clues[other] for other in needed if other != mask}
            if sum((yield from _certain_boxes(shown, fewer, budget))) & cell:
                needed = list(fewer)
    reason = (
        Phrase(
            "Every way to satisfy these {count} numbers leaves this cell safe.", count=len(needed)
        )
        if is_safe
        else Phrase(
            "Every way to satisfy these {count} numbers puts a mine here.", count=len(needed)
        )
    )
    return Deduction(is_safe, cell, _numbers_behind(shown, needed), reason)


def _certain_boxes(shown: Position, clues: Clues, budget: Budget) -> Work[dict[int, bool]]:
    """The masks that `clues` settle by themselves, and whether each is safe."""
    groups = yield from count_groups(clues, budget, shown.memo)
    return {
        cells: not any(mined)
        for group in groups.values()
        for cells, mined in group.mined.items()
        if not any(mined) or mined == group.layouts
    }


def _with_the_counter(shown: Position, proven: Position, clues: Clues) -> Deduction:
    numbers, left = _numbers_behind(shown, list(clues)), shown.mines_left
    if not proven.safe:
        reason = Phrase(
            "Count the mines left ({left}): the only ways to fit exactly that many put mines here.",
            left=left,
        )
        return Deduction(False, proven.mines & shown.undecided, numbers, reason)
    outside = shown.undecided & ~shown.grid.spread(shown.opened)
    if outside & proven.safe:
        reason = Phrase(
            "Count the mines left ({left}): these numbers use them all, so the cells that touch "
            "no number are safe.",
            left=left,
        )
        return Deduction(True, outside, numbers, reason)
    reason = Phrase(
        "Count the mines left ({left}): a mine here would make these numbers need too many or "
        "too few.",
        left=left,
    )
    return Deduction(True, proven.safe, numbers, reason)


def _numbers_behind(shown: Position, masks: list[int]) -> int:
    return sum(1 << shown.number_behind(mask) for mask in masks)
