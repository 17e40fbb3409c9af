"""Whether logic alone clears a board, and how hard that logic is.

The player always uses the simplest logic that gets on, so the hardest that it needed is the
board's difficulty.
"""

import copy
from typing import Self

from gridcade.core.work import Work
from gridcade.games.mines.grid import Grid, indices
from gridcade.games.mines.options import EASY, HARD, MEDIUM
from gridcade.games.mines.solver.clues import Certain, Clues, compare_pairs
from gridcade.games.mines.solver.counting import Budget, Memo, OverBudgetError, count_layouts

_STEPS_A_COUNT = 50_000
#: While repairing, layouts are counted only near the end, where the mine total starts to tell.
_ENDGAME_CELLS = 24


class LogicPlayer:
    """Plays a board by logic alone. `mines` serves only to read the numbers of open cells."""

    def __init__(self, grid: Grid, mines: int, start: int) -> None:
        self.grid = grid
        self.mines = mines
        self.opened = start
        self.flagged = 0
        #: The difficulty of the hardest step so far.
        self.needed = EASY
        #: Whether it stuck because the layouts were too many to count, and not for lack of a step.
        self.gave_up = False
        self._memo: Memo = {}

    def supposing(self, mines: int) -> Self:
        """A player as far on as this one, on a board that has `mines` instead."""
        twin = copy.copy(self)
        twin.mines, twin.gave_up = mines, False
        twin.opened, twin.flagged = self.opened & ~mines, self.flagged & mines
        return twin

    @property
    def undecided(self) -> int:
        return self.grid.everything ^ (self.opened | self.flagged)

    @property
    def has_cleared(self) -> bool:
        return self.opened | self.mines == self.grid.everything or self.flagged == self.mines

    def clues(self) -> Clues:
        undecided, around = self.undecided, self.grid.around
        numbers = indices(self.opened & self.grid.spread(undecided))
        masks = [around(index) & undecided for index in numbers]
        return {mask: (mask & self.mines).bit_count() for mask in masks}

    def run(self, limit: str, count_early: bool = True) -> Work[bool]:
        """Go on until the board is cleared, or until logic up to the difficulty `limit` sticks."""
        while True:
            self._read_single_numbers()
            if self.has_cleared:
                return True
            yield
            if limit == EASY:
                return False
            clues = self.clues()
            if certain := compare_pairs(clues, self.grid.width):
                self.needed = HARD if self.needed == HARD else MEDIUM
            elif limit == HARD and (count_early or self.undecided.bit_count() <= _ENDGAME_CELLS):
                certain, self.needed = (yield from self._count(clues)), HARD
            if not certain:
                return False
            self.opened |= certain.safe
            self.flagged |= certain.mines

    def _read_single_numbers(self) -> None:
        spread, mines, opened, flagged = self.grid.spread, self.mines, self.opened, self.flagged
        safe, before = self.grid.everything ^ mines, 0
        while opened != before:
            before = opened
            # A number equals its covered neighbours just when none of them is safe,
            flagged |= spread(opened & ~spread(safe ^ opened)) & mines
            # and equals its flags just when it touches no other mine.
            opened |= spread(opened & ~spread(mines ^ flagged)) & safe
        self.opened, self.flagged = opened, flagged

    def _count(self, clues: Clues) -> Work[Certain]:
        left, budget = (self.mines ^ self.flagged).bit_count(), Budget(_STEPS_A_COUNT)
        try:
            counts = yield from count_layouts(clues, self.undecided, left, budget, self._memo)
        except OverBudgetError:
            self.gave_up = True
            return Certain(0, 0)
        return counts.certain
