"""Keeps the second half of a double tap from acting on whatever the first half brought up."""

import math
from typing import NamedTuple

from gridcade.ui.controls import Controls
from gridcade.ui.events import Pointer, PointerPhase

DOUBLE_TAP_MS = 350
DOUBLE_TAP_REACH = 24


class _Tap(NamedTuple):
    release: Pointer
    controls: Controls
    control_id: str


class DoubleTapGuard:
    def __init__(self) -> None:
        self._last: _Tap | None = None

    def watch(self, event: Pointer, controls: Controls) -> None:
        """Call before `controls` handle the event."""
        if event.phase is PointerPhase.UP and controls.pressed:
            self._last = _Tap(event, controls, controls.pressed)

    def blocks(self, event: Pointer, controls: Controls) -> bool:
        """The same button may be pressed again at once, but nothing that has taken its place."""
        if self._last is None or event.phase is not PointerPhase.DOWN:
            return False
        release, earlier, control_id = self._last
        is_soon = event.time_ms - release.time_ms < DOUBLE_TAP_MS
        is_near = math.dist((event.x, event.y), (release.x, release.y)) < DOUBLE_TAP_REACH
        same = controls.drawn.get(control_id) if controls is earlier else None
        return is_soon and is_near and not (same and same.is_at(release.x, release.y))
