"""The ground of the map, seen from above: the road, rivers and ponds, and what stands beside them.

The road climbs through one stretch after another. Within a stretch, y runs down from its top.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import accumulate, cycle, islice, pairwise, product
from random import Random
from typing import NamedTuple

from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.lands.land import (
    LANDS,
    MOONLIT,
    Land,
    land_art,
    land_of_stretch,
)
from gridcade.scenes.match3.lands.landscape import disc, filled, wave
from gridcade.scenes.match3.motions import Point, between
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import ease_in_out
from gridcade.ui.picture import Picture, placed, stroked
from gridcade.ui.theme import WHITE, mix

STRETCH_HEIGHT = 1536
#: The ground is painted in strips, so that scrolling renders only a little at a time.
STRIP_HEIGHT = 96
#: Where the sign with the land's name hangs over the road.
SIGN_Y = STRETCH_HEIGHT - 150

_STRIPS = STRETCH_HEIGHT // STRIP_HEIGHT
_RIVER_Y = STRETCH_HEIGHT - 58
_FIRST_LEVEL_Y = STRETCH_HEIGHT - 262
_CHEST_Y = 64
_ROAD_STEPS = 120
_ROAD_WIDTH = 46
_PAVED_AT_ONCE = 10
_WIDEST_SWAY = 300
_MOST_ROOM = 160
_PLOT = 64
_FIREFLY = ((13, 0.1), (7, 0.22), (2.6, 1))
_SHADE = "#3a2a6a"
_LAMPLIGHT = "#ffe27a"


class Layout(NamedTuple):
    """The map's width, and the part of it that the road may wind through."""

    width: int
    left: int
    right: int


class _Spot(NamedTuple):
    x: float
    y: float
    radius: float


class _Prop(NamedTuple):
    name: str
    place: Rect


class _Shape(NamedTuple):
    """SVG that lies within `reach` of the height `y`."""

    y: float
    reach: float
    svg: str


def places(layout: Layout, stretch: int) -> list[Point]:
    """Where a stretch's levels lie, and then its chest."""
    return _places(layout, stretch % len(LANDS))


def draw_strip(ui: Ui, layout: Layout, strip: int, rect: Rect) -> None:
    """Strips are counted up from the foot of the first stretch."""
    stretch, part = divmod(strip, _STRIPS)
    land, top = land_of_stretch(stretch), (_STRIPS - 1 - part) * STRIP_HEIGHT
    is_night = ui.theme.is_dark

    def paint() -> None:
        ui.canvas.box(rect.inset(-1), land.night_ground if is_night else land.ground)
        ground = _ground(layout, stretch % len(LANDS), land, land_of_stretch(stretch - 1), is_night)
        # SDL works through every shape that it is given, even one that lies outside the picture.
        near = (svg for y, reach, svg in ground if -reach < y - top < STRIP_HEIGHT + reach)
        shapes = placed("".join(near), 0, -top)
        ui.canvas.picture(Picture.of_shapes(layout.width, STRIP_HEIGHT, shapes), rect)
        squeeze = rect.height / STRIP_HEIGHT
        for name, place in _scatter(layout, stretch % len(LANDS), land)[0]:
            if place.y < top + STRIP_HEIGHT and place.bottom > top:
                y = rect.y + ui.canvas.snap(place.y * squeeze) - top * squeeze
                ui.canvas.picture(land_art(land, name, MOONLIT / 2 * is_night), place._replace(y=y))

    ui.canvas.layer(f"map {strip}", rect, layout, paint)


@lru_cache(maxsize=8)
def _road(layout: Layout, variant: int) -> list[Point]:
    """From the first level up to the chest. It leaves and rejoins the middle without a kink."""
    middle = (layout.left + layout.right) / 2
    sway = min(_WIDEST_SWAY, (layout.right - layout.left) / 2 - 52) * (-1 if variant % 2 else 1)
    bends = 4 if abs(sway) > 200 else 6
    points = []
    for step in range(_ROAD_STEPS + 1):
        share = step / _ROAD_STEPS
        reach = ease_in_out(9 * min(share, 1 - share)) * (
            0.88 + 0.12 * math.sin(7 * share + variant)
        )
        x = middle + sway * reach * math.sin(bends * math.pi * share)
        points.append((x, _FIRST_LEVEL_Y + (_CHEST_Y - _FIRST_LEVEL_Y) * share))
    return points


@lru_cache(maxsize=8)
def _places(layout: Layout, variant: int) -> list[Point]:
    return _evenly_along(_road(layout, variant), ROAD.stretch_length)


