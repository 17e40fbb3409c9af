"""Where the cells of a board lie on the screen."""

import math
from typing import NamedTuple, Self

from gridcade.games.match3 import BoardView, Cell
from gridcade.scenes.match3.frame import MARGIN
from gridcade.ui.canvas import Canvas
from gridcade.ui.geometry import Rect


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
