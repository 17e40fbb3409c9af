"""A maze: its tiles, its settings, and whether it can be played."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

from gridcade.core.diagram import Square, diagram
from gridcade.core.errors import FormatError
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work, finish
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.paths import Paths, find_paths

MAX_SIDE = 128
MAX_GHOSTS = 64

WALL = "#"
FLOOR = " "
DOT = "."
PELLET = "o"
DOOR = "-"
TUNNEL = "~"
PLAYER = "P"
NAMED_GHOSTS = "1234"
ANY_GHOST = "G"
GHOSTS = NAMED_GHOSTS + ANY_GHOST
SYMBOLS = WALL + FLOOR + DOT + PELLET + DOOR + TUNNEL + PLAYER + GHOSTS
#: These two are only for showing a game in play.
FRIGHTENED_GHOST, FRUIT = "g", "F"

_GHOST_COLORS = ("#ff4d5a", "#ff9bd7", "#4fe0f0", "#ffab4a", "#ff4d5a")
_SQUARES = {
    WALL: Square("#3f51d8"),
    DOOR: Square(label="—", ink="#ff9bd7"),
    DOT: Square(disc="#ffe2b8", disc_size=0.25),
    PELLET: Square(disc="#ffe2b8", disc_size=0.6),
    PLAYER: Square(disc="#ffd42e", disc_size=1, label=PLAYER),
    FRIGHTENED_GHOST: Square(disc="#9fb4ff", disc_size=1, label=FRIGHTENED_GHOST),
    FRUIT: Square(disc="#62de3e", label=FRUIT),
    **{
        ghost: Square(disc=color, disc_size=1, label=ghost)
        for ghost, color in zip(GHOSTS, _GHOST_COLORS, strict=True)
    },
}


class Personality(IntEnum):
    """A ghost's colour and its way to hunt."""

    BLINKY = 0
    PINKY = 1
    INKY = 2
    CLYDE = 3


GHOST_NAMES = {
    Personality.BLINKY: Phrase("Blinky"),
    Personality.PINKY: Phrase("Pinky"),
    Personality.INKY: Phrase("Inky"),
    Personality.CLYDE: Phrase("Clyde"),
}


