"""The characters and the small things in a maze.

Each `*_shapes` function gives SVG shapes round the origin, within 50 units of it, so that they can
stand alone as a sprite or be placed in a larger picture.
"""

import math
from enum import Enum
from functools import cache, lru_cache

from gridcade.games.chomp import Direction, Fruit, Personality
from gridcade.ui.picture import Picture, art, placed, stroked
from gridcade.ui.theme import BLACK, INK, WHITE, mix

#: A character's sprite is this wide, which makes its body about one and a half tiles.
SPRITE_TILES = 1.84
MOUTH_FRAMES = 6
RESTING_MOUTH = 3
HEM_FRAMES = 4

PLAYER_COLOR = "#ffc61f"
SEAT_COLORS = (PLAYER_COLOR, "#6cf08e")
GHOST_COLORS = {
    Personality.BLINKY: "#ff4d57",
    Personality.PINKY: "#ff8fd4",
    Personality.INKY: "#35d8f0",
    Personality.CLYDE: "#ff9a36",
}
#: Turns a picture that points to the right.
DEGREES = {Direction.RIGHT: 0, Direction.DOWN: 90, Direction.LEFT: 180, Direction.UP: 270}
IN_USER_SPACE = 'gradientUnits="userSpaceOnUse"'

_BODY_RADIUS = 38
_WIDEST_BITE_DEGREES = 46
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


class Fright(Enum):
    """Its value is the colour of the body, then of the face."""

    BLUE = ("#5468ff", "#fff0dc")
    FLASH = ("#eef1ff", "#e0304a")


def stroke(path: str, color: str, width: float, opacity: float = 1) -> str:
    return stroked(path, color, width, f'stroke-opacity="{opacity:g}"')


def _sprite(shapes: str) -> Picture:
    return Picture.of_shapes(100, 100, placed(shapes, 50, 50))


def _solid(path: str, color: str, edge: str) -> str:
    return f'<path d="{path}" fill="{color}" stroke="{edge}" stroke-width="2.5" {_ROUND}/>'


def _oval(x: float, y: float, rx: float, ry: float, color: str, opacity: float = 1) -> str:
    size = f'rx="{rx:g}" ry="{ry:g}"'
    return f'<ellipse cx="{x:g}" cy="{y:g}" {size} fill="{color}" fill-opacity="{opacity:g}"/>'


def _circle(radius: int) -> str:
    half = f"A{radius} {radius} 0 1 0"
    return f"M{-radius} 0{half} {radius} 0{half} {-radius} 0"


def _body(path: str, color: str, shade: str) -> str:
    """A shape that is lit from the top left."""
    name = f"lit{color[1:]}"
    return (
        f'<defs><radialGradient id="{name}" {IN_USER_SPACE} cx="-12" cy="-18" r="68">'
        f'<stop offset="0" stop-color="{mix(color, WHITE, 0.5)}"/>'
        f'<stop offset="0.45" stop-color="{color}"/><stop offset="1" stop-color="{shade}"/>'
        f"</radialGradient></defs>{_solid(path, f'url(#{name})', mix(shade, BLACK, 0.25))}"
    )


def _halo(color: str, opacity: float) -> str:
    name = f"halo{color[1:]}"
    return (
        f'<defs><radialGradient id="{name}" {IN_USER_SPACE} cx="0" cy="0" r="50">'
        f'<stop offset="0.4" stop-color="{color}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{color}" stop-opacity="0"/>'
        f'</radialGradient></defs><circle r="50" fill="url(#{name})"/>'
    )


# The player


def player_shapes(
    direction: Direction, mouth: int, seat: int = 0, *, is_dazed: bool = False
) -> str:
    """A citrus or, for the second seat, a melon. `mouth` runs from 0, shut, to `MOUTH_FRAMES`."""
    bite = math.radians(1 + _WIDEST_BITE_DEGREES * mouth / (MOUTH_FRAMES - 1))
    x, y, radius = _BODY_RADIUS * math.cos(bite), _BODY_RADIUS * math.sin(bite), _BODY_RADIUS
    outline = f"M-5 0L{x:.1f} {-y:.1f}A{radius} {radius} 0 1 0 {x:.1f} {y:.1f}Z"
    if is_dazed:
        eye = stroke("M-9 -26L3 -14M3 -26L-9 -14", INK, 4.5)
    else:
        eye = _oval(-2, -20, 8.5, 9.5, WHITE) + _oval(0.5, -20, 5.4, 6.6, INK)
        eye += _oval(-1, -23, 2, 2, WHITE)
    body = _melon(outline, 0.9 * x, 0.9 * y) if seat else _citrus(outline)
    shapes = body + stroke("M-30 -8Q-28 -19 -20 -25", WHITE, 4, 0.6) + eye
    # Turned half round, the player would be upside down.
    turn = "scale(-1 1)" if direction is Direction.LEFT else f"rotate({DEGREES[direction]})"
    return f'<g transform="{turn}">{shapes}</g>'


