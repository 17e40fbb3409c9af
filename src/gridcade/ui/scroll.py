"""How far an area has been scrolled, and its glide after a flick."""

from dataclasses import dataclass

from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp

_REVEAL_MARGIN = 16
_GLIDE_HALF_LIFE_MS = 180
_SLOWEST_GLIDE = 0.02


@dataclass
class Scroll:
    rect: Rect
    content_height: float = 0
    offset: float = 0
    #: Units a millisecond, left over from a flick.
    speed: float = 0

    @property
    def limit(self) -> float:
        return max(0, self.content_height - self.rect.height)

    def move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self.limit)

    def glide(self, elapsed_ms: float) -> None:
        self.move(self.speed * elapsed_ms)
        self.speed *= 0.5 ** (elapsed_ms / _GLIDE_HALF_LIFE_MS)
        if abs(self.speed) < _SLOWEST_GLIDE or self.offset in (0, self.limit):
            self.speed = 0

    def reveal(self, rect: Rect) -> None:
        self.move(max(0, rect.bottom + _REVEAL_MARGIN - self.rect.bottom))
        self.move(min(0, rect.y - _REVEAL_MARGIN - self.rect.y))
