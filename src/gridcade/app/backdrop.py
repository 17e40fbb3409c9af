"""The calm background behind every screen."""

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.theme import mix

_TILE = 72
_REACH = 6


def draw_backdrop(ui: Ui, scenery: Picture | None = None) -> None:
    stamp = scenery and scenery.id
    ui.canvas.layer("backdrop", ui.window, stamp, lambda: _paint(ui, scenery), opaque=True)


def _paint(ui: Ui, scenery: Picture | None) -> None:
    """A sky tinted by the game's colour, with a grid that fades in from two corners."""
    theme, window = ui.theme, ui.window
    if theme.high_contrast:
        ui.canvas.box(window, theme.ground)
        return
    ui.canvas.gradient(window, mix(theme.sky, ui.accent, 0.05), theme.ground)
    if scenery:
        ui.canvas.picture(scenery, window)
        return
    for row in range(_REACH):
        for column in range(_REACH - row):
            unevenness = 0.5 + (row * 5 + column * 3) % 4 / 5
            alpha = 0.085 * unevenness * (1 - (row + column) / _REACH)
            x, y = (column + 0.3) * _TILE, (row + 0.3) * _TILE
            for center in ((window.right - x, y), (x, window.bottom - y)):
                ui.canvas.box(Rect.around(*center, _TILE - 10), ui.accent, 16, alpha)
