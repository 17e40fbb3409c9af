"""Rectangles, and the cuts that lay a screen out. Lengths are in layout units."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Rect":
        """The rectangle centred on a point; a square unless `height` is given."""
        height = width if height is None else height
        return quick_rect((x - width / 2, y - height / 2, width, height))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def is_portrait(self) -> bool:
        return self.height > self.width

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlap(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def moved(self, dx: float, dy: float) -> "Rect":
        return quick_rect((self.x + dx, self.y + dy, self.width, self.height))

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return quick_rect((self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy))

    def centered(self, width: float, height: float | None = None) -> "Rect":
        return Rect.around(*self.center, width, height)

    def capped(self, width: float, height: float) -> "Rect":
        """The middle of this rectangle, no larger than the given size."""
        return self.centered(min(self.width, width), min(self.height, height))

    def fit(self, aspect: float) -> "Rect":
        """The largest centred rectangle whose width is `aspect` times its height."""
        width = min(self.width, self.height * aspect)
        return self.centered(width, width / aspect)

    # Each cut returns the strip, then what is left after a gap.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, whole = self
        rest = quick_rect((x, y + height + gap, width, whole - height - gap))
        return quick_rect((x, y, width, height)), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, whole, height = self
        rest = quick_rect((x + width + gap, y, whole - width - gap, height))
        return quick_rect((x, y, width, height)), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / max(1, count)
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / max(1, count)
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]


#: A `Rect` in a third of the usual time, for code that makes hundreds in a frame.
quick_rect: Callable[[tuple[float, float, float, float]], Rect] = partial(tuple.__new__, Rect)
