"""The board as the rules hold it."""

from collections.abc import Collection
from typing import Self

from gridcade.games.match3.colour_map import ColourMap, code_of, special_spots
from gridcade.games.match3.events import Blocker
from gridcade.games.match3.grid import Cell, Grid, Swap, grid_for
from gridcade.games.match3.pieces import Colour, Form, Piece
from gridcade.games.match3.view import BoardView


class Board:
    """Pieces and blockers by spot (see `Grid`).

    Methods that take `busy` treat those spots as out of play: their pieces are in motion.
    """

    __slots__ = ("codes", "covers", "exits", "grid", "jelly", "last_id", "layers", "pieces")

    def __init__(self, grid: Grid, exits: tuple[int, ...] = ()) -> None:
        self.grid = grid
        self.exits = exits
        self.pieces: list[Piece | None] = [None] * len(grid.cell_at)
        #: Always `code_of` each piece.
        self.codes = bytearray(len(grid.cell_at))
        self.jelly: dict[int, int] = {}
        #: The lock, crate or spreader on a spot, and its layers. Nothing falls past one.
        self.covers: dict[int, Blocker] = {}
        self.layers: dict[int, int] = {}
        self.last_id = 0

    @classmethod
    def from_view(cls, view: BoardView) -> Self:
        rectangle = (Cell(x, y) for y in range(view.height) for x in range(view.width))
        grid = grid_for(view.width, view.height, frozenset(rectangle) - view.cells, view.gravity)
        board = cls(grid, tuple(sorted(grid.spot_of[cell] for cell in view.exits)))
        for cell, piece in view.pieces.items():
            board.put(grid.spot_of[cell], piece)
        for blocker, cells in view.blockers.items():
            for cell, layers in cells.items():
                board.block(grid.spot_of[cell], blocker, layers)
        board.last_id = max((piece.id for piece in view.pieces.values()), default=0)
        return board

    def view(self) -> BoardView:
        grid, cell_at = self.grid, self.grid.cell_at
        blockers: dict[Blocker, dict[Cell, int]] = {blocker: {} for blocker in Blocker}
        blockers[Blocker.JELLY] = {cell_at[spot]: layers for spot, layers in self.jelly.items()}
        for spot, blocker in self.covers.items():
            blockers[blocker][cell_at[spot]] = self.layers[spot]
        pieces = {cell: piece for cell, piece in zip(cell_at, self.pieces, strict=True) if piece}
        exits = frozenset(cell_at[spot] for spot in self.exits)
        return BoardView(grid.width, grid.height, grid.gravity, grid.cells, exits, pieces, blockers)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.grid, twin.exits, twin.last_id = self.grid, self.exits, self.last_id
        twin.pieces, twin.codes = self.pieces.copy(), self.codes.copy()
        twin.jelly, twin.covers = self.jelly.copy(), self.covers.copy()
        twin.layers = self.layers.copy()
        return twin

    def new_piece(self, colour: Colour | None, form: Form = Form.PLAIN) -> Piece:
        self.last_id += 1
        return Piece(self.last_id, colour, form)

    def put(self, spot: int, piece: Piece | None) -> None:
        self.pieces[spot] = piece
        self.codes[spot] = code_of(piece)

    def exchange(self, one: int, other: int) -> None:
        pieces, codes = self.pieces, self.codes
        pieces[one], pieces[other] = pieces[other], pieces[one]
        codes[one], codes[other] = codes[other], codes[one]

    def block(self, spot: int, blocker: Blocker, layers: int) -> None:
        """Set a blocker's layers; with none it is gone."""
        if blocker is Blocker.JELLY:
            if layers:
                self.jelly[spot] = layers
            else:
                del self.jelly[spot]
        elif layers:
            self.covers[spot], self.layers[spot] = blocker, layers
        else:
            del self.covers[spot], self.layers[spot]

    def can_move(self, spot: int) -> bool:
        return self.pieces[spot] is not None and spot not in self.covers

    def loose(self, forms: Collection[Form] = (Form.PLAIN,)) -> dict[int, Piece]:
        """The unlocked pieces of these forms, in reading order."""
        return {
            spot: piece
            for spot, piece in enumerate(self.pieces)
            if piece and piece.form in forms and spot not in self.covers
        }

    def runs(self, busy: Collection[int] = ()) -> list[range]:
        return ColourMap(self.codes, self.grid.stride, busy).runs()

    def swaps(self, busy: Collection[int] = ()) -> tuple[Swap, ...]:
        """Every legal swap, in one direction; for two specials, in both."""
        grid, pieces, stride = self.grid, self.pieces, self.grid.stride
        if self.covers or busy:
            pieces = pieces.copy()
            for spot in (*self.covers, *busy):
                pieces[spot] = None
        rightward, downward = ColourMap(self.codes, stride, busy).run_makers()
        found = [grid.swaps_right[spot] for spot in rightward if pieces[spot] and pieces[spot + 1]]
        found += [
            grid.swaps_down[spot] for spot in downward if pieces[spot] and pieces[spot + stride]
        ]
        for spot in special_spots(self.codes):
            for near in grid.neighbours[spot]:
                special, other = pieces[spot], pieces[near]
                if special and other and special.combines_with(other):
                    swap = Swap(grid.cell_at[spot], grid.cell_at[near])
                    if swap not in found:
                        found.append(swap)
        return tuple(found)
