"""Rendered surfaces, kept within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Surface

# What a surface costs besides its pixels, so that thousands of tiny ones count too.
_OVERHEAD_BYTES = 1024
# Every level brings pictures in sizes of its own, which would otherwise pile up to the budget.
_STALE_FRAMES = 900


@dataclass(slots=True)
class _Entry:
    surface: Surface
    used_in_frame: int

    @property
    def size_bytes(self) -> int:
        return 4 * self.surface.width * self.surface.height + _OVERHEAD_BYTES


class SurfaceCache:
    """Each new render pushes out the stale ones, and then the least recently used."""

    def __init__(self, megabytes: int) -> None:
        #: Its owner counts the frames.
        self.frame = 0
        self._free_bytes = megabytes << 20
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()

    def get(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        entry = self._entries.get(key)
        if entry is not None:
            entry.used_in_frame = self.frame
            self._entries.move_to_end(key)
            return entry.surface
        entry = _Entry(render(), self.frame)
        self._free_bytes -= entry.size_bytes
        self._make_room()
        self._entries[key] = entry
        return entry.surface

    def discard(self, is_unwanted: Callable[[Hashable], bool]) -> None:
        for key in list(filter(is_unwanted, self._entries)):
            self._free_bytes += self._entries.pop(key).size_bytes

    def _make_room(self) -> None:
        while self._entries:
            oldest = next(iter(self._entries.values()))
            if self._free_bytes >= 0 and self.frame - oldest.used_in_frame < _STALE_FRAMES:
                return
            self._free_bytes += self._entries.popitem(last=False)[1].size_bytes
