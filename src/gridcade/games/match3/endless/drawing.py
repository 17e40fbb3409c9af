"""Draws an endless level: a shape, the one or two mechanics of its theme, and its goals."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from gridcade.core.rng import Rng
from gridcade.games.match3.endless import shapes
from gridcade.games.match3.endless.shapes import AXIS, Pattern, Shape
from gridcade.games.match3.grid import Cell
from gridcade.games.match3.level import Mechanic
from gridcade.games.match3.level_writer import level_toml
from gridcade.games.match3.symbols import ANY_PIECE, BELT_SYMBOLS, HOLE, PORTAL_SYMBOLS, grid_text

T = TypeVar("T")

JELLY, CRATE, LOCK, SPREADER = Mechanic.JELLY, Mechanic.CRATE, Mechanic.LOCK, Mechanic.SPREADER
ITEM, PORTAL, BELT, FUSE = Mechanic.ITEM, Mechanic.PORTAL, Mechanic.BELT, Mechanic.FUSE


class Theme(NamedTuple):
    #: It goes before the name of the shape.
    name: str
    name_zh: str
    mechanics: tuple[Mechanic, ...]


THEMES = (
    Theme("Jelly", "果冻", (JELLY,)),
    Theme("Wooden", "木头", (CRATE,)),
    Theme("Iron", "铁甲", (LOCK,)),
    Theme("Cupcake", "蛋糕", (ITEM,)),
    Theme("Wild", "荒野", (SPREADER,)),
    Theme("Burning", "火焰", (FUSE,)),
    Theme("Clockwork", "发条", (BELT,)),
    Theme("Amber", "琥珀", (JELLY, CRATE)),
    Theme("Crystal", "水晶", (JELLY, LOCK)),
    Theme("Rippling", "涟漪", (JELLY, BELT)),
    Theme("Mirror", "镜中", (JELLY, PORTAL)),
    Theme("Molten", "熔岩", (JELLY, FUSE)),
    Theme("Mossy", "青苔", (JELLY, SPREADER)),
    Theme("Treasure", "藏宝", (CRATE, ITEM)),
    Theme("Secret", "秘境", (CRATE, PORTAL)),
    Theme("Factory", "工厂", (CRATE, BELT)),
    Theme("Jungle", "丛林", (CRATE, SPREADER)),
    Theme("Firework", "烟花", (CRATE, FUSE)),
    Theme("Golden", "黄金", (LOCK, ITEM)),
    Theme("Brass", "黄铜", (LOCK, BELT)),
    Theme("Enchanted", "魔法", (LOCK, PORTAL)),
    Theme("Wandering", "漫游", (ITEM, PORTAL)),
    Theme("Express", "快递", (ITEM, BELT)),
    Theme("Racing", "飞驰", (FUSE, BELT)),
    Theme("Meteor", "流星", (FUSE, PORTAL)),
)


class Load(NamedTuple):
    """How much a board asks for. The survey picks the load that makes a game of a good length."""

    kinds: int
    #: From -1 to 1: added to the layers of jelly and crates, and to what the goals count. At -1
    #: jelly, locks and the spreader also keep away from the edge, where they are hard to reach.
    extra: int
    #: Pieces to collect besides, on a board that would be over too soon.
    pieces: int = 0
    #: The last resort on a board that nobody wins is to ask for pieces alone.
    has_own_goals: bool = True


#: From the lightest to the heaviest.
LOADS = (
    *(Load(4, -1, has_own_goals=False), Load(4, -1)),
    *(Load(5, -1), Load(5, 0), Load(5, 1), Load(6, 0), Load(6, 1)),
)

_COLOURS = ("red", "yellow", "green", "blue")
_MIRRORED = str.maketrans("<>", "><")
#: As the count of a goal.
_ALL = None
_FUSE_MOVES = {4: 12, 5: 15, 6: 18}
_PIECES_OF_A_COLOUR = {4: 90, 5: 65, 6: 45}


def shape_and_theme(number: int) -> tuple[Shape, Theme]:
    return _dealt(shapes.SHAPES, "shapes", number), _dealt(THEMES, "themes", number)


def _dealt(deck: Sequence[T], purpose: str, number: int) -> T:
    """Each comes up once before any comes up again."""
    lap, place = divmod(number, len(deck))
    return deck[_shuffled(len(deck), purpose, lap)[place]]


@lru_cache(maxsize=8)
def _shuffled(count: int, purpose: str, lap: int) -> list[int]:
    """The two halves are shuffled apart, so none comes up twice running between two laps."""
    rng, half = Rng.for_purpose(f"endless {purpose}", lap), (count + 1) // 2
    return rng.sample(range(0, count, 2), half) + rng.sample(range(1, count, 2), count - half)


class Drawing:
    """A level but for its limit. Each load of a number has the same shape and theme."""

    def __init__(self, number: int, load: Load) -> None:
        shape, theme = shape_and_theme(number)
        self._rng, self._load = Rng.for_purpose("endless drawing", number), load
        self._places = shapes.places_in(shape)
        self._symbols = dict.fromkeys(self._places, "")
        #: The cells that nothing may cover.
        self._taken: set[Cell] = set()
        self._keys: dict[str, object] = {"kinds": load.kinds}
        self._goals: dict[str, int | None] = {}
        self._mechanics = theme.mechanics
        colours = self._rng.sample(_COLOURS, 2)
        for mechanic, draw in (
            *((BELT, self._belts), (PORTAL, self._portals), (SPREADER, self._spreader)),
            *((ITEM, self._items), (CRATE, self._crates), (LOCK, self._locks)),
            *((FUSE, self._fuses), (JELLY, self._jelly)),
        ):
            if mechanic in theme.mechanics:
                draw()
        if {JELLY, CRATE, LOCK}.isdisjoint(theme.mechanics):
            self._windows()
        if not (self._goals and load.has_own_goals):
            pieces = load.pieces or _PIECES_OF_A_COLOUR[load.kinds] + 10 * load.extra
            self._goals = dict.fromkeys(colours, pieces)
        elif load.pieces:
            self._goals[colours[0]] = load.pieces

    def text(self, keys: dict[str, object]) -> str:
        """The level file, with `keys` at its top."""
        rows = [
            [self._symbols.get(Cell(x, y), HOLE) or ANY_PIECE for x in range(2 * AXIS + 1)]
            for y in range(max(y for _, y in self._places) + 1)
        ]
        return level_toml(keys | self._keys, grid_text(rows), self._goals.items())

    def _belts(self) -> None:
        for pattern in self._in_random_order(shapes.BELT_PATTERNS):
            ways = {
                cell: way.translate(_MIRRORED) if cell.x > AXIS else way
                for cell, place in self._places.items()
                if (way := pattern(place))
            }
            ahead = {cell: BELT_SYMBOLS[way].beyond(cell) for cell, way in ways.items()}
            linked = {end for link in ahead.items() if link[1] in ways for end in link}
            if len(linked) == len(ways) >= 6:
                self._put(ways)
                return

    def _portals(self) -> None:
        letters = iter(PORTAL_SYMBOLS)
        for mouth, outlet in self._rng.choice(shapes.PORTAL_PATTERNS).items():
            for side in (-1, 1):
                ends = self._column(AXIS + side * mouth)[-1], self._column(AXIS + side * outlet)[0]
                self._put(dict.fromkeys(ends, next(letters)))

    def _spreader(self) -> None:
        patterns = self._in_random_order(shapes.NEST_PATTERNS)
        for pattern in patterns if self._load.extra >= 0 else shapes.NEST_PATTERNS:
            nest = self._marked(pattern)
            if 4 <= list(nest.values()).count(2) <= 10:
                break
        self._put({cell: "S" for cell, mark in nest.items() if mark == 2})
        self._goals["spreader"] = _ALL
        if CRATE in self._mechanics:
            self._put({cell: self._crate(mark) for cell, mark in nest.items() if mark == 1})

    def _crates(self) -> None:
        if SPREADER not in self._mechanics:
            marks = self._fitting(shapes.CRATE_PATTERNS, range(7, 19))
            self._put({cell: self._crate(mark) for cell, mark in marks.items()})
        self._goals["crates"] = _ALL

    def _crate(self, mark: int) -> str:
        return str(max(1, mark + self._load.extra))

    def _locks(self) -> None:
        self._spare_the_edge()
        self._put(dict.fromkeys(self._fitting(shapes.LOCK_PATTERNS, range(6, 13)), "L"))
        self._goals["locks"] = _ALL

    def _items(self) -> None:
        """Two begin near the top or, with a second column to fall down, just above a portal."""
        lasts = [self._column(x)[-1] for x in range(2 * AXIS + 1)]
        mouths = [cell for cell in lasts if self._symbols[cell] in PORTAL_SYMBOLS]
        for cell in lasts:
            self._symbols[cell] += "" if cell in mouths else "E"
        out = min(self._places[cell].out for cell in mouths) if mouths else 1 + self._rng.below(2)
        for x in (AXIS - out, AXIS + out):
            self._put({self._column(x)[-2 if mouths else 1]: "I"})
        self._goals["items"] = 2 + max(0, self._load.extra)

    def _fuses(self) -> None:
        self._put(dict.fromkeys(self._fitting(shapes.FUSE_PATTERNS, range(2, 4)), "F"))
        self._keys["fuse"] = _FUSE_MOVES[self._load.kinds] - 3 * min(0, self._load.extra)
        is_the_only_goal = not self._goals and JELLY not in self._mechanics
        self._goals["fuses"] = (8 if is_the_only_goal else 5) + 2 * self._load.extra

    def _jelly(self) -> None:
        has_covers = not {CRATE, LOCK, SPREADER}.isdisjoint(self._mechanics)
        self._taken.clear()
        self._spare_the_edge()
        sizes = range(12, 28 if has_covers else 38)
        for cell, mark in self._fitting(shapes.JELLY_PATTERNS, sizes).items():
            self._symbols[cell] += "J" if mark + self._load.extra > 1 else "j"
        self._goals["jelly"] = _ALL

    def _windows(self) -> None:
        """A few holes, for a board that has little else on it."""
        self._taken.update(cell for cell, place in self._places.items() if place.inside < 2)
        self._put(dict.fromkeys(self._fitting(shapes.WINDOW_PATTERNS, range(1, 4)), HOLE))

    def _spare_the_edge(self) -> None:
        if self._load.extra < 0:
            self._taken.update(cell for cell, place in self._places.items() if not place.inside)

    def _fitting(self, patterns: Sequence[Pattern], sizes: range) -> dict[Cell, int]:
        """A pattern that has a good size on this shape or, failing that, the nearest to one."""
        choices = map(self._marked, self._in_random_order(patterns))
        return min(choices, key=lambda marks: max(sizes[0] - len(marks), len(marks) - sizes[-1], 0))

    def _marked(self, pattern: Pattern) -> dict[Cell, int]:
        marks = {cell: int(pattern(place)) for cell, place in self._places.items()}
        return {cell: mark for cell, mark in marks.items() if mark and cell not in self._taken}

    def _in_random_order(self, patterns: Sequence[T]) -> list[T]:
        return self._rng.sample(patterns, len(patterns))

    def _column(self, x: int) -> list[Cell]:
        return [cell for cell in self._places if cell.x == x]

    def _put(self, symbols: dict[Cell, str]) -> None:
        for cell, symbol in symbols.items():
            self._symbols[cell] += symbol
        self._taken.update(symbols)
