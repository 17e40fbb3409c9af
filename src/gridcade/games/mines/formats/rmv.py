"""RMV, the replays of Viennasweeper, in versions 1 and 2. Read only."""

import struct
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gridcade.core.errors import FormatError
from gridcade.core.recording import Outcome, Recording
from gridcade.games.mines.formats.binary import Reader, decode_name
from gridcade.games.mines.formats.replay import (
    MAX_EVENTS,
    Code,
    RawEvent,
    Replay,
    check_cell_size,
    too_many_events,
    within_limits,
)
from gridcade.games.mines.grid import Cell

SIGNATURE = b"*rmv"

#: For each version, the lengths of the fields of `_Sections`, with the other lengths skipped.
_LENGTHS = {1: struct.Struct(">4x6H6x"), 2: struct.Struct(">6x6H6x")}
#: Where the board begins. Version 1 counts pixels from the corner of the window.
_ORIGINS = {1: (12, 56), 2: (0, 0)}
_OLD_CELL_PIXELS = 16

_CODES = dict(enumerate(map(Code, ("mv", "lc", "lr", "rc", "rr", "mc", "mr")), 1))
#: The time's three bytes as one and two, the held keys, x and y.
_EVENT = struct.Struct(">BHxhh")
_SMALL_MOVE = 28
#: A small move holds each of its two steps in four bits, signed.
_STEPS = (*range(8), *range(-8, 0))
_ENDINGS = {15: Outcome.LOST, 16: Outcome.WON, 17: Outcome.ENDED}
#: The length of each event that only reports the date, or what the program showed.
_REPORT_BYTES = {0: 4} | dict.fromkeys((*range(9, 15), *range(18, 28)), 2)


class _Sections(NamedTuple):
    """The parts of a file between its header and its events."""

    player: Reader
    board: Reader
    earlier_flags: Reader
    properties: Reader


def read(raw: bytes) -> Recording:
    reader = Reader(raw, "RMV")
    if reader.take(4) != SIGNATURE or (version := reader.number(2)) not in _LENGTHS:
        raise FormatError("This is not an RMV replay of version 1 or 2.")
    sections = _read_sections(reader, version)
    sections.board.take(4)  # When it was dealt.
    board = sections.board.board()
    question_marks, _, mode = sections.properties.take(3)
    cell_size = sections.properties.take(4)[-1] if version == 2 else _OLD_CELL_PIXELS
    check_cell_size(cell_size)
    flags = sections.earlier_flags.cells() if sections.earlier_flags.raw else []
    events = within_limits(_with_start(_read_events(reader, version), flags, cell_size))
    player = _read_player(sections.player)
    replay = Replay(board, events, player, cell_size, question_marks=bool(question_marks))
    ending = _ENDINGS[raw[reader.offset - 1]]
    return replay.in_numbered_mode(mode).ending_in(ending).to_recording()


def _read_sections(reader: Reader, version: int) -> _Sections:
    parts = [Reader(reader.take(length), "RMV") for length in reader.unpack(_LENGTHS[version])]
    # Version 1 has a summary before the program's name, and version 2 has extensions at the end.
    return _Sections(*(parts[2:] if version == 1 else parts[1:-1]))


def _read_player(reader: Reader) -> str:
    """The name or, failing that, the nickname."""
    names = [reader.take(reader.byte()).strip() for _ in range(min(reader.number(2), 2))]
    return decode_name(next(filter(None, names), b""))


def _read_events(reader: Reader, version: int) -> Iterator[RawEvent]:
    """Stops after the code that says how the game ended."""
    left, top = _ORIGINS[version]
    time_ms = x = y = 0
    for _ in range(MAX_EVENTS + 1):
        code = reader.byte()
        if code in _CODES:
            high_ms, low_ms, x, y = reader.unpack(_EVENT)
            time_ms, x, y = high_ms << 16 | low_ms, x - left, y - top
            yield time_ms, _CODES[code], x, y
        elif code == _SMALL_MOVE:
            step_ms, steps = reader.byte(), reader.byte()
            time_ms, x, y = time_ms + step_ms, x + _STEPS[steps >> 4], y + _STEPS[steps & 15]
            yield time_ms, Code.MOVE, x, y
        elif code in _REPORT_BYTES:
            reader.take(_REPORT_BYTES[code])
        elif code in _ENDINGS:
            return
        else:
            raise reader.unknown_event(code)
    raise too_many_events()


def _with_start(
    events: Iterator[RawEvent], flags: list[Cell], cell_size: int
) -> Iterator[RawEvent]:
    """The file begins with the clock, and so after the early flags and the first press."""
    for time_ms, code, x, y in islice(events, 1):
        for flag in flags:
            yield time_ms, Code.EARLIER_FLAG, flag.x * cell_size, flag.y * cell_size
        yield time_ms, Code.LEFT_DOWN, x, y
        yield time_ms, code, x, y
    yield from events
