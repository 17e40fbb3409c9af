"""Charts: a line of recent results, a graph of one game, and a gauge."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, PAD, RADIUS, SMALL, TIGHT

_LABEL_WIDTH = 66


def draw_chart(
    ui: Ui,
    rect: Rect,
    marks: Sequence[int],
    best: int | None,
    label: Callable[[int], str],
    too_few: str,
    scale: tuple[int, int] | None = None,
) -> None:
    """`scale` is the bottom and the height of the axis, if the marks should not choose them."""
    ui.canvas.box(rect, ui.theme.well, RADIUS, 0.7)
    if len(marks) < 2:
        ui.paragraph(too_few, rect.inset(PAD), 14, ui.theme.muted, Align.CENTER)
        return
    labels, plot = rect.inset(GAP, PAD + 2).cut_left(_LABEL_WIDTH, GAP)
    plot = plot.cut_right(SMALL)[1]
    low, span = scale or _round_scale(min(marks), max(marks))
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


class Mark(NamedTuple):
    """A dot on a graph. Both ways, a graph runs from 0 to 1."""

    x: float
    y: float
    color: str
    is_chosen: bool = False


def draw_graph(
    ui: Ui, rect: Rect, title: str, points: Sequence[tuple[float, float]], marks: Sequence[Mark]
) -> Rect:
    """A filled line through `points`, from left to right. Returns the area that they span."""
    ui.canvas.box(rect, ui.theme.card, RADIUS)
    if rect.height > 80:
        words, plot = rect.inset(GAP, SMALL).cut_top(PAD + 2, TIGHT)
    else:
        words, plot = rect.inset(GAP, SMALL).cut_left(_LABEL_WIDTH - SMALL, SMALL)
    ui.paragraph(title, words, FINE - 1, ui.theme.muted)
    if len(points) > 1:
        size = round(plot.width), round(plot.height)
        picture = _filled_line(tuple(points), size, ui.theme.legible(ui.accent))
        ui.canvas.picture(picture, plot.centered(size[0] + 2 * TIGHT, size[1] + 2 * TIGHT))
    for mark in sorted(marks, key=lambda each: each.is_chosen):
        x, y = plot.x + mark.x * plot.width, plot.bottom - mark.y * plot.height
        if mark.is_chosen:
            ui.canvas.box(Rect(x - 1, plot.y, 2, plot.height), ui.theme.text, 1, 0.5)
        radius = 6 if mark.is_chosen else 4.5
        ui.canvas.circle(x, y, radius + 2, ui.theme.text if mark.is_chosen else ui.theme.card)
        ui.canvas.circle(x, y, radius, mark.color)
    return plot


@lru_cache(maxsize=1)
def _filled_line(
    points: tuple[tuple[float, float], ...], size: tuple[int, int], color: str
) -> Picture:
    width, height = size
    corners = [(TIGHT + x * width, TIGHT + (1 - y) * height) for x, y in points]
    line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners)
    area = f"{line}V{TIGHT + height}H{corners[0][0]:.1f}Z"
    return Picture.of_shapes(
        width + 2 * TIGHT,
        height + 2 * TIGHT,
        f'<path d="{area}" fill="{color}" fill-opacity="0.22"/>'
        f'<path d="{line}" fill="none" stroke="{color}" stroke-width="2" stroke-linejoin="round"'
        ' stroke-linecap="round"/>',
    )


def draw_gauge(ui: Ui, square: Rect, share: float, color: str, value: str, label: str) -> None:
    """A ring that is `share` full, round a figure."""
    ui.canvas.picture(_ring(round(share * 100), color, ui.theme.well), square)
    side = square.height
    ui.heading(
        value,
        square.centered(side * 0.7, side * 0.4).moved(0, -side * 0.06),
        side * 0.34,
        align=Align.CENTER,
    )
    words = square.centered(side * 0.62, side * 0.2).moved(0, side * 0.19)
    ui.text(label, words, min(FINE, side * 0.125), ui.theme.muted, Align.CENTER)


@lru_cache(maxsize=4)
def _ring(percent: int, color: str, track: str) -> Picture:
    angle = math.tau * min(percent, 99.9) / 100
    end = f"{500 + 450 * math.sin(angle):.1f} {500 - 450 * math.cos(angle):.1f}"
    stroke = 'fill="none" stroke-width="90" stroke-linecap="round"'
    arc = f'<path d="M500 50A450 450 0 {percent > 50:d} 1 {end}" stroke="{color}" {stroke}/>'
    ring = f'<circle cx="500" cy="500" r="450" stroke="{track}" {stroke}/>'
    return Picture.of_shapes(1000, 1000, ring + arc * (percent > 0))
