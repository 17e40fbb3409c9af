"""The pictures of the board. A cell is 100 by 100.

A tile fills its cell, so drawing it rubs out whatever was there. A marker lies over a tile.
"""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from gridcade.games.mines import Tile
from gridcade.ui.picture import Picture, art, placed
from gridcade.ui.theme import BLACK, GOLD, INK, WHITE, Theme, mix

BLUE = "#2f9bf0"
GREEN = "#22b86e"
AMBER = "#ffb020"
RED = "#f0434f"
_MINE_GROUND = "#aab4d4"
_WRONG_FLAG_COVER = "#ffb3b8"
#: For chances of a mine of 0, 25, 50, 75 and 100 percent.
_RISK_COLORS = ("#0b8a86", "#2468d8", "#8a43d0", "#c92f78", "#d32a38")

# Digits are strokes, so that a cell is one picture whatever fonts a device has. Each is centred
# on 0, 0, and is about 28 wide and 44 high.
_STROKES = {
    "0": "M0 -22C-19 -22 -19 22 0 22C19 22 19 -22 0 -22Z",
    "1": "M-10 -13L4 -22V22",
    "2": "M-13 -12C-11 -26 13 -26 13 -10C13 1 -6 10 -13 22H14",
    "3": "M-12 -16C-6 -26 12 -23 12 -12C12 -4 4 -1 -2 -1C6 -1 14 2 14 11C14 24 -7 26 -13 16",
    "4": "M8 22V-22L-16 10H16",
    "5": "M12 -22H-9L-11 -3C0 -8 14 -4 14 8C14 24 -6 26 -13 17",
    "6": "M9 -21C-6 -25 -14 -10 -14 6C-14 27 14 27 14 8C14 -8 -10 -8 -14 6",
    "7": "M-14 -22H14L-4 22",
    "8": "M0 -2C-16 -2 -16 -22 0 -22C16 -22 16 -2 0 -2C-19 -2 -19 22 0 22C19 22 19 -2 0 -2Z",
    "9": "M-9 21C6 25 14 10 14 -6C14 -27 -14 -27 -14 -8C-14 8 10 8 14 -6",
    "~": "M-13 3C-9 -8 -3 -5 0 0C3 5 9 8 13 -3",
}
_ADVANCE = 42


@dataclass(frozen=True)
class Palette:
    rim: str
    #: What shows between the tiles.
    grout: str
    ground: str
    cover: str
    #: For 1 to 8: blue, green, red, navy, maroon, teal, black and grey, or their lights.
    numbers: tuple[str, ...]


DAYLIGHT = Palette(
    rim="#8ec5f7",
    grout="#c3d0ec",
    ground="#fbfaf5",
    cover=BLUE,
    numbers=("#1559e0", "#157a2b", "#d31f2a", "#1c1f85", "#841a1a", "#06757d", INK, "#666b78"),
)
_NIGHT = Palette(
    rim="#24468c",
    grout="#141838",
    ground="#272e5c",
    cover=BLUE,
    numbers=("#6cb8ff", "#62e07f", "#ff7d7d", "#b3a4ff", "#f0a070", "#4be0d6", WHITE, "#b4bad0"),
)
_HIGH_CONTRAST_DAYLIGHT = replace(
    DAYLIGHT, rim=WHITE, grout="#30344d", ground=WHITE, cover="#1266d4"
)
_HIGH_CONTRAST_NIGHT = replace(_NIGHT, rim=BLACK, grout="#4a4f66", ground=BLACK, cover="#4db2ff")


def palette_of(theme: Theme) -> Palette:
    if theme.high_contrast:
        return _HIGH_CONTRAST_NIGHT if theme.is_dark else _HIGH_CONTRAST_DAYLIGHT
    return _NIGHT if theme.is_dark else DAYLIGHT


class Marker(Enum):
    START = auto()
    SAFE = auto()
    MINE = auto()
    GUESS = auto()
    WRONG_FLAG = auto()
    #: A number that the coach's reason speaks of.
    CLUE = auto()
    #: Small marks, for the cells that a review's proof passes through.
    FOUND_SAFE = auto()
    FOUND_MINE = auto()
    LIFTED_FLAG = auto()


# Shapes


