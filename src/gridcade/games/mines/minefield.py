"""A board in play: the tiles over its mines, and how they open."""

from itertools import chain
from typing import Self

from gridcade.games.mines.board import MINE, Board
from gridcade.games.mines.events import Lost, Marked, Won
from gridcade.games.mines.grid import Cell, Grid, indices, mask_where
from gridcade.games.mines.observation import NUMBERS, OPENABLE, Tile


class Minefield:
    """Cells are named by index. Marks can be placed before `lay` puts the mines in."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.tiles = bytearray([Tile.COVERED]) * grid.area
        self.board: Board | None = None
        self._numbers = b""
        self._safe_left = grid.everything
        self._openings_left: tuple[int, ...] = ()

    def lay(self, board: Board) -> None:
        """Put `board` under the tiles as they stand."""
        self.board, self._numbers = board, board.numbers
        opened = mask_where(self.tiles, NUMBERS)
        if any(self.tiles[index] != self._numbers[index] for index in indices(opened)):
            raise ValueError("an open cell does not match the board")
        self._safe_left = self.grid.everything ^ (board.mines | opened)
        self._openings_left = tuple(area for area in board.openings if area & self._safe_left)

    def copy(self) -> Self:
        twin = type(self)(self.grid)
        vars(twin).update(vars(self))
        twin.tiles = self.tiles.copy()
        return twin

    @property
    def is_cleared(self) -> bool:
        return not self._safe_left

    @property
    def solved_bbbv(self) -> int:
        """Each unit of 3BV is an opening or a lone number, solved when its last cell opens."""
        if self.board is None:
            return 0
        lone_left = (self.board.lone_numbers & self._safe_left).bit_count()
        return self.board.bbbv - lone_left - len(self._openings_left)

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
        waves, clicked = [safe], sum(1 << index for index in safe)
        self._safe_left ^= clicked
        if self.board and (zeros := clicked & self.board.zeros):
            unflagged = ~mask_where(self.tiles, [Tile.FLAG])
            while wave := self.grid.spread(zeros) & self._safe_left & unflagged:
                waves.append(list(indices(wave)))
                self._safe_left ^= wave
                zeros = wave & self.board.zeros
            self._openings_left = tuple(a for a in self._openings_left if a & self._safe_left)
        tiles, numbers, cells = self.tiles, self._numbers, self.grid.cells
        for index in chain.from_iterable(waves):
            tiles[index] = numbers[index]
        return tuple(tuple(map(cells.__getitem__, each)) for each in waves)

    def flag_the_rest(self) -> Won:
        return Won(self._show(Tile.FLAG, self._unflagged_mines()))

    def explode(self, mines: list[int]) -> Lost:
        flags = (index for index, tile in enumerate(self.tiles) if tile == Tile.FLAG)
        return Lost(
            exploded=self._show(Tile.EXPLODED, mines),
            mines=self._show(Tile.MINE, self._unflagged_mines()),
            wrong_flags=self._show(Tile.WRONG_FLAG, [i for i in flags if not self.is_mine(i)]),
        )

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
