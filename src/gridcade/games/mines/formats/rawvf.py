"""RAWVF, the text format into which the replays of many programs are converted."""

import re
from collections.abc import Iterator
from itertools import islice

from gridcade import __version__
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text, printable
from gridcade.core.formats import Document, Likeness
from gridcade.core.recording import Outcome, Recording
from gridcade.games.mines.board import Board, check_sides
from gridcade.games.mines.formats.export import export
from gridcade.games.mines.formats.replay import (
    MAX_EVENTS,
    Code,
    MouseEvent,
    RawEvent,
    Replay,
    check_event_counts,
    check_mine_count,
    too_many_events,
    within_limits,
)
from gridcade.games.mines.options import CLASSIC, NO_GUESS, PRESETS

_CODES = {code: Code(code) for code in ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")}
_LEVELS = {"beginner-8x8": "Beginner", "intermediate": "Intermediate", "expert": "Expert"}
_OTHER_RULES = ("SuperFlag", "ElmarTechnique", "NonoMouse", "Autoflag", "Lawnmower")
_DEFAULT_CELL_PIXELS = 16
#: Board lines and blank lines come on top of the mouse events.
_MAX_LINES = 2 * MAX_EVENTS
_MAX_HEADER_LINES = 1000

_SECONDS = r"-?[0-9]{1,7}(?:[.,][0-9]{1,9})?"
_PIXELS = r"-?[0-9]{1,6}"

#: A line's number in the file, and its text.
_Lines = Iterator[tuple[int, str]]


def read(raw: bytes) -> Recording:
    check_size(raw)
    text = decode_text(raw)
    if text.count("\n") > _MAX_LINES:
        raise too_many_events()
    # Counting the usual spelling refuses a long file before any line is parsed.
    counts = {code: text.count(f" {code} ") for code in _CODES}
    check_event_counts(sum(counts.values()), moves=counts["mv"])
    lines = (line for line in enumerate(map(str.strip, text.split("\n")), 1) if line[1])
    header = _read_header(lines)
    _check_rules(header)
    board = _read_board(header, lines)
    cell_size = _number(header, "SquareSize") if header.get("squaresize") else _DEFAULT_CELL_PIXELS
    if not cell_size:
        raise FormatError("A cell cannot be {size} pixels wide.", size=cell_size)
    mode = header.get("mode", "").lower()
    replay = Replay(
        board,
        within_limits(_read_events(lines)),
        header.get("player", ""),
        cell_size,
        mode=NO_GUESS if mode == "ng" else CLASSIC,
        question_marks=_is_on(header, "Marks") or _is_on(header, "QuestionMarks"),
        is_known_board=mode == "upk",
        click_chords=_is_on(header, "SuperClick"),
    )
    if "vienna" in header.get("program", "").lower() and "superclick" not in header:
        is_won = header.get("status", "").lower() == "won"
        replay = replay.ending_in(Outcome.WON if is_won else Outcome.LOST)
    return replay.to_recording()


def likeness(text: str) -> Likeness:
    keys = set(re.findall(r"^[ \t]*(width|board)[ \t]*[:：]", text.lower(), re.MULTILINE))
    return Likeness.CERTAIN if len(keys) == 2 else Likeness.NONE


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
    for _, line in islice(lines, _MAX_HEADER_LINES):
        key, _colon, value = line.replace("：", ":", 1).partition(":")
        if (key := key.strip().lower()) == "board":
            break
        header[key] = value.strip()
    else:
        raise FormatError("This is not a RAWVF replay: it has no line “Board:”.")
    return header


def _check_rules(header: dict[str, str]) -> None:
    others = [key for key in _OTHER_RULES if _is_on(header, key)]
    if header.get("lives", "").lower() not in ("", "0", "1", "off"):
        others.append("Lives")
    if others:
        raise FormatError(
            "This replay was played with {rule}, which Gridcade does not play.",
            rule=", ".join(others),
        )
    for key, refused in (("mode", "cheat"), ("level", "marathon")):
        if header.get(key, "").lower() == refused:
            raise FormatError("Replays in {mode} mode are not supported.", mode=refused)


def _is_on(header: dict[str, str], key: str) -> bool:
    text = header.get(key.lower(), "").lower()
    if text in ("", "off", "0", "no", "false"):
        return False
    if text in ("on", "1", "yes", "true"):
        return True
    raise FormatError("“{key}:” must be On or Off, not “{text}”.", key=key, text=printable(text))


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


def _read_events(lines: _Lines) -> Iterator[RawEvent]:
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
            yield time_ms, _CODES[code.casefold()], int(x), int(y)
        elif looks_like_one(line):
            raise FormatError(
                "Line {line} is not a whole mouse event: “{text}”.",
                line=number,
                text=printable(line),
            )
        elif line.lower().startswith("width"):
            return  # The header of a further game.
        elif line.lower().startswith(("board:", "reset ")):
            raise FormatError(
                "Line {line} moves the mines during the game, which Gridcade does not play.",
                line=number,
            )


def _event_line(event: MouseEvent, cell_size: int) -> str:
    time_ms, code, x, y = event
    return f"{_seconds(time_ms)} {code} {x // cell_size + 1} {y // cell_size + 1} ({x} {y})"


def _seconds(time_ms: int) -> str:
    return f"{time_ms / 1000:.3f}"
