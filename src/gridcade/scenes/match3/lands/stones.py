"""What stands on the road and can be pressed: a level's stone, and a land's sign."""

import math
from functools import cache

from gridcade.player.journey import RoadProgress
from gridcade.scenes.match3.art import SIDE
from gridcade.scenes.match3.banner import draw_ribbon
from gridcade.scenes.match3.lands.land import land_of_level, stretch_heading, stretch_name
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, art, icon
from gridcade.ui.text import Align
from gridcade.ui.theme import BLACK, FINE, GOLD, INK, SMALL, WHITE, mix
from gridcade.ui.translation import _

MOST_STARS = 3

_NEW_COLOR = "#12b862"
_LOCKED_COLOR = "#8a8bb5"
_SKIPPED_COLOR = "#8a7358"
_HARD_COLOR = "#6a24c8"


def draw_stone(
    ui: Ui, rect: Rect, number: int, progress: RoadProgress, lit: float, *, is_hard: bool
) -> None:
    canvas, size, (x, y) = ui.canvas, rect.width, rect.center
    stars, is_locked = progress.stars[number], number > progress.last_open
    if is_locked:
        color = _LOCKED_COLOR
    elif number in progress.skipped:
        color = _SKIPPED_COLOR
    else:
        color = _HARD_COLOR if is_hard else land_of_level(number).stone if stars else _NEW_COLOR
    canvas.picture(_stone(color, is_hard=is_hard), rect, scale=1 + 0.08 * lit)
    for drop, ink in ((1, INK), (-0.5, WHITE)):
        words = rect.inset(size * 0.19, 0).moved(0, drop)
        ui.heading(str(number), words, size * 0.37, ink, Align.CENTER)
    if is_locked:
        canvas.circle(x, y + size * 0.38, size * 0.17, INK)
        canvas.picture(icon("lock", WHITE), Rect.around(x, y + size * 0.37, size * 0.22))
    elif number in progress.skipped:
        draw_tag(ui, x, y + size * 0.42, _("Skipped"), WHITE)
    for index in range(MOST_STARS if stars else 0):
        aside = index - 1
        place = Rect.around(
            x + aside * size * 0.32, y + size * (0.48 - 0.09 * abs(aside)), size * 0.36
        )
        canvas.picture(art("star") if index < stars else icon("star", "#55507d"), place)
    if is_hard:
        draw_tag(ui, x, y - size * 0.44, _("Hard"), GOLD)


def draw_sign(ui: Ui, rect: Rect, stretch: int) -> None:
    draw_ribbon(ui, rect, stretch_name(stretch))
    draw_tag(ui, rect.center[0], rect.y - 4, stretch_heading(stretch), GOLD)


def draw_tag(ui: Ui, x: float, y: float, text: str, color: str) -> None:
    tag = Rect.around(x, y, ui.text_width(text, FINE - 1, Face.DISPLAY) + 2 * SMALL, 19)
    ui.canvas.box(tag, INK, 10)
    ui.heading(text, tag, FINE - 1, color, Align.CENTER)


@cache
def _stone(color: str, *, is_hard: bool) -> Picture:
    """The stone of a hard level has spikes."""
    edge, name = mix(color, BLACK, 0.45), f"stone-{color[1:]}"
    spikes = " ".join(
        f"{50 + radius * math.sin(turn * math.pi / 12):.1f},"
        f"{50 - radius * math.cos(turn * math.pi / 12):.1f}"
        for turn, radius in enumerate((49, 38) * 12)
    )
    return Picture.of_shapes(
        SIDE,
        SIDE,
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{mix(color, WHITE, 0.3)}"/>'
        f'<stop offset="1" stop-color="{color}"/></linearGradient></defs>'
        + (f'<polygon points="{spikes}" fill="{edge}"/>' if is_hard else "")
        + f'<circle cx="50" cy="54" r="42" fill="{edge}"/>'
        f'<circle cx="50" cy="49" r="37" fill="url(#{name})" stroke="{WHITE}" stroke-width="5"/>'
        f'<path d="M24 38Q30 23 46 21" fill="none" stroke="{WHITE}" stroke-opacity="0.6"'
        ' stroke-width="4" stroke-linecap="round"/>',
    )
