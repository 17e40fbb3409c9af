"""What a player sees."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from gridcade.core.diagram import Square, diagram
from gridcade.games.mines.actions import Action, Mark, Open
from gridcade.games.mines.board import split_rows
from gridcade.games.mines.grid import Cell, Grid, grid_of, mask_where
from gridcade.games.mines.options import CLASSIC


class Tile(IntEnum):
    """What a cell shows. An open cell's value is its number. The last three show after a loss."""

    ZERO, ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT = range(9)
    COVERED = 9
    FLAG = 10
    QUESTION = 11
    MINE = 12
    EXPLODED = 13
    WRONG_FLAG = 14

    @property
    def is_open(self) -> bool:
        return self < Tile.COVERED


#: A sign for each `Tile`, in order.
SIGNS = "012345678#F?*!X"
_INKS = ("#1559e0", "#157a2b", "#d31f2a", "#1c1f85", "#841a1a", "#06757d", "#14142b", "#666b78")
_SQUARES = {
    "0": Square("#fbfaf5"),
    **{str(n): Square("#fbfaf5", label=str(n), ink=ink) for n, ink in enumerate(_INKS, 1)},
    "#": Square("#4db2ff"),
    "F": Square("#4db2ff", "#f0434f", label="F", ink="#ffffff"),
    "?": Square("#4db2ff", label="?"),
    "*": Square("#aab4d4", "#14142b", 0.6),
    "!": Square("#f0434f", "#14142b", 0.6),
    "X": Square("#ffb3b8", label="X"),
}
#: The tiles that a click can open.
OPENABLE = frozenset((Tile.COVERED, Tile.QUESTION))
#: The values of the tiles that are open.
NUMBERS = bytes(range(Tile.COVERED))


def count_open(tiles: bytes) -> int:
    return len(tiles) - len(tiles.translate(None, delete=NUMBERS))


@dataclass(frozen=True, slots=True)
class Observation:
    """The board as it shows. `str` gives rows of `0`-`8`, `#` covered, `F` flag and `?`."""

    width: int
    height: int
    #: All the mines on the board, flagged or not.
    mines: int
    #: A `Tile` value for each cell, row by row.
    tiles: bytes
    mode: str = CLASSIC
    #: The marked cell, for as long as it has to be opened first.
    start_cell: Cell | None = None
    #: False before the first click on a given board that has no start cell.
    is_first_cell_safe: bool = True

    @classmethod
    def from_text(cls, text: str, mines: int) -> Self:
        rows = split_rows(text.replace("f", "F"), SIGNS[: Tile.MINE])
        return cls(len(rows[0]), len(rows), mines, bytes(map(SIGNS.index, "".join(rows))))

    def __str__(self) -> str:
        signs = "".join(SIGNS[tile] for tile in self.tiles)
        return "\n".join(signs[y * self.width :][: self.width] for y in range(self.height))

    def _repr_svg_(self) -> str:
        return diagram([[_SQUARES[sign] for sign in row] for row in str(self).split()])

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, row by row."""
        return self.grid.cells

    def tile(self, cell: Cell) -> Tile:
        return Tile(self.tiles[self._index(cell)])

    def neighbours(self, cell: Cell) -> list[Cell]:
        grid = self.grid
        return [grid.cells[index] for index in grid.neighbours(self._index(cell))]

    @property
    def legal_actions(self) -> list[Action]:
        """Opening each cell that can be opened, then lifting each flag.

        Placing a flag and chording are legal too, but no game needs them.
        """
        start = self.start_cell
        shown = (
            [(start, self.tile(start))] if start else [*zip(self.cells, self.tiles, strict=True)]
        )
        opens: list[Action] = [Open(cell) for cell, tile in shown if tile in OPENABLE]
        return opens + [Mark(cell) for cell, tile in shown if tile == Tile.FLAG]

    def mask_of(self, *tiles: int) -> int:
        """The cells that show one of `tiles`, as a mask."""
        return mask_where(self.tiles, tiles)

    def _index(self, cell: Cell) -> int:
        if not self.grid.contains(cell):
            raise IndexError(f"cell {cell} is not on the board")
        return self.grid.index(cell)
