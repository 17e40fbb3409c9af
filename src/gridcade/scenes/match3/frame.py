"""The tray that the pieces lie in: one smooth frame round a board of any shape."""

from functools import lru_cache

from gridcade.games.match3 import BoardView, Cell
from gridcade.scenes.match3.art import SIDE
from gridcade.ui.outline import outline
from gridcade.ui.picture import Picture
from gridcade.ui.theme import BLACK, WHITE, Theme

#: How far the frame stands out from the cells, in cells.
MARGIN = 0.2

# In hundredths of a cell.
_RIM_OFFSET = 8
_CORNER = 21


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
    path = outline(cells, -_RIM_OFFSET, _CORNER, _CORNER)
    checks = "".join(
        f'<rect x="{x * SIDE + 2}" y="{y * SIDE + 2}" width="96" height="96" rx="15"'
        f' fill="{tiles[(x + y) % 2]}"/>'
        for x, y in sorted(cells)
    )

    def stroke(color: str, width: int, drop: int, opacity: float = 1) -> str:
        return (
            f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}"'
            f' stroke-opacity="{opacity}" transform="translate(0 {drop})"/>'
        )

    return (
        f'{stroke(theme.shadow, 15, 4, 0.3)}<path d="{path}" fill="{floor}"/>{checks}'
        f"{stroke('#8f1747', 9, 2)}{stroke(rim, 9, 0)}{stroke(gleam, 2, -2, 0.9)}"
    )
