"""Where the mines lie, and the figures that follow from that alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from gridcade.core.data import Data
from gridcade.core.errors import FormatError
from gridcade.games.mines.grid import Cell, Grid, grid_of
from gridcade.games.mines.zini import greedy_zini

#: MBF and EVF store a side in one byte.
MAX_FILE_SIDE = 255
#: Stands for a mine among `Board.numbers`.
MINE = 9

_MINE_SIGNS, _SAFE_SIGNS = "*", ".0"
_TO_DIGITS = str.maketrans("*.", "10")
_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_FROM_DIGITS = str.maketrans("10", "*.")


@dataclass(frozen=True)
class Board:
    """A layout of mines. `str(board)` is its rows of `*` and `.`, which `from_text` reads back."""

    grid: Grid
    mines: int

    @classmethod
    def from_cells(cls, width: int, height: int, mines: Iterable[Cell]) -> Self:
        check_sides(width, height)
        grid, mask = grid_of(width, height), 0
        for cell in mines:
            if not grid.contains(cell):
                raise FormatError("The mine at {cell} lies outside the board.", cell=cell)
            if mask >> grid.index(cell) & 1:
                raise FormatError("The mine at {cell} is listed twice.", cell=cell)
            mask |= 1 << grid.index(cell)
        return cls(grid, mask)

    @classmethod
    def from_text(cls, text: str) -> Self:
        rows = split_rows(text, _MINE_SIGNS + _SAFE_SIGNS)
        mines = int("".join(rows).translate(_TO_DIGITS)[::-1], 2)
        return cls(grid_of(len(rows[0]), len(rows)), mines)

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    @property
    def mine_count(self) -> int:
        return self.mines.bit_count()

    @property
    def mine_cells(self) -> tuple[Cell, ...]:
        return self.grid.cells_in(self.mines)

    @cached_property
    def numbers(self) -> bytes:
        """For each index, the mines that the cell touches, or `MINE`."""
        digits = enumerate(self.grid.count_near(self.mines))
        counts = sum(_byte_a_cell(mask & ~self.mines) << digit for digit, mask in digits)
        return (counts + MINE * _byte_a_cell(self.mines)).to_bytes(self.grid.area, "little")

    @cached_property
    def zeros(self) -> int:
        """The cells that touch no mine, as a mask."""
        return self.grid.everything & ~self.grid.spread(self.mines)

    @cached_property
    def lone_numbers(self) -> int:
        """The safe cells that no opening reveals, as a mask."""
        return self.grid.everything & ~self.mines & ~self.grid.spread(self.zeros)

    @cached_property
    def openings(self) -> tuple[int, ...]:
        """A mask for each connected area of zeros."""
        return tuple(self.grid.areas(self.zeros))

    @cached_property
    def bbbv(self) -> int:
        """3BV: the fewest left clicks that clear the board."""
        return len(self.openings) + self.lone_numbers.bit_count()

    @cached_property
    def island_count(self) -> int:
        return sum(1 for _ in self.grid.areas(self.lone_numbers))

    @cached_property
    def zini(self) -> int:
        """ZiNi: a greedy estimate of the fewest clicks that clear it with flags and chords."""
        return greedy_zini(self.grid, self.mines)

    def facts(self) -> Data:
        return {
            "width": self.grid.width,
            "height": self.grid.height,
            "mines": self.mine_count,
            "bbbv": self.bbbv,
            "openings": len(self.openings),
            "islands": self.island_count,
            "zini": self.zini,
        }

    @cached_property
    def _text(self) -> str:
        width, area = self.grid.width, self.grid.area
        signs = f"{self.mines:0{area}b}"[::-1].translate(_FROM_DIGITS)
        return "\n".join(signs[start : start + width] for start in range(0, area, width))


def check_sides(width: int, height: int) -> None:
    if not (1 <= width <= MAX_FILE_SIDE and 1 <= height <= MAX_FILE_SIDE):
        raise FormatError(
            "A board must be from 1 to {limit} cells wide and high, not {width}x{height}.",
            limit=MAX_FILE_SIDE,
            width=width,
            height=height,
        )


def split_rows(text: str, signs: str) -> list[str]:
    """The rows of a rectangle made of `signs`, without blank lines and white space."""
    rows = ["".join(line.split()) for line in filter(str.strip, text.split("\n"))]
    if not rows:
        raise FormatError("The file holds no board.")
    check_sides(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        if rest := row.lstrip(signs):
            raise FormatError(
                "Cell {cell} is {sign}, but a cell must be one of {signs}",
                cell=Cell(len(row) - len(rest), y),
                sign=repr(rest[0]),
                signs=" ".join(signs),
            )
        if len(row) != len(rows[0]):
            raise FormatError(
                "Row {row} of the board has {length} cells, but the first row has {width}.",
                row=y + 1,
                length=len(row),
                width=len(rows[0]),
            )
    return rows


def _byte_a_cell(mask: int) -> int:
    """`mask` with each bit widened to a byte, so that masks can be added up cell by cell."""
    return int.from_bytes(f"{mask:b}".encode().translate(_TO_BYTES))
