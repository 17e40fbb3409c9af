"""The coach's caption and the tools around a board."""

from collections.abc import Sequence

from gridcade.app.play.layout import TOOL_HEIGHT
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import GAP, RADIUS, SMALL, TIGHT, mix
from gridcade.ui.widgets import Look, icon_button

_CAPTION_SIZE = 16
_CAPTION_HEIGHT = 40


def draw_caption(ui: Ui, rect: Rect, text: str) -> None:
    if not text:
        return
    size, padding = (_CAPTION_SIZE, GAP) if rect.height > 100 else (_CAPTION_SIZE - 2, TIGHT)
    height = max(
        _CAPTION_HEIGHT, ui.paragraph_height(text, rect.width - 2 * GAP, size) + 2 * padding
    )
    # A long sentence grows upwards, over the board's edge, rather than shrink past reading.
    bubble = Rect(rect.x, min(rect.y, rect.bottom - height), rect.width, height)
    bubble = bubble.overlap(ui.safe_area)
    ui.canvas.box(bubble, mix(ui.theme.card, ui.accent, 0.16), RADIUS)
    ui.canvas.box(bubble, ui.accent, RADIUS, 0.7, stroke=1.5)
    ui.paragraph(text, bubble.inset(GAP, padding), size, align=Align.CENTER)


def draw_tools(ui: Ui, rect: Rect, columns: int, tools: Sequence[Tool]) -> None:
    rest = rect
    for first in range(0, len(tools), columns):
        row, rest = rest.cut_top(min(TOOL_HEIGHT, rect.height), SMALL)
        in_row = tools[first : first + columns]
        for tool, place in zip(in_row, row.columns(len(in_row), SMALL), strict=True):
            look = Look.PRIMARY if tool.is_on else Look.PLAIN
            icon_button(
                ui, tool.id, place, tool.label, tool.on_press, tool.icon, look, shows_label=True
            )
            if tool.intent and not ui.is_touch and place.width > 90:
                corner = place.inset(SMALL, TIGHT).cut_top(16)[0].cut_right(26)[0]
                key = ui.keymap.label(tool.intent)
                if len(key) <= 3 and not tool.is_on:
                    ui.text(key, corner, 11, ui.theme.muted, Align.RIGHT)
