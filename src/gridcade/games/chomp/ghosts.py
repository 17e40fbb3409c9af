"""The ghosts: where they aim, how they move, and when they leave the house."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.rng import Rng
from gridcade.games.chomp.actors import Actor, PlayerActor
from gridcade.games.chomp.geometry import (
    DIRECTIONS,
    EDGE_STEPS,
    STEPS_PER_PIXEL,
    STEPS_PER_TILE,
    TICKS_PER_SECOND,
    Direction,
    Tile,
)
from gridcade.games.chomp.maze import Maze, Personality
from gridcade.games.chomp.paths import Paths
from gridcade.games.chomp.tables import ELROY_SPEED_GAIN, EYES_SPEED, HOUSE_SPEED, Speeds

BOB_STEPS = 3 * STEPS_PER_PIXEL
#: With no house to go to, eyes rest this long where the ghost started.
REST_TICKS = 2 * TICKS_PER_SECOND
#: How many of its choices a ghost remembers in a maze with rooms or dead ends.
REMEMBERED_CHOICES = 32
#: Nearer to the player than this, Clyde heads for his corner.
SHY_TILES = 8

# The arcade's overflow bug: "ahead" of a player who faces up is also to the left.
_AHEAD = ((-1, -1), (-1, 0), (0, 1), (1, 0))
# Inky aims by where Blinky is, so the two always hunt the same eater.
_AVENGERS = (Personality.BLINKY, Personality.INKY)
_STEPS = tuple((direction.dx, direction.dy) for direction in Direction)


class GhostState(StrEnum):
    WAITING = "waiting"  # In the house, or walled in on one tile.
    LEAVING = "leaving"
    ROAMING = "roaming"
    EATEN = "eaten"


# Looking a member up on its enum is slow, and these are compared on every tick.
WAITING, LEAVING, ROAMING, EATEN = GhostState


@dataclass(slots=True)
class Hunt:
    """All that decides how a ghost moves. The engine adds the food, the clocks and the events."""

    maze: Maze
    # Copied from the maze and the rules, because every tick needs them.
    paths: Paths
    speeds: Speeds
    rng: Rng
    #: One, or two who play together, by seat.
    eaters: list[PlayerActor]
    ghosts: list["Ghost"]
    #: How many waves of scatter or chase are over.
    wave: int
    #: How far Blinky has sped up as the dots run out: 0, 1 or 2.
    elroy: int
    #: Which of the eaters ate the last pellet, or else the first.
    marked: int

    @property
    def is_chase_wave(self) -> bool:
        return self.wave % 2 == 1

    def is_enraged(self, ghost: "Ghost") -> bool:
        """Whether this is Blinky as Cruise Elroy, who is faster and does not scatter."""
        return self.elroy > 0 and ghost.personality is Personality.BLINKY

    def is_chasing(self, ghost: "Ghost") -> bool:
        return self.is_chase_wave or self.is_enraged(ghost)

    def quarry_of(self, ghost: "Ghost") -> PlayerActor:
        """Of two eaters, Blinky and Inky hunt the marked one, and Pinky and Clyde the other."""
        return self.eaters[self.marked if ghost.personality in _AVENGERS else self.marked - 1]

    def target_of(self, ghost: "Ghost", deciding_on: Tile) -> Tile:
        corner = self.maze.scatter_targets[ghost.personality]
        if not self.is_chasing(ghost):
            return corner
        quarry = self.quarry_of(ghost)
        return chase_target(
            ghost.personality,
            ghost=deciding_on,
            player=quarry.tile,
            facing=quarry.direction,
            blinky=self.ghosts[0].tile,
            corner=corner,
        )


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

    def next_centre(self, hunt: Hunt) -> Tile:
        """The tile whose centre the ghost will pass next."""
        if self.along < 0 or self.rest_ticks:
            return self.tile
        return hunt.paths.door_exits[self.tile][self.direction]

    def move(self, hunt: Hunt) -> bool:
        """One tick's movement. Returns whether it brought an eaten ghost back to life."""
        state = self.state
        if state is ROAMING:
            steps = self._roaming_speed(hunt)
        elif state is WAITING:
            self._bob()
            return False
        elif self.rest_ticks:
            self._rest(hunt)
            return not self.rest_ticks
        else:
            steps = EYES_SPEED if state is EATEN else HOUSE_SPEED
        self.along = along = self.along + steps
        if along >= EDGE_STEPS[self.direction]:
            self.tile = hunt.paths.door_exits[self.tile][self.direction]
            self.along -= STEPS_PER_TILE
        elif 0 <= along < steps:
            self._turn_at_centre(hunt)
            return state is EATEN and self.state is not EATEN
        return False

    def start_roaming(self, hunt: Hunt) -> None:
        """Set off to the left, or to the right if a reversal came while the ghost waited."""
        self.state = ROAMING
        self._set_off(hunt, Direction.RIGHT if self.must_reverse else Direction.LEFT)

    def start_leaving(self) -> None:
        """Stop bobbing: return to the tile's centre, where the way to the door starts."""
        self.state = LEAVING
        if self.along >= 0:
            self.turn_round()
            self.along = min(self.along, -1)

    def be_eaten(self) -> None:
        self.state, self.frightened, self.must_reverse = EATEN, False, False

    def choose_exit(self, hunt: Hunt, tile: Tile, heading: Direction) -> Direction:
        """The way to leave `tile`, having entered it on `heading`."""
        exits = open_exits(hunt.maze, tile, heading, hunting=not self.frightened)
        if len(exits) == 1:
            return exits[0]
        if self.frightened:
            return frightened_exit(exits, hunt.rng.choice(DIRECTIONS))
        target = hunt.target_of(self, tile)
        if not (hunt.paths.has_rooms or hunt.paths.has_dead_ends):
            return nearest_exit(tile, exits, target)
        # Here the arcade's rule alone would keep a ghost circling in a room or a blind alley.
        untried = [way for way in exits if (tile, way) not in self.recent_choices]
        choice = nearest_exit(tile, untried or exits, target)
        self.recent_choices = (*self.recent_choices[1 - REMEMBERED_CHOICES :], (tile, choice))
        return choice

    def _roaming_speed(self, hunt: Hunt) -> int:
        speeds = hunt.speeds
        if self.tile in hunt.paths.tunnels:
            return speeds.tunnel
        if self.frightened:
            return speeds.frightened
        if hunt.elroy and hunt.is_enraged(self):
            return speeds.ghost + ELROY_SPEED_GAIN * hunt.elroy
        return speeds.ghost

    def _turn_at_centre(self, hunt: Hunt) -> None:
        if self.state is ROAMING:
            self._set_off(hunt, self.direction.opposite if self.must_reverse else self.next_exit)
        elif self.state is EATEN:
            self._head_home(hunt)
        elif self.tile in hunt.paths.way_out:
            self.direction = hunt.paths.way_out[self.tile]
        else:
            self.start_roaming(hunt)

    def _set_off(self, hunt: Hunt, direction: Direction) -> None:
        exits = hunt.paths.exits[self.tile]
        if direction not in exits:
            direction = self.choose_exit(hunt, self.tile, direction)
        self.direction, self.must_reverse = direction, False
        self.next_exit = self.choose_exit(hunt, exits[direction], direction)

    def _bob(self) -> None:
        self.along += HOUSE_SPEED
        if self.along >= BOB_STEPS:
            self.turn_round()

    def _head_home(self, hunt: Hunt) -> None:
        home = home_of(hunt.maze, self.index)
        if self.tile != home:
            self.direction = hunt.paths.way_to(home)[self.tile]
        elif home in hunt.paths.way_out:
            self.state, self.direction, self.along = WAITING, Direction.UP, 0
        else:
            self.along, self.rest_ticks = 0, REST_TICKS

    def _rest(self, hunt: Hunt) -> None:
        if self.rest_ticks > 1:
            self.rest_ticks -= 1
        # It would be unfair to come back to life on top of a player.
        elif all(self.tile.squared_distance(eater.tile) > 2 for eater in hunt.eaters):
            self.rest_ticks = 0
            self.start_roaming(hunt)


