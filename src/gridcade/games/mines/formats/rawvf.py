"""RAWVF, the text format into which the replays of many programs are converted."""

import re
from collections.abc import Iterator

from gridcade import __version__
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text, printable
from gridcade.core.formats import Document
from gridcade.core.recording import Recording
from gridcade.games.mines.board import Board, check_sides
from gridcade.games.mines.formats.export import export
from gridcade.games.mines.formats.replay import (
    MAX_EVENTS,
    Code,
    MouseEvent,
    Replay,
    check_mine_count,
    too_many_events,
    within_limits,
)
from gridcade.games.mines.options import PRESETS

_CODES = {code: Code(code) for code in ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")}
_LEVELS = {"beginner-8x8": "Beginner", "intermediate": "Intermediate", "expert": "Expert"}
_DEFAULT_CELL_PIXELS = 16
#: Board lines and blank lines come on top of the mouse events.
_MAX_LINES = 2 * MAX_EVENTS

_SECONDS = r"-?[0-9]{1,7}(?:[.,][0-9]{1,9})?"
_PIXELS = r"-?[0-9]{1,6}"

#: A line's number in the file, and its text.
_Lines = Iterator[tuple[int, str]]


def read(raw: bytes) -> Recording:
    check_size(raw)
    text = decode_text(raw)
    if text.count("\n") > _MAX_LINES:
        raise too_many_events()
    lines = (line for line in enumerate(map(str.strip, text.split("\n")), 1) if line[1])
    header = _read_header(lines)
    board = _read_board(header, lines)
    cell_size = _number(header, "SquareSize") if header.get("squaresize") else _DEFAULT_CELL_PIXELS
    if not cell_size:
        raise FormatError("A cell cannot be {size} pixels wide.", size=cell_size)
    return Replay(
        board,
        within_limits(_read_events(lines)),
        header.get("player", ""),
        cell_size,
        question_marks=header.get("marks", header.get("questionmarks", "")).lower() == "on",
        is_known_board=header.get("mode", "").lower() == "upk",
    ).to_recording()


def write(document: Document) -> bytes:
    replay, game = export(document, set(_CODES.values()))
    levels = (level for preset, level in _LEVELS.items() if PRESETS[preset] == game.options.size)
    header = {
        "RawVF_Version": "Rev5",
        "Program": "Gridcade",
        "Version": __version__,
        "Player": replay.player,
        "Level": next(levels, "Custom"),
        "Width": game.width,
        "Height": game.height,
        "Mines": game.mine_count,
        "Marks": "On" if replay.question_marks else "Off",
        "Mode": "UPK" if replay.is_known_board else "Classic",
        "Time": _seconds(game.play_time_ms),
        "BBBV": replay.board.bbbv,
    }
    lines = [
        *(f"{key}: {value}".rstrip() for key, value in header.items()),
        "Board:",
        str(replay.board).replace(".", "0"),
        "Events:",
        *(_event_line(event, replay.cell_size) for event in replay.events),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _read_header(lines: _Lines) -> dict[str, str]:
    header: dict[str, str] = {}
    for _, line in lines:
        key, _colon, value = line.partition(":")
        if (key := key.strip().lower()) == "board":
            break
        header[key] = value.strip()
    else:
        raise FormatError("This is not a RAWVF replay: it has no line “Board:”.")
    for key, refused in (("mode", "cheat"), ("level", "marathon")):
        if header.get(key, "").lower() == refused:
            raise FormatError("Replays in {mode} mode are not supported.", mode=refused)
    return header


def _number(header: dict[str, str], key: str) -> int:
    text = header.get(key.lower(), "")
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise FormatError("The replay needs a line “{key}:” with a whole number.", key=key)
    return int(text)


def _read_board(header: dict[str, str], lines: _Lines) -> Board:
    width, height = _number(header, "Width"), _number(header, "Height")
    check_sides(width, height)
    rows = [line for _, (_, line) in zip(range(height), lines, strict=False)]
    board = Board.from_text("\n".join(rows))
    if (board.grid.width, board.grid.height) != (width, height):
        raise FormatError("The board does not have the size and mines that are stated.")
    check_mine_count(board, _number(header, "Mines"))
    return board


def _read_events(lines: _Lines) -> Iterator[MouseEvent]:
    """Only mouse lines count. The others say what the program showed, which playing tells."""
    codes = "|".join(_CODES)
    looks_like_one = re.compile(rf"(?:\S+\s+)?(?:{codes})\b", re.IGNORECASE).match
    parse = re.compile(
        rf"({_SECONDS})\s+({codes})\b(?:[^(]*\(\s*({_PIXELS})\s+({_PIXELS})\s*\))?", re.IGNORECASE
    ).match
    for number, line in lines:
        found = parse(line)
        if found and (found[3] or found[2].lower() == Code.SWITCH_QUESTION_MARKS):
            seconds, code, x, y = found.groups("0")
            time_ms = round(float(seconds.replace(",", ".")) * 1000)
            yield MouseEvent(time_ms, _CODES[code.casefold()], int(x), int(y))
        elif looks_like_one(line):
            raise FormatError(
                "Line {line} is not a whole mouse event: “{text}”.",
                line=number,
                text=printable(line),
            )


def _event_line(event: MouseEvent, cell_size: int) -> str:
    time_ms, code, x, y = event
    return f"{_seconds(time_ms)} {code} {x // cell_size + 1} {y // cell_size + 1} ({x} {y})"


def _seconds(time_ms: int) -> str:
    return f"{time_ms / 1000:.3f}"