def digits(text: str, color: str, x: float, y: float, scale: float = 1, weight: float = 13) -> str:
    """SVG shapes for `text`, centred on `x`, `y`."""
    first = x - (len(text) - 1) * _ADVANCE * scale / 2
    return "".join(
        f'<path transform="translate({first + place * _ADVANCE * scale:g} {y}) scale({scale})" '
        f'd="{_STROKES[sign]}" fill="none" stroke="{color}" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for place, sign in enumerate(text)
    )


def shapes_of(name: str) -> str:
    return art(f"mines/{name}").shapes


def _rounded(inset: float, paint: str, radius: float = 14) -> str:
    side = 100 - 2 * inset
    return f'<rect x="{inset}" y="{inset}" width="{side}" height="{side}" rx="{radius}" {paint}/>'


def _ring(color: str, width: float, inset: float) -> str:
    return _rounded(inset, f'fill="none" stroke="{color}" stroke-width="{width}"')


def _raised(color: str, gloss: float = 0.3) -> str:
    """A covered cell: raised and glossy."""
    name, light = f"key{color[1:]}", mix(color, WHITE, gloss)
    return (
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="25%" y2="100%">'
        f'<stop offset="0%" stop-color="{light}"/><stop offset="100%" stop-color="{color}"/>'
        "</linearGradient></defs>"
        + _rounded(2.5, f'fill="{mix(color, "#0a1460", 0.45)}"')
        + f'<rect x="2.5" y="2.5" width="95" height="86" rx="14" fill="{mix(color, WHITE, 0.5)}"/>'
        f'<rect x="2.5" y="6" width="95" height="83" rx="14" fill="url(#{name})"/>'
        '<path d="M9 46V23Q9 12 20 12H62Q28 19 9 46Z" fill="#ffffff" fill-opacity="0.16"/>'
    )


def _sunken(color: str) -> str:
    """An open cell: sunken, with a shadow along its top."""
    return _rounded(2.5, f'fill="{mix(color, INK, 0.1)}"', 10) + (
        f'<rect x="2.5" y="6.5" width="95" height="91" rx="10" fill="{color}"/>'
    )


def tile_shapes(tile: Tile, palette: Palette) -> str:
    match tile:
        case Tile.ZERO:
            return _sunken(palette.ground)
        case Tile.COVERED:
            return _raised(palette.cover)
        case Tile.FLAG:
            return _raised(palette.cover) + shapes_of("flag")
        case Tile.QUESTION:
            return _raised(palette.cover) + shapes_of("question")
        case Tile.MINE:
            return _sunken(_MINE_GROUND) + shapes_of("mine")
        case Tile.EXPLODED:
            return _sunken("#c4142b") + shapes_of("blast") + placed(shapes_of("mine"), 14, 14, 0.72)
        case Tile.WRONG_FLAG:
            return _raised(_WRONG_FLAG_COVER) + shapes_of("flag") + shapes_of("cross")
    return _sunken(palette.ground) + digits(str(int(tile)), palette.numbers[tile - 1], 50, 52, 1.08)


def countdown_shapes(progress: float) -> str:
    """A ring, filled clockwise from the top."""
    angle = min(progress, 0.999) * math.tau
    x, y = 50 + 44 * math.sin(angle), 50 - 44 * math.cos(angle)
    return (
        f'<circle cx="50" cy="50" r="44" fill="none" stroke="{INK}" stroke-opacity="0.7" '
        f'stroke-width="11"/><path d="M50 6A44 44 0 {int(progress > 0.5)} 1 {x:.2f} {y:.2f}" '
        f'fill="none" stroke="{GOLD}" stroke-width="7" stroke-linecap="round"/>'
    )


def marker_shapes(marker: Marker) -> str:
    match marker:
        case Marker.START:
            return _raised(GREEN) + shapes_of("target")
        case Marker.SAFE:
            return _raised(GREEN) + shapes_of("tick")
        case Marker.MINE:
            return _raised(RED) + placed(shapes_of("mine"), 8, 4, 0.84)
        case Marker.GUESS:
            return _raised(AMBER) + shapes_of("die")
        case Marker.WRONG_FLAG:
            return _raised(AMBER) + shapes_of("flag") + placed(shapes_of("cross"), 40, 38, 0.62)
        case Marker.CLUE:
            return _ring("#8a5a00", 11, 6.5) + _ring(GOLD, 7, 6.5)
        case Marker.FOUND_SAFE:
            return placed(shapes_of("tick"), 15, 12, 0.7)
        case Marker.FOUND_MINE:
            return placed(shapes_of("mine"), 14, 10, 0.72)
        case Marker.LIFTED_FLAG:
            return placed(shapes_of("flag"), -4, -2, 0.58)


