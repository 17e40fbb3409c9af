"""A word or two across the board: praise, a warning or a notice."""

from dataclasses import dataclass

from gridcade.core.phrase import Phrase
from gridcade.scenes.match3.art import picture
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp, overshoot
from gridcade.ui.text import Align
from gridcade.ui.theme import WHITE
from gridcade.ui.translation import say

RIBBON_ASPECT = 400 / 90

_WIDEST = 440
_TEXT_SHADOW = "#7a0f38"
_ENTER_MS = 240
_FADE_MS = 200


@dataclass
class Banner:
    text: Phrase
    length_ms: float = 1000
    age_ms: float = 0

    @property
    def is_over(self) -> bool:
        return self.age_ms >= self.length_ms

    def draw(self, ui: Ui, board: Rect, *, is_discreet: bool) -> None:
        """A discreet banner is small and keeps to the top edge, out of the player's way."""
        width = min(_WIDEST, board.width * 0.8) * (0.6 if is_discreet else 1)
        height = width / RIBBON_ASPECT
        drop = 0 if ui.reduced_motion else 1 - overshoot(self.age_ms / _ENTER_MS)
        depth = height / 4 if is_discreet else board.height * 0.3
        ribbon = Rect.around(board.center[0], board.y + depth + drop * height, width, height)
        with ui.canvas.faded(clamp(min(2 * self.age_ms, self.length_ms - self.age_ms) / _FADE_MS)):
            draw_ribbon(ui, ribbon, say(self.text))
        ui.wake_in(0)


def draw_ribbon(ui: Ui, rect: Rect, text: str) -> None:
    """`rect` has the shape `RIBBON_ASPECT`."""
    words, size = rect.inset(rect.width * 0.13, 0).moved(0, -rect.height * 0.06), rect.height * 0.44
    ui.canvas.picture(picture("ribbon"), rect)
    ui.heading(text, words.moved(0, size * 0.07), size, _TEXT_SHADOW, Align.CENTER)
    ui.heading(text, words, size, WHITE, Align.CENTER)
