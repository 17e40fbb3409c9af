"""The tray that the pieces lie in: one smooth frame round a board of any shape."""

from collections.abc import Iterator
from functools import lru_cache

from gridcade.games.match3 import BoardView, Cell
from gridcade.scenes.match3.art import SIDE
from gridcade.ui.picture import Picture
from gridcade.ui.theme import BLACK, WHITE, Theme

#: How far the frame stands out from the cells, in cells.
MARGIN = 0.2

# In hundredths of a cell.
_RIM_OFFSET = 8
_CORNER = 24

_Point = tuple[int, int]


def frame_picture(board: BoardView, theme: Theme) -> Picture:
    """The empty board, with `MARGIN` all round it."""
    return _frame_picture(board.cells, board.width, board.height, theme)


@lru_cache(maxsize=4)
def _frame_picture(cells: frozenset[Cell], width: int, height: int, theme: Theme) -> Picture:
    margin = round(MARGIN * SIDE)
    shapes = f'<g transform="translate({margin} {margin})">{frame_shapes(cells, theme)}</g>'
    return Picture.of_shapes(width * SIDE + 2 * margin, height * SIDE + 2 * margin, shapes)


def frame_shapes(cells: frozenset[Cell], theme: Theme) -> str:
    """SVG in which a cell is `SIDE` long. The tray is dark in any theme, so that sparks show."""
    floor, tiles = ("#1b1745", ("#332d70", "#29245e"))
    rim, gleam = "#f2528e", "#ffc2da"
    if theme.high_contrast:
        floor, tiles, rim, gleam = BLACK, ("#24242c", "#141418"), theme.outline, WHITE
    elif not theme.is_dark:
        floor, tiles = "#453c8f", ("#6259b3", "#574ea6")
    outline = "".join(map(_rounded, outlines(cells)))
    checks = "".join(
        f'<rect x="{x * SIDE + 2}" y="{y * SIDE + 2}" width="96" height="96" rx="15"'
        f' fill="{tiles[(x + y) % 2]}"/>'
        for x, y in sorted(cells)
    )

    def stroke(color: str, width: int, drop: int, opacity: float = 1) -> str:
        return (
            f'<path d="{outline}" fill="none" stroke="{color}" stroke-width="{width}"'
            f' stroke-opacity="{opacity}" transform="translate(0 {drop})"/>'
        )

    return (
        f'{stroke(theme.shadow, 15, 4, 0.3)}<path d="{outline}" fill="{floor}"/>{checks}'
        f"{stroke('#8f1747', 9, 2)}{stroke(rim, 9, 0)}{stroke(gleam, 2, -2, 0.9)}"
    )


def outlines(cells: frozenset[Cell]) -> Iterator[list[_Point]]:
    """The corners of each closed edge, walked with the cells on the right hand."""
    edges = {
        (corner, (dx, dy))
        for x, y in cells
        for corner, (dx, dy) in (
            ((x, y), (1, 0)),
            ((x + 1, y), (0, 1)),
            ((x + 1, y + 1), (-1, 0)),
            ((x, y + 1), (0, -1)),
        )
        if (x + dy, y - dx) not in cells
    }
    unwalked = set(edges)
    while unwalked:
        edge, corners = min(unwalked), []
        while edge in unwalked:
            unwalked.remove(edge)
            (x, y), (dx, dy) = edge
            end = x + dx, y + dy
            # Turning left first joins cells that touch only at a corner.
            ways = ((dy, -dx), (dx, dy), (-dy, dx))
            edge = next((end, way) for way in ways if (end, way) in edges)
            if edge[1] != (dx, dy):
                corners.append(end)
        yield corners


def _rounded(corners: list[_Point]) -> str:
    """A closed path that keeps a little outside the corners and curves round each."""
    bends = []
    for index, (x, y) in enumerate(corners):
        in_x, in_y = _direction(corners[index - 1], (x, y))
        out_x, out_y = _direction((x, y), corners[(index + 1) % len(corners)])
        x = x * SIDE + _RIM_OFFSET * (in_y + out_y)
        y = y * SIDE - _RIM_OFFSET * (in_x + out_x)
        bends.append(
            f"{x - _CORNER * in_x} {y - _CORNER * in_y}"
            f"Q{x} {y} {x + _CORNER * out_x} {y + _CORNER * out_y}"
        )
    return f"M{'L'.join(bends)}Z"


def _direction(start: _Point, end: _Point) -> _Point:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])
