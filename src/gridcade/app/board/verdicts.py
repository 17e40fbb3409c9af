"""How a judge's verdicts are named and coloured."""

from collections.abc import Mapping

from gridcade.core.judge import Verdict
from gridcade.core.phrase import Phrase
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, SMALL, TIGHT, text_on
from gridcade.ui.translation import say

_GREEN, _BLUE, _ORANGE, _RED = "#4ade9a", "#7fb4ff", "#ffa94d", "#e8455c"
_CHIP_HEIGHT = 24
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
    return _draw_chip(ui, row, name_of(verdict), color_of(verdict), GAP).cut_left(TIGHT)[1]


def draw_counts(ui: Ui, rect: Rect, counts: Mapping[Verdict, int]) -> None:
    """A coloured label for each verdict, in as few rows as will do."""
    lines: list[list[tuple[str, str]]] = []
    room = 0.0
    for verdict, count in counts.items():
        text = f"{name_of(verdict)} ×{count}"
        width = _chip_width(ui, text, SMALL)
        if width > room:
            lines.append([])
            room = rect.width
        lines[-1].append((text, color_of(verdict)))
        room -= width + TIGHT
    block = rect.capped(rect.width, len(lines) * (_CHIP_HEIGHT + TIGHT) - TIGHT)
    for line, row in zip(lines, block.rows(len(lines), TIGHT), strict=True):
        for text, color in line:
            row = _draw_chip(ui, row, text, color, SMALL)


def _chip_width(ui: Ui, text: str, margin: float) -> float:
    return ui.text_width(text, FINE, Face.DISPLAY) + 2 * margin


def _draw_chip(ui: Ui, row: Rect, text: str, color: str, margin: float) -> Rect:
    chip, rest = row.cut_left(_chip_width(ui, text, margin), TIGHT)
    ui.canvas.box(chip, color, chip.height / 2)
    ui.heading(text, chip, FINE, text_on(color), Align.CENTER)
    return rest
