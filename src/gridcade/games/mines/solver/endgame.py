"""Perfect play where few layouts are left, by searching every way the game can go."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.mines.grid import Grid, indices
from gridcade.games.mines.solver.clues import Clues
from gridcade.games.mines.solver.counting import Budget

#: A cell's index, and for each number that it may show, the layouts in which it does.
#: A set of layouts is an integer with a bit for each.
_Choice = tuple[int, list[int]]


class Endgame(NamedTuple):
    """So many `mines` lie in the mask `cells`, and meet `clues`."""

    clues: Clues
    cells: int
    mines: int


def perfect_guess(grid: Grid, endgame: Endgame, budget: Budget) -> Work[int]:
    """The index to open that wins in the most layouts."""
    choices, layouts = yield from _list_choices(grid, endgame, budget)
    _, index = yield from _GameTree(budget).best(choices, layouts)
    return index


def is_perfect_guess(grid: Grid, endgame: Endgame, index: int, budget: Budget) -> Work[bool]:
    """Whether opening `index` wins in as many layouts as opening any other cell."""
    choices, layouts = yield from _list_choices(grid, endgame, budget)
    tree, wins = _GameTree(budget), 0
    for part in dict(choices)[index]:
        wins += (yield from tree.best(choices, part))[0]
    return wins >= (yield from tree.best(choices, layouts))[0]


def _list_choices(grid: Grid, endgame: Endgame, budget: Budget) -> Work[tuple[list[_Choice], int]]:
    """The choices, and the set of all layouts."""
    layouts = yield from _list_layouts(*endgame, budget)
    choices = []
    for index in indices(endgame.cells):
        near, by_number = grid.around(index), defaultdict[int, int](int)
        for serial, layout in enumerate(layouts):
            if not layout >> index & 1:
                by_number[(layout & near).bit_count()] |= 1 << serial
        choices.append((index, list(by_number.values())))
        if budget.spend(len(layouts) // 4):
            yield
    return choices, (1 << len(layouts)) - 1


def _list_layouts(clues: Clues, cells: int, mines: int, budget: Budget) -> Work[list[int]]:
    """Meet the clues one after another, and last the mine total, which is a clue like them."""
    everything, layouts, decided = [*sorted(clues.items()), (cells, mines)], [0], 0
    for mask, need in everything:
        fresh = mask & ~decided
        decided |= mask
        bits = [1 << index for index in indices(fresh)]
        limits = [(m, n - (m & ~decided).bit_count(), n) for m, n in everything if m & fresh]
        earlier, layouts = layouts, []
        for layout in earlier:
            missing = need - (layout & mask).bit_count()
            for added in combinations(bits, missing) if missing >= 0 else ():
                longer = layout + sum(added)
                if all(low <= (longer & m).bit_count() <= high for m, low, high in limits):
                    layouts.append(longer)
                if budget.spend(2):
                    yield
    return layouts


class _GameTree:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, choices: list[_Choice], layouts: int) -> Work[tuple[int, int]]:
        """How many of `layouts` can be won, and the index to open for that."""
        if self._budget.spend(len(choices)):
            yield
        # A cell that can show only one number tells nothing, now or later.
        informative = [
            (index, parts)
            for index, wider in choices
            if len(parts := [part for whole in wider if (part := whole & layouts)]) > 1
        ]
        if not informative:
            return 1, max(choices, key=lambda choice: _survivors(choice, layouts))[0]
        ranked = sorted(
            ((sum(parts).bit_count(), index, parts) for index, parts in informative), reverse=True
        )
        if ranked[0][0] == layouts.bit_count():
            del ranked[1:]  # A safe cell costs nothing, so no other needs trying.
        most, best_index = 0, ranked[0][1]
        for hope, index, parts in ranked:
            for part in parts:
                if hope <= most:
                    break
                if (size := part.bit_count()) > 1:
                    if part not in self._wins:
                        self._wins[part], _ = yield from self.best(informative, part)
                    hope -= size - self._wins[part]
            if hope > most:
                most, best_index = hope, index
        return most, best_index


def _survivors(choice: _Choice, layouts: int) -> int:
    return (sum(choice[1]) & layouts).bit_count()
