"""What a bot is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.games.chomp.actions import Steer
from gridcade.games.chomp.actors import PlayerActor
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import Direction, Point, Tile
from gridcade.games.chomp.ghosts import Ghost, GhostState
from gridcade.games.chomp.maze import (
    DOOR,
    DOT,
    FRIGHTENED_GHOST,
    FRUIT,
    NAMED_GHOSTS,
    PELLET,
    PLAYER,
    WALL,
    Maze,
    Personality,
    drawn,
    maze_diagram,
)
from gridcade.games.chomp.tables import Fruit, Rules


class SeenPlayer(NamedTuple):
    tile: Tile
    direction: Direction
    position: Point
    #: The turn that is asked for and not yet taken, if any.
    wanted: Direction | None


class SeenGhost(NamedTuple):
    tile: Tile
    direction: Direction
    position: Point
    personality: Personality
    state: GhostState
    frightened: bool
    is_dangerous: bool


@dataclass(frozen=True)
class Observation:
    """The game at one tick as one player sees it, without its seed or its generator."""

    maze: Maze = field(repr=False)
    ticks: int
    level: int
    score: int
    lives: int
    phase: Phase
    #: This player's eater or, for one who steers the ghost in a duel, the rival's.
    player: SeenPlayer
    ghosts: tuple[SeenGhost, ...]
    dots: frozenset[Tile] = field(repr=False)
    pellets: frozenset[Tile]
    #: Where the fruit lies, while it does. Rush may have two: see `fruits`.
    fruit: Tile | None
    fright_ticks_left: int
    legal_actions: tuple[Steer, ...]
    # The name is a parameter of this public class, so it stays.
    _stage: Engine = field(repr=False, compare=False)
    #: How many seats the bot plays. For two it answers with a `PerSeat`: see `for_seat`.
    players: int = 1

    def __str__(self) -> str:
        """In the symbols of a maze file, with `g` for a frightened ghost and `F` for fruit."""
        maze, eaters = self.maze, (eater.tile for eater in self._stage.eaters)
        layers = (maze.walls, maze.doors, self.dots, self.pellets, self.fruits, eaters)
        signs = zip((WALL, DOOR, DOT, PELLET, FRUIT, PLAYER), layers, strict=True)
        marks = {tile: sign for sign, tiles in signs for tile in tiles}
        for ghost in self.ghosts:
            named = NAMED_GHOSTS[ghost.personality]
            marks[ghost.tile] = FRIGHTENED_GHOST if ghost.frightened else named
        return drawn(marks, maze.width, maze.height)

    def _repr_svg_(self) -> str:
        return maze_diagram(str(self))

    @property
    def seat(self) -> int:
        return self._stage.seat

    @property
    def partner(self) -> SeenPlayer | None:
        """The other eater, when two play together."""
        others = (eater for eater in self._stage.eaters if eater is not self._stage.player)
        return next(map(_see_eater, others), None)

    @property
    def ticks_left(self) -> int | None:
        """On the clock of a rush, or of a turn in a duel."""
        return self._stage.ticks_left

    @property
    def pace(self) -> int | None:
        """In a rush, from 1."""
        return self._stage.pace

    @property
    def chain(self) -> int:
        """The ghosts eaten in a row, while a pellet is at work."""
        return self._stage.chain if self.fright_ticks_left else 0

    @property
    def fruits(self) -> Mapping[Tile, Fruit]:
        return self._stage.fruits

    @property
    def is_ghost(self) -> bool:
        """Whether this player steers the first of the `ghosts`, rather than an eater."""
        return self._stage.player.seat != self.seat

    @property
    def phase_ticks(self) -> int:
        """The whole length of this phase."""
        return self._stage.phase_ticks

    @property
    def rules(self) -> Rules:
        return self._stage.rules

    @property
    def phase_ticks_left(self) -> int:
        """0 in `Phase.PLAY`."""
        return self._stage.phase_ticks_left

    @property
    def fruit_ticks(self) -> int | None:
        """How long the fruit has been out, while it is."""
        return self._stage.fruit_ticks

    def exits(self, tile: Tile) -> Mapping[Direction, Tile]:
        """The tiles next to `tile` that the player may enter, by direction."""
        return dict(self.maze.paths.exits[tile])

    def imagine(self, rng: Rng) -> Engine:
        """This level, to play ahead with one's own chance: `steer` it, `tick` it, `copy` it."""
        return self._stage.copy(rng)

    def for_seat(self, seat: int) -> "Observation":
        """This tick as it is shown to a bot that plays that seat alone."""
        stage = self._stage.seen_by(seat)
        return replace(self, player=_see_eater(stage.player), _stage=stage, players=1)


def observe_engine(
    engine: Engine,
    ticks: int,
    level: int,
    score: int,
    lives: int,
    legal_actions: tuple[Steer, ...],
    players: int = 1,
) -> Observation:
    """`engine` comes from `Engine.seen_by`."""
    return Observation(
        maze=engine.maze,
        ticks=ticks,
        level=level,
        score=score,
        lives=lives,
        phase=engine.phase,
        player=_see_eater(engine.player),
        ghosts=tuple(map(_see_ghost, engine.ghosts)),
        dots=engine.dots,
        pellets=engine.pellets,
        fruit=next(iter(engine.fruits), None),
        fright_ticks_left=engine.fright_ticks_left,
        legal_actions=legal_actions,
        _stage=engine,
        players=players,
    )


def _see_eater(eater: PlayerActor) -> SeenPlayer:
    return SeenPlayer(eater.tile, eater.direction, eater.position, eater.steering.wanted)


def _see_ghost(ghost: Ghost) -> SeenGhost:
    return SeenGhost(
        tile=ghost.tile,
        direction=ghost.direction,
        position=ghost.position,
        personality=ghost.personality,
        state=ghost.state,
        frightened=ghost.frightened,
        is_dangerous=ghost.is_dangerous,
    )
