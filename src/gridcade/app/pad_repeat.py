"""Makes a controller's held direction repeat, as a keyboard's does by itself."""

from dataclasses import replace

from gridcade.ui.events import FocusLost, Input, Key, Unplugged

_DIRECTIONS = ("PadUp", "PadDown", "PadLeft", "PadRight")
_DELAY_MS = 320
_INTERVAL_MS = 90


class PadRepeat:
    def __init__(self) -> None:
        self._next: Key | None = None

    def watch(self, event: Input) -> None:
        if isinstance(event, Key) and event.code in _DIRECTIONS and event.is_down:
            wait_ms = _INTERVAL_MS if event.is_repeat else _DELAY_MS
            self._next = replace(event, time_ms=event.time_ms + wait_ms, is_repeat=True)
        elif isinstance(event, FocusLost | Unplugged) or self._is_released_by(event):
            self._next = None

    def _is_released_by(self, event: Input) -> bool:
        held = self._next
        if held is None or not isinstance(event, Key):
            return False
        return (event.code, event.pad) == (held.code, held.pad)

    def due(self, now_ms: int) -> Key | None:
        if self._next is None or now_ms < self._next.time_ms:
            return None
        return replace(self._next, time_ms=now_ms)

    def wake_ms(self, now_ms: int) -> int | None:
        return None if self._next is None else self._next.time_ms - now_ms
