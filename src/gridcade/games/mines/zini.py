"""ZiNi, by the greedy method of Elmar Zimmermann and Christoph Nikolaus, as ms_toollib has it.

A cell's *premium* is the clicks that chording it would save: the unsolved 3BV that it and its
neighbours would solve, less its unflagged mines, the chord itself, and a click if it is covered.
The cell with the highest premium is chorded, until none has 0 or more. Then a plain click solves
one 3BV, and so on. Ties go to the first cell, column by column.
"""

from gridcade.games.mines.grid import Grid, grid_of, indices

# Premiums are bytes, so that `find` can search them. These stand for a premium of 0, for the
# highest there can be, and for a mine, which stays below the first whatever is added to it.
_ZERO, _HIGHEST, _MINE = 64, 72, 24


def greedy_zini(grid: Grid, mines: int) -> int:
    # On the transposed board, indices run column by column.
    transposed = sum(1 << x * grid.height + y for x, y in grid.cells_in(mines))
    return _Clicker(grid_of(grid.height, grid.width), transposed).clear()


class _Clicker:
    def __init__(self, grid: Grid, mines: int) -> None:
        self._neighbours = grid.neighbours
        self._mines = set(indices(mines))
        self._zeros = set(indices(zeros := grid.everything & ~grid.spread(mines)))
        #: Cells that are neither open nor flagged.
        self._covered = set(range(grid.area))
        self._premiums = bytearray([_ZERO - 2]) * grid.area
        #: For each cell that solves a 3BV, the cells whose premium counts that 3BV.
        self._counted_by: dict[int, tuple[int, ...]] = {}
        for index in self._mines:
            self._premiums[index] += _MINE - _ZERO
            self._add(self._neighbours(index), -1)
        for index in indices(grid.everything & ~mines & ~grid.spread(zeros)):
            self._counted_by[index] = cells = (index, *self._neighbours(index))
            self._add(cells, 1)
        for opening in grid.areas(zeros):
            cells = tuple(indices(grid.spread(opening)))
            self._counted_by |= dict.fromkeys(indices(opening), cells)
            self._add(cells, 1)

    def clear(self) -> int:
        """Clear the board, and return the clicks that it took."""
        clicks = 0
        for unsolved in sorted(self._counted_by):
            while unsolved in self._covered:
                if (index := self._best_chord()) is None:
                    clicks += self._open(unsolved)
                else:
                    clicks += self._open(index) + self._flag_and_chord(index)
        return clicks

    def _best_chord(self) -> int | None:
        for premium in range(_HIGHEST, _ZERO - 1, -1):
            if (index := self._premiums.find(premium)) >= 0:
                return index
        return None

    def _flag_and_chord(self, index: int) -> int:
        clicks = 1
        for other in self._covered.intersection(self._neighbours(index)):
            if other in self._mines:
                self._covered.remove(other)
                self._add(self._neighbours(other), 1)
                clicks += 1
            else:
                self._open(other)
        return clicks

    def _open(self, index: int) -> bool:
        """Whether the cell was covered, and so took a click."""
        if index not in self._covered:
            return False
        cells = self._counted_by.get(index, ())
        self._add(cells, -1)
        for opened in self._covered.intersection(cells) if index in self._zeros else (index,):
            self._covered.remove(opened)
            self._premiums[opened] += 1
        return True

    def _add(self, cells: tuple[int, ...], amount: int) -> None:
        premiums = self._premiums
        for index in cells:
            premiums[index] += amount
