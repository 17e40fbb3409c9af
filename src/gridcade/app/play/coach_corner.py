"""The coach, and the bubble that it speaks in."""

from functools import cache

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, art
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, GAP, RADIUS, SMALL, TIGHT, mix

_LOWEST_BUBBLE = 40
_LOWEST_COLUMN = 200
_LARGEST_COACH = 120
_TAIL_SIZE = (24, 12)


def draw_coach_corner(ui: Ui, rect: Rect, caption: str, tip: str) -> None:
    """Only a column has room for the coach itself, and for a tip while there is no caption."""
    if rect.height >= _LOWEST_COLUMN and not ui.safe_area.is_portrait:
        if caption or tip:
            _draw_column(ui, rect, caption, tip)
    elif caption:
        size, padding = (BODY, GAP) if rect.height > 130 else (BODY - 2, TIGHT)
        height = _bubble_height(ui, caption, rect.width, size, padding)
        # A long sentence grows upwards, over the board's edge, rather than shrink past reading.
        bubble = Rect(rect.x, min(rect.y, rect.bottom - height), rect.width, height)
        bubble = bubble.overlap(ui.safe_area)
        _draw_bubble(ui, bubble, *_colors(ui, is_tip=False))
        ui.paragraph(caption, bubble.inset(GAP, padding), size, align=Align.CENTER)


def _draw_column(ui: Ui, rect: Rect, caption: str, tip: str) -> None:
    text, size = (caption, BODY) if caption else (tip, BODY - 1)
    height = min(rect.height, _bubble_height(ui, text, rect.width, size, GAP))
    coach, rest = rect.cut_top(min(_LARGEST_COACH, rect.height * 0.3), GAP)
    has_coach = height <= rest.height
    bubble = (rest if has_coach else rect).cut_top(height)[0]

    def paint() -> None:
        fill, edge = _colors(ui, is_tip=not caption)
        _draw_bubble(ui, bubble, fill, edge)
        if has_coach:
            ui.canvas.picture(art("coach"), coach.fit(1))
            tail = Rect.around(bubble.center[0], bubble.y - 3, *_TAIL_SIZE)
            ui.canvas.picture(_tail(fill, edge), tail)
        ink = ui.theme.text if caption else ui.theme.muted
        ui.paragraph(text, bubble.inset(GAP, SMALL), size, ink, Align.CENTER)

    ui.canvas.layer("coach", rect.cut_top(bubble.bottom - rect.y + 1)[0], (caption, tip), paint)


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
