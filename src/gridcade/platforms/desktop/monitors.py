"""The monitors: where each one lies, and how often to draw on it."""

from typing import NamedTuple

import pygame
from pygame import Rect

# The games tick 60 times a second, and a 59.94 Hz monitor says that it has 59.
_SMOOTH_HZ = 59
_USUAL_HZ = 60


class Monitor(NamedTuple):
    area: Rect
    #: 0 if it does not say.
    refresh_hz: int

    @property
    def frame_ms(self) -> float:
        """A whole number of refreshes, so that motion is even, and as many as still look smooth."""
        hertz = self.refresh_hz or _USUAL_HZ
        return max(1, hertz // _SMOOTH_HZ) * 1000 / hertz


def find_monitors() -> list[Monitor]:
    """The main one comes first."""
    sizes, rates = pygame.display.get_desktop_sizes(), pygame.display.get_desktop_refresh_rates()
    return [
        Monitor(Rect(_corner(index, size) if len(sizes) > 1 else (0, 0), size), hertz)
        for index, (size, hertz) in enumerate(zip(sizes, rates, strict=True))
    ]


def monitor_at(monitors: list[Monitor], point: tuple[int, int]) -> Monitor | None:
    return next((monitor for monitor in monitors if monitor.area.collidepoint(point)), None)


def _corner(index: int, size: tuple[int, int]) -> tuple[int, int]:
    """pygame does not say where a monitor lies, but it can centre a hidden window on one."""
    centred = pygame.WINDOWPOS_CENTERED | index
    probe = pygame.Window(size=size, position=(centred, centred), hidden=True)
    corner = probe.position
    probe.destroy()
    return corner
