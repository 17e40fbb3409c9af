"""The tiles that cover a board, and how they open."""

from typing import Self

from gridcade.games.mines.board import MINE, Board
from gridcade.games.mines.events import Lost, Marked, Won
from gridcade.games.mines.grid import Cell, Grid, indices
from gridcade.games.mines.observation import OPENABLE, Tile


class Field:
    """Cells are named by index. Marks can be placed before `lay` puts the mines in."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.tiles = bytearray([Tile.COVERED]) * grid.area
        self.board: Board | None = None
        self.solved_bbbv = 0
        self._numbers = b""
        # Each unit of 3BV is an opening or a lone number, solved when its last cell opens.
        self._unit_of: dict[int, int] = {}
        self._covered_in_unit: list[int] = []
        self._safe_left = grid.area

    def lay(self, board: Board) -> None:
        """Put `board` under the tiles as they stand."""
        self.board = board
        self._numbers = board.numbers
        units = board.openings + [[index] for index in indices(board.lone_numbers)]
        self._unit_of = {index: unit for unit, cells in enumerate(units) for index in cells}
        self._covered_in_unit = [len(cells) for cells in units]
        self._safe_left = self.grid.area - board.mine_count
        self.solved_bbbv = 0
        covered = int(Tile.COVERED)
        for index in [index for index, tile in enumerate(self.tiles) if tile < covered]:
            if self.tiles[index] != self._numbers[index]:
                raise ValueError("an open cell does not match the board")
            self._reveal(index)

    def copy(self) -> Self:
        twin = type(self)(self.grid)
        vars(twin).update(vars(self))
        twin.tiles = self.tiles.copy()
        twin._covered_in_unit = self._covered_in_unit.copy()
        return twin

    @property
    def is_cleared(self) -> bool:
        return self._safe_left == 0

    @property
    def flag_count(self) -> int:
        return self.tiles.count(Tile.FLAG) + self.tiles.count(Tile.WRONG_FLAG)

    def is_open(self, index: int) -> bool:
        return self.tiles[index] < Tile.COVERED

    def is_mine(self, index: int) -> bool:
        return self._numbers[index] == MINE

    def has_its_flags(self, index: int) -> bool:
        """Whether the cell is open and touches as many flags as its number says."""
        flags = [self.tiles[other] for other in self.grid.neighbours(index)].count(Tile.FLAG)
        return flags == self.tiles[index]

    def openable_around(self, index: int) -> list[int]:
        return [other for other in self.grid.neighbours(index) if self.tiles[other] in OPENABLE]

    def mark(self, index: int, question_marks: bool) -> Marked:
        if self.tiles[index] == Tile.COVERED:
            tile = Tile.FLAG
        elif self.tiles[index] == Tile.FLAG and question_marks:
            tile = Tile.QUESTION
        else:
            tile = Tile.COVERED
        self.tiles[index] = tile
        return Marked(self.grid.cells[index], tile)

    def open(self, safe: list[int]) -> tuple[tuple[Cell, ...], ...]:
        """Open `safe` and the areas of any zeros among them, wave by wave. Flags stop a wave."""
        waves, wave, cells = [], safe, self.grid.cells
        while wave:
            waves.append(tuple([cells[index] for index in wave]))
            for index in wave:
                self._reveal(index)
            zeros = [index for index in wave if not self.tiles[index]]
            touched = set().union(*map(self.grid.neighbours, zeros))
            wave = sorted(index for index in touched if self.tiles[index] in OPENABLE)
        return tuple(waves)

    def flag_the_rest(self) -> Won:
        return Won(self._show(Tile.FLAG, self._unflagged_mines()))

    def explode(self, mines: list[int]) -> Lost:
        flags = (index for index, tile in enumerate(self.tiles) if tile == Tile.FLAG)
        return Lost(
            exploded=self._show(Tile.EXPLODED, mines),
            mines=self._show(Tile.MINE, self._unflagged_mines()),
            wrong_flags=self._show(Tile.WRONG_FLAG, [i for i in flags if not self.is_mine(i)]),
        )

    def _reveal(self, index: int) -> None:
        self.tiles[index] = self._numbers[index]
        self._safe_left -= 1
        if (unit := self._unit_of.get(index)) is not None:
            self._covered_in_unit[unit] -= 1
            self.solved_bbbv += not self._covered_in_unit[unit]

    def _unflagged_mines(self) -> list[int]:
        return [i for i, tile in enumerate(self.tiles) if tile in OPENABLE and self.is_mine(i)]

    def _show(self, tile: Tile, where: list[int]) -> tuple[Cell, ...]:
        for index in where:
            self.tiles[index] = tile
        return tuple(self.grid.cells[index] for index in where)


def read_tiles(grid: Grid, digits: str) -> bytearray:
    """Tiles that were saved as `tiles.hex()`. Call it inside `reading`."""
    tiles = bytearray.fromhex(digits)
    if len(tiles) != grid.area or max(tiles) > max(Tile):
        raise ValueError("the tiles do not fit the board")
    return tiles
