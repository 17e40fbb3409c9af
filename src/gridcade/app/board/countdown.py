"""The "3, 2, 1" before a game that runs by itself goes on."""

from collections.abc import Callable

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.sound import Note, Sound, Wave
from gridcade.ui.text import Align
from gridcade.ui.theme import RADIUS, text_on

_COUNT_FROM = 3
_COUNT_MS = 600
_BEEP = Sound("countdown", (Note(0, 140, 660, 0.2, Wave.TRIANGLE),))


class Countdown:
    """True while it runs."""

    def __init__(self, sound: Callable[[Sound], None]) -> None:
        self._sound = sound
        self._left_ms = 0

    def __bool__(self) -> bool:
        return self._left_ms > 0

    def start(self) -> None:
        self._left_ms = _COUNT_FROM * _COUNT_MS

    def update(self, elapsed_ms: int) -> None:
        left_ms = max(0, self._left_ms - min(elapsed_ms, _COUNT_MS))
        if left_ms // _COUNT_MS != self._left_ms // _COUNT_MS:
            self._sound(_BEEP)
        self._left_ms = left_ms

    def draw(self, ui: Ui, board: Rect) -> None:
        ui.canvas.circle(*board.center, 52, ui.accent)
        self._draw_count(ui, board.centered(100))

    def draw_over_card(self, ui: Ui, card: Rect) -> None:
        ui.canvas.box(card, ui.accent, RADIUS + 2)
        self._draw_count(ui, card.capped(100, 100))

    def _draw_count(self, ui: Ui, rect: Rect) -> None:
        count, left_ms = divmod(self._left_ms - 1, _COUNT_MS)
        ui.heading(str(count + 1), rect, 0.64 * rect.height, text_on(ui.accent), Align.CENTER)
        ui.wake_in(left_ms + 1)
