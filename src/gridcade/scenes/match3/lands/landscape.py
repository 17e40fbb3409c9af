"""A land seen from the ground: the backdrop of its boards, and of the arrival there."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from gridcade.scenes.match3.art import nested
from gridcade.scenes.match3.lands.land import MOONLIT, NIGHT, Land, by_night, land_art
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture, stroked
from gridcade.ui.theme import BLACK, WHITE, mix

# Lights, which the night leaves as they are.
_STARLIGHT, _MOONLIGHT, _SUNLIGHT = "#FFFFFF", "#FFF3C9", "#FFF8D6"
# A window is drawn as if its area were this side's square.
_SIDE = 1000


class _View(NamedTuple):
    width: float
    height: float
    land: Land
    chance: Random


def landscape(ui: Ui, land: Land, *, has_landmark: bool = True) -> Picture:
    """To fill the window: by day in the light theme, and by night in the dark one."""
    aspect = round(ui.window.width / ui.window.height, 2)
    return _landscape(land, aspect, ui.theme.is_dark, has_landmark)


@lru_cache(maxsize=3)
def _landscape(land: Land, aspect: float, is_night: bool, has_landmark: bool) -> Picture:
    width, height = round(_SIDE * math.sqrt(aspect)), round(_SIDE / math.sqrt(aspect))
    view = _View(width, height, land, Random(land.id))
    sky = land.night_sky if is_night else land.day_sky
    earth = by_night("".join(_SKYLINES[land.id](view)), NIGHT * is_night)
    near = _ground(view._replace(land=land.after_dark()) if is_night else view)
    props = by_night("".join((*near, *_props(view, has_landmark))), MOONLIT * is_night)
    lights = _night_sky(view) if is_night or land.id == "stars" else _day_sky(view)
    shapes = (
        f'<defs><linearGradient id="sky" x1="0%" y1="0%" x2="0%" y2="70%">'
        f'<stop offset="0" stop-color="{sky[0]}"/><stop offset="1" stop-color="{sky[1]}"/>'
        f'</linearGradient></defs><rect width="{width}" height="{height}" fill="url(#sky)"/>'
    )
    return Picture.of_shapes(width, height, shapes + "".join(lights) + earth + props)


def disc(x: float, y: float, radius: float, color: str, opacity: float = 1) -> str:
    place = f'cx="{x:.0f}" cy="{y:.0f}" r="{radius:.1f}"'
    return f'<circle {place} fill="{color}" fill-opacity="{opacity:.2f}"/>'


def filled(path: str, color: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{color}" fill-opacity="{opacity}"/>'


def wave(width: float, y: float, length: float, rise: float, shift: float = 0) -> str:
    """A path from off the left edge to off the right one. `length` is that of one hump."""
    humps = f"t{length} 0" * math.ceil((width + shift) / length)
    return f"M{-shift:.0f} {y:.0f}q{length / 2} {-2 * rise} {length} 0{humps}"


# The sky


def _day_sky(view: _View) -> Iterator[str]:
    x, y = view.width * 0.8, view.height * 0.2
    yield from (disc(x, y, r, _SUNLIGHT, alpha) for r, alpha in ((150, 0.2), (100, 0.3), (62, 1)))
    for across, down, size in (
        (0.08, 0.3, 1.1),
        (0.36, 0.1, 0.8),
        (0.62, 0.33, 0.7),
        (0.95, 0.4, 1),
    ):
        puffs = "M-80 30a26 26 0 0 1 6-51a38 38 0 0 1 70-18a30 30 0 0 1 52 14a28 28 0 1 1 20 55Z"
        place = f"translate({view.width * across:.0f} {view.height * down:.0f}) scale({size})"
        yield f'<g transform="{place}">{filled(puffs, WHITE, 0.75)}</g>'


def _night_sky(view: _View) -> Iterator[str]:
    uniform = view.chance.uniform
    for number in range(110):
        x, y = uniform(0, view.width), uniform(0, view.height * 0.7)
        if x < view.width * 0.7 and y < view.height * 0.2:  # A round's title is written here.
            continue
        if number % 9:
            yield disc(x, y, uniform(0.8, 2.2), _STARLIGHT, uniform(0.3, 0.9))
        else:
            yield filled(f"M{x:.0f} {y:.0f}q0 9 9 9q-9 0-9 9q0-9-9-9q9 0 9-9Z", _MOONLIGHT, 0.9)
    x, y = view.width * 0.8, view.height * 0.2
    yield from (disc(x, y, radius, _MOONLIGHT, 0.06) for radius in (120, 80))
    yield filled(f"M{x:.0f} {y - 44:.0f}a44 44 0 1 0 42 58a38 38 0 0 1-42-58Z", _MOONLIGHT)


# Skylines


def _down(view: _View, edge: str, color: str, opacity: float = 1) -> str:
    """Everything under an edge that runs from left to right."""
    return filled(f"{edge}V{view.height}H-400Z", color, opacity)


def _hills(view: _View) -> Iterator[str]:
    width, height, land, _chance = view
    yield _down(view, wave(width, height * 0.55, 330, 62, 90), mix(land.distance, WHITE, 0.35))
    yield _down(view, wave(width, height * 0.63, 400, -50, 200), land.distance)
    yield _down(view, wave(width, height * 0.7, 520, 38, 60), mix(land.ground, WHITE, 0.3))


def _sea(view: _View) -> Iterator[str]:
    width, height, land, chance = view
    horizon = height * 0.55
    yield filled(f"M{width * 0.05:.0f} {horizon}q70-80 150-30q60-30 120 30Z", "#6fcfb4")
    yield _down(view, f"M0 {horizon}H{width}", land.distance)
    yield _down(view, wave(width, height * 0.63, 70, 5), mix(land.distance, land.water, 0.6))
    yield _down(view, wave(width, height * 0.71, 90, 7, 30), mix(land.water, WHITE, 0.2))
    for _ in range(26):
        x, y = chance.uniform(0, width), chance.uniform(horizon + 14, height * 0.76)
        yield stroked(f"M{x:.0f} {y:.0f}q9 7 18 0t18 0", WHITE, 3, 'stroke-opacity="0.55"')
    yield nested(land_art(land, "boat"), width * 0.14, height * 0.6, 110)
    yield _down(view, wave(width, height * 0.785, 640, -26, 120), WHITE, 0.85)


def _forest(view: _View) -> Iterator[str]:
    width, height, land, chance = view
    rows = (mix(land.distance, WHITE, 0.4), land.distance, mix(land.distance, "#b8321f", 0.4))
    for row, color in enumerate(rows):
        y = height * (0.56 + 0.08 * row)
        yield _down(view, f"M0 {y:.0f}H{width}", color)
        for x in range(-30 * row, round(width) + 70, 78):
            top = y - chance.uniform(0, 55)
            yield disc(x, top, chance.uniform(52, 66), color)
            branches = f"M{x} {top + 90:.0f}v-95m0 50l-20-20m20 0l18-18"
            yield stroked(branches, mix(color, BLACK, 0.14), 5)


def _mesas(view: _View) -> Iterator[str]:
    width, height, land, chance = view
    for foot, color in ((0.68, mix(land.distance, WHITE, 0.35)), (0.78, land.distance)):
        x, y = -chance.uniform(40, 90), height * foot
        while x < width:
            wide, tall = chance.uniform(130, 210), chance.uniform(150, 260)
            side = f"l30 {-tall * 0.45:.0f}l12 {-tall * 0.55:.0f}h{wide:.0f}"
            yield filled(
                f"M{x:.0f} {y:.0f}{side}l14 {tall * 0.6:.0f}L{x + wide + 95:.0f} {y}Z", color
            )
            for share in (0.5, 0.68):
                stratum = f"M{x + 40:.0f} {y - tall * share:.0f}h{wide + 6:.0f}"
                yield stroked(stratum, mix(color, WHITE, 0.3), 9)
            icing = f"M{x + 48:.0f} {y - tall:.0f}h{wide - 12:.0f}m-20 0v26m-34-26v14m-40-14v34"
            yield stroked(icing, mix(color, land.water, 0.7), 20)
            x += wide + chance.uniform(110, 200)
        yield _down(view, f"M0 {y - 12:.0f}H{width}", color)


def _mountains(view: _View) -> Iterator[str]:
    width, height, land, chance = view
    for foot, color in ((0.7, mix(land.distance, WHITE, 0.35)), (0.84, land.distance)):
        y = height * foot
        yield _down(view, f"M0 {y - 40:.0f}H{width}", color)
        for left in range(round(chance.uniform(20, 120)), round(width) + 200, 290):
            tall = chance.uniform(250, 350)
            top = f"M{left} {y - tall:.0f}"
            yield filled(f"{top}l{tall * 0.8:.0f} {tall:.0f}h{-tall * 1.6:.0f}Z", color)
            yield filled(f"{top}l80 100q-22 22-40-4q-20 44-42 4q-20 26-36-2q-20 20-42 2Z", WHITE)
            shade = f"{top}l{tall * 0.8:.0f} {tall:.0f}h{-tall * 0.6:.0f}Z"
            yield filled(shade, "#4a4ab0", 0.16)


def _clouds(view: _View) -> Iterator[str]:
    width, height, land, chance = view
    for ring, color in enumerate(("#ff8fae", "#ffc27a", "#fff09a", "#9ff0b0", "#8fd4ff")):
        radius = 400 - 22 * ring
        arc = f"M{width * 0.3 - radius:.0f} {height * 0.74:.0f}a1 1 0 0 1 {2 * radius} 0"
        yield stroked(arc, color, 22, 'stroke-opacity="0.6"')
    for share, color in ((0.66, land.distance), (0.76, mix(land.distance, WHITE, 0.6))):
        yield _down(view, f"M0 {height * share:.0f}H{width}", color)
        for x in range(0, round(width) + 90, 95):
            yield disc(x, height * share + chance.uniform(-16, 22), chance.uniform(55, 80), color)


def _space(view: _View) -> Iterator[str]:
    width, height, land, _chance = view
    milk = f"M-60 {height * 0.62:.0f}q{width * 0.4:.0f} {-height / 2} {width + 120} {-height // 3}"
    yield from (stroked(milk, "#E6DCFF", wide, 'stroke-opacity="0.08"') for wide in (230, 140, 60))
    yield nested(land_art(land, "planet"), width * 0.1, height * 0.56, 190, -12)
    yield nested(land_art(land, "doughnut"), width * 0.93, height * 0.44, 110)
    yield _down(view, wave(width, height * 0.74, 300, 30, 140), land.distance)


_SKYLINES: dict[str, Callable[[_View], Iterator[str]]] = {
    "meadow": _hills,
    "bay": _sea,
    "woods": _forest,
    "canyon": _mesas,
    "peaks": _mountains,
    "castle": _clouds,
    "stars": _space,
}


def _ground(view: _View) -> Iterator[str]:
    width, height, land, chance = view
    yield _down(view, wave(width, height * 0.8, 640, -26, 120), land.ground)
    yield _down(view, wave(width, height * 0.92, 560, 24, 260), mix(land.ground, "#3a2a6a", 0.1))
    for _ in range(40):
        x, y = chance.uniform(0, width), chance.uniform(height * 0.85, height)
        yield disc(x, y, chance.uniform(2, 4.5), chance.choice((WHITE, land.stone)), 0.55)


def _props(view: _View, has_landmark: bool) -> Iterator[str]:
    """A board hides the middle, so what there is to see stands in the lower corners."""
    width, height, land, _chance = view
    first, second, third, fourth = (land_art(land, name) for name in land.props)
    corner = land_art(land, "landmark") if has_landmark else first
    for prop, x, foot, size in (
        (second, 190, 0.85, 130),
        (first, 80, 0.92, 220),
        (corner, width - 150, 0.93, 300 if has_landmark else 190),
        (third, 215, 0.985, 105),
        (fourth, width - 300, 0.99, 90),
        (third, width - 40, 1.0, 80),
    ):
        yield nested(prop, x, height * foot - size * 0.45, size)
