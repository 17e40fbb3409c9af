"""Rendered surfaces, kept within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

# What a surface costs besides its pixels, so that thousands of tiny ones count too.
_OVERHEAD_BYTES = 1024


class SurfaceCache:
    """Drops the least recently used first."""

    def __init__(self, megabytes: int) -> None:
        self._free_bytes = megabytes << 20
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = render()
        self._free_bytes -= _size_of(surface)
        while self._free_bytes < 0 and self._surfaces:
            self._free_bytes += _size_of(self._surfaces.popitem(last=False)[1])
        self._surfaces[key] = surface
        return surface


def _size_of(surface: Surface) -> int:
    return 4 * surface.width * surface.height + _OVERHEAD_BYTES
