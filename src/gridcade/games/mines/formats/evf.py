"""EVF, the open replay standard of Metasweeper. Versions 0 to 4 are read, and 4 is written."""

import struct
from collections.abc import Iterator

from gridcade import __version__
from gridcade.core.errors import FormatError
from gridcade.core.formats import Document
from gridcade.core.recording import Recording
from gridcade.games.mines.board import Board, check_sides
from gridcade.games.mines.formats.binary import Reader, decode_name
from gridcade.games.mines.formats.export import export
from gridcade.games.mines.formats.replay import (
    MAX_EVENTS,
    Code,
    MouseEvent,
    RawEvent,
    Replay,
    check_cell_size,
    check_mine_count,
    too_many_events,
    within_limits,
)
from gridcade.games.mines.grid import grid_of
from gridcade.games.mines.options import CLASSIC, NO_GUESS, OPENING

_NEWEST_VERSION = 4
_WON, _NO_FLAGS, _CONVERTED = 0x80, 0x10, 0x08
#: Rows, columns, mines, cell size, mode, 3BV.
_SHAPE = struct.Struct(">BBHBHH")

_MODE_NUMBERS = {CLASSIC: 0, OPENING: 4, NO_GUESS: 5}
_KNOWN_BOARD_MODE = 1

_NAMES = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")
_CODES = {number: Code(name) for number, name in enumerate(_NAMES, 1)}
_NUMBERS = {code: number for number, code in _CODES.items()}
#: Before version 4: the time's three bytes as one and two, then x and y.
_OLD_EVENT = struct.Struct(">BHhh")
_OLD_ENDS = (0, 255)
#: Steps in time, x and y.
_EVENT = struct.Struct(">Bhh")
_END, _METRIC_TEXT, _PAUSE = 0, 201, 255
#: For events that only report what the program showed: the bytes that follow the step in time.
_REPORT_BYTES = (
    dict.fromkeys((81, 82, 83, 99), 0)
    | dict.fromkeys((*range(100, 109), 110, 111, 114, 115, 116, 118, 120, 121), 2)
    | {200: 10, _METRIC_TEXT: 2}
)


def read(raw: bytes) -> Recording:
    reader = Reader(raw, "EVF")
    version, summary = reader.take(2)
    if version > _NEWEST_VERSION:
        raise FormatError("This is not an EVF replay of version 0 to 4.")
    reader.take(1 if version >= 3 else 0)  # Settings, on whose meaning programs disagree.
    height, width, mines, cell_size, mode, _ = reader.unpack(_SHAPE)
    check_cell_size(cell_size)
    is_old = version < 4
    player = _read_old_names(reader, version) if is_old else _read_names(reader, summary)
    board = _read_board(reader, width, height)
    check_mine_count(board, mines)
    events = within_limits(_read_old_events(reader) if is_old else _read_events(reader))
    replay = Replay(board, events, decode_name(player), cell_size)
    return replay.in_numbered_mode(mode).to_recording()


def write(document: Document) -> bytes:
    """The file never claims to be official or fair, which only Metasweeper's signature can show."""
    replay, game = export(document, _NUMBERS)
    board = replay.board
    summary = _WON * game.won | _NO_FLAGS * (not game.clicks.right)
    mode = _KNOWN_BOARD_MODE if replay.is_known_board else _MODE_NUMBERS[replay.mode]
    parts = (
        bytes((_NEWEST_VERSION, summary, 0)),
        _SHAPE.pack(game.height, game.width, game.mine_count, replay.cell_size, mode, board.bbbv),
        game.play_time_ms.to_bytes(4),
        b"XX" + bytes(16),  # The country, and the start and end, are not known.
        f"Gridcade {__version__}\0{replay.player}\0\0\0".encode(),
        bytes(2),  # No device id.
        _mine_map(board),
        bytes(2),  # No custom metrics.
        *_written_events(replay.events),
        bytes((_END, 0, 0)),  # And no checksum.
    )
    return b"".join(parts)


def _read_old_names(reader: Reader, version: int) -> bytes:
    reader.take(3)  # The claimed time.
    _, player, *_ = [reader.until(b"\0") for _ in range(8 if version >= 2 else 7)]
    return player


def _read_names(reader: Reader, summary: int) -> bytes:
    reader.take(4 + 2 + 8 + 8)  # The claimed time, the country, the start and the end.
    *_, player, _, _ = [reader.until(b"\0") for _ in range(6 if summary & _CONVERTED else 4)]
    reader.take(reader.number(2))  # The device id.
    return player


def _read_board(reader: Reader, width: int, height: int) -> Board:
    check_sides(width, height)
    area = width * height
    digits = "".join(f"{byte:08b}" for byte in reader.take((area + 7) // 8))
    return Board(grid_of(width, height), int(digits[:area][::-1], 2))


def _mine_map(board: Board) -> bytes:
    size = (board.grid.area + 7) // 8
    return int(f"{board.mines:0{size * 8}b}"[::-1], 2).to_bytes(size)


def _read_old_events(reader: Reader) -> Iterator[RawEvent]:
    while (code := reader.byte()) not in _OLD_ENDS:
        if code not in _CODES:
            raise reader.unknown_event(code)
        high_ms, low_ms, x, y = reader.unpack(_OLD_EVENT)
        yield high_ms << 16 | low_ms, _CODES[code], x, y


def _read_events(reader: Reader) -> Iterator[RawEvent]:
    for _ in range(reader.number(2)):
        reader.until(b"\0")  # The name of a custom metric.
    time_ms = x = y = 0
    for _ in range(MAX_EVENTS + 1):
        code = reader.byte()
        if code in _CODES:
            step_ms, step_x, step_y = reader.unpack(_EVENT)
            time_ms, x, y = time_ms + step_ms, x + step_x, y + step_y
            yield time_ms, _CODES[code], x, y
        elif code == _PAUSE:
            time_ms += reader.number(2)
        elif code in _REPORT_BYTES:
            time_ms += reader.take(1 + _REPORT_BYTES[code])[0]
            if code == _METRIC_TEXT:
                reader.until(b"\0")
        elif code == _END:
            return
        else:
            raise reader.unknown_event(code)
    raise too_many_events()


def _written_events(events: list[MouseEvent]) -> Iterator[bytes]:
    # Starting with a move suits readers that accept only a few codes first.
    last = MouseEvent(events[0].time_ms, Code.MOVE, 0, 0)
    for event in (events[0]._replace(code=Code.MOVE), *events):
        step_ms = event.time_ms - last.time_ms
        while step_ms > 0xFF:
            pause_ms = min(step_ms, 0xFFFF)
            step_ms -= pause_ms
            yield bytes((_PAUSE,)) + pause_ms.to_bytes(2)
        yield bytes((_NUMBERS[event.code],))
        yield _EVENT.pack(step_ms, event.x - last.x, event.y - last.y)
        last = event
