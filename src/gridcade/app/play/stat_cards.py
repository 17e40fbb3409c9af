"""The cards that show a scene's stats."""

from collections.abc import Sequence
from functools import partial

from gridcade.app.play.layout import PlayLayout
from gridcade.scenes.hud import Stat, Token
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, PAD, RADIUS, SMALL, TIGHT, TITLE
from gridcade.ui.widgets import card, progress_bar

_STAT_HEIGHT = 100
_SHADOW_REACH = 24


def draw_stat_cards(ui: Ui, layout: PlayLayout, stats: Sequence[Stat]) -> list[Rect]:
    """Draw the empty cards, which are still, and return their places."""
    places = _stat_places(layout, stats)

    def paint() -> None:
        for place in places:
            card(ui, place, RADIUS + 2)

    area = layout.stats.inset(-_SHADOW_REACH).overlap(ui.window)
    ui.canvas.layer("stat cards", area, tuple(places), paint, opaque=True)
    return places


def draw_stats(ui: Ui, places: Sequence[Rect], stats: Sequence[Stat]) -> None:
    for index, (stat, place) in enumerate(zip(stats, places, strict=True)):
        ui.canvas.layer(f"stat {index}", place, stat, partial(_draw_stat, ui, stat, place))


def _stat_places(layout: PlayLayout, stats: Sequence[Stat]) -> list[Rect]:
    area, gaps = layout.stats, max(0, len(stats) - 1)
    if not layout.is_strip:
        gap = GAP if area.height > 400 else SMALL - 2
        height = min(area.height, len(stats) * _STAT_HEIGHT + gaps * gap)
        return area._replace(height=height).rows(len(stats), gap)
    shares = [max(1, 0.62 * len(stat.tokens) if _has_counts(stat) else 1) for stat in stats]
    unit, places = (area.width - gaps * 6) / sum(shares), []
    for share in shares:
        place, area = area.cut_left(share * unit, 6)
        places.append(place)
    return places


def _has_counts(stat: Stat) -> bool:
    return any(token.text or token.is_done for token in stat.tokens)


def _draw_stat(ui: Ui, stat: Stat, rect: Rect) -> None:
    is_roomy = rect.height >= 80
    inner = rect.inset(min(PAD, rect.width / 12), GAP) if is_roomy else rect.inset(SMALL, TIGHT + 1)
    if stat.progress is not None:
        bar, inner = inner.cut_bottom(8 if is_roomy else 5, TIGHT if is_roomy else 1)
        _draw_progress(ui, bar, stat.progress, stat.milestones)
    if rect.height < 52:
        label, body = inner.columns(2, TIGHT)
    else:
        label, body = inner.cut_top(18 if is_roomy else 14)
    ui.text(stat.label, label, FINE + 1 if is_roomy else FINE - 1, ui.theme.muted, Align.CENTER)
    if stat.tokens:
        _draw_tokens(ui, stat.tokens, body)
    else:
        color = ui.theme.bad if stat.is_urgent else None
        ui.heading(stat.value, body, min(TITLE, body.height * 0.78), color, Align.CENTER)


def _draw_progress(ui: Ui, bar: Rect, progress: float, milestones: Sequence[float]) -> None:
    progress_bar(ui, bar, progress)
    for milestone in milestones:
        color = GOLD if progress >= milestone else ui.theme.outline
        x = bar.x + bar.height + (bar.width - 2 * bar.height) * min(1, milestone)
        ui.canvas.picture(icon("star", color), Rect.around(x, bar.center[1], bar.height * 2.3))


def _draw_tokens(ui: Ui, tokens: Sequence[Token], rect: Rect) -> None:
    """Each picture is followed by its count, and the row shrinks to fit."""
    text_size = 0.56
    # Widths are in picture sizes. Digits are taken at their widest, so the row does not jitter.
    digit = ui.text_width("0", 100, Face.DISPLAY) / 100 * text_size
    counts = [0.6 if token.is_done else digit * len(token.text) for token in tokens]
    widths = [1 + count + (0.3 if count else 0.12) for count in counts]
    size = min(rect.height, 42, rect.width / sum(widths))
    rest = rect.centered(size * sum(widths), size)
    for token, width in zip(tokens, widths, strict=True):
        place, rest = rest.cut_left(size * width)
        picture, count = place.inset(size * 0.06, 0).cut_left(size)
        ui.canvas.picture(token.picture, picture)
        if token.is_done:
            ui.canvas.picture(icon("check", ui.theme.good), count.centered(size * 0.6))
        elif token.text:
            ui.heading(token.text, count.inset(-1), size * text_size, align=Align.CENTER)
