"""The rim round the cells, with the scroll bars that say which part of the board is in view."""

from typing import NamedTuple

from gridcade.scenes.mines.art import palette_of
from gridcade.scenes.mines.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import RADIUS, mix

RIM = 11

_GUTTER = 2
_BAR = 5
_SHORTEST_THUMB = 24


class ScrollBar(NamedTuple):
    #: The strip of the rim that it runs in.
    track: Rect
    thumb: Rect
    #: How far the board moves, right and down, as the thumb moves one unit.
    pull: tuple[float, float]


def scroll_bars(camera: Camera) -> list[ScrollBar]:
    view, grid, bars = camera.view, camera.grid, []
    sideways, up_and_down = camera.overflows
    if sideways:
        track = Rect(view.x, view.bottom, view.width, RIM)
        start, length, pull = _thumb(view.width, grid.width, view.x - grid.x)
        bars.append(ScrollBar(track, track._replace(x=view.x + start, width=length), (pull, 0)))
    if up_and_down:
        track = Rect(view.right, view.y, RIM, view.height)
        start, length, pull = _thumb(view.height, grid.height, view.y - grid.y)
        bars.append(ScrollBar(track, track._replace(y=view.y + start, height=length), (0, pull)))
    return bars


def draw_tray(ui: Ui, camera: Camera) -> None:
    """Only the rim is drawn, since the cells cover all that is inside it."""
    theme, canvas, outside = ui.theme, ui.canvas, camera.view.inset(-RIM)
    palette = palette_of(theme)
    canvas.shadow(outside.moved(0, 5), theme.shadow, RADIUS, 14, 0.55 if theme.is_dark else 0.3)
    canvas.box(outside, palette.rim, RADIUS, stroke=RIM)
    canvas.box(camera.view.inset(-_GUTTER), palette.grout, 2 * _GUTTER, stroke=2 * _GUTTER)
    edge = theme.outline if theme.high_contrast else mix(palette.rim, ui.accent, 0.55)
    canvas.box(outside, edge, RADIUS, stroke=1.5)
    for bar in scroll_bars(camera):
        canvas.box(bar.track.inset((RIM - _BAR) / 2), theme.well, _BAR / 2, 0.7)
        canvas.box(
            bar.thumb.inset((RIM - _BAR) / 2),
            theme.text if theme.high_contrast else theme.legible(ui.accent),
            _BAR / 2,
        )


def _thumb(seen: float, whole: float, hidden_before: float) -> tuple[float, float, float]:
    """A thumb's start, length and pull."""
    length = max(min(_SHORTEST_THUMB, seen / 2), seen * seen / whole)
    gearing = (whole - seen) / (seen - length)
    return hidden_before / gearing, length, -gearing
