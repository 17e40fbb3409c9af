"""A maze as people save it: in our format or Berkeley's, under a title, in either kind of wall.

This finds the maze in a file and tidies it. Recordings and codes hold the tidy text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from gridcade.core.drawings import Line, has_word, paragraphs, plain_lines
from gridcade.core.errors import FormatError
from gridcade.core.formats import Likeness
from gridcade.core.phrase import Phrase
from gridcade.games.chomp.maze import (
    DOT,
    FLOOR,
    PLAYER,
    SYMBOLS,
    WALL,
    Maze,
    check_sides,
)
from gridcade.games.chomp.maze_text import (
    COMMENT,
    EDGE_FLOOR,
    LAY_PIECES,
    LAY_WALL,
    SETTING_KEYS,
    check_length,
    check_symbols,
    format_lay,
    format_maze,
    mark_ends,
    parse_maze,
)

MAX_LINES = 5000

_MOST_SYMBOLS_REPORTED = 5
_CELLS_APART = re.compile(r"(?:.?\t){2,}.?|(?:.?,){2,}.?|(?:.?;){2,}.?")
_LABEL = re.compile(r"[#%] ?[0-9]+|[0-9]+ ?%")


class MazeFile(NamedTuple):
    #: Of several, the first.
    maze: Maze
    maze_count: int
    warnings: tuple[Phrase, ...]


class _Style(NamedTuple):
    wall: str
    symbols: str
    #: The length of most rows.
    width: int


def read_maze(text: str) -> Maze:
    """The maze in the text of a `.maze` or `.lay` file; a `FormatError` if there is none."""
    return find_maze(text).maze


def write_maze(maze: Maze, *, as_lay: bool = False) -> str:
    """The text of a `.maze` file, which `Options(maze_text=...)` plays, or of a `.lay` file."""
    return format_lay(maze) if as_lay else format_maze(maze)


def find_maze(text: str, *, is_strict: bool = False) -> MazeFile:
    """An unknown symbol is floor with a warning or, if `is_strict`, a `FormatError`."""
    check_length(text)
    if text.count("\n") > MAX_LINES:
        raise FormatError("The file has more than {limit} lines.", limit=MAX_LINES)
    settings, lines = _settings_and_lines(text, is_strict)
    style = _style_of(lines, is_strict)
    drawings = _drawings(lines, style)
    if not drawings or not (style.width or any(PLAYER in row for _, row in drawings[0])):
        raise FormatError("The file holds no maze. Walls are drawn with # or %.")
    drawing = _in_usual_case(drawings[0])
    if is_strict:
        for number, row in drawing:
            check_symbols(number, row, style.symbols)
    warnings = _unknown_symbols(drawing, style.symbols)
    if drawings[1:]:
        warnings.append(
            Phrase("The file holds {count} mazes. This is the first.", count=len(drawings))
        )
    rows = _rectangle([row for _, row in drawing], style, is_strict)
    maze = parse_maze("\n".join([*settings, *map(mark_ends, rows)]))
    return MazeFile(maze, len(drawings), tuple(warnings))


def likeness(text: str) -> Likeness:
    _, lines = _settings_and_lines(text, is_strict=False)
    style = _style_of(lines, is_strict=False)
    rows = [row.strip() for drawing in _drawings(lines, style)[:1] for _, row in drawing]
    drawn = "".join(rows)
    if style.wall not in drawn or 2 * sum(map(drawn.count, style.symbols)) < len(drawn):
        return Likeness.NONE
    if len(rows) > 2 and (style.wall == LAY_WALL or PLAYER in drawn.upper()):
        return Likeness.CERTAIN
    if set(drawn) & set("PGo%~"):
        return Likeness.LIKELY
    return Likeness.POSSIBLE if set(drawn) & {DOT, FLOOR} else Likeness.NONE


# Finding the maze


def _settings_and_lines(text: str, is_strict: bool) -> tuple[list[str], list[Line]]:
    """Each setting stays on its own line number, so that a fault in it can be named."""
    as_typed = text.splitlines()
    settings, lines = [""] * len(as_typed), []
    for number, line in plain_lines(text):
        key, colon, _ = line.strip().partition(":")
        if colon and _is_setting(key.strip(), is_strict):
            is_name = key.lower().startswith("name")
            settings[number - 1] = as_typed[number - 1] if is_name else line
        elif _CELLS_APART.fullmatch(line) and line.strip("\t,;"):
            cells = re.split("[\t,;]", line)
            lines.append(Line(number, "".join(cell or FLOOR for cell in cells)))
        elif not key.startswith(COMMENT) and line.strip("\t,"):
            lines.append(Line(number, re.sub(r"\s", FLOOR, line)))
    return "\n".join(settings).rstrip().split("\n"), lines


def _is_setting(key: str, is_strict: bool) -> bool:
    """In a strict file a mistyped setting counts too, so that it is not taken for a title."""
    if key.lower().replace("color", "colour") in SETTING_KEYS:
        return True
    if not (is_strict and re.fullmatch("[A-Za-z _-]{1,20}", key)):
        return False
    return key.islower() or bool(get_close_matches(key.lower(), SETTING_KEYS, cutoff=0.8))


def _style_of(lines: list[Line], is_strict: bool) -> _Style:
    wordless = [row.strip() for _, row in lines if not has_word(row, SYMBOLS)]
    wall = max(WALL, LAY_WALL, key="".join(wordless).count)
    widths = Counter(len(row) for row in wordless if wall in row)
    # Berkeley's format has no doors or tunnel floor.
    others = LAY_PIECES + FLOOR if wall == LAY_WALL and not is_strict else SYMBOLS.replace(WALL, "")
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    return _Style(wall, wall + others + EDGE_FLOOR, width)


def _drawings(lines: list[Line], style: _Style) -> list[list[Line]]:
    """Each maze of the file, with all the lines between its first row and its last."""
    groups: list[list[Line]] = []
    for rows in paragraphs([line for line in lines if _is_row(line.text.strip(), style)]):
        if groups and not _are_apart(groups[-1], rows, style.wall):
            groups[-1] += rows
        else:
            groups.append(rows)
    groups = [maze for rows in groups for maze in _cut_between_frames(rows, style.wall)]
    # Walls with nothing between them are the frame of a title.
    mazes = [rows for rows in groups if not _is_solid(rows, style.wall)]
    spans = [(rows[0], rows[-1]) for rows in mazes] or [(g[0], groups[-1][-1]) for g in groups[:1]]
    places = {line: index for index, line in enumerate(lines)}
    return [
        [
            line
            for line in lines[places[first] : places[last] + 1]
            if line.text.strip() or len(line.text) == style.width  # A row of floor alone.
        ]
        for first, last in spans
    ]


def _is_row(text: str, style: _Style) -> bool:
    """Whether this line can begin or end a maze. A title may hold a maze's symbols too."""
    wall, symbols, width = style
    known = sum(map(text.count, symbols))
    if not width:  # No line has a wall.
        return known == len(text) > 0
    if has_word(text, SYMBOLS):
        is_framed = len(text) == width and text[0] == text[-1] == wall
        return is_framed and (DOT in text or FLOOR not in text)
    if len(text) == width:
        return wall in text or (known == width and bool(text.strip("-~")))
    return wall in text and 4 * known >= 3 * len(text) and not _LABEL.fullmatch(text)


