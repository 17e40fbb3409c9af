"""Which part of the board is in view, how large, and which way up.

The grid is laid out in whole device pixels, and the hit test reads the very same integers, so a
click can never land in a cell other than the one painted under it.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridcade.core.cell import Cell
from gridcade.ui.geometry import Rect, quick_rect
from gridcade.ui.motion import clamp, lerp

Point = tuple[float, float]

#: The width of the frame round the cells, in which the scroll bars run.
RIM = 11
#: The smallest cell that a finger can hit. A board with smaller cells starts zoomed in.
SMALLEST_FOR_FINGER = 30
_START_FOR_FINGER = 44
_SMALLEST_FOR_MOUSE = 14
_START_FOR_MOUSE = 22
_SMALLEST_FOR_VIEWER = 10
_LARGEST_ZOOM = 72
_MOST_CELLS_IN_VIEW = 4096
# Each new size is painted afresh, so a pinch goes through a few sizes rather than all.
_SIZES_PER_DOUBLING = 12
_GLIDE_HALF_LIFE_MS = 70
_RUSHING_CELLS = 0.5
_ARRIVED_CELLS = 0.02
#: Room that is kept in view round the cells of interest, in cells.
_MARGIN = 1.5
_SHORTEST_THUMB = 24


class Camera:
    """`x` and `y` count the board's own cells. `column` and `row` count them as they are seen."""

    def __init__(self, width: int, height: int, center: Cell | None) -> None:
        self._width, self._height = width, height
        #: Whether the board is given a quarter turn clockwise, to suit a tall screen.
        self.is_upright = False
        self.is_for_finger = self.is_for_viewer = False
        #: The part of the screen that shows cells, and the whole grid, which may reach beyond it.
        self.view = self.grid = Rect(0, 0, 0, 0)
        self.cell_px = 1
        self._space = Rect(0, 0, 0, 0)
        self._scale = self._largest_fit = 1.0
        self._left_px = self._top_px = 0
        self._center = (center.x + 0.5, center.y + 0.5) if center else (width / 2, height / 2)
        self._goal: Point | None = None
        self._framed: Sequence[Cell] = ()
        #: Times the size at which the board just fits; None until the player zooms.
        self.zoom: float | None = None

    @property
    def board_size(self) -> tuple[int, int]:
        return self._width, self._height

    @property
    def columns(self) -> int:
        return self._height if self.is_upright else self._width

    @property
    def rows(self) -> int:
        return self._width if self.is_upright else self._height

    @property
    def cell_size(self) -> float:
        return self.cell_px / self._scale

    @property
    def overflows(self) -> tuple[bool, bool]:
        """Whether there is more to see sideways, and whether up or down."""
        return self.grid.width > self.view.width, self.grid.height > self.view.height

    @property
    def is_gliding(self) -> bool:
        return self._goal is not None

    @property
    def is_zoomed(self) -> bool:
        return bool(self._framed) or self.zoom is not None

    @property
    def is_rushing(self) -> bool:
        """Whether the board is gliding too fast for a cell to be aimed at."""
        return self._goal is not None and math.dist(self._center, self._goal) > _RUSHING_CELLS

    def aim(self, space: Rect, scale: float, is_upright: bool, largest_fit: float) -> None:
        """Show the board within `space`, at `scale` device pixels a unit.

        Its cells grow to fill the space, but past `largest_fit` only if the player zooms.
        """
        wanted = space, scale, is_upright, largest_fit
        if wanted != (self._space, self._scale, self.is_upright, self._largest_fit):
            self._space, self._scale, self.is_upright, self._largest_fit = wanted
            self._lay_out()
            if self._framed:
                self.frame(self._framed)

    # From the board to the screen and back

    def turned(self, x: float, y: float) -> Point:
        """A point of the board as a column and a row."""
        return (self._height - y, x) if self.is_upright else (x, y)

    def board_step(self, right: float, down: float) -> Point:
        """A move across the screen as one across the board."""
        return (down, -right) if self.is_upright else (right, down)

    def locate(self, x: float, y: float) -> Point:
        column, row = self.turned(x, y)
        return self.grid.x + column * self.cell_size, self.grid.y + row * self.cell_size

    def rect_of(self, x: int, y: int, width: int = 1, height: int = 1) -> Rect:
        """Where a cell lies, or a block of them."""
        if self.is_upright:
            x, y, width, height = self._height - y - height, x, height, width
        size = self.cell_px / self._scale
        left, top, _width, _height = self.grid
        return quick_rect((left + x * size, top + y * size, width * size, height * size))

    @property
    def first_cell(self) -> Rect:
        """Where column 0 and row 0 meet."""
        return Rect(self.grid.x, self.grid.y, self.cell_size, self.cell_size)

    def columns_and_rows(self, cells: Iterable[tuple[int, int]]) -> Iterable[tuple[int, int]]:
        return [(self._height - 1 - y, x) for x, y in cells] if self.is_upright else cells

    def point_at(self, left: float, top: float) -> Point:
        """The point of the board, or beyond its edge, that lies under a point of the screen."""
        column, row = (left - self.grid.x) / self.cell_size, (top - self.grid.y) / self.cell_size
        return (row, self._height - column) if self.is_upright else (column, row)

    def cell_at(self, left: float, top: float) -> Cell | None:
        # A pixel's corner, divided by the scale and multiplied again, can fall a hair short.
        left_px, top_px = (math.floor(value * self._scale + 1e-6) for value in (left, top))
        if not self.view.contains((left_px + 0.5) / self._scale, (top_px + 0.5) / self._scale):
            return None
        column = (left_px - self._left_px) // self.cell_px
        row = (top_px - self._top_px) // self.cell_px
        return Cell(row, self._height - 1 - column) if self.is_upright else Cell(column, row)

    def cells_in_view(self) -> tuple[range, range]:
        """The values of `x`, and those of `y`, that are at least partly seen."""
        inside = self.view.inset(0.5 / self._scale)
        x0, y0 = self.point_at(inside.x, inside.y)
        x1, y1 = self.point_at(inside.right, inside.bottom)
        return range(int(x0), int(x1) + 1), range(int(min(y0, y1)), int(max(y0, y1)) + 1)

    # Moving

    def drag(self, right: float, down: float) -> None:
        """Move the board by this much on the screen."""
        self._center, self._goal, self._framed = self._center_after(right, down), None, ()
        self._lay_out()

    def glide(self, right: float, down: float) -> None:
        """As `drag`, but slowing to a stop over the next few frames."""
        self._goal = self._within_edges(self._center_after(right, down))

    def reveal(self, *cells: Cell) -> None:
        """Glide, and zoom out, as little as will bring `cells` and those round them into view."""
        if not any(self.overflows):
            return
        block = _block_round(cells)
        if (size := self._size_to_hold(block)) < self.cell_size and len(cells) > 1:
            self._zoom_to(size)
        wanted, view = self.rect_of(*block), self.view
        spare = min(view.width - wanted.width, view.height - wanted.height) / 2
        wanted = wanted.inset(-clamp(spare, 0, _MARGIN * self.cell_size))
        right = max(0, view.x - wanted.x) - max(0, wanted.right - view.right)
        down = max(0, view.y - wanted.y) - max(0, wanted.bottom - view.bottom)
        if right or down:
            self.glide(right, down)

    def frame(self, cells: Sequence[Cell]) -> None:
        """Keep `cells` in the middle, large enough to read, until the player moves the board."""
        self._framed, self._goal = cells, None
        x, y, width, height = block = _block_round(cells)
        self._center = x + width / 2, y + height / 2
        if self._space.width > 0:
            size = min(SMALLEST_FOR_FINGER, self._size_to_hold(block))
            self._zoom_to(self._fit_size() if self._fit_size() >= _START_FOR_MOUSE else size)

    def zoom_by(self, factor: float, left: float, top: float) -> None:
        """Zoom, keeping still what lies under a point of the screen."""
        if not self.view.width:
            return
        fit, before = self._fit_size(), self.cell_size
        zoom = factor * (self.zoom or self._wanted_size() / fit)
        self.zoom = clamp(zoom, self._smallest_size() / fit, max(1, _LARGEST_ZOOM / fit))
        self.cell_px = self._whole_pixels(self._wanted_size())
        growth, (middle_left, middle_top) = self.cell_size / before - 1, self._space.center
        self.drag((middle_left - left) * growth, (middle_top - top) * growth)

    def update(self, elapsed_ms: float) -> None:
        if (goal := self._goal) is None:
            return
        left = 0.5 ** (elapsed_ms / _GLIDE_HALF_LIFE_MS)
        self._center = lerp(goal[0], self._center[0], left), lerp(goal[1], self._center[1], left)
        if math.dist(self._center, goal) < _ARRIVED_CELLS:
            self._center, self._goal = goal, None
        self._place_grid()

    # Laying out

    def _fit_size(self) -> float:
        space = self._space
        fit = min(space.width / self.columns, space.height / self.rows)
        largest = max(self._largest_fit, _START_FOR_FINGER if self.is_for_finger else 0)
        return clamp(fit, 1 / self._scale, largest)

    def _size_to_hold(self, block: tuple[int, int, int, int]) -> float:
        """The cell size at which a block of cells, and one more on each side, fills the space."""
        across, down = map(abs, self.board_step(self._space.width, self._space.height))
        return min(across / (block[2] + 2), down / (block[3] + 2))

    def _zoom_to(self, size: float) -> None:
        steps = math.floor(math.log2(max(1, size / self._fit_size())) * _SIZES_PER_DOUBLING)
        self.zoom = math.exp2(steps / _SIZES_PER_DOUBLING)
        self._lay_out()

    def _smallest_size(self) -> float:
        if self._width * self._height > _MOST_CELLS_IN_VIEW:
            area = self._space.width * self._space.height
            return max(self._fit_size(), math.sqrt(max(0, area) / _MOST_CELLS_IN_VIEW))
        return self._fit_size() if self.is_for_finger else min(self._fit_size(), _START_FOR_MOUSE)

    def _wanted_size(self) -> float:
        fit = self._fit_size()
        if self.zoom is not None:
            steps = round(math.log2(self.zoom) * _SIZES_PER_DOUBLING)
            return max(self._smallest_size(), fit * math.exp2(steps / _SIZES_PER_DOUBLING))
        if self.is_for_finger:
            return fit if fit >= SMALLEST_FOR_FINGER else _START_FOR_FINGER
        smallest = _SMALLEST_FOR_VIEWER if self.is_for_viewer else _SMALLEST_FOR_MOUSE
        return fit if fit >= smallest else _START_FOR_MOUSE

    def _whole_pixels(self, length: float) -> int:
        return max(1, int(length * self._scale + 1e-6))

    def _lay_out(self) -> None:
        self.cell_px = self._whole_pixels(self._wanted_size())
        self._center = self._within_edges(self._center)
        self._goal = self._goal and self._within_edges(self._goal)
        self._place_grid()

    def _place_grid(self) -> None:
        space, scale = self._space, self._scale
        column, row = self.turned(*self._center)
        self._left_px, left, width = self._place(space.x, space.width, self.columns, column)
        self._top_px, top, height = self._place(space.y, space.height, self.rows, row)
        grid = self._left_px, self._top_px, self.columns * self.cell_px, self.rows * self.cell_px
        self.grid = Rect(*(length / scale for length in grid))
        self.view = Rect(left / scale, top / scale, width / scale, height / scale)

    def _place(self, start: float, room: float, cells: int, center: float) -> tuple[int, int, int]:
        """Along one axis, in pixels: where the grid starts, where the view does, and its length."""
        length = cells * self.cell_px
        seen = min(length, self._whole_pixels(room))
        view_start = round((start + room / 2) * self._scale - seen / 2)
        hidden = int(clamp(round(center * self.cell_px - seen / 2), 0, length - seen))
        return view_start - hidden, view_start, seen

    def _center_after(self, right: float, down: float) -> Point:
        dx, dy = self.board_step(right / self.cell_size, down / self.cell_size)
        return self._center[0] - dx, self._center[1] - dy

    def _within_edges(self, center: Point) -> Point:
        across, down = self.board_step(self._space.width, self._space.height)
        reach_x = min(self._width, abs(across) / self.cell_size) / 2
        reach_y = min(self._height, abs(down) / self.cell_size) / 2
        return (
            clamp(center[0], reach_x, self._width - reach_x),
            clamp(center[1], reach_y, self._height - reach_y),
        )


