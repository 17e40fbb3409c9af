"""The board as the rules hold it, and the search for its runs and legal swaps."""

from collections.abc import Collection, Iterable
from typing import Self

from gridcade.games.match3.events import Blocker
from gridcade.games.match3.grid import Cell, Grid, Swap, grid_for
from gridcade.games.match3.pieces import COLOURS, SPECIALS, Colour, Form, Piece
from gridcade.games.match3.view import BoardView

_BITS = 8
_SPECIAL = 0x80
_COLOUR_ONLY = bytes(code & ~_SPECIAL for code in range(256))
_SPECIAL_ONLY = bytes(code & _SPECIAL for code in range(256))
#: The byte that stands for a piece: one bit for each colour, and one for being special.
_CODES = {
    (colour, form): (0 if colour is None else 1 << colour) | _SPECIAL * (form in SPECIALS)
    for colour in (*COLOURS, None)
    for form in Form
}


class Board:
    """Pieces and blockers by spot (see `Grid`).

    Methods that take `busy` treat those spots as out of play: their pieces are in motion.
    """

    __slots__ = (
        *("grid", "exits", "fuse_moves"),
        *("pieces", "codes", "jelly", "covers", "layers", "fuses", "last_id"),
    )

    def __init__(self, grid: Grid, exits: tuple[int, ...], fuse_moves: int) -> None:
        self.grid, self.exits, self.fuse_moves = grid, exits, fuse_moves
        self.pieces: list[Piece | None] = [None] * len(grid.cell_at)
        #: Always the code of each piece, and 0 where there is none.
        self.codes = bytearray(len(grid.cell_at))
        self.jelly: dict[int, int] = {}
        #: The lock, crate or spreader on a spot, and its layers. Nothing falls past one.
        self.covers: dict[int, Blocker] = {}
        self.layers: dict[int, int] = {}
        #: The moves left on each fuse, by the id of its piece. `Engine` keeps them up.
        self.fuses: dict[int, int] = {}
        self.last_id = 0

    @classmethod
    def from_view(cls, view: BoardView) -> Self:
        rectangle = (Cell(x, y) for y in range(view.height) for x in range(view.width))
        holes = frozenset(rectangle) - view.cells
        ways = tuple(view.portals.items()), tuple(view.belts.items())
        grid = grid_for(view.width, view.height, holes, view.gravity, *ways)
        board = cls(grid, tuple(sorted(grid.spot_of[cell] for cell in view.exits)), view.fuse_moves)
        board.fuses = dict(view.fuses)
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
        return BoardView(
            *(grid.width, grid.height, grid.gravity, grid.cells, exits, pieces, blockers),
            *(grid.portals, grid.belts, self.fuses.copy(), self.fuse_moves),
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.grid, twin.exits, twin.last_id = self.grid, self.exits, self.last_id
        twin.pieces, twin.codes = self.pieces.copy(), self.codes.copy()
        twin.jelly, twin.covers = self.jelly.copy(), self.covers.copy()
        twin.layers, twin.fuses = self.layers.copy(), self.fuses.copy()
        twin.fuse_moves = self.fuse_moves
        return twin

    def new_piece(self, colour: Colour | None, form: Form = Form.PLAIN) -> Piece:
        self.last_id += 1
        return Piece(self.last_id, colour, form)

    def put(self, spot: int, piece: Piece | None) -> None:
        self.pieces[spot] = piece
        self.codes[spot] = _CODES[piece[1:]] if piece else 0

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

    def has_special_on(self, one: int, other: int) -> bool:
        return (self.codes[one] | self.codes[other]) >= _SPECIAL

    def can_hit(self, spot: int) -> bool:
        """Whether a blast on `spot` would take a piece or a layer."""
        piece = self.pieces[spot]
        has_layer = spot in self.covers or spot in self.jelly
        return has_layer or (piece is not None and piece.form is not Form.ITEM)

    def is_worth_exchanging(self, spot: int, near: int) -> bool:
        """Whether the spots are neighbours, and exchanging their pieces would change anything."""
        one, other = self.pieces[spot], self.pieces[near]
        if one is None or other is None or near not in self.grid.neighbours[spot]:
            return False
        return one[1:] != other[1:] or one.form not in (Form.PLAIN, Form.ITEM)

    def loose(self, forms: Collection[Form] = (Form.PLAIN,)) -> dict[int, Piece]:
        """The unlocked pieces of these forms, in reading order."""
        return {
            spot: piece
            for spot, piece in enumerate(self.pieces)
            if piece and piece.form in forms and spot not in self.covers
        }

    def specials(self) -> dict[int, Piece]:
        """As `loose(SPECIALS)` but faster, and last first."""
        spots = (spot for spot in _special_spots(self.codes) if spot not in self.covers)
        return {spot: piece for spot in spots if (piece := self.pieces[spot])}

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
        codes = self.codes
        for spot in _special_spots(codes):
            is_prism = codes[spot] == _SPECIAL
            for near in grid.neighbours[spot]:
                if not (is_prism or codes[near] & _SPECIAL):
                    continue
                special, other = pieces[spot], pieces[near]
                if special and other and special.combines_with(other):
                    swap = Swap(grid.cell_at[spot], grid.cell_at[near])
                    if swap not in found:
                        found.append(swap)
        return tuple(found)


def _special_spots(codes: bytearray) -> list[int]:
    return _spots(int.from_bytes(codes.translate(_SPECIAL_ONLY), "little"))


class ColourMap:
    """A board's colours as one big integer, a byte for each spot.

    Shifting by a byte moves the whole board sideways, and shifting by a row's bytes moves it up
    or down. So `bits & bits >> 8` keeps exactly the pieces whose right neighbour is alike.

    >>> ColourMap(bytearray([1, 4, 4, 4, 0]), stride=5).runs()
    [range(1, 4)]
    """

    __slots__ = ("_bits", "_stride")

    def __init__(self, codes: bytearray, stride: int, hidden: Iterable[int] = ()) -> None:
        colours = codes.translate(_COLOUR_ONLY)
        for spot in hidden:
            colours[spot] = 0
        self._bits = int.from_bytes(colours, "little")
        self._stride = stride

    def runs(self) -> list[range]:
        """The spots of each run of three or more: those across, then those down."""
        bits, found = self._bits, []
        for step in (1, self._stride):
            shift = step * _BITS
            threes = bits & bits >> shift & bits >> 2 * shift
            if threes:
                for first in _spots(threes & ~(threes << shift)):
                    length, later = 3, threes >> first * _BITS + shift
                    while later & 0xFF:
                        length, later = length + 1, later >> shift
                    found.append(range(first, first + length * step, step))
        return found

    def run_makers(self) -> tuple[list[int], list[int]]:
        """The spots that make a run if swapped to the right, and those that do if swapped down.

        Whether both spots hold a piece that can move is for the caller to check.
        """
        bits, row = self._bits, self._stride * _BITS
        left, right, up, down = bits << _BITS, bits >> _BITS, bits << row, bits >> row
        two_left, two_right = left & left << _BITS, right & right >> _BITS
        two_up, two_down = up & up << row, down & down >> row
        across = two_left | two_right | left & right
        along = two_up | two_down | up & down
        sideways = right & (two_left | along) | (left & (two_right | along)) >> _BITS
        downwards = down & (two_up | across) | (up & (two_down | across)) >> row
        return _spots(sideways), _spots(downwards)


def _spots(bits: int) -> list[int]:
    """The spots whose byte is not zero, last first."""
    spots = []
    while bits:
        spot = (bits.bit_length() - 1) // _BITS
        spots.append(spot)
        bits &= (1 << spot * _BITS) - 1
    return spots