def _length(path: list[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(path))


def _evenly_along(path: list[Point], gaps: int) -> list[Point]:
    """From its first point to its last."""
    gone = [0, *accumulate(math.dist(*leg) for leg in pairwise(path))]
    found = [path[0]]
    for index in range(1, gaps):
        distance = gone[-1] * index / gaps
        end = bisect_left(gone, distance)
        share = (distance - gone[end - 1]) / (gone[end] - gone[end - 1])
        found.append(between(path[end - 1], path[end], share))
    return [*found, path[-1]]


class _FreeGround:
    """Spots on a jittered grid, each with the radius that is still clear around it."""

    def __init__(self, width: int, road: list[Point], chance: Random) -> None:
        self._spots: dict[tuple[int, int], _Spot] = {}
        for row in range((_RIVER_Y - 40) // _PLOT):
            middle = (row + 0.5) * _PLOT
            near = [point for point in road if abs(point[1] - middle) < _MOST_ROOM + _PLOT]
            for column in range(width // _PLOT + 1):
                x = (column + 0.5) * _PLOT + chance.uniform(-22, 22)
                y = middle + chance.uniform(-22, 22)
                to_road = min(map(partial(math.dist, (x, y)), near)) - _ROAD_WIDTH
                radius = min(to_road, y, _RIVER_Y - 30 - y, _MOST_ROOM)
                self._spots[column, row] = _Spot(x, y, radius)
        self._order = chance.sample(sorted(self._spots), len(self._spots))

    def __iter__(self) -> Iterator[_Spot]:
        """In an order of chance, each as it is when its turn comes."""
        return map(self._spots.__getitem__, self._order)

    def claim(self, spot: _Spot, radius: float) -> None:
        """Only near spots are told, which is enough as large things are placed before small."""
        reach = math.ceil(2 * radius / _PLOT)
        column, row = int(spot.x // _PLOT), int(spot.y // _PLOT)
        for key in product(
            range(column - reach, column + reach + 1), range(row - reach, row + reach + 1)
        ):
            if other := self._spots.get(key):
                gap = math.hypot(other.x - spot.x, other.y - spot.y) - radius
                if gap < other.radius:
                    self._spots[key] = _Spot(other.x, other.y, gap)


@lru_cache(maxsize=8)
def _scatter(layout: Layout, variant: int, land: Land) -> tuple[list[_Prop], list[_Spot]]:
    """The props, from the back to the front, and the ponds. The landmark gets the widest gap."""
    middle = (layout.left + layout.right) / 2
    road = [*_road(layout, variant)[::3], *((middle + dx, SIGN_Y) for dx in (-100, 0, 100))]
    free = _FreeGround(layout.width, road, Random(variant))

    def in_sight(spot: _Spot) -> float:
        room = min(spot.radius, spot.x - layout.left + 10, layout.right - spot.x + 10)
        return room - abs(spot.y - STRETCH_HEIGHT * 0.6) / 40

    def find(count: int, room: float) -> Iterator[_Spot]:
        return islice((spot for spot in free if spot.radius > room), count)

    site = max(free, key=in_sight)
    size = max(150, 2.1 * in_sight(site))
    props, ponds = [_Prop("landmark", Rect.around(site.x, site.y, size))], []
    free.claim(site, size / 2)
    for spot in find(layout.width // (130 if land.afloat else 420), 78):
        ponds.append(spot._replace(radius=min(spot.radius, 115)))
        free.claim(spot, ponds[-1].radius * 0.85)
        if land.afloat:
            props.append(_Prop(land.afloat, Rect.around(spot.x, spot.y - 24, 84)))
    tall, small = land.props[:2], land.props[2:]
    for size, names, spacing in ((116, tall, 60), (84, land.props, 44), (54, small, 45)):
        for name, spot in zip(cycle(names), find(layout.width // spacing, size * 0.4)):
            props.append(_Prop(name, Rect.around(spot.x, spot.y, size)))
            free.claim(spot, size / 2)
    within = (prop for prop in props if prop.place.y >= 0)
    return sorted(within, key=lambda prop: prop.place.bottom), ponds


@lru_cache(maxsize=4)
def _ground(layout: Layout, variant: int, land: Land, before: Land, is_night: bool) -> list[_Shape]:
    ponds = _scatter(layout, variant, land)[1]
    if is_night:
        land, before = land.after_dark(), before.after_dark()
    return [
        *_fields(layout.width, land, Random(variant), is_night),
        *(_Shape(pond.y, pond.radius, _pond(pond, land)) for pond in ponds),
        _Shape(_RIVER_Y, 60, "".join(_river(layout.width, land, before))),
        *_paving(layout, variant, land),
    ]


def _fields(width: int, land: Land, chance: Random, is_night: bool) -> Iterator[_Shape]:
    """Rolling slopes, each lit along its crest; sprinkles; and by night, fireflies."""
    light = mix(land.ground, WHITE, 0.12 if is_night else 0.28)
    dark = mix(land.ground, _SHADE, 0.2 if is_night else 0.08)
    for top in range(110, _RIVER_Y - 100, 210):
        length, shift = chance.randrange(240, 420, 20), chance.uniform(0, 600)
        for drop, color, depth in (
            (-24, dark, 44),
            (34, mix(land.ground, light, 0.5), 64),
            (8, light, 22),
        ):
            crest = wave(width, top + drop, length, 34, shift)
            yield _Shape(top + drop, 34 + depth / 2, stroked(crest, color, depth))
    for _ in range(width // 7):
        x, y = chance.uniform(0, width), chance.uniform(6, _RIVER_Y)
        color = chance.choice((WHITE, WHITE, land.stone))
        yield _Shape(y, 5, disc(x, y, chance.uniform(1.6, 3.4), color, 0.6))
    for _ in range(width // 22 * is_night):
        x, y = chance.uniform(0, width), chance.uniform(16, _RIVER_Y)
        yield from (_Shape(y, 15, disc(x, y, size, _LAMPLIGHT, alpha)) for size, alpha in _FIREFLY)


def _pond(pond: _Spot, land: Land) -> str:
    shore = "M-92 4C-100-44-34-62 8-48C52-62 104-30 90 12C84 54 22 58-14 46C-50 58-88 40-92 4Z"
    shapes = (
        stroked(shore, mix(land.ground, WHITE, 0.55), 16),
        filled(shore, mix(land.water, _SHADE, 0.2)),
        placed(filled(shore, land.water), 0, 4, 0.93),
        stroked("M-52-8q9 7 18 0t18 0M14 20q9 7 18 0t18 0", WHITE, 3.5, 'stroke-opacity="0.6"'),
    )
    return placed("".join(shapes), round(pond.x), round(pond.y), round(pond.radius / 110, 2))


def _river(width: int, land: Land, before: Land) -> Iterator[str]:
    """It parts this land from the one before."""
    course = wave(width, _RIVER_Y, 190, 11, 60)
    yield filled(f"{course}V{STRETCH_HEIGHT + 2}H-60Z", before.ground)
    yield stroked(course, mix(land.water, WHITE, 0.75), 68)
    yield stroked(course, mix(land.water, _SHADE, 0.22), 56)
    yield stroked(course, land.water, 46, 'transform="translate(0 5)"')
    for drop, dashes in ((-6, "26 70"), (14, "14 110")):
        glints = f'stroke-opacity="0.6" stroke-dasharray="{dashes}" transform="translate(0 {drop})"'
        yield stroked(course, WHITE, 3.5, glints)


def _paving(layout: Layout, variant: int, land: Land) -> Iterator[_Shape]:
    road = _road(layout, variant)
    middle = road[0][0]
    points = [(middle, STRETCH_HEIGHT + 8), *road, (middle, -8)]
    for color, width, drop in (
        (mix(land.ground, _SHADE, 0.25), _ROAD_WIDTH + 12, 7),
        ("#d99a55", _ROAD_WIDTH + 10, 0),
        ("#fff6e2", _ROAD_WIDTH, 0),
    ):
        for first in range(0, len(points) - 1, _PAVED_AT_ONCE):
            part = points[first : first + _PAVED_AT_ONCE + 1]
            path = "M" + "L".join(f"{x:.1f} {y + drop:.1f}" for x, y in part)
            half = (part[0][1] - part[-1][1]) / 2
            yield _Shape(part[-1][1] + half, half + width, stroked(path, color, width))
    marks = _evenly_along(points, round(_length(points) / 28) * 3)
    for (x, y), (to_x, to_y) in zip(marks[1::3], marks[2::3], strict=True):
        mark = stroked(f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}", mix(land.stone, WHITE, 0.35), 7)
        yield _Shape(y, 16, mark)
    planks = "".join(f"M-34 {y}h68" for y in range(-39, 40, 13))
    bridge = (
        stroked(planks, "#8a5420", 15),
        stroked(planks, "#f0bd74", 10),
        stroked("M-42-44v88M42-44v88", "#a3164f", 13),
        stroked("M-42-44v88M42-44v88", WHITE, 9),
        stroked("M-42-36v80M42-36v80", "#ff4d68", 9, 'stroke-dasharray="3 21"'),
    )
    yield _Shape(_RIVER_Y, 60, placed("".join(bridge), middle, _RIVER_Y))
