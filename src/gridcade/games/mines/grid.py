"""The geometry of a board.

A cell's *index* is `y * width + x`. A *mask* is a set of cells held in one integer, a bit for
each index, so that a single `&` or shift works on the whole board at once.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache

from gridcade.core.cell import Cell as Cell


class Grid:
    """Get one from `grid_of`, so that all boards of a size share its tables."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.area = width * height
        self.everything = (1 << self.area) - 1
        left_column = self.everything // ((1 << width) - 1)
        self._not_left = self.everything ^ left_column
        self._not_right = self.everything ^ left_column << width - 1
        self.neighbours = cache(self._neighbours)
        self.around = cache(self._around)

    def __reduce__(self) -> tuple[object, ...]:
        return grid_of, (self.width, self.height)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(x, y) for y in range(self.height) for x in range(self.width))

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Cell) -> int:
        # A bot may count in NumPy's small integers, which would overflow.
        return int(cell[1]) * self.width + int(cell[0])

    def cells_in(self, mask: int) -> tuple[Cell, ...]:
        return tuple(self.cells[index] for index in indices(mask))

    def nearest(self, mask: int, index: int) -> int:
        """The index in `mask` that lies closest to `index`."""
        cells, (x, y) = self.cells, self.cells[index]
        return min(indices(mask), key=lambda i: (cells[i].x - x) ** 2 + (cells[i].y - y) ** 2)

    def spread(self, mask: int) -> int:
        """`mask` and every cell that touches it."""
        row = mask | mask << 1 & self._not_left | mask >> 1 & self._not_right
        return (row | row << self.width | row >> self.width) & self.everything

    def areas(self, mask: int) -> Iterator[int]:
        """The parts of `mask` whose cells touch one another."""
        while mask:
            area, grown = 0, mask & -mask
            while grown != area:
                area, grown = grown, self.spread(grown) & mask
            mask ^= area
            yield area

    def left_of(self, mask: int) -> int:
        return mask >> 1 & self._not_right

    def right_of(self, mask: int) -> int:
        return mask << 1 & self._not_left

    def above(self, mask: int) -> int:
        return mask >> self.width

    def below(self, mask: int) -> int:
        return mask << self.width & self.everything

    def count_near(self, mask: int) -> tuple[int, int, int, int]:
        """For every cell, how many of its 3x3 block are in `mask`: a mask for each binary digit."""
        ones, twos = _add(mask, self.left_of(mask), self.right_of(mask))
        ones, carried_twos = _add(ones, self.above(ones), self.below(ones))
        twos, fours = _add(twos, self.above(twos), self.below(twos))
        carried_fours = twos & carried_twos
        return ones, twos ^ carried_twos, fours ^ carried_fours, fours & carried_fours

    def _neighbours(self, index: int) -> tuple[int, ...]:
        y, x = divmod(index, self.width)
        return tuple(
            row * self.width + column
            for row in range(max(y - 1, 0), min(y + 2, self.height))
            for column in range(max(x - 1, 0), min(x + 2, self.width))
            if (column, row) != (x, y)
        )

    def _around(self, index: int) -> int:
        return self.spread(1 << index) ^ 1 << index


@lru_cache(maxsize=8)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def indices(mask: int) -> Iterator[int]:
    """The cells of `mask` in reading order."""
    digits = bin(mask)[:1:-1]
    index = digits.find("1")
    while index >= 0:
        yield index
        index = digits.find("1", index + 1)


def first_index(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def _add(a: int, b: int, c: int) -> tuple[int, int]:
    """A full adder for every cell: the sums' ones and their twos."""
    either = a ^ b
    return either ^ c, a & b | either & c


def mask_where(values: bytes | bytearray, wanted: Iterable[int]) -> int:
    """The cells whose value, one a cell, is among `wanted`."""
    digits = bytearray(b"0" * 256)
    for value in wanted:
        digits[value] = ord("1")
    return int(values.translate(digits)[::-1], 2)
