"""The chart on a Rush's result card: its points over time, against another game's."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gridcade.scenes.chomp.art import stroke
from gridcade.scenes.rival import RIVAL_COLOR
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, RADIUS, SMALL, TIGHT
from gridcade.ui.translation import _, clock_text
from gridcade.ui.widgets import name_text

#: The score at each whole second.
Curve = tuple[int, ...]

_SWATCH = 16
_MINUTE_S = 60
_DASH = 'stroke-dasharray="2 5"'


class OtherGame(NamedTuple):
    curve: Curve
    #: Empty for the player's own best game.
    challenger: str = ""


def draw_chart(ui: Ui, rect: Rect, own: Curve, other: OtherGame | None) -> None:
    """The other game's line is dotted, so that colour is not needed to tell the two apart."""
    theme, color = ui.theme, ui.theme.legible(ui.accent)
    dotted = other.curve if other else ()
    dot_color = theme.legible(RIVAL_COLOR) if other and other.challenger else theme.text
    ui.canvas.box(rect, theme.well, RADIUS)
    legend, rest = rect.inset(GAP, TIGHT + 1).cut_top(18, 2)
    axis, plot = rest.cut_bottom(14, 1)
    seconds = max(len(own), len(dotted), 2) - 1
    for second in range(0, seconds + 1, _MINUTE_S):
        x = plot.x + plot.width * second / seconds
        ui.canvas.box(Rect(x, plot.y, 1, plot.height), theme.outline, alpha=0.7)
        share = second / seconds
        align = Align.LEFT if share == 0 else Align.RIGHT if share == 1 else Align.CENTER
        label = Rect(x - 40 * align.value, axis.y, 40, axis.height)
        ui.text(clock_text(1000 * second), label, FINE - 2, theme.muted, align)
    size = round(plot.width), round(plot.height)
    picture = _lines(own, dotted, size, color, dot_color)
    ui.canvas.picture(picture, plot.centered(size[0] + 2 * TIGHT, size[1] + 2 * TIGHT))
    left, right = legend.cut_left(legend.width * 0.38)
    _draw_key(ui, left, _("This game"), _swatch(color, ""))
    if other:
        words = other.challenger or _best_text(own[-1], dotted[-1])
        _draw_key(ui, right, words, _swatch(dot_color, _DASH))


def _best_text(score: int, best: int) -> str:
    mark = f"{best:,}"
    return _("Best before: {mark}", mark=mark) if score > best else _("Best: {mark}", mark=mark)


def _draw_key(ui: Ui, rect: Rect, text: str, swatch: Picture) -> None:
    place, words = rect.cut_left(_SWATCH, TIGHT + 2)
    ui.canvas.picture(swatch, place.centered(_SWATCH, SMALL))
    name_text(ui, text, words, FINE - 1, ui.theme.muted)


@lru_cache(maxsize=2)
def _swatch(color: str, style: str) -> Picture:
    return Picture.of_shapes(_SWATCH, SMALL, _line("M1.5 4H15", color, style))


@lru_cache(maxsize=1)
def _lines(own: Curve, dotted: Curve, size: tuple[int, int], color: str, dot_color: str) -> Picture:
    width, height = size
    seconds, top = max(len(own), len(dotted), 2) - 1, max(1, *own, *dotted)

    def path(curve: Sequence[int]) -> str:
        return "M" + "L".join(
            f"{TIGHT + width * second / seconds:.1f} {TIGHT + height * (1 - score / top):.1f}"
            for second, score in enumerate(curve)
        )

    area = f'<path d="{path(own)}V{TIGHT + height}H{TIGHT}Z" fill="{color}" fill-opacity="0.22"/>'
    other = _line(path(dotted), dot_color, _DASH) if dotted else ""
    return Picture.of_shapes(
        width + 2 * TIGHT, height + 2 * TIGHT, area + _line(path(own), color, "") + other
    )


def _line(path: str, color: str, style: str) -> str:
    return stroke(path, color, 2 if style else 2.5).replace("/>", f" {style}/>")
