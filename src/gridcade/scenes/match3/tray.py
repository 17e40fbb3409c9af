"""The tray that the pieces lie in: its picture, and where its cells are on the screen."""

import math
from functools import lru_cache
from typing import NamedTuple, Self

from gridcade.games.match3 import BoardView, Cell
from gridcade.scenes.match3.art import SIDE
from gridcade.ui.canvas import Canvas
from gridcade.ui.geometry import Rect
from gridcade.ui.outline import outline
from gridcade.ui.picture import Picture
from gridcade.ui.theme import BLACK, WHITE, Theme

#: How far the frame stands out from the cells, in cells.
MARGIN = 0.2

# In hundredths of a cell.
_RIM_OFFSET = 8
_CORNER = 21


def tray_picture(board: BoardView, theme: Theme) -> Picture:
    """The empty board, with `MARGIN` all round it."""
    return _tray_picture(board.cells, board.width, board.height, theme)


@lru_cache(maxsize=4)
def _tray_picture(cells: frozenset[Cell], width: int, height: int, theme: Theme) -> Picture:
    margin = round(MARGIN * SIDE)
    shapes = f'<g transform="translate({margin} {margin})">{tray_shapes(cells, theme)}</g>'
    return Picture.of_shapes(width * SIDE + 2 * margin, height * SIDE + 2 * margin, shapes)


def tray_shapes(cells: frozenset[Cell], theme: Theme) -> str:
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


def framed_aspect(board: BoardView) -> float:
    return (board.width + 2 * MARGIN) / (board.height + 2 * MARGIN)


class Placement(NamedTuple):
    """Points on the board are counted in cells, and a whole number is the middle of one."""

    #: All the cells, without the frame.
    grid: Rect
    cell_size: float

    @classmethod
    def within(cls, rect: Rect, board: BoardView, canvas: Canvas) -> Self:
        """Cells are whole pixels, so that every piece is rendered at one size."""
        size = max(1 / canvas.scale, canvas.snap(rect.width / (board.width + 2 * MARGIN)))
        x, y, width, height = rect.centered(size * board.width, size * board.height)
        return cls(Rect(canvas.snap(x), canvas.snap(y), width, height), size)

    @property
    def frame(self) -> Rect:
        return self.grid.inset(-MARGIN * self.cell_size)

    def square(self, x: float, y: float, cells_wide: float = 1) -> Rect:
        grid, size = self
        shift, side = (1 - cells_wide) / 2, size * cells_wide
        return Rect(grid.x + (x + shift) * size, grid.y + (y + shift) * size, side, side)

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell under a point of the screen. It may lie off the board."""
        grid, size = self
        return Cell(math.floor((x - grid.x) / size), math.floor((y - grid.y) / size))
