"""How a judge's verdicts are named and coloured."""

from gridcade.core.judge import Verdict
from gridcade.core.phrase import Phrase
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, SMALL, text_on
from gridcade.ui.translation import say

_GREEN, _BLUE, _ORANGE, _RED = "#4ade9a", "#7fb4ff", "#ffa94d", "#e8455c"
_LOOKS = {
    Verdict.BEST: (Phrase("Best move"), _GREEN),
    Verdict.GOOD: (Phrase("Good move"), _GREEN),
    Verdict.FORCED: (Phrase("No fault"), _BLUE),
    Verdict.INACCURACY: (Phrase("Inaccuracy"), GOLD),
    Verdict.MISTAKE: (Phrase("Mistake"), _ORANGE),
    Verdict.BLUNDER: (Phrase("Blunder"), _RED),
}


def name_of(verdict: Verdict) -> str:
    return say(_LOOKS[verdict][0])


def color_of(verdict: Verdict) -> str:
    return _LOOKS[verdict][1]


def accuracy_color(accuracy: int) -> str:
    return _GREEN if accuracy >= 85 else GOLD if accuracy >= 60 else _ORANGE


def draw_verdict(ui: Ui, row: Rect, verdict: Verdict) -> Rect:
    """A coloured label at the left of `row`. Returns the rest of the row."""
    name, color = name_of(verdict), color_of(verdict)
    chip, rest = row.cut_left(ui.text_width(name, FINE, Face.DISPLAY) + 2 * GAP, SMALL)
    ui.canvas.box(chip, color, chip.height / 2)
    ui.heading(name, chip, FINE, text_on(color), Align.CENTER)
    return rest
