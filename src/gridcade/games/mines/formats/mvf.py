"""MVF, the replays of Minesweeper Clone, in all its layouts. Read only.

A file holds samples of the mouse. Presses and releases are the changes from one to the next.
"""

import struct
from collections.abc import Iterator
from math import cos, sin, sqrt
from typing import NamedTuple

from gridcade.core.errors import FormatError
from gridcade.core.recording import Recording
from gridcade.games.mines.actions import Button
from gridcade.games.mines.formats.binary import Reader, decode_name
from gridcade.games.mines.formats.replay import (
    DOWN,
    MAX_EVENTS,
    UP,
    Code,
    RawEvent,
    Replay,
    too_many_events,
    within_limits,
)

SIGNATURE = b"\x11Minesweeper Clone"

#: The banner's copyright line ends here, in the last digit of a year.
_YEAR_OFFSET = 27
_KNOWN_BOARD_MODES = (3, 4)  # A board played again, and cheating.
_CELL_PIXELS = 16
_BUTTON_BITS = {Button.LEFT: 4, Button.RIGHT: 1, Button.MIDDLE: 2}

#: Seconds, hundredths, buttons, x and y.
_OLD_SAMPLE = struct.Struct(">BBBhhx")
_OLD_TIME = struct.Struct(">HB")
_OLD_NAME_BYTES = 100


class _Sample(NamedTuple):
    time_ms: int
    #: The held buttons, as a sum of `_BUTTON_BITS`.
    buttons: int
    x: int
    y: int


def read(raw: bytes) -> Recording:
    reader = Reader(raw, "MVF")
    start = raw[:2]
    if start == b"\0\0":  # Version 0.97 with its banner cut off.
        reader.take(7)
        return _read_new(reader, is_097=True).to_recording()
    if start != SIGNATURE[:2]:
        return _read_old(reader).to_recording()
    year = reader.take(_YEAR_OFFSET + 1)[-1]
    if year not in b"5678":
        raise FormatError("This MVF replay is from an unknown version of Minesweeper Clone.")
    is_097 = year in b"58"
    reader.offset = 74 if is_097 else 71
    return _read_new(reader, is_097).to_recording()


def _events(samples: Iterator[_Sample]) -> Iterator[RawEvent]:
    held, is_first = 0, True
    for time_ms, buttons, x, y in samples:
        if is_first and not buttons:
            # This is the release that started the clock, and its press was not stored.
            held = _BUTTON_BITS[Button.LEFT]
            yield time_ms, Code.LEFT_DOWN, x, y
        codes = [DOWN[button] for button, bit in _BUTTON_BITS.items() if bit & buttons & ~held]
        codes += [UP[button] for button, bit in _BUTTON_BITS.items() if bit & held & ~buttons]
        held, is_first = buttons, False
        for code in codes or [Code.MOVE]:
            yield time_ms, code, x, y


# Versions 0.97, 2006 and 2007


def _read_new(reader: Reader, is_097: bool) -> Replay:
    *_date, _level, mode = reader.take(9)
    reader.take(13 if is_097 else 3)  # The claimed time and counts.
    question_marks = bool(reader.byte())
    board = reader.board(counted_from=1)
    player = decode_name(reader.take(reader.byte()))
    numbers = _unshuffled(reader, size=5 if is_097 else 6)
    return Replay(
        board,
        within_limits(_events(map(_sample_097 if is_097 else _sample_2006, numbers))),
        player,
        _CELL_PIXELS,
        question_marks=question_marks,
        is_known_board=mode in _KNOWN_BOARD_MODES,
    )


def _unshuffled(reader: Reader, size: int) -> Iterator[int]:
    """Each sample of `size` bytes as a number, with its bits back in order."""
    digits = _key_digits(reader.number(2))[: 8 * size]
    if (count := reader.number(3)) > MAX_EVENTS:
        raise too_many_events()
    order = sorted(range(len(digits)), key=digits.__getitem__)
    # For each byte of a sample, what each of its 256 values adds to the number.
    tables = [[0] for _ in range(size)]
    for place in range(len(digits)):
        table, bit = tables[place // 8], 1 << order.index(place)
        table += [value | bit for value in table]
    for sample in struct.iter_unpack(f"{size}B", reader.take(count * size)):
        yield sum(map(list.__getitem__, tables, sample))


def _key_digits(key: int) -> str:
    """A digit for each bit of a sample. Sorting the bits by it undoes the shuffle."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    return "".join(f"{round(abs(value) * 10**8):08}"[-8:] for value in values)


def _sample_097(number: int) -> _Sample:
    buttons, y, x, hundredths, seconds = _bit_fields(number, 3, 9, 9, 7, 10)
    return _Sample(seconds * 1000 + hundredths * 10, buttons, x, y)


def _sample_2006(number: int) -> _Sample:
    buttons, y, x, time_ms = _bit_fields(number, 3, 11, 11, 22)
    return _Sample(time_ms, buttons, x - 32, y - 32)


def _bit_fields(number: int, *widths: int) -> Iterator[int]:
    """From the lowest bit up."""
    for width in widths:
        number, field = divmod(number, 1 << width)
        yield field


# Version 0.96 and older


def _read_old(reader: Reader) -> Replay:
    try:
        board = reader.board()
    except FormatError as error:  # This layout has no signature, so any other file ends up here.
        raise reader.cut_short() from error
    question_marks, _ = reader.take(2)
    body, end_ms, name = _split_footer(reader)
    events = within_limits(_events(_old_samples(body, end_ms)))
    return Replay(
        board, events, decode_name(name), _CELL_PIXELS, question_marks=bool(question_marks)
    )


def _split_footer(reader: Reader) -> tuple[bytes, int, bytes]:
    """The samples, the time and the name. The checksum is ten digits before version 0.8."""
    rest = reader.raw[reader.offset :]
    if rest[-10:].isdigit():
        rest = rest[:-10]
        has_name = rest.endswith(b"   ")  # It is padded with spaces, and absent before 0.76.
    elif rest[-22:-21] == rest[-1:] == b"\0":
        rest, has_name = rest[:-22], True
    else:
        raise reader.cut_short()
    end = len(rest) - has_name * _OLD_NAME_BYTES - _OLD_TIME.size
    if end < _OLD_SAMPLE.size:
        raise reader.cut_short()
    seconds, hundredths = _OLD_TIME.unpack_from(rest, end)
    body = rest[: end - end % _OLD_SAMPLE.size]
    return body, seconds * 1000 + hundredths * 10, rest[end + _OLD_TIME.size :]


def _old_samples(body: bytes, end_ms: int) -> Iterator[_Sample]:
    """What follows the game's own samples is left over from earlier games."""
    last = None
    for seconds, hundredths, held, x, y in _OLD_SAMPLE.iter_unpack(body):
        time_ms = seconds * 1000 + hundredths * 10
        if not (last.time_ms if last else 0) <= time_ms <= end_ms:
            break
        left, middle, right = _bit_fields(held, 1, 1, 1)
        last = _Sample(time_ms, left << 2 | middle << 1 | right, x, y)
        yield last
    if last:
        yield last._replace(time_ms=end_ms, buttons=0)  # The last release is not stored.
