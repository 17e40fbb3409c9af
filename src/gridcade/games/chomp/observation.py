"""What a bot is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.games.chomp.actions import Steer
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import Direction, Point, Tile
from gridcade.games.chomp.ghosts import Ghost, GhostState
from gridcade.games.chomp.maze import Maze, Personality
from gridcade.games.chomp.tables import Rules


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
    """The game at one tick, without its seed or its generator."""

    maze: Maze = field(repr=False)
    ticks: int
    level: int
    score: int
    lives: int
    phase: Phase
    player: SeenPlayer
    ghosts: tuple[SeenGhost, ...]
    dots: frozenset[Tile] = field(repr=False)
    pellets: frozenset[Tile]
    #: Where the fruit lies, while it does.
    fruit: Tile | None
    fright_ticks_left: int
    legal_actions: tuple[Steer, ...]
    # The name is a parameter of this public class, so it stays.
    _stage: Engine = field(repr=False, compare=False)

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


def observe_engine(
    engine: Engine, ticks: int, level: int, score: int, lives: int, legal_actions: tuple[Steer, ...]
) -> Observation:
    player = engine.player
    return Observation(
        maze=engine.maze,
        ticks=ticks,
        level=level,
        score=score,
        lives=lives,
        phase=engine.phase,
        player=SeenPlayer(player.tile, player.direction, player.position, engine.steering.wanted),
        ghosts=tuple(map(_see_ghost, engine.ghosts)),
        dots=engine.dots,
        pellets=engine.pellets,
        fruit=None if engine.fruit_ticks is None else engine.maze.fruit_tile,
        fright_ticks_left=engine.fright_ticks_left,
        legal_actions=legal_actions,
        _stage=engine.copy(Rng(0)),
    )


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