@dataclass(frozen=True)
class Maze:
    """`rows` are equally long and made of `SYMBOLS`. A maze may be unplayable: see `problems`."""

    rows: tuple[str, ...]
    name: str = ""
    name_zh: str = ""
    wall_colour: str = "#4d7cff"
    dot_colour: str = "#ffe3b3"
    #: Where each personality heads when it scatters; by default just outside the four corners.
    corners: tuple[Tile, ...] = ()
    #: Tiles that a hunting ghost may not leave upwards.
    no_up: tuple[Tile, ...] = ()
    #: Where fruit appears; by default at the player's start.
    fruit: Tile | None = None

    def __post_init__(self) -> None:
        check_sides(self.width, self.height)
        if self.count(GHOSTS) > MAX_GHOSTS:
            raise FormatError("The maze has more than {limit} ghosts.", limit=MAX_GHOSTS)

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def _repr_svg_(self) -> str:
        return maze_diagram(str(self))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, tile: tuple[int, int]) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def nearest_inside(self, tile: Tile) -> Tile:
        """The tile itself or, for one in the hidden end of a tunnel, that tunnel's mouth."""
        return Tile(min(max(tile.x, 0), self.width - 1), min(max(tile.y, 0), self.height - 1))

    def count(self, symbols: str) -> int:
        return sum(row.count(symbol) for row in self.rows for symbol in symbols)

    def find(self, symbols: str) -> tuple[Tile, ...]:
        """The tiles that hold any of `symbols`, in reading order."""
        width = self.width
        matches = re.finditer(f"[{re.escape(symbols)}]", "".join(self.rows))
        return tuple([_tile_at(*divmod(match.start(), width)) for match in matches])

    @cached_property
    def walls(self) -> frozenset[Tile]:
        return frozenset(self.find(WALL))

    @cached_property
    def doors(self) -> frozenset[Tile]:
        return frozenset(self.find(DOOR))

    @cached_property
    def player_start(self) -> Tile:
        return self.find(PLAYER)[0]

    @cached_property
    def ghost_starts(self) -> tuple[tuple[Personality, Tile], ...]:
        """In order of personality. Each unnamed ghost takes the one that is rarest so far."""
        starts = {who: list(self.find(NAMED_GHOSTS[who])) for who in Personality}
        for tile in self.find(ANY_GHOST):
            min(starts.values(), key=len).append(tile)
        return tuple((who, tile) for who, tiles in starts.items() for tile in tiles)

    @cached_property
    def scatter_targets(self) -> tuple[Tile, ...]:
        right, bottom = self.width - 1, self.height
        return self.corners or (
            Tile(right - 2, -3),
            Tile(2, -3),
            Tile(right, bottom),
            Tile(0, bottom),
        )

    @property
    def fruit_tile(self) -> Tile:
        return self.fruit or self.player_start

    @cached_property
    def paths(self) -> Paths:
        """The maze as a graph. The maze must have a start for the player."""
        return finish(self._find_paths())

    def survey(self) -> Work[None]:
        """Find `paths` in slices, which in a large maze takes several frames."""
        if "paths" not in self.__dict__:
            self.__dict__["paths"] = yield from self._find_paths()

    def _find_paths(self) -> Work[Paths]:
        return find_paths(
            width=self.width,
            height=self.height,
            floor=self.find(SYMBOLS.replace(WALL, "")),
            doors=self.doors,
            tunnels=self.find(TUNNEL),
            start=self.player_start,
        )

    @cached_property
    def dots(self) -> frozenset[Tile]:
        """The dots that the player can reach. The rest play no part."""
        return self.paths.reachable.intersection(self.find(DOT))

    @cached_property
    def pellets(self) -> frozenset[Tile]:
        """The pellets that the player can reach."""
        return self.paths.reachable.intersection(self.find(PELLET))

    @cached_property
    def problems(self) -> tuple[Phrase, ...]:
        """Why the maze cannot be played; nothing if it can."""
        return tuple(why for why, _tiles in self.faults())

    def faults(self) -> Iterator[tuple[Phrase, tuple[Tile, ...]]]:
        """Each of `problems`, with the tiles that it is about."""
        players = self.find(PLAYER)
        if not players:
            yield Phrase("The maze has no start for the player (P)."), ()
        elif len(players) > 1:
            why = Phrase(
                "The maze has {count} starts for the player (P), the second at {tile}.",
                count=len(players),
                tile=str(players[1]),
            )
            yield why, players
        if not self.count(DOT + PELLET):
            yield Phrase("The maze has no dot or pellet to eat."), ()
        elif len(players) == 1 and not (self.dots or self.pellets):
            yield (
                Phrase("Walls keep the player from every dot and pellet."),
                self.find(DOT + PELLET),
            )


@cache
def _tile_at(y: int, x: int) -> Tile:
    """Mazes share their tiles, because Rush makes a new maze while play goes on."""
    return Tile(x, y)


def check_sides(width: int, height: int) -> None:
    if width > MAX_SIDE or height > MAX_SIDE:
        raise FormatError(
            "The maze is {width} by {height} tiles; the limit is {limit} by {limit}.",
            width=width,
            height=height,
            limit=MAX_SIDE,
        )


def drawn(marks: Mapping[Tile, str], width: int, height: int) -> str:
    return "\n".join(
        "".join(marks.get(Tile(x, y), FLOOR) for x in range(width)) for y in range(height)
    )


def maze_diagram(text: str) -> str:
    """`text` is a maze, or a game in it, as it prints."""
    return diagram([[_SQUARES.get(sign, Square()) for sign in row] for row in text.split("\n")])
