"""What the player and the ghosts share: a place in the maze."""

from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from gridcade.games.chomp.geometry import STEPS_PER_TILE, Direction, Point, Tile

T = TypeVar("T")

_Pose = tuple[Tile, Direction, int, int]


@dataclass(slots=True)
class Actor:
    #: The tile that holds the actor's centre.
    tile: Tile
    direction: Direction
    #: Steps past the tile's centre, the way the actor faces; negative before it.
    along: int = 0
    #: Steps to the actor's right of the centre line, which only cutting a corner causes.
    aside: int = 0
    _last_pose: _Pose | None = None

    @property
    def position(self) -> Point:
        return _point(self.tile, self.direction, self.along, self.aside)

    @property
    def previous_position(self) -> Point:
        """The position one tick ago. It is always close by, even as a tunnel wraps round."""
        if self._last_pose is None:
            return self.position
        tile, direction, along, aside = self._last_pose
        if tile.squared_distance(self.tile) > 1:
            tile = self.tile.step(self.direction, -1)
        return _point(tile, direction, along, aside)

    def position_at(self, tick_progress: float) -> Point:
        """Where to draw the actor between two ticks; pass the game's `tick_progress`."""
        (old_x, old_y), (x, y) = self.previous_position, self.position
        return Point(old_x + (x - old_x) * tick_progress, old_y + (y - old_y) * tick_progress)

    def remember_position(self) -> None:
        self._last_pose = (self.tile, self.direction, self.along, self.aside)

    def turn_round(self) -> None:
        self.direction = self.direction.opposite
        self.along, self.aside = -self.along, -self.aside


def _point(tile: Tile, direction: Direction, along: int, aside: int) -> Point:
    dx, dy = direction.dx, direction.dy
    return Point(
        tile.x + (dx * along - dy * aside) / STEPS_PER_TILE,
        tile.y + (dy * along + dx * aside) / STEPS_PER_TILE,
    )


def clone(instance: T) -> T:
    """A shallow copy of a dataclass, several times faster than `copy.copy`, for looking ahead."""
    kind: Any = type(instance)
    twin: T = kind(*_field_getter(kind)(instance))
    return twin


@cache
def _field_getter(kind: Any) -> "attrgetter[Any]":
    return attrgetter(*kind.__match_args__)
