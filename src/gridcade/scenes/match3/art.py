"""The pictures of pieces, blockers and goals. Specials are composed from the plain pieces."""

import re
from collections.abc import Mapping
from functools import cache

from gridcade.games.match3 import Aim, Blocker, BoardView, Cell, Colour, Form, Goal, Piece
from gridcade.games.match3.goals import BLOCKER_OF, FORMS_OF
from gridcade.games.match3.grid import Gravity
from gridcade.ui.picture import Picture, art, tinted
from gridcade.ui.theme import GOLD, INK, WHITE, mix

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
PORTAL_TINTS = ("#3de0ff", "#ff6ad5", "#a6f53d", "#ffa53d", "#b48cff", "#fff06a")
#: The colour of a highlighted cell. Gold would look brown on the dark tray.
LIT_CELL = "#9484f0"
#: The turn that makes a picture which points down point the way that pieces fall.
DEGREES_OF = {Gravity.DOWN: 0, Gravity.LEFT: 90, Gravity.UP: 180, Gravity.RIGHT: 270}

#: The turn that makes a picture which points right point along a step.
DEGREES_ALONG = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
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
    elif form is Form.FUSE:
        shapes = nested(picture("fuse"), 50, 50) + nested(plain, 48, 48, 72)
    else:
        stripe = "#7a6fd0" if colour is Colour.WHITE else WHITE
        shapes = _line(plain, stripe, is_row=form is Form.ROW_LINE)
    return Picture.of_shapes(SIDE, SIDE, shapes)


@cache
def blocker_picture(blocker: Blocker, layers: int) -> Picture:
    has_layers = blocker in (Blocker.JELLY, Blocker.CRATE)
    return picture(f"{blocker}-{layers}" if has_layers else blocker.value)


def booster_picture(kind: str) -> Picture:
    return picture(f"booster-{kind}")


@cache
def portal_picture(pair: int, *, is_mouth: bool) -> Picture:
    """For pieces that fall down: its ring lies along the bottom of a mouth, or an outlet's top.

    The picture is centred on that edge. A pair shares a colour and a count of studs.
    """
    tint, count = PORTAL_TINTS[pair % len(PORTAL_TINTS)], pair % len(PORTAL_TINTS) + 1
    beam, name = (4 if is_mouth else 96), f"beam-{tint[1:]}-{is_mouth:d}"
    studs = "".join(
        f'<circle cx="{50 + 11 * (stud - (count - 1) / 2)}" cy="50" r="3.6" fill="{WHITE}"/>'
        for stud in range(count)
    )
    ring = 'cx="50" cy="50" rx="44" ry="11.5"'
    return Picture.of_shapes(
        SIDE,
        SIDE,
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="50" x2="0"'
        f' y2="{beam}"><stop offset="0" stop-color="{tint}" stop-opacity="0.7"/>'
        f'<stop offset="1" stop-color="{tint}" stop-opacity="0"/></linearGradient></defs>'
        f'<path d="M6 50L2 {beam}H98L94 50Z" fill="url(#{name})"/>'
        f'<ellipse {ring} fill="{mix(tint, INK, 0.75)}" stroke="{INK}" stroke-width="10"/>'
        f'<ellipse {ring} fill="none" stroke="{tint}" stroke-width="6"/>'
        f'<path d="M18 43Q34 38 56 38.5" fill="none" stroke="{WHITE}" stroke-width="2"/>{studs}',
    )


def portal_pairs(board: BoardView) -> list[tuple[int, Cell, Cell]]:
    """Each portal's number, mouth and outlet."""
    return [(pair, *ends) for pair, ends in enumerate(sorted(board.portals.items()))]


def belt_shapes(belts: Mapping[Cell, Gravity]) -> str:
    """The belts of a board, in SVG in which a cell is `SIDE` long."""
    legs = []
    for (x, y), way in sorted(belts.items()):
        dx, dy = way.step
        length = SIDE if (x + dx, y + dy) in belts else 1
        legs.append(f"M{(x + 0.5) * SIDE} {(y + 0.5) * SIDE}l{dx * length} {dy * length}")
    strokes = (
        f'stroke="{INK}" stroke-width="102" stroke-linecap="round"',
        'stroke="#ffc02e" stroke-width="96" stroke-linecap="round"',
        'stroke="#454a68" stroke-width="83" stroke-linecap="round"',
        'stroke="#697094" stroke-width="76" stroke-dasharray="12 8"',
    )
    return "".join(f'<path d="{"".join(legs)}" fill="none" {each}/>' for each in strokes if legs)


@cache
def belt_picture(way: Gravity) -> Picture:
    """One cell of a belt, for a palette."""
    arrow = nested(picture("chevron"), 50, 50, 60, DEGREES_OF[way] + 90)
    return Picture.of_shapes(SIDE, SIDE, belt_shapes({Cell(0, 0): way}) + arrow)


def goal_picture(goal: Goal) -> Picture:
    if goal.aim in BLOCKER_OF:
        return blocker_picture(BLOCKER_OF[goal.aim], 2)
    if goal.aim in FORMS_OF:
        form = FORMS_OF[goal.aim][0]
        return form_picture(None if form is Form.PRISM else Colour.BLUE, form)
    if goal.aim is Aim.FUSES:
        return form_picture(Colour.YELLOW, Form.FUSE)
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
