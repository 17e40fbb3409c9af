"""Tiles, directions, and the units in which the rules measure space and time."""

from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

TICKS_PER_SECOND = 60

#: The arcade's full speed is 1.25 pixels a tick, so at 80 steps a pixel p% is p steps a tick.
STEPS_PER_PIXEL = 80
STEPS_PER_TILE = 8 * STEPS_PER_PIXEL


def ticks_in(time_ms: int) -> int:
    """The whole ticks that have passed by this time."""
    return time_ms * TICKS_PER_SECOND // 1000


def ms_in(ticks: int) -> int:
    return ticks * 1000 // TICKS_PER_SECOND


def time_of_tick(tick: int) -> int:
    """The first whole millisecond by which this tick has passed."""
    return -(-tick * 1000 // TICKS_PER_SECOND)


class Direction(IntEnum):
    """In the order in which a ghost breaks a tie, which is also anticlockwise."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3

    def __str__(self) -> str:
        return self.name.lower()

    def __bool__(self) -> bool:
        return True  # Or `if wanted:` would overlook UP, whose number is 0.

    @cached_property
    def dx(self) -> int:
        return (0, -1, 0, 1)[self]

    @cached_property
    def dy(self) -> int:
        return (-1, 0, 1, 0)[self]

    @cached_property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self - 2]

    @cached_property
    def clockwise(self) -> "Direction":
        return DIRECTIONS[self - 1]


DIRECTIONS = tuple(Direction)

#: Steps from a tile's centre to its edge, by direction. They are uneven, as in the arcade,
#: because a tile eight pixels wide has no middle pixel.
EDGE_STEPS = (360, 280, 280, 360)


class Tile(NamedTuple):
    """From 0 at the top left. The hidden ends of a tunnel lie up to two tiles outside the maze."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def step(self, direction: Direction, tiles: int = 1) -> "Tile":
        return Tile(self.x + direction.dx * tiles, self.y + direction.dy * tiles)

    def squared_distance(self, other: "Tile") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def manhattan_distance(self, other: "Tile") -> int:
        """Across plus down, through any walls."""
        return abs(self.x - other.x) + abs(self.y - other.y)


Tiles = tuple[Tile, ...]


class Point(NamedTuple):
    """A place for drawing, in tiles: `Point(3.0, 5.0)` is the centre of `Tile(3, 5)`."""

    x: float
    y: float
