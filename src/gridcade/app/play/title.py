"""The name of what is being played, beside the button at the top left."""

from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.theme import FINE, GAP, GOLD, LEAD, SMALL

_BULB = 16
_TITLE_SIZE = LEAD + 1


def paint_title(ui: Ui, rect: Rect, title: str, subtitle: str, badge: str) -> None:
    # Short of room, the game's name gives way first: the board itself says which game this is.
    while " · " in subtitle and ui.text_width(subtitle, FINE - 1) > rect.width:
        title, subtitle = subtitle.split(" · ", 1)
    upper, lower = rect.cut_top(26)
    ui.heading(title, upper, _TITLE_SIZE)
    ui.text(subtitle, lower._replace(height=19), FINE, ui.theme.muted)
    if badge:
        _paint_badge(ui, upper, title, badge)


def _paint_badge(ui: Ui, row: Rect, title: str, badge: str) -> None:
    """A bulb after the title, with its word if there is room; failing that, on the button."""
    free = row.cut_left(ui.text_width(title, _TITLE_SIZE, Face.DISPLAY), SMALL)[1]
    bulb, words = free.cut_left(_BULB, 2)
    color = ui.theme.legible(GOLD)
    if free.width < _BULB:
        bulb = Rect.around(row.x - GAP - 4, row.y + 5, _BULB)
        ui.canvas.circle(*bulb.center, _BULB * 0.7, ui.theme.card)
    ui.canvas.picture(icon("hint", color), bulb.centered(_BULB))
    if ui.text_width(badge, FINE - 1) <= words.width:
        ui.text(badge, words, FINE - 1, color)