def _are_apart(above: list[Line], below: list[Line], wall: str) -> bool:
    if _is_solid([above[-1], below[0]], wall):
        return True
    return all(any(PLAYER in row for _, row in rows) for rows in (below, above))


def _cut_between_frames(rows: list[Line], wall: str) -> Iterator[list[Line]]:
    """Two solid rows are a thick wall, unless a player starts on each side of them."""
    players = [index for index, (_, row) in enumerate(rows) if PLAYER in row]
    start = 0
    for above, below in pairwise(players):
        cuts = (at for at in range(above + 2, below) if _is_solid(rows[at - 1 : at + 1], wall))
        if cut := next(cuts, None):
            yield rows[start:cut]
            start = cut
    yield rows[start:]


def _is_solid(rows: list[Line], wall: str) -> bool:
    return not any(row.strip().strip(wall) for _, row in rows)


# Tidying it


def _in_usual_case(drawing: list[Line]) -> list[Line]:
    """Letters that are all in one case stand for the symbols of those letters."""
    drawn = "".join(row for _, row in drawing)
    if not (drawn.islower() or drawn.isupper()):
        return drawing
    usual = str.maketrans("pgO", "PGo")
    return [Line(number, row.translate(usual)) for number, row in drawing]


def _unknown_symbols(drawing: list[Line], symbols: str) -> list[Phrase]:
    """A warning for each, where it first appears."""
    warnings: dict[str, Phrase] = {}
    for number, row in drawing:
        for symbol in sorted(set(row) - set(symbols) - warnings.keys(), key=row.index):
            warnings[symbol] = Phrase(
                "Line {line}, column {column}: {symbol} is not a maze symbol, so it is floor.",
                line=number,
                column=row.index(symbol) + 1,
                symbol=repr(symbol),
            )
            if len(warnings) == _MOST_SYMBOLS_REPORTED:
                return list(warnings.values())
    return list(warnings.values())


def _rectangle(rows: list[str], style: _Style, is_strict: bool) -> list[str]:
    """Rows of equal length in our own symbols."""
    indent = min(len(row) - len(row.lstrip()) for row in rows if row.strip())
    rows = [row[indent:] for row in rows]
    if len(rows) > 2 and len(rows[0]) > 4 and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]  # There is a space after every cell.
    if not is_strict:
        # A row that is whole without the spaces before it was indented by mistake.
        longest = max(len(row.strip()) for row in rows)
        rows = [row.strip() if len(row.strip()) == longest else row for row in rows]
    width = max(len(row.rstrip()) for row in rows)
    check_sides(width, len(rows))
    if not is_strict:
        # A wall too many at the end of a row is a slip, not another column.
        needed = (len(row.rstrip().rstrip(style.wall)) + 1 for row in rows)
        width = min(width, max(len(rows[0].rstrip()), *needed))
    unknown = re.compile(f"[^{re.escape(style.symbols)}]|{EDGE_FLOOR}")
    filled = (_filled(row, width, style.wall) for row in rows)
    return [unknown.sub(FLOOR, row).replace(style.wall, WALL) for row in filled]


def _filled(row: str, width: int, wall: str) -> str:
    """Editors drop the spaces at the end of a row. If its start is open too, they were a tunnel."""
    if len(row) == width:
        return row
    return row.rstrip().ljust(width, wall if row.startswith(wall) else FLOOR)[:width]
