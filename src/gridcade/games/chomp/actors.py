"""An actor's place in the maze, the player's movement, and how keys and swipes become turns."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, Protocol, TypeVar

from gridcade.games.chomp.actions import Hold, Release, SeatAction, Steer
from gridcade.games.chomp.geometry import (
    EDGE_STEPS,
    STEPS_PER_PIXEL,
    STEPS_PER_TILE,
    Direction,
    Point,
    Tile,
)
from gridcade.games.chomp.paths import Exits

T = TypeVar("T")

_Place = tuple[Tile, Direction, int, int]

#: How long a released key is remembered: a quarter of a second.
MEMORY_TICKS = 15
#: A turn may be asked for this far past a junction's centre: about a tenth of a second.
LATE_STEPS = 7 * STEPS_PER_PIXEL


@dataclass(slots=True)
class Actor:
    """The player or a ghost: a place in the maze and a direction."""

    #: The tile that holds the actor's centre.
    tile: Tile
    direction: Direction
    #: Steps past the tile's centre, the way the actor faces; negative before it.
    along: int = 0
    #: Steps to the actor's right of the centre line, which only cutting a corner causes.
    aside: int = 0
    _last_place: _Place | None = None

    @property
    def position(self) -> Point:
        return _point(self.tile, self.direction, self.along, self.aside)

    @property
    def previous_position(self) -> Point:
        """The position one tick ago. It is always close by, even as a tunnel wraps round."""
        if self._last_place is None:
            return self.position
        tile, direction, along, aside = self._last_place
        if tile.squared_distance(self.tile) > 1:
            tile = self.tile.step(self.direction, -1)
        return _point(tile, direction, along, aside)

    def position_at(self, tick_progress: float) -> Point:
        """Where to draw the actor between two ticks; pass the game's `tick_progress`."""
        (old_x, old_y), (x, y) = self.previous_position, self.position
        return Point(old_x + (x - old_x) * tick_progress, old_y + (y - old_y) * tick_progress)

    def remember_position(self) -> None:
        self._last_place = (self.tile, self.direction, self.along, self.aside)

    def turn_round(self) -> None:
        self.direction = self.direction.opposite
        self.along, self.aside = -self.along, -self.aside


# Drawing asks for each place several times, and again as the last place a tick later.
@lru_cache(maxsize=64)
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


class Steerable(Protocol):
    """An actor that a player steers."""

    tile: Tile
    direction: Direction
    along: int
    steering: "Steering"

    def turn(self, direction: Direction, exits: Exits, just_asked: bool) -> bool:
        """Face `direction` if that is possible. Returns whether the actor now does."""


@dataclass(slots=True)
class Steering:
    """The turns that the player has asked for."""

    #: The keys that are down, the newest last.
    held: tuple[Direction, ...] = ()
    #: A turn still to take, from a swipe or a released key.
    queued: Direction | None = None
    #: Ticks of play until the queued turn is forgotten; None for a swipe, which never is.
    memory_ticks: int | None = None
    just_asked: bool = False

    @property
    def wanted(self) -> Direction | None:
        """The direction that the player is asking for, if any."""
        if self.queued is None and self.held:
            return self.held[-1]
        return self.queued

    def take(self, action: SeatAction, facing: Direction) -> None:
        match action:
            case Steer(direction):
                self.held, self.just_asked = (), True
                self.queued, self.memory_ticks = direction, None
            case Hold(direction):
                self.held = (*self._held_without(direction), direction)
                self.queued, self.just_asked = None, True
            case Release(direction):
                if self.held[-1:] == (direction,) and direction is not facing:
                    self.queued, self.memory_ticks = direction, MEMORY_TICKS
                self.held = self._held_without(direction)
            case _:
                self.held, self.queued = (), None

    def guide(self, actor: Steerable, exits: Exits) -> None:
        """Make the turn that is asked for, if this tick allows it."""
        just_asked, self.just_asked = self.just_asked, False
        if self.queued is not None:
            if actor.turn(self.queued, exits, just_asked):
                self.queued = None
                return
            just_asked = False
            self._let_memory_fade()
        wants_turn = self.held and self.held[-1] is not actor.direction
        if wants_turn and actor.turn(self.held[-1], exits, just_asked):
            self.queued = None

    def _let_memory_fade(self) -> None:
        if self.memory_ticks is not None:
            self.memory_ticks -= 1
            if self.memory_ticks <= 0:
                self.queued = self.memory_ticks = None

    def _held_without(self, direction: Direction) -> tuple[Direction, ...]:
        return tuple(key for key in self.held if key is not direction)


@dataclass(slots=True)
class PlayerActor(Actor):
    #: Ticks for which the player still stands after eating.
    pause_ticks: int = 0
    #: Whether the player has turned a corner on this tile.
    has_cornered: bool = False
    seat: int = 0
    steering: Steering = field(default_factory=Steering)
    #: Only in an imagined future: a partner whose moves are unknown neither eats nor is caught.
    is_bystander: bool = False

    def move(self, steps: int, exits: Exits) -> bool:
        """Go on, as far as a wall allows. Returns whether that led onto another tile."""
        if self.aside:
            self.aside -= max(-steps, min(steps, self.aside))
        self.along += steps
        if self.along <= 0:
            return False
        ahead = exits[self.tile].get(self.direction)
        if ahead is None:
            self.along = 0
        elif self.along >= EDGE_STEPS[self.direction]:
            self.tile = ahead
            self.along -= STEPS_PER_TILE
            self.has_cornered = False
            return True
        return False

    def turn(self, direction: Direction, exits: Exits, just_asked: bool) -> bool:
        """Face `direction` if the walls allow it. Returns whether the player now does."""
        is_open = direction in exits[self.tile]
        if direction is self.direction.opposite:
            if is_open or self.along > 0:
                self.turn_round()
                self.has_cornered = False
        elif direction is not self.direction:
            if just_asked:
                if is_open or self._step_back_to_junction(direction, exits):
                    self._corner(direction)
            # A key that was down all along must not undo the turn that was just taken.
            elif is_open and not self.has_cornered:
                self._corner(direction)
        return direction is self.direction

    def _step_back_to_junction(self, direction: Direction, exits: Exits) -> bool:
        behind = exits[self.tile].get(self.direction.opposite)
        past_steps = self.along + STEPS_PER_TILE
        if past_steps > LATE_STEPS or self.aside or not behind or direction not in exits[behind]:
            return False
        self.tile, self.along = behind, past_steps
        return True

    def _corner(self, direction: Direction) -> None:
        """Turn on the spot. `move` then brings the player onto the new lane's centre line."""
        if direction is self.direction.clockwise:
            self.along, self.aside = self.aside, -self.along
        else:
            self.along, self.aside = -self.aside, self.along
        self.direction = direction
        self.has_cornered = True