# Pictures


def _square(shapes: str) -> Picture:
    return Picture.of_shapes(100, 100, shapes)


def _on_grout(shapes: str, palette: Palette) -> Picture:
    return _square(_rounded(-2, f'fill="{palette.grout}"', 0) + shapes)


@cache
def tile_pictures(palette: Palette) -> tuple[Picture, ...]:
    """By `Tile` value."""
    return tuple(_on_grout(tile_shapes(tile, palette), palette) for tile in Tile)


@cache
def dimmed_pictures(palette: Palette) -> tuple[Picture, ...]:
    """By number."""
    faint = tuple(mix(color, palette.ground, 0.72) for color in palette.numbers)
    return tile_pictures(replace(palette, numbers=faint))[: Tile.COVERED]


@cache
def pressed_picture(palette: Palette) -> Picture:
    return _on_grout(_sunken(mix(palette.cover, palette.ground, 0.55)), palette)


@cache
def loose_cover() -> Picture:
    return _square(_raised(mix(BLUE, WHITE, 0.3)))


@cache
def marker_picture(marker: Marker) -> Picture:
    return _square(marker_shapes(marker))


@cache
def odds_picture(percent: int, is_exact: bool) -> Picture:
    """The chance of a mine. A certainty needs no figure, and an estimate has `~` above it."""
    if percent in (0, 100):
        return marker_picture(Marker.MINE if percent else Marker.SAFE)
    band, rest = divmod(percent, 25)
    color = mix(_RISK_COLORS[band], _RISK_COLORS[band + 1], rest / 25)
    if is_exact:
        return _square(_raised(color, gloss=0.1) + digits(str(percent), WHITE, 50, 47, 0.8, 10))
    figure = digits("~", WHITE, 50, 22, 1, 8) + digits(str(percent), WHITE, 50, 58, 0.7, 10)
    return _square(_raised(mix(color, "#555b70", 0.6), gloss=0.1) + figure)


@cache
def best_guess_picture(percent: int) -> Picture:
    return _square(_raised(AMBER) + digits(str(percent), INK, 50, 47, 0.8, 11) + _ring(WHITE, 6, 5))


@cache
def played_picture(color: str, is_certain_mine: bool) -> Picture:
    sign = placed(shapes_of("mine"), 8, 4, 0.84) if is_certain_mine else shapes_of("cross")
    return _square(_raised(color) + sign)


@cache
def played_ring(color: str) -> Picture:
    circle = '<circle cx="50" cy="50" r="44" fill="none" stroke="{}" stroke-width="{}"/>'
    return _square(circle.format(WHITE, 11) + circle.format(color, 7))


@cache
def better_picture(color: str, is_guess: bool) -> Picture:
    sign = shapes_of("die" if is_guess else "tick")
    return _square(_raised(mix(color, INK, 0.15)) + sign + _ring(WHITE, 6, 4))


@cache
def cursor_picture(is_bold: bool) -> Picture:
    if is_bold:
        return _square(_ring(INK, 13, 6.5) + _ring(WHITE, 7, 6.5))
    glow = _rounded(2.5, 'fill="#c4eaff" fill-opacity="0.24"')
    return _square(glow + _ring("#0f5fc2", 8, 4) + _ring("#d8f2ff", 4.5, 4.5))


@cache
def halo(color: str) -> Picture:
    return _square(
        f'<circle cx="50" cy="50" r="44" fill="none" stroke="{color}" stroke-width="9"/>'
    )


@cache
def countdown_ring(progress: float) -> Picture:
    return _square(countdown_shapes(progress))


@cache
def long_press_badge(digs: bool) -> Picture:
    disc = f'<circle cx="50" cy="50" r="46" fill="{INK}" stroke="{GOLD}" stroke-width="6"/>'
    return _square(disc + placed(shapes_of("tool-dig" if digs else "tool-flag"), 23, 22, 2.3))
