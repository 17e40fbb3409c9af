"""How the player moves, and how keys and swipes become turns."""

from dataclasses import dataclass

from gridcade.games.chomp.actions import Action, Hold, Release, Steer
from gridcade.games.chomp.actor import Actor
from gridcade.games.chomp.geometry import EDGE_STEPS, STEPS_PER_PIXEL, STEPS_PER_TILE, Direction
from gridcade.games.chomp.paths import Exits

#: How long a released key is remembered: a quarter of a second.
MEMORY_TICKS = 15
#: A turn may be asked for this far past a junction's centre: about a tenth of a second.
LATE_STEPS = 7 * STEPS_PER_PIXEL


@dataclass(slots=True)
class Player(Actor):
    #: Ticks for which eating still holds the player up.
    pause_ticks: int = 0
    #: Whether the player has turned a corner on this tile.
    has_cornered: bool = False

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
        """The place stays the same; `move` then drifts onto the new lane's centre line."""
        if direction is self.direction.clockwise:
            self.along, self.aside = self.aside, -self.along
        else:
            self.along, self.aside = -self.aside, self.along
        self.direction = direction
        self.has_cornered = True


@dataclass(slots=True)
class Steering:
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

    def take(self, action: Action, facing: Direction) -> None:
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

    def guide(self, player: Player, exits: Exits) -> None:
        """Make the turn that is asked for, if this tick allows it."""
        just_asked, self.just_asked = self.just_asked, False
        if self.queued is not None:
            if player.turn(self.queued, exits, just_asked):
                self.queued = None
                return
            just_asked = False
            self._let_memory_fade()
        wants_turn = self.held and self.held[-1] is not player.direction
        if wants_turn and player.turn(self.held[-1], exits, just_asked):
            self.queued = None

    def _let_memory_fade(self) -> None:
        if self.memory_ticks is not None:
            self.memory_ticks -= 1
            if self.memory_ticks <= 0:
                self.queued = self.memory_ticks = None

    def _held_without(self, direction: Direction) -> tuple[Direction, ...]:
        return tuple(key for key in self.held if key is not direction)
