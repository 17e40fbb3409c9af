"""The country that the level map crosses: five lands, and the road that winds up through them."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from gridcade.games.match3 import Colour
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS
from gridcade.scenes.match3.art import SIDE, form_picture, nested, picture
from gridcade.ui.picture import Picture
from gridcade.ui.theme import BLACK, WHITE, mix

_COLUMN_WIDTH = 112
_ROW_HEIGHT = 136
_VERGE = 20
_SWAY = 13


class _Land(NamedTuple):
    ground: str
    scenery: str
    sweet: Colour


_LANDS = (
    _Land("#ffb3d1", "lollipop", Colour.RED),
    _Land("#a4e57e", "tree", Colour.YELLOW),
    _Land("#ffd98a", "cone", Colour.ORANGE),
    _Land("#b79cf7", "mushroom", Colour.PURPLE),
    _Land("#a8e4ff", "cane", Colour.BLUE),
)
LAND_COUNT = len(_LANDS)
_LEVELS_PER_LAND = LEVEL_COUNT // LAND_COUNT


class Route(NamedTuple):
    """Where the levels lie with so many in a row, in the map's own units from its top left."""

    columns: int

    @classmethod
    def for_width(cls, width: float) -> "Route":
        """A land holds whole rows, so only some counts will do."""
        return cls(next((count for count in (6, 4) if width >= cls(count).width * 0.95), 3))

    @property
    def width(self) -> int:
        return self.columns * _COLUMN_WIDTH + 2 * _VERGE

    @property
    def land_height(self) -> int:
        return _LEVELS_PER_LAND // self.columns * _ROW_HEIGHT

    def place_of(self, number: int) -> tuple[float, float]:
        row, step = divmod(number - 1, self.columns)
        column = self.columns - 1 - step if row % 2 else step
        # Each row climbs a little, which evens out the hairpin bend that follows it.
        climb = _SWAY * (step / (self.columns - 1) - 0.5 + 0.8 * math.sin(column * 1.9 + row))
        y = LAND_COUNT * self.land_height - (row + 0.47) * _ROW_HEIGHT - climb
        return _VERGE + (column + 0.5) * _COLUMN_WIDTH, y

    def top_of(self, land: int) -> int:
        return (LAND_COUNT - 1 - land) * self.land_height


@cache
def land_picture(route: Route, index: int) -> Picture:
    land, width, height = _LANDS[index], route.width, route.land_height
    shapes = [f'<rect width="{width}" height="{height}" fill="{land.ground}"/>']
    for row, top in enumerate(range(0, height, _ROW_HEIGHT)):
        shapes.append(_hills(width, top + 50 + 20 * (row % 2), 70, mix(land.ground, WHITE, 0.25)))
    if index + 1 < LAND_COUNT:
        beyond = _LANDS[index + 1].ground
        shapes += [_icing(width, 13, mix(land.ground, BLACK, 0.12)), _icing(width, 8, beyond)]
    shapes.append(f'<g transform="translate(0 {-route.top_of(index)})">')
    shapes += [_road(route, mix(land.ground, BLACK, 0.3)), _scenery(route, index), "</g>"]
    return Picture.of_shapes(width, height, "".join(shapes))


@cache
def stone_picture(color: str, *, is_hard: bool) -> Picture:
    """A level's button. A hard one has spikes."""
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
        + f'<circle cx="50" cy="55" r="39" fill="{edge}"/>'
        f'<circle cx="50" cy="49" r="37" fill="url(#{name})" stroke="{WHITE}" stroke-width="5"/>'
        f'<path d="M24 38Q30 23 46 21" fill="none" stroke="{WHITE}" stroke-opacity="0.6"'
        ' stroke-width="4" stroke-linecap="round"/>',
    )


def _hills(width: int, top: int, depth: int, color: str) -> str:
    quarter = width / 4
    wave = f"q{quarter / 2} -36 {quarter} 0" + f"t{quarter} 0" * 3
    foot = f"v{depth / 3}Q{width / 2} {top + depth} 0 {top + 30}"
    return f'<path d="M0 {top}{wave}{foot}Z" fill="{color}"/>'


def _icing(width: int, depth: int, color: str) -> str:
    """The next land drips over the edge of this one."""
    drips = "".join(f"q19 {14 + 9 * (drip % 3)} 38 0" for drip in range(width // 38 + 1))
    return f'<path d="M0 0V{depth}{drips}V0Z" fill="{color}"/>'


def _road(route: Route, edge: str) -> str:
    places = [route.place_of(number) for number in LEVEL_NUMBERS]
    path = "M{:.1f} {:.1f}".format(*places[0])
    for index in range(1, len(places)):
        (x, y), (to_x, to_y) = places[index - 1 : index + 1]
        pull = _COLUMN_WIDTH / 2 * (-1 if (index - 1) // route.columns % 2 else 1)
        leave, enter = (1.25 * pull, 1.25 * pull) if index % route.columns == 0 else (pull, -pull)
        path += f"C{x + leave} {y:.1f} {to_x + enter} {to_y:.1f} {to_x} {to_y:.1f}"
    strokes = (
        f'stroke="{edge}" stroke-width="29"',
        'stroke="#fff8ea" stroke-width="23"',
        'stroke="#ff8ab5" stroke-width="4" stroke-dasharray="7 12"',
    )
    return "".join(f'<path d="{path}" fill="none" stroke-linecap="round" {s}/>' for s in strokes)


def _scenery(route: Route, index: int) -> str:
    """Something stands above each stretch of road between two levels."""
    land, scatter, shapes = _LANDS[index], Random(index), []
    first = index * _LEVELS_PER_LAND + 1
    for number in range(first, first + _LEVELS_PER_LAND):
        if number % route.columns:
            (x, y), (to_x, to_y) = route.place_of(number), route.place_of(number + 1)
            x, y = (x + to_x) / 2 + scatter.uniform(-7, 7), (y + to_y) / 2
            size = scatter.uniform(44, 54)
            top = max(y - 18 - size, route.top_of(index) + 2)
            if (number + number // route.columns // 2) % 2:
                shapes.append(nested(picture(land.scenery), x, top + size / 2, size))
            else:
                tilt = scatter.randint(-25, 25)
                shapes.append(nested(form_picture(land.sweet), x, y + 34, 28, tilt))
    return "".join(shapes)