def _block_round(cells: Sequence[Cell]) -> tuple[int, int, int, int]:
    """The x, y, width and height of the smallest block that holds `cells`."""
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


class ScrollBar(NamedTuple):
    #: The strip of the rim that it runs in.
    track: Rect
    thumb: Rect
    #: How far the board moves, right and down, as the thumb moves one unit.
    pull: tuple[float, float]


def scroll_bars(camera: Camera) -> list[ScrollBar]:
    view, grid, bars = camera.view, camera.grid, []
    sideways, up_and_down = camera.overflows
    if sideways:
        track = Rect(view.x, view.bottom, view.width, RIM)
        start, length, pull = _thumb(view.width, grid.width, view.x - grid.x)
        bars.append(ScrollBar(track, track._replace(x=view.x + start, width=length), (pull, 0)))
    if up_and_down:
        track = Rect(view.right, view.y, RIM, view.height)
        start, length, pull = _thumb(view.height, grid.height, view.y - grid.y)
        bars.append(ScrollBar(track, track._replace(y=view.y + start, height=length), (0, pull)))
    return bars


def _thumb(seen: float, whole: float, hidden_before: float) -> tuple[float, float, float]:
    """The start and length of a scroll bar's thumb, and how far it pulls the board."""
    length = max(min(_SHORTEST_THUMB, seen / 2), seen * seen / whole)
    gearing = (whole - seen) / (seen - length)
    return hidden_before / gearing, length, -gearing
