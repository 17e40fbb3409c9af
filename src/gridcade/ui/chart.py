"""A small line chart of recent scores or times."""

from collections.abc import Callable, Sequence
from itertools import count

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, PAD, RADIUS, SMALL
from gridcade.ui.translation import _

_LABEL_WIDTH = 66


def draw_chart(
    ui: Ui, rect: Rect, marks: Sequence[int], best: int | None, label: Callable[[int], str]
) -> None:
    ui.canvas.box(rect, ui.theme.well, RADIUS, 0.7)
    if len(marks) < 2:
        words = _("Your progress is charted here after two unassisted results.")
        ui.paragraph(words, rect.inset(PAD), 14, ui.theme.muted, Align.CENTER)
        return
    labels, plot = rect.inset(GAP, PAD + 2).cut_left(_LABEL_WIDTH, GAP)
    plot = plot.cut_right(SMALL)[1]
    low, span = _round_scale(min(marks), max(marks))
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.height
        ui.canvas.box(Rect(plot.x, y, plot.width, 1), ui.theme.outline, alpha=0.7)
        place = Rect(labels.x, y - 8, labels.width, 16)
        ui.text(label(round(low + share * span)), place, FINE - 1, ui.theme.muted, Align.RIGHT)
    step = plot.width / (len(marks) - 1)
    points = [
        (plot.x + index * step, plot.bottom - (mark - low) / span * plot.height)
        for index, mark in enumerate(marks)
    ]
    ui.canvas.line(points, ui.accent, 2.5)
    for mark, point in zip(marks, points, strict=True):
        ui.canvas.circle(*point, *((6, GOLD) if mark == best else (3.5, ui.accent)))


def _round_scale(lowest: int, highest: int) -> tuple[int, int]:
    """The bottom and the height of an axis whose ends and middle are round numbers."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    return next(
        (lowest // step * step, 2 * step)
        for step in steps
        if (lowest // step + 2) * step >= highest
    )
