"""Things that are on the board for a set time."""

from dataclasses import dataclass, field

from gridcade.scenes.match3.motions import Motion, Point, Stance
from gridcade.scenes.match3.placement import Placement
from gridcade.ui.canvas import Canvas
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import ease_in, ease_in_out, lerp
from gridcade.ui.picture import Picture
from gridcade.ui.theme import WHITE

# A platform keeps each scaled copy of a picture, so coarse steps let many pieces share a few.
_SCALE_STEPS = 12


@dataclass(slots=True)
class Sprite:
    """A square picture in motion. Until it starts, it holds the motion's first stance."""

    picture: Picture
    motion: Motion
    start_ms: float
    end_ms: float
    cells_wide: float = 1
    _first: Stance = field(init=False)

    def __post_init__(self) -> None:
        self._first = self.motion(0)

    def draw(self, canvas: Canvas, placement: Placement, now_ms: float) -> None:
        if now_ms <= self.start_ms:
            x, y, scale, alpha, squash, degrees = self._first
        else:
            progress = (now_ms - self.start_ms) / (self.end_ms - self.start_ms)
            x, y, scale, alpha, squash, degrees = self.motion(progress)
            scale = round(scale * _SCALE_STEPS) / _SCALE_STEPS
            squash = round(squash * _SCALE_STEPS) / _SCALE_STEPS
        place = placement.square(x, y, self.cells_wide)
        canvas.picture(self.picture, place, alpha, scale, degrees, squash)


@dataclass(slots=True)
class Beam:
    """A bar of light that shoots both ways along a row or a column, then thins away."""

    origin: Point
    is_row: bool
    tint: str
    cells_per_ms: float
    start_ms: float
    end_ms: float

    def draw(self, canvas: Canvas, placement: Placement, now_ms: float) -> None:
        progress = (now_ms - self.start_ms) / (self.end_ms - self.start_ms)
        grid = placement.grid
        length = 2 * placement.cell_size * self.cells_per_ms * (now_ms - self.start_ms)
        girth = placement.cell_size * (1 - ease_in(progress))
        x, y = placement.square(*self.origin).center
        for color, share, alpha in ((self.tint, 0.6, 0.6), (WHITE, 0.22, 1)):
            size = (length, girth * share) if self.is_row else (girth * share, length)
            canvas.box(Rect.around(x, y, *size).overlap(grid), color, alpha=alpha)


@dataclass(slots=True)
class Flight:
    """A goal's picture on its way from the board to that goal's count."""

    picture: Picture
    start: Point
    start_ms: float
    end_ms: float

    def draw(self, canvas: Canvas, placement: Placement, now_ms: float, goal: Rect) -> None:
        progress = (now_ms - self.start_ms) / (self.end_ms - self.start_ms)
        if progress < 0:
            return
        cell, amount = placement.square(*self.start), ease_in_out(progress)
        # It keeps its height at first, so that its way is a curve.
        x, y = lerp(cell.x, goal.x, amount), lerp(cell.y, goal.y, amount * amount)
        size = lerp(cell.width, goal.width, amount)
        scale = round(size / cell.width * _SCALE_STEPS) / _SCALE_STEPS
        canvas.picture(self.picture, Rect(x, y, size, size).centered(cell.width), scale=scale)