def _citrus(outline: str) -> str:
    leaf = _solid("M-14 -34C-16 -47 -30 -50 -42 -44C-38 -32 -26 -28 -14 -34Z", "#5fdc6b", "#1f8a44")
    return leaf + _body(outline, PLAYER_COLOR, "#f08400") + _oval(-16, 8, 8, 6, "#ff6a3d", 0.5)


def _melon(outline: str, lip_x: float, lip_y: float) -> str:
    """Its stripes and its curly stalk tell it from the citrus with no need of colour."""
    stalk = "M-17 -33Q-20 -45 -31 -45Q-43 -44 -42 -35Q-40 -28 -33 -32"
    stripes = "M-22 -27Q-38 0 -22 27M-14 -6Q-18 14 -7 34M5 21Q6 28 10 33"
    return (
        stroke(stalk, "#e8ffd0", 6)
        + _body(outline, SEAT_COLORS[1], "#22c064")
        + stroke(stripes, "#0b7a40", 6)
        + stroke(f"M{lip_x:.1f} {-lip_y:.1f}L-5 0L{lip_x:.1f} {lip_y:.1f}", "#ff5570", 5)
    )


@cache
def player(direction: Direction, mouth: int, seat: int = 0, *, is_dazed: bool = False) -> Picture:
    return _sprite(player_shapes(direction, mouth, seat, is_dazed=is_dazed))


def portrait(seat: int) -> Picture:
    return player(Direction.RIGHT, RESTING_MOUTH, seat)


@cache
def pair() -> Picture:
    melon, citrus = (player_shapes(Direction.RIGHT, RESTING_MOUTH, seat) for seat in (1, 0))
    return _sprite(placed(melon, 16, -13, 0.72) + placed(citrus, -15, 17, 0.72))


@cache
def lost_life() -> Picture:
    return _sprite(stroke("M-3 0L29 -17A34 34 0 1 0 29 17Z", "#8589b8", 6, 0.6))


# The ghosts


def ghost_shapes(who: Personality, hem: int, fright: Fright | None = None) -> str:
    """Each has an outline of its own: horns, a bow, a crest or a cap. The eyes come apart."""
    color = fright.value[0] if fright else GHOST_COLORS[who]
    ripple = "".join(
        f"L{x} {34 + 4.5 * math.cos((x / 24 + hem / HEM_FRAMES) * math.tau):.1f}"
        for x in range(36, -37, -3)
    )
    body = _body(f"M-36 0A36 36 0 0 1 36 0{ripple}Z", color, mix(color, "#3a1060", 0.36))
    gleam = stroke("M-29 -9Q-27 -20 -19 -26", WHITE, 3.5, 0.55)
    face = _frightened_face(fright.value[1]) if fright else _FACES[who]
    return body + gleam + _headgear(who, color if fright else None) + face


def _headgear(who: Personality, fright_color: str | None) -> str:
    path, color = _HEADGEAR[who]
    color = fright_color or color
    return _solid(path, color, mix(color, INK, 0.45))


def _frightened_face(color: str) -> str:
    eyes = "".join(_oval(x, -5, 7, 8.5, color) + _oval(x, -4, 2.6, 3, INK) for x in (-13, 13))
    return eyes + stroke("M-20 18Q-15 10 -10 16T0 16T10 16T20 14", color, 4)


_HEADGEAR = {
    Personality.BLINKY: (
        "M-29 -22Q-40 -32 -34 -47Q-28 -36 -15 -32Q-20 -24 -29 -22Z"
        "M29 -22Q40 -32 34 -47Q28 -36 15 -32Q20 -24 29 -22Z",
        "#fff0d0",
    ),
    Personality.PINKY: (
        "M10 -38L0 -47Q-8 -38 -4 -27L8 -32ZM20 -36L35 -41Q38 -28 29 -21L18 -30Z"
        "M8 -34A6 6 0 1 0 20 -34A6 6 0 1 0 8 -34Z",
        "#ff2f86",
    ),
    Personality.INKY: (
        "M-13 -31L-18 -44L-6 -39L0 -48L6 -39L18 -44L13 -31Q0 -35 -13 -31Z",
        "#f4ff7a",
    ),
    Personality.CLYDE: (
        "M-29 -23Q-26 -44 0 -44Q22 -44 27 -29Q41 -30 46 -22Q8 -27 -29 -23Z",
        "#38c98b",
    ),
}
_FACES = {
    Personality.BLINKY: stroke("M-24 -22L-6 -16M24 -22L6 -16M-8 19Q0 13 8 19", "#5c0a1e", 4),
    Personality.PINKY: _oval(-24, 13, 6, 4, "#ff3d8e", 0.55)
    + _oval(24, 13, 6, 4, "#ff3d8e", 0.55)
    + stroke("M-24 -10L-30 -13M24 -10L30 -13M-6 15Q0 21 6 15", "#7a1450", 3.2),
    Personality.INKY: '<rect x="-31" y="-19" width="62" height="32" rx="16" fill="#123a66"/>'
    + stroke("M-5 21Q3 23 9 18", "#123a66", 3.2),
    Personality.CLYDE: _solid("M-11 14H11Q9 25 0 25T-11 14Z", "#6b2408", "#6b2408")
    + '<rect x="-5" y="13.5" width="10" height="6" rx="1.5" fill="#ffffff"/>',
}


