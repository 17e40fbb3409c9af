"""Reading a binary file from front to back."""

import struct
from typing import Any

from gridcade.core.errors import FormatError
from gridcade.core.files import check_size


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

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def unpack(self, layout: struct.Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    def until(self, end: bytes) -> bytes:
        """The bytes before the next `end`, which is passed over too."""
        stop = self.raw.find(end, self.offset)
        if stop < 0:
            raise self.cut_short()
        return self.take(stop + len(end) - self.offset)[: -len(end)]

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