def home_of(maze: Maze, index: int) -> Tile:
    """Where a ghost revives: at its start, or in the house if it starts outside one."""
    start, house = maze.ghost_starts[index][1], maze.paths.way_out
    if start in house:
        return start
    return next((tile for _, tile in maze.ghost_starts if tile in house), start)


def chase_target(
    who: Personality, *, ghost: Tile, player: Tile, facing: Direction, blinky: Tile, corner: Tile
) -> Tile:
    """The tile that a chasing ghost aims at. It may lie in a wall or outside the maze."""
    dx, dy = _AHEAD[facing]
    match who:
        case Personality.BLINKY:
            return player
        case Personality.PINKY:
            return Tile(player.x + 4 * dx, player.y + 4 * dy)
        case Personality.INKY:
            return Tile(2 * (player.x + 2 * dx) - blinky.x, 2 * (player.y + 2 * dy) - blinky.y)
        case Personality.CLYDE:
            return player if ghost.squared_distance(player) >= SHY_TILES**2 else corner


def open_exits(maze: Maze, tile: Tile, heading: Direction, hunting: bool) -> list[Direction]:
    """The exits that a ghost may take from `tile`. Only a dead end lets it turn back."""
    back = heading.opposite
    exits = [direction for direction in maze.paths.exits[tile] if direction is not back]
    if len(exits) > 1 and hunting and exits[0] is Direction.UP and tile in maze.no_up:
        return exits[1:]
    return exits or [back]