def eyes_shapes(direction: Direction) -> str:
    dx, dy = direction.dx, direction.dy
    return "".join(
        _oval(x + 2 * dx, 2 * dy - 3, 11, 12.5, WHITE)
        + _oval(x + 6.5 * dx, 7.5 * dy - 3, 6, 6.6, "#1b1f66")
        + _oval(x + 6.5 * dx - 2, 7.5 * dy - 5.4, 1.9, 1.9, WHITE)
        for x in (-13, 13)
    )


@cache
def ghost(who: Personality, hem: int, fright: Fright | None = None) -> Picture:
    return _sprite(ghost_shapes(who, hem, fright))


@cache
def eyes(direction: Direction) -> Picture:
    return _sprite(eyes_shapes(direction))


@cache
def ghost_portrait(who: Personality) -> Picture:
    return _sprite(ghost_shapes(who, 0) + eyes_shapes(Direction.LEFT))


# Food. A maze file may name any colour, so these caches have a limit.


def dot_shapes(color: str) -> str:
    return _halo(color, 0.35) + _oval(0, 0, 27, 27, color)


def pellet_shapes(color: str) -> str:
    ball = _oval(0, 0, 26, 26, color) + _oval(-2, -2, 20, 20, WHITE, 0.5)
    return _halo(color, 0.55) + ball + _oval(-9, -10, 7, 6, WHITE)


@lru_cache(maxsize=16)
def dot(color: str) -> Picture:
    return _sprite(dot_shapes(color))


@lru_cache(maxsize=16)
def pellet(color: str) -> Picture:
    return _sprite(pellet_shapes(color))


@lru_cache(maxsize=16)
def patch(color: str) -> Picture:
    """A plain square. Drawn where a picture was, it covers exactly the same pixels."""
    return _sprite(f'<rect x="-99" y="-99" width="198" height="198" fill="{color}"/>')


def fruit(kind: Fruit) -> Picture:
    return art(f"chomp/{kind.name.lower()}")


def dice() -> Picture:
    return art("chomp/dice")


# Signs


def chevron_shapes(color: str) -> str:
    """It points to the right."""
    path = "M-14 -28L16 0L-14 28"
    return stroke(path, INK, 34, 0.8) + stroke(path, color, 19)


def tag_shapes(seat: int, *, is_bot: bool = False) -> str:
    """A pin that points down at whom a seat steers: round with a 1, or square with a 2."""
    color = _BOT_COLOR if is_bot else SEAT_COLORS[seat]
    head = "M-22 -45H22Q36 -45 36 -31V11Q36 25 22 25H15L0 46L-15 25H-22Q-36 25 -36 11V-31Q-36 -45"
    pin = f"{head} -22 -45Z" if seat else "M0 46L-16 24A37 37 0 1 1 16 24Z"
    sign = _BOT_FACE if is_bot else stroke(_DIGITS[seat], INK, 11)
    return f'<path d="{pin}" fill="{color}" stroke="{INK}" stroke-width="6" {_ROUND}/>{sign}'


_BOT_COLOR = "#c9cdf2"
_BOT_FACE = stroke("M-14 -22V-15M14 -22V-15M-13 7H13", INK, 11)
_DIGITS = ("M-10 -21L3 -30V11", "M-14 -20Q-10 -31 2 -30Q22 -24 8 -9L-13 10H15")


@cache
def tag(seat: int, *, is_bot: bool = False) -> Picture:
    return _sprite(tag_shapes(seat, is_bot=is_bot))


def glow_shapes(color: str) -> str:
    return _halo(color, 0.7)


@cache
def glow(color: str) -> Picture:
    return _sprite(glow_shapes(color))


def _sight_shapes(who: Personality) -> str:
    return stroke(_circle(39) + "M0 -47V-33M0 47V33M-47 0H-33M47 0H33", GHOST_COLORS[who], 5.5)


def target_shapes(who: Personality) -> str:
    """A sight round the ghost's own likeness."""
    likeness = placed(ghost_shapes(who, 0) + eyes_shapes(Direction.DOWN), 0, 2, 0.5)
    return _oval(0, 0, 39, 39, INK, 0.5) + _sight_shapes(who) + likeness


@cache
def chevron(color: str) -> Picture:
    return _sprite(chevron_shapes(color))


@cache
def sight(who: Personality) -> Picture:
    return _sprite(_sight_shapes(who))


@cache
def target(who: Personality) -> Picture:
    return _sprite(target_shapes(who))


@cache
def ring(color: str) -> Picture:
    return _sprite(stroke(_circle(46), color, 4))
