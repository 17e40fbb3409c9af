"""The coach, and the bubble that it speaks in."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, art
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, GAP, RADIUS, SMALL, TIGHT, mix

_LOWEST_BUBBLE = 40
_LOWEST_COLUMN = 200
_LOWEST_ROW = 84
_WIDEST_ROW = 520
_LARGEST_COACH = 120
_COACH_IN_A_ROW = 80
_TAIL_SIZE = (24, 12)

#: The height that the bubble needs at a given width.
_HeightAt = Callable[[float], float]


class _Speech(NamedTuple):
    """Where the bubble and the coach go. A long sentence leaves no room for the coach."""

    bubble: Rect
    coach: Rect | None = None
    tail: Rect | None = None
    tail_degrees: int = 0


def draw_coach_corner(ui: Ui, rect: Rect, caption: str, tip: str) -> None:
    """Where there is room, the coach itself shows, and offers a tip while there is no caption."""
    is_portrait = ui.safe_area.is_portrait
    if rect.height < (_LOWEST_ROW if is_portrait else _LOWEST_COLUMN):
        if caption:
            _draw_bare_caption(ui, rect, caption)
    elif caption or tip:
        arrange = _in_a_row if is_portrait else _in_a_column
        _draw_speech(ui, arrange, rect, caption or tip, is_tip=not caption)


def _draw_bare_caption(ui: Ui, rect: Rect, caption: str) -> None:
    size, padding = (BODY, GAP) if rect.height > 130 else (BODY - 2, TIGHT)
    height = _bubble_height(ui, caption, rect.width, size, padding)
    # A long sentence grows upwards, over the board's edge, rather than shrink past reading.
    bubble = Rect(rect.x, min(rect.y, rect.bottom - height), rect.width, height)
    bubble = bubble.overlap(ui.safe_area)
    _draw_bubble(ui, bubble, *_colors(ui, is_tip=False))
    ui.paragraph(caption, bubble.inset(GAP, padding), size, align=Align.CENTER)


def _in_a_column(rect: Rect, height_at: _HeightAt) -> _Speech:
    height = min(rect.height, height_at(rect.width))
    coach, rest = rect.cut_top(min(_LARGEST_COACH, rect.height * 0.3), GAP)
    if height > rest.height:
        return _Speech(rect.cut_top(height)[0])
    bubble = rest.cut_top(height)[0]
    return _Speech(bubble, coach, Rect.around(bubble.center[0], bubble.y - 3, *_TAIL_SIZE))


def _in_a_row(rect: Rect, height_at: _HeightAt) -> _Speech:
    row = rect.capped(_WIDEST_ROW, rect.height)
    coach, rest = row.cut_left(_COACH_IN_A_ROW, SMALL)
    if (height := height_at(rest.width)) > rest.height:
        return _Speech(row.capped(row.width, height_at(row.width)))
    bubble = rest.capped(rest.width, height)
    tail = Rect.around(bubble.x - 3, bubble.center[1], *_TAIL_SIZE)
    return _Speech(bubble, coach, tail, tail_degrees=270)


def _draw_speech(
    ui: Ui, arrange: Callable[[Rect, _HeightAt], _Speech], rect: Rect, text: str, *, is_tip: bool
) -> None:
    size = BODY - 1 if is_tip or ui.safe_area.is_portrait else BODY
    speech = arrange(rect, lambda width: _bubble_height(ui, text, width, size, GAP))

    def paint() -> None:
        fill, edge = _colors(ui, is_tip=is_tip)
        _draw_bubble(ui, speech.bubble, fill, edge)
        if speech.coach and speech.tail:
            ui.canvas.picture(art("coach"), speech.coach.fit(1))
            ui.canvas.picture(_tail(fill, edge), speech.tail, degrees=speech.tail_degrees)
        ink = ui.theme.muted if is_tip else ui.theme.text
        ui.paragraph(text, speech.bubble.inset(GAP, SMALL), size, ink, Align.CENTER)

    lowest = max(speech.bubble.bottom, (speech.coach or speech.bubble).bottom)
    ui.canvas.layer("coach", rect.cut_top(lowest - rect.y + 1)[0], (text, is_tip), paint)


def _bubble_height(ui: Ui, text: str, width: float, size: float, padding: float) -> float:
    return max(_LOWEST_BUBBLE, ui.paragraph_height(text, width - 2 * GAP, size) + 2 * padding)


def _colors(ui: Ui, *, is_tip: bool) -> tuple[str, str]:
    card = ui.theme.card
    return (
        (card, ui.theme.outline)
        if is_tip
        else (mix(card, ui.accent, 0.09), mix(card, ui.accent, 0.75))
    )


def _draw_bubble(ui: Ui, bubble: Rect, fill: str, edge: str) -> None:
    ui.canvas.box(bubble, fill, RADIUS)
    ui.canvas.box(bubble, edge, RADIUS, stroke=1.5)


@cache
def _tail(fill: str, edge: str) -> Picture:
    return Picture.of_shapes(
        *_TAIL_SIZE,
        f'<path d="M3 12V10L12 2L21 10V12Z" fill="{fill}"/><path d="M3 10L12 2L21 10" fill="none" '
        f'stroke="{edge}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/>',
    )
