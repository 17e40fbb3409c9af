"""A maze as tidy text: reading our own format, and writing it and Berkeley's.

Recordings and codes hold this text, so what it means never changes. `maze_file.py` reads what
people save. docs/mazes.md describes both formats.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from textwrap import dedent
from typing import Any, NamedTuple

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.maze import (
    DOT,
    FLOOR,
    GHOSTS,
    PELLET,
    PLAYER,
    SYMBOLS,
    WALL,
    Maze,
    Personality,
    check_sides,
)

MAX_TEXT_LENGTH = 100_000

COMMENT = ";"
LAY_WALL = "%"
LAY_PIECES = DOT + PELLET + PLAYER + GHOSTS
# Spaces at the ends of a row get lost, so both formats write floor there like this.
EDGE_FLOOR = "_"


@lru_cache(maxsize=3)
def parse_maze(text: str) -> Maze:
    """Read our own format. Raises `FormatError`; an unplayable maze is no error."""
    settings: dict[str, Any] = {}
    rows = []
    for number, line in _lines(text):
        if line.lstrip().startswith(COMMENT):
            continue
        key, colon, value = line.replace("：", ":").partition(":")
        if colon:
            field, parsed = _parse_setting(number, key.strip().lower(), value.strip())
            settings[field] = parsed
        else:
            check_symbols(number, line, SYMBOLS + EDGE_FLOOR)
            rows.append(line)
    maze = replace(Maze(_rectangle(dedent("\n".join(rows)).splitlines())), **settings)
    _check_places(maze)
    return maze


def format_maze(maze: Maze) -> str:
    """The text that `parse_maze` reads back as `maze`."""
    lines = [
        f"{key}: {setting.show(value)}"
        for key, setting in _SETTINGS.items()
        if (value := getattr(maze, setting.field)) != getattr(Maze, setting.field)
    ]
    rows = (mark_ends(row) for row in maze.rows)
    return "\n".join([*lines, "", *rows]).lstrip("\n") + "\n"


def format_lay(maze: Maze) -> str:
    """Berkeley's format has no doors, tunnels or settings: they become floor or are left out."""
    rows = (re.sub(f"[^#{LAY_PIECES}]", FLOOR, row).replace(WALL, LAY_WALL) for row in maze.rows)
    return "".join(mark_ends(row) + "\n" for row in rows)


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise FormatError("A maze may be {limit} characters long at most.", limit=MAX_TEXT_LENGTH)


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    check_length(text)
    lines = (re.sub(r"\s", " ", line).rstrip() for line in text.splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def mark_ends(row: str) -> str:
    return re.sub(f"^{FLOOR}|{FLOOR}$", EDGE_FLOOR, row)


def _rectangle(rows: list[str]) -> tuple[str, ...]:
    """Short rows are filled up with wall."""
    if not rows:
        raise FormatError("The file holds no maze.")
    width = max(map(len, rows))
    check_sides(width, len(rows))
    return tuple(row.replace(EDGE_FLOOR, FLOOR).ljust(width, WALL) for row in rows)


def check_symbols(number: int, line: str, symbols: str) -> None:
    for column, symbol in enumerate(line, 1):
        if symbol not in symbols:
            raise FormatError(
                "Line {line}, column {column}: {symbol} is not a maze symbol.",
                line=number,
                column=column,
                symbol=repr(symbol),
            )


def _check_places(maze: Maze) -> None:
    for tile in (*maze.no_up, *filter(None, [maze.fruit])):
        if not maze.contains(tile) or tile in maze.walls:
            raise FormatError("The tile {tile} is in a wall or outside the maze.", tile=str(tile))


def _parse_setting(number: int, key: str, text: str) -> tuple[str, object]:
    setting = _SETTINGS.get(key.replace("color", "colour"))
    if setting is None:
        raise FormatError(
            "Line {line}: “{key}” is not a setting. A maze may have: {keys}.",
            line=number,
            key=printable(key),
            keys=", ".join(_SETTINGS),
        )
    try:
        return setting.field, setting.parse(text)
    except ValueError:
        raise FormatError(
            "Line {line}: write this setting like “{key}: {example}”.",
            line=number,
            key=key,
            example=setting.example,
        ) from None


def _parse_colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError(text)
    return text.lower()


def _parse_tile(text: str) -> Tile:
    match = re.fullmatch(r"(-?\d{1,3}) *, *(-?\d{1,3})", text)
    if match is None:
        raise ValueError(text)
    return Tile(int(match[1]), int(match[2]))


def _parse_tiles(text: str) -> tuple[Tile, ...]:
    return tuple(map(_parse_tile, ",".join(map(str.strip, text.split(","))).split()))


def _parse_corners(text: str) -> tuple[Tile, ...]:
    corners = _parse_tiles(text)
    if len(corners) != len(Personality):
        raise ValueError(text)
    return corners


def _show_tiles(tiles: tuple[Tile, ...]) -> str:
    return " ".join(map(str, tiles))


class _Setting(NamedTuple):
    field: str
    example: str
    parse: Callable[[str], object]
    show: Callable[[Any], str] = str


_SETTINGS = {
    "name": _Setting("name", "Harbour", printable),
    "name-zh": _Setting("name_zh", "港湾", printable),
    "wall-colour": _Setting("wall_colour", "#4d7cff", _parse_colour),
    "dot-colour": _Setting("dot_colour", "#ffe3b3", _parse_colour),
    "corners": _Setting("corners", "24,-3 2,-3 26,30 0,30", _parse_corners, _show_tiles),
    "no-up": _Setting("no_up", "11,10 15,10", _parse_tiles, _show_tiles),
    "fruit": _Setting("fruit", "13,16", _parse_tile),
}
SETTING_KEYS = tuple(_SETTINGS)
