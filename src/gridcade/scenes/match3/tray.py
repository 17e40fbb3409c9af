"""The tray that the pieces lie in: its picture, and where its cells are on the screen."""

import math
from functools import lru_cache
from typing import NamedTuple, Self

from gridcade.games.match3 import BoardView, Cell
from gridcade.scenes.match3.art import SIDE, belt_shapes
from gridcade.ui.canvas import Canvas
from gridcade.ui.geometry import Rect, quick_rect
from gridcade.ui.outline import outline
from gridcade.ui.picture import Picture, placed
from gridcade.ui.theme import BLACK, WHITE, Theme, mix

#: How far the frame stands out from the cells, in cells.
MARGIN = 0.2

# In hundredths of a cell.
_RIM_OFFSET = 8
_CORNER = 21
_DAYLIGHT = "#b4aaff"


class Frame(NamedTuple):
    """A tray's look: its rim, the pattern along that, and the floor."""

    rim: str
    pattern: str
    #: As in SVG, in hundredths of a cell. A dash of length 1 is a bead.
    dashes: str
    floor: str


PLAIN_FRAME = Frame("#f2528e", "", "", "#1b1745")


def tray_picture(board: BoardView, theme: Theme, frame: Frame = PLAIN_FRAME) -> Picture:
    """The empty board, with `MARGIN` all round it."""
    belts = belt_shapes(board.belts)
    return _tray_picture(board.cells, belts, board.width, board.height, theme, frame)


@lru_cache(maxsize=4)
def _tray_picture(
    cells: frozenset[Cell], belts: str, width: int, height: int, theme: Theme, frame: Frame
) -> Picture:
    margin = round(MARGIN * SIDE)
    shapes = placed(tray_shapes(cells, theme, frame) + belts, margin, margin)
    return Picture.of_shapes(width * SIDE + 2 * margin, height * SIDE + 2 * margin, shapes)


def tray_shapes(cells: frozenset[Cell], theme: Theme, frame: Frame = PLAIN_FRAME) -> str:
    """SVG in which a cell is `SIDE` long. The tray is dark in any theme, so that sparks show."""
    if theme.high_contrast:
        frame = Frame(theme.outline, "", "", BLACK)
    rim, floor = frame.rim, frame.floor
    floor = floor if theme.is_dark or theme.high_contrast else mix(floor, _DAYLIGHT, 0.25)
    tiles = mix(floor, _DAYLIGHT, 0.18), mix(floor, _DAYLIGHT, 0.11)
    path = outline(cells, -_RIM_OFFSET, _CORNER, _CORNER)
    checks = "".join(
        f'<rect x="{x * SIDE + 2}" y="{y * SIDE + 2}" width="96" height="96" rx="15"'
        f' fill="{tiles[(x + y) % 2]}"/>'
        for x, y in sorted(cells)
    )

    def stroke(color: str, width: int, drop: int, more: str = "") -> str:
        return (
            f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}"'
            f' transform="translate(0 {drop})" {more}/>'
        )

    width = 13 if frame.pattern else 9
    shapes = [
        stroke(theme.shadow, width + 5, 3, 'stroke-opacity="0.3"'),
        f'<path d="{path}" fill="{floor}"/>{checks}',
        stroke(mix(rim, "#3a0a30", 0.55), width + 2, 1),
        stroke(rim, width - 1, 0),
    ]
    if frame.pattern:
        is_beaded, dashes = frame.dashes.startswith("1 "), f'stroke-dasharray="{frame.dashes}"'
        beads = 'stroke-linecap="round"' * is_beaded
        shapes.append(
            stroke(frame.pattern, width - (6 if is_beaded else 1), 0, f"{dashes} {beads}")
        )
    return "".join(shapes) + stroke(WHITE, 2, -3, 'stroke-opacity="0.55"')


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
        (left, top, _width, _height), size = self
        shift, side = (1 - cells_wide) / 2, size * cells_wide
        return quick_rect((left + (x + shift) * size, top + (y + shift) * size, side, side))

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell under a point of the screen. It may lie off the board."""
        grid, size = self
        return Cell(math.floor((x - grid.x) / size), math.floor((y - grid.y) / size))
