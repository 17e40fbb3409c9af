"""AVF, the replays of Minesweeper Arbiter. Read only: Arbiter plays no files but its own."""

import re
import struct
from collections.abc import Iterator

from gridcade.core.errors import FormatError
from gridcade.core.recording import Recording
from gridcade.games.mines.board import Board
from gridcade.games.mines.formats.binary import Reader, decode_name
from gridcade.games.mines.formats.replay import Code, RawEvent, Replay, within_limits
from gridcade.games.mines.grid import Cell
from gridcade.games.mines.options import PRESETS, BoardSize

_LEVEL_OFFSET = 5
_LEVELS = {3: "beginner-8x8", 4: "intermediate", 5: "expert"}
_CUSTOM_LEVEL = 6
_CELL_PIXELS = 16
_QUESTION_MARKS_ON = 17
_CHECKSUM_BYTES = 16
#: Code, x high, seconds low, x low, hundredths, y high, seconds high, y low.
_EVENT = struct.Struct("BbBBBbBB")
_CODES = {
    1: Code.MOVE,
    3: Code.LEFT_DOWN,
    5: Code.LEFT_UP,
    9: Code.RIGHT_DOWN,
    11: Code.SHIFT_LEFT_DOWN,
    17: Code.RIGHT_UP,
    21: Code.LEFT_UP,
    33: Code.MIDDLE_DOWN,
    65: Code.MIDDLE_UP,
    145: Code.RIGHT_UP,
    193: Code.MIDDLE_UP,
}


def read(raw: bytes) -> Recording:
    reader = Reader(raw, "AVF")
    board = _read_board(reader)
    # The filler before the summary holds the player's name, and so perhaps a stray bracket.
    summary = re.compile(rb"\[[0-3]\|").search(raw, reader.offset)
    if summary is None:
        raise reader.cut_short()
    reader.offset = summary.end()
    reader.until(b"]")
    _skip_to_events(reader, board)
    events = within_limits(_read_events(reader))
    question_marks = raw[summary.start() - 2] == _QUESTION_MARKS_ON
    player = _read_player(raw[reader.offset :])
    return Replay(board, events, player, _CELL_PIXELS, question_marks=question_marks).to_recording()


def _read_board(reader: Reader) -> Board:
    reader.take(_LEVEL_OFFSET)
    level = reader.byte()
    if level == _CUSTOM_LEVEL:
        size = BoardSize(reader.byte() + 1, reader.byte() + 1, reader.number(2))
    elif level in _LEVELS:
        size = PRESETS[_LEVELS[level]]
    else:
        raise FormatError("This is not an AVF replay: it has no level {level}.", level=level)
    places = struct.iter_unpack("BB", reader.take(2 * size.mines))
    mines = (Cell(column - 1, row - 1) for row, column in places)
    return Board.from_cells(size.width, size.height, mines)


def _skip_to_events(reader: Reader, board: Board) -> None:
    """Nothing marks the first event but its looks: a known code, on the board, in second one."""
    x_high = bytes(range(max(1, board.grid.width * _CELL_PIXELS >> 8) + 1))
    pattern = b"[%b][%b]\x01" % (re.escape(bytes(_CODES)), re.escape(x_high))
    first = re.compile(pattern).search(reader.raw, reader.offset)
    if first is None:
        raise reader.cut_short()
    reader.offset = first.start()


def _read_events(reader: Reader) -> Iterator[RawEvent]:
    while True:
        code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low = reader.unpack(_EVENT)
        if not (second := s_high << 8 | s_low):
            return
        if code not in _CODES:
            raise reader.unknown_event(code)
        time_ms = (second - 1) * 1000 + hundredths * 10
        yield time_ms, _CODES[code], x_high << 8 | x_low, y_high << 8 | y_low


def _read_player(rest: bytes) -> str:
    """The footer's last line is the program's banner, and the one before it is the name."""
    footer = rest.partition(b"cs=")[2][_CHECKSUM_BYTES + 1 :]
    lines = footer.rstrip().rsplit(b"\r", 2)
    return decode_name(lines[-2]) if len(lines) > 1 else ""