def nearest_exit(tile: Tile, exits: Sequence[Direction], target: Tile) -> Direction:
    """The exit that ends nearest to `target` as the crow flies; the first of those that tie."""
    x, y = tile.x - target.x, tile.y - target.y
    return min(exits, key=lambda way: (x + _STEPS[way][0]) ** 2 + (y + _STEPS[way][1]) ** 2)


def frightened_exit(exits: Sequence[Direction], drawn: Direction) -> Direction:
    """The direction drawn by chance or else the next open one, clockwise."""
    while drawn not in exits:
        drawn = drawn.clockwise
    return drawn


@dataclass(slots=True)
class House:
    """Decides when a ghost leaves: once enough dots are eaten, or none is for a while.

    Each ghost counts dots for itself, but after a death they share one count.
    The methods take the ghosts that are waiting, in order of personality.
    """

    #: By personality, scaled to the maze.
    own_dots: tuple[int, ...]
    shared_dots: tuple[int, ...]
    patience_ticks: int
    #: Dots since the last death; None while the ghosts use their own counts.
    shared_count: int | None = None
    ticks_without_dot: int = 0

    def count_dot(self, waiting: list[Ghost]) -> None:
        self.ticks_without_dot = 0
        if self.shared_count is None:
            if waiting:
                waiting[0].dots_counted += 1
            return
        self.shared_count += 1
        clyde_is_in = any(ghost.personality is Personality.CLYDE for ghost in waiting)
        if clyde_is_in and self.shared_count == self.shared_dots[Personality.CLYDE]:
            self.shared_count = None

    def next_to_leave(self, waiting: list[Ghost]) -> Ghost | None:
        """The ghost, if any, that leaves on this tick."""
        if self.ticks_without_dot >= self.patience_ticks:
            self.ticks_without_dot = 0
            return waiting[0]
        first = waiting[0]
        if first.personality is Personality.BLINKY:
            return first
        if self.shared_count is None:
            return first if first.dots_counted >= self.own_dots[first.personality] else None
        due = (each for each in waiting if self.shared_dots[each.personality] == self.shared_count)
        return next(due, None)
