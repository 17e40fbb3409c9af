"""How a ghost moves: in the house, through the maze, and home again as a pair of eyes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from gridcade.games.chomp.actor import Actor
from gridcade.games.chomp.events import GhostRevived
from gridcade.games.chomp.geometry import (
    DIRECTIONS,
    EDGE_STEPS,
    STEPS_PER_PIXEL,
    STEPS_PER_TILE,
    TICKS_PER_SECOND,
    Direction,
    Tile,
)
from gridcade.games.chomp.hunting import frightened_exit, nearest_exit, open_exits
from gridcade.games.chomp.maze import Maze, Personality
from gridcade.games.chomp.tables import ELROY_SPEED_GAIN, EYES_SPEED, HOUSE_SPEED

if TYPE_CHECKING:
    from gridcade.games.chomp.stage import Stage

BOB_STEPS = 3 * STEPS_PER_PIXEL
#: With no house to go to, eyes rest this long where the ghost started.
REST_TICKS = 2 * TICKS_PER_SECOND
#: How many of its choices a ghost remembers in a maze with rooms or dead ends.
REMEMBERED_CHOICES = 32


class GhostState(StrEnum):
    WAITING = "waiting"  # In the house, or walled in on one tile.
    LEAVING = "leaving"
    ROAMING = "roaming"
    EATEN = "eaten"


# Looking a member up on its enum is slow, and these are compared on every tick.
WAITING, LEAVING, ROAMING, EATEN = GhostState


@dataclass(slots=True)
class Ghost(Actor):
    #: The ghost's place in the game's `ghosts`.
    index: int = 0
    personality: Personality = Personality.BLINKY
    state: GhostState = WAITING
    frightened: bool = False
    #: The way it will leave the next tile centre, which it chose one tile early.
    next_exit: Direction = Direction.LEFT
    must_reverse: bool = False
    #: The dots that it has counted while waiting in the house.
    dots_counted: int = 0
    rest_ticks: int = 0
    recent_choices: tuple[tuple[Tile, Direction], ...] = ()

    @property
    def is_dangerous(self) -> bool:
        return not self.frightened and self.state is not EATEN

    def move(self, stage: "Stage") -> None:
        """One tick's movement."""
        if self.state is ROAMING:
            self._go(stage, self._roaming_speed(stage))
        elif self.state is WAITING:
            self._bob()
        elif self.rest_ticks:
            self._rest(stage)
        else:
            self._go(stage, EYES_SPEED if self.state is EATEN else HOUSE_SPEED)

    def start_roaming(self, stage: "Stage") -> None:
        """From a tile's centre: to the left, or to the right if told to reverse meanwhile."""
        self.state = ROAMING
        self._set_off(stage, Direction.RIGHT if self.must_reverse else Direction.LEFT)

    def start_leaving(self) -> None:
        """Bob back to the middle of its place, from where it finds the door."""
        self.state = LEAVING
        if self.along >= 0:
            self.turn_round()
            self.along = min(self.along, -1)

    def be_eaten(self) -> None:
        self.state, self.frightened, self.must_reverse = EATEN, False, False

    def choose_exit(self, stage: "Stage", tile: Tile, heading: Direction) -> Direction:
        """The way to leave `tile`, having entered it on `heading`."""
        exits = open_exits(stage.maze, tile, heading, hunting=not self.frightened)
        if len(exits) == 1:
            return exits[0]
        if self.frightened:
            return frightened_exit(exits, stage.rng.choice(DIRECTIONS))
        target = stage.target_of(self, tile)
        if not (stage.paths.has_rooms or stage.paths.has_dead_ends):
            return nearest_exit(tile, exits, target)
        # Here the arcade's rule alone would keep a ghost circling in a room or a blind alley.
        untried = [way for way in exits if (tile, way) not in self.recent_choices]
        choice = nearest_exit(tile, untried or exits, target)
        self.recent_choices = (*self.recent_choices[1 - REMEMBERED_CHOICES :], (tile, choice))
        return choice

    def _roaming_speed(self, stage: "Stage") -> int:
        speeds = stage.speeds
        if self.tile in stage.paths.tunnels:
            return speeds.tunnel
        if self.frightened:
            return speeds.frightened
        if stage.elroy and stage.is_enraged(self):
            return speeds.ghost + ELROY_SPEED_GAIN * stage.elroy
        return speeds.ghost

    def _go(self, stage: "Stage", steps: int) -> None:
        self.along = along = self.along + steps
        if along >= EDGE_STEPS[self.direction]:
            self.tile = stage.paths.door_exits[self.tile][self.direction]
            self.along -= STEPS_PER_TILE
        elif 0 <= along < steps:
            self._turn_at_centre(stage)

    def _turn_at_centre(self, stage: "Stage") -> None:
        if self.state is ROAMING:
            self._set_off(stage, self.direction.opposite if self.must_reverse else self.next_exit)
        elif self.state is EATEN:
            self._head_home(stage)
        elif self.tile in stage.paths.way_out:
            self.direction = stage.paths.way_out[self.tile]
        else:
            self.start_roaming(stage)

    def _set_off(self, stage: "Stage", direction: Direction) -> None:
        exits = stage.paths.exits[self.tile]
        if direction not in exits:
            direction = self.choose_exit(stage, self.tile, direction)
        self.direction, self.must_reverse = direction, False
        self.next_exit = self.choose_exit(stage, exits[direction], direction)

    def _bob(self) -> None:
        self.along += HOUSE_SPEED
        if self.along >= BOB_STEPS:
            self.turn_round()

    def _head_home(self, stage: "Stage") -> None:
        home = home_of(stage.maze, self.index)
        if self.tile != home:
            self.direction = stage.paths.way_to(home)[self.tile]
        elif home in stage.paths.way_out:
            self.state, self.direction, self.along = WAITING, Direction.UP, 0
            stage.events.append(GhostRevived(self.index))
            stage.refresh()
        else:
            self.along, self.rest_ticks = 0, REST_TICKS

    def _rest(self, stage: "Stage") -> None:
        if self.rest_ticks > 1:
            self.rest_ticks -= 1
        # It would be unfair to come back to life on top of the player.
        elif self.tile.squared_distance(stage.player.tile) > 2:
            self.rest_ticks = 0
            self.start_roaming(stage)
            stage.events.append(GhostRevived(self.index))


def home_of(maze: Maze, index: int) -> Tile:
    """Where a ghost revives: at its start, or in the house if it starts outside one."""
    starts = [tile for _, tile in maze.ghost_starts]
    places = (tile for tile in (starts[index], *starts) if tile in maze.paths.way_out)
    return next(places, starts[index])
