"""The cards that show a scene's stats."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from gridcade.app.board.layout import PlayLayout
from gridcade.scenes.hud import Stat, Token
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, art, icon
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, PAD, RADIUS, SMALL, TIGHT, TITLE, mix
from gridcade.ui.widgets import card, progress_bar

_STAT_HEIGHT = 100
_ROOMY = 80
_SHADOW_REACH = 24
#: Of a token's count, in sizes of its picture.
_COUNT_SIZE = 0.56


def draw_stat_cards(ui: Ui, layout: PlayLayout, stats: Sequence[Stat]) -> list[Rect]:
    """Draw the empty cards, which are still, and return their places."""
    places = _stat_places(layout.stats, layout.is_strip, _shares(stats))

    def paint() -> None:
        for place in places:
            card(ui, place, RADIUS + 2)

    def draw() -> None:
        area = layout.stats.inset(-_SHADOW_REACH).overlap(ui.window)
        ui.canvas.layer("stat cards", area, places, paint, opaque=True)

    ui.canvas.repeat("stat cards", places, draw)
    return places


def draw_stats(ui: Ui, places: Sequence[Rect], stats: Sequence[Stat]) -> None:
    def draw() -> None:
        for index, (stat, place) in enumerate(zip(stats, places, strict=True)):
            ui.canvas.layer(f"stat {index}", place, stat, partial(_draw_stat, ui, stat, place))

    ui.canvas.repeat("stats", (places, stats), draw)


def draw_stat_strip(ui: Ui, rect: Rect, stats: Sequence[Stat]) -> None:
    """Cards and stats in a row, for a screen with a layout of its own."""
    places = _stat_places(rect, True, _shares(stats))
    for place in places:
        card(ui, place, RADIUS + 2)
    draw_stats(ui, places, stats)


def place_of_token(
    ui: Ui, places: Sequence[Rect], stats: Sequence[Stat], picture: Picture
) -> Rect | None:
    for stat, place in zip(stats, places, strict=True):
        pictures = [token.picture for token in stat.tokens]
        if picture in pictures:
            in_card = list(_token_places(ui, stat.tokens, _parts_of(stat, place).body))
            return in_card[pictures.index(picture)][0]
    return None


def _shares(stats: Sequence[Stat]) -> tuple[float, ...]:
    """How a strip's width is divided among the cards."""
    return tuple(max(1, 0.62 * len(stat.tokens) * _has_counts(stat)) for stat in stats)


@lru_cache(maxsize=4)
def _stat_places(area: Rect, is_strip: bool, shares: tuple[float, ...]) -> list[Rect]:
    gaps = max(0, len(shares) - 1)
    if not is_strip:
        gap = GAP if area.height > 400 else SMALL - 2
        height = min(area.height, len(shares) * _STAT_HEIGHT + gaps * gap)
        return area._replace(height=height).rows(len(shares), gap)
    unit, places = (area.width - gaps * 6) / sum(shares), []
    for share in shares:
        place, area = area.cut_left(share * unit, 6)
        places.append(place)
    return places


def _has_counts(stat: Stat) -> bool:
    return any(token.text or token.is_done for token in stat.tokens)


class _Parts(NamedTuple):
    label: Rect
    body: Rect
    bar: Rect | None


def _parts_of(stat: Stat, rect: Rect) -> _Parts:
    is_roomy, bar = rect.height >= _ROOMY, None
    inner = rect.inset(min(PAD, rect.width / 12), GAP) if is_roomy else rect.inset(SMALL, TIGHT + 1)
    if stat.progress is not None:
        bar, inner = inner.cut_bottom(8 if is_roomy else 5, TIGHT if is_roomy else 1)
        bar = bar.moved(0, 0 if is_roomy else -2)
    if rect.height < 52:
        label, body = inner.columns(2, TIGHT)
    else:
        label, body = inner.cut_top(18 if is_roomy else 14, 3 if stat.tokens else 0)
    return _Parts(label, body, bar)


def _draw_stat(ui: Ui, stat: Stat, rect: Rect) -> None:
    label, body, bar = _parts_of(stat, rect)
    if bar:
        _draw_progress(ui, bar, stat.progress or 0, stat.milestones)
    size = FINE + 1 if rect.height >= _ROOMY else FINE - 1
    ui.text(stat.label, label, size, ui.theme.muted, Align.CENTER)
    if stat.tokens:
        _draw_tokens(ui, stat.tokens, body)
    else:
        color = ui.theme.bad if stat.is_urgent else None
        # Text shrinks only so far by itself, and a long score must not be cut short.
        fitting = min(TITLE, body.height * 0.78, 2.2 * body.width / max(1, len(stat.value)))
        ui.heading(stat.value, body, fitting, color, Align.CENTER)


def _draw_progress(ui: Ui, bar: Rect, progress: float, milestones: Sequence[float]) -> None:
    progress_bar(ui, bar, progress)
    size = bar.height * 2.2
    rightmost = bar.right - size / 2
    for milestone in reversed(milestones):
        x = min(rightmost, bar.x + bar.width * milestone)
        rightmost = x - size
        star = (
            art("star")
            if progress >= milestone
            else icon("star", mix(ui.theme.outline, ui.theme.muted, 0.35))
        )
        ui.canvas.picture(icon("star", ui.theme.card), Rect.around(x, bar.center[1], size + 4))
        ui.canvas.picture(star, Rect.around(x, bar.center[1], size))


def _token_places(ui: Ui, tokens: Sequence[Token], rect: Rect) -> Iterator[tuple[Rect, Rect]]:
    """Where each picture goes, and its count: after it or, if the row is crowded, under it."""
    # Widths are in picture sizes. Digits are taken at their widest, so the row does not jitter.
    digit = ui.text_width("0", 100, Face.DISPLAY) / 100 * _COUNT_SIZE
    counts = [0.6 if token.is_done else digit * len(token.text) for token in tokens]
    widths = [1 + count + 0.1 * bool(count) for count in counts]
    gap = 0.32 if any(counts) else 0.12
    whole = sum(widths) + gap * (len(tokens) - 1)
    size = min(rect.height, 42, rect.width / whole)
    if any(counts) and len(tokens) > 1 and rect.width / len(tokens) < 1.9 * rect.height:
        stacked = min(rect.height * 0.74, rect.width / len(tokens) / max(1.1, *counts))
        for count, column in zip(counts, rect.columns(len(tokens)), strict=True):
            x, height = column.center[0], stacked * 0.9
            under = Rect.around(x, rect.y + stacked * 1.24, count * height, height)
            yield Rect.around(x, rect.y + stacked / 2, stacked), under
        return
    rest = rect.centered(size * whole, size)
    for width in widths:
        place, rest = rest.cut_left(size * width, size * gap)
        yield place.cut_left(size, size * 0.1)


def _draw_tokens(ui: Ui, tokens: Sequence[Token], rect: Rect) -> None:
    for token, (picture, count) in zip(tokens, _token_places(ui, tokens, rect), strict=True):
        ui.canvas.picture(token.picture, picture)
        if token.is_done:
            ui.canvas.picture(icon("check", ui.theme.good), count.centered(count.width))
        elif token.text:
            ui.heading(
                token.text, count._replace(width=count.width + 2), count.height * _COUNT_SIZE
            )
