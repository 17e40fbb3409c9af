"""The pictures of pieces, blockers and goals. Specials are composed from the plain pieces."""

import re
from functools import cache

from gridcade.games.match3 import Aim, Blocker, Colour, Form, Goal, Piece
from gridcade.games.match3.goals import BLOCKER_OF, FORMS_OF
from gridcade.games.match3.grid import Gravity
from gridcade.ui.picture import Picture, art, tinted
from gridcade.ui.theme import GOLD, INK, WHITE

#: The side of every square picture's `viewBox`.
SIDE = 100

TINTS = {
    Colour.RED: "#ff4d68",
    Colour.YELLOW: "#ffdf2e",
    Colour.GREEN: "#62de3e",
    Colour.BLUE: "#3aa5ff",
    Colour.PURPLE: "#bd6bff",
    Colour.ORANGE: "#ff9426",
    Colour.WHITE: "#f1eefc",
}
BLOCKER_TINTS = {
    Blocker.JELLY: "#6ff0e2",
    Blocker.LOCK: "#cdd5ea",
    Blocker.CRATE: "#e3a355",
    Blocker.SPREADER: "#8a4a2a",
}
#: The colour of a highlighted cell. Gold would look brown on the dark tray.
LIT_CELL = "#9484f0"
#: The turn that makes a picture which points down point the way that pieces fall.
DEGREES_OF = {Gravity.DOWN: 0, Gravity.LEFT: 90, Gravity.UP: 180, Gravity.RIGHT: 270}

_STRIPES_AT = (30, 50, 70)
_ARROWHEADS = "M2 50L15 37V63ZM98 50L85 37V63Z"


def picture(name: str) -> Picture:
    return art(f"match3/{name}")


def effect(name: str, tint: str) -> Picture:
    """A glow or a crumb in `tint`. Its highlights are drawn in off-white, which stays."""
    return tinted(f"match3/{name}", tint)


def tint_of(colour: Colour | None) -> str:
    return GOLD if colour is None else TINTS[colour]


def nested(inner: Picture, x: float, y: float, size: float = SIDE, degrees: float = 0) -> str:
    """The shapes of a square picture, centred on a point of a larger one."""
    steps = f"translate({x:.1f} {y:.1f}) rotate({degrees}) scale({size / SIDE:.3f})"
    return f'<g transform="{steps} translate(-50 -50)">{inner.shapes}</g>'


def piece_picture(piece: Piece) -> Picture:
    return form_picture(piece.colour, piece.form)


@cache
def form_picture(colour: Colour | None, form: Form = Form.PLAIN) -> Picture:
    if colour is None:
        return picture(form.value)
    plain = picture(colour.name.lower())
    if form is Form.PLAIN:
        return plain
    if form is Form.BOMB:
        shapes = nested(effect("bomb", TINTS[colour]), 50, 50) + nested(plain, 48, 54, 64)
    else:
        stripe = "#7a6fd0" if colour is Colour.WHITE else WHITE
        shapes = _line(plain, stripe, is_row=form is Form.ROW_LINE)
    return Picture.of_shapes(SIDE, SIDE, shapes)


@cache
def blocker_picture(blocker: Blocker, layers: int) -> Picture:
    has_layers = blocker in (Blocker.JELLY, Blocker.CRATE)
    return picture(f"{blocker}-{layers}" if has_layers else blocker.value)


def goal_picture(goal: Goal) -> Picture:
    if goal.aim in BLOCKER_OF:
        return blocker_picture(BLOCKER_OF[goal.aim], 2)
    if goal.aim in FORMS_OF:
        form = FORMS_OF[goal.aim][0]
        return form_picture(None if form is Form.PRISM else Colour.BLUE, form)
    if goal.aim is Aim.COLLECT:
        return form_picture(goal.colour)
    return picture("item" if goal.aim is Aim.ITEMS else "points")


def _line(plain: Picture, stripe: str, *, is_row: bool) -> str:
    """SDL cannot clip, so the stripes are a gradient that fills the piece's own outline."""
    (outline,) = re.findall(r'class="body" d="([^"]+)"', plain.svg)
    name = f"stripes-{stripe[1:]}-{is_row:d}"
    stops = "".join(
        f'<stop offset="{middle + shift}%" stop-color="{stripe}" stop-opacity="{opacity}"/>'
        for middle in _STRIPES_AT
        for shift, opacity in ((-4, 0), (-3, 0.95), (3, 0.95), (4, 0))
    )
    x, y = (0, SIDE) if is_row else (SIDE, 0)
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse"'
        f' x1="0" y1="0" x2="{x}" y2="{y}">{stops}</linearGradient></defs>'
        f'{nested(plain, 50, 50)}<path d="{outline}" fill="url(#{name})"/>'
        f'<path d="{_ARROWHEADS}" fill="{WHITE}" stroke="{INK}" stroke-width="2.6"'
        f' stroke-linejoin="round" transform="rotate({0 if is_row else 90} 50 50)"/>'
    )
