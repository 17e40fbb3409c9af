"""A small picture of a board of any size, part cleared, for the setup panel."""

from functools import lru_cache
from random import Random

from gridcade.games.mines import Cell
from gridcade.games.mines.board import MINE, Board
from gridcade.games.mines.options import BoardSize
from gridcade.scenes.mines.art import DAYLIGHT
from gridcade.scenes.mines.digits import digits
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture

_TRAY = "#1d4f9c"
_LINES = "#9db4de"
_FLAG = "#e8243c"
# In a smaller cell a number would be a speck.
_SMALLEST_NUMBERED_CELL = 8


def draw_thumbnail(ui: Ui, space: Rect, size: BoardSize) -> None:
    place = space.fit(size.width / size.height)
    ui.canvas.picture(_thumbnail(size, place.width / size.width >= _SMALLEST_NUMBERED_CELL), place)


@lru_cache(maxsize=16)
def _thumbnail(size: BoardSize, has_numbers: bool) -> Picture:
    """Cells of a kind share one path, so that 2,048 of them stay quick to draw."""
    width, height, mines = size
    cells = [Cell(x, y) for y in range(height) for x in range(width)]
    board = Board.from_cells(width, height, Random(width + height).sample(cells, mines))
    seen = {
        cell: number
        for cell, number in zip(cells, board.numbers, strict=True)
        if (cell.x / width) ** 2 + (1 - cell.y / height) ** 2 < 0.6
    }
    opened = {cell: number for cell, number in seen.items() if number != MINE}
    # Two digits after a cell's x or y are the hundredths of a cell.
    covers = "".join(f"M{x}14 {y}14h72v72h-72Z" for x, y in cells if (x, y) not in opened)
    floors = "".join(f"M{x}00 {y}00h100v100h-100Z" for x, y in opened)
    flags = "".join(f"M{x}28 {y}18l54 28l-54 28Z" for x, y in seen if (x, y) not in opened)
    numbers = "".join(
        digits(str(number), DAYLIGHT.numbers[number - 1], 100 * x + 50, 100 * y + 50, 1.15, 14)
        for (x, y), number in opened.items()
        if number and has_numbers
    )
    right, bottom = 100 * width, 100 * height
    return Picture.of_shapes(
        right,
        bottom,
        '<defs><linearGradient id="covers" gradientUnits="userSpaceOnUse" x1="0" y1="0" '
        f'x2="{right}" y2="{bottom}"><stop offset="0%" stop-color="#7cc6ff"/>'
        f'<stop offset="100%" stop-color="{DAYLIGHT.cover}"/></linearGradient></defs>'
        f'<rect width="{right}" height="{bottom}" rx="16" fill="{_TRAY}"/>'
        f'<path d="{floors}" fill="{DAYLIGHT.ground}" stroke="{_LINES}" stroke-width="8"/>'
        f'<path d="{covers}" fill="url(#covers)" stroke="url(#covers)" stroke-width="18" '
        f'stroke-linejoin="round"/><path d="{flags}" fill="{_FLAG}" stroke="{_FLAG}" '
        f'stroke-width="8" stroke-linejoin="round"/>{numbers}',
    )
