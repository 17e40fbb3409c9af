"""Looking for patterns in every cell and every colour at once."""

from collections.abc import Iterable

from gridcade.games.match3.pieces import COLOURS, SPECIALS, Form, Piece

_BITS = 8
_SPECIAL = 0x80
_COLOUR_ONLY = bytes(code & ~_SPECIAL for code in range(256))
_SPECIAL_ONLY = bytes(code & _SPECIAL for code in range(256))
_CODES = {
    (colour, form): (0 if colour is None else 1 << colour) | _SPECIAL * (form in SPECIALS)
    for colour in (*COLOURS, None)
    for form in Form
}


def code_of(piece: Piece | None) -> int:
    """The byte that stands for `piece`: one bit for each colour, and one for being special."""
    return _CODES[piece[1:]] if piece else 0


def special_spots(codes: bytearray) -> list[int]:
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
