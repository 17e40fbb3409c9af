"""The on-screen direction pad."""

from collections.abc import Collection

from gridcade.games.chomp import Direction
from gridcade.scenes.chomp.art import DEGREES
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.theme import RADIUS, text_on


def draw_pad(ui: Ui, rect: Rect, pressed: Collection[Direction]) -> None:
    ui.canvas.layer("chomp pad", rect, tuple(pressed), lambda: _paint(ui, rect, pressed))


def _paint(ui: Ui, rect: Rect, pressed: Collection[Direction]) -> None:
    canvas, theme, (x, y), key = ui.canvas, ui.theme, rect.center, rect.width / 3
    canvas.circle(x, y, rect.width / 2, theme.card)
    canvas.circle(x, y, rect.width / 2, theme.outline, stroke=1.5)
    canvas.circle(x, y, key / 5, theme.well)
    for direction in Direction:
        place = Rect.around(x + 0.9 * key * direction.dx, y + 0.9 * key * direction.dy, 0.88 * key)
        is_pressed = direction in pressed
        canvas.box(place, ui.accent if is_pressed else theme.raised, RADIUS)
        arrow = icon("play", text_on(ui.accent) if is_pressed else theme.text)
        canvas.picture(arrow, place.centered(key / 2), degrees=DEGREES[direction])
