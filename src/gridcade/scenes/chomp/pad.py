"""The on-screen direction pad: where it goes and how it looks."""

from collections.abc import Collection
from typing import NamedTuple

from gridcade.games.chomp import Direction
from gridcade.scenes.chomp.art import DEGREES
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp
from gridcade.ui.picture import icon
from gridcade.ui.theme import GAP, RADIUS, TOUCH_TARGET, text_on

_SMALLEST = 3 * TOUCH_TARGET
_LARGEST = 4 * TOUCH_TARGET


class Arrangement(NamedTuple):
    maze: Rect
    pad: Rect
    #: Both together.
    whole: Rect


def arrange(space: Rect, maze_aspect: float, is_left: bool) -> Arrangement:
    """The pad goes beside the maze or under it, whichever leaves the maze larger."""
    beside = space.cut_left(min(_SMALLEST + GAP, space.width / 2))[1].fit(maze_aspect)
    above = space.cut_top(min(_SMALLEST + GAP, space.height / 2))[1].fit(maze_aspect)
    if beside.width > above.width:
        side = clamp(space.width - beside.width - GAP, _SMALLEST, _LARGEST)
        whole = space.centered(beside.width + GAP + side, max(beside.height, side))
        column, maze = (whole.cut_left if is_left else whole.cut_right)(side, GAP)
        return Arrangement(maze, column.cut_bottom(side)[0], whole)
    side = clamp(space.height - above.height - GAP, _SMALLEST, _LARGEST)
    whole = space.centered(space.width, above.height + GAP + side)
    row, maze = whole.cut_bottom(side, GAP)
    return Arrangement(maze, (row.cut_left if is_left else row.cut_right)(side)[0], whole)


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
