"""Reading a binary file from front to back."""

import struct
from typing import Any

from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text
from gridcade.games.mines.board import Board
from gridcade.games.mines.grid import Cell

_MAX_NAME_BYTES = 400


class Reader:
    """Integers are big-endian. Reading past the end is a `FormatError` that names the format."""

    def __init__(self, raw: bytes, format_name: str) -> None:
        check_size(raw)
        self.raw = raw
        self.offset = 0
        self._format_name = format_name

    def take(self, count: int) -> bytes:
        self.offset += count
        if self.offset > len(self.raw):
            raise self.cut_short()
        return self.raw[self.offset - count : self.offset]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size))

    def byte(self) -> int:
        self.offset += 1
        try:
            return self.raw[self.offset - 1]
        except IndexError:
            raise self.cut_short() from None

    def unpack(self, layout: struct.Struct) -> tuple[Any, ...]:
        self.offset += layout.size
        try:
            return layout.unpack_from(self.raw, self.offset - layout.size)
        except struct.error:
            raise self.cut_short() from None

    def until(self, end: bytes) -> bytes:
        """The bytes before the next `end`, which is passed over too."""
        stop = self.raw.find(end, self.offset)
        if stop < 0:
            raise self.cut_short()
        return self.take(stop + len(end) - self.offset)[: -len(end)]

    def cells(self, counted_from: int = 0) -> list[Cell]:
        """Their number in two bytes, then the column and row of each."""
        places = struct.iter_unpack("BB", self.take(2 * self.number(2)))
        return [Cell(x - counted_from, y - counted_from) for x, y in places]

    def board(self, counted_from: int = 0) -> Board:
        """The width, the height and the mines, as MBF, RMV and MVF all store them."""
        width, height = self.take(2)
        return Board.from_cells(width, height, self.cells(counted_from))

    def cut_short(self) -> FormatError:
        return FormatError(
            "The file is cut short, or is not in {name} format.", name=self._format_name
        )

    def unknown_event(self, code: int) -> FormatError:
        return FormatError(
            "The {name} file is damaged: it has an unknown event {code} near byte {offset}.",
            name=self._format_name,
            code=code,
            offset=self.offset,
        )


def decode_name(raw: bytes) -> str:
    """A player's name, which most programs store in the code page of the player's computer."""
    return decode_text(raw[:_MAX_NAME_BYTES].partition(b"\0")[0])
