"""`gridcade/Chomp-v1`, `gridcade/ChompTurns-v1` and `gridcade/Chomp-v0`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np
from gymnasium.spaces import Box

from gridcade.core.errors import OptionError
from gridcade.core.options import GameOptions, check_choice
from gridcade.core.phrase import Phrase
from gridcade.envs.base import GameEnv, Info, metadata
from gridcade.envs.encoder import Array, Encoder, Pacing, PlaneEncoder, squashed
from gridcade.games.chomp import (
    Direction,
    Maze,
    Move,
    Observation,
    Options,
    Phase,
    PlayerCaught,
    Steer,
    Tile,
    TurnState,
)
from gridcade.games.chomp.actions import STEERS
from gridcade.games.chomp.geometry import TICKS_PER_SECOND
from gridcade.games.chomp.tables import LIVES
from gridcade.games.chomp.turns.state import CAUGHT_COST, FRIGHT_MOVES

#: What a step of `Chomp-v1` lasts: three ticks, or until the next junction.
STEPS = ("ticks", "junction")

_FOOD = ("wall", "dot", "pellet")
_GHOSTS = ("ghost", *(f"ghost {way}" for way in Direction), "frightened ghost")
PLANES_V1 = (*_FOOD, "player", *_GHOSTS, *(f"player {way}" for way in Direction), "fruit", "lives")
TURN_PLANES = (*_FOOD, "player", *_GHOSTS)

_MIDDLING_FRIGHT_TICKS = 2 * TICKS_PER_SECOND


class _InPlay(Pacing):
    """Nothing can be done while the player gets ready or dies, or a maze flashes."""

    def wants_choice(self, seen: Observation) -> bool:
        return seen.phase is Phase.PLAY


class _AtJunctions(Pacing):
    """At a junction, at a dead end and whenever play starts. Corridors are followed."""

    def __init__(self) -> None:
        self._is_under_way = False
        #: The tile of the last choice, until the player leaves it.
        self._chosen_at: Tile | None = None

    def wants_choice(self, seen: Observation) -> bool:
        tile = seen.player.tile
        if seen.phase is not Phase.PLAY:
            self._is_under_way = False
            return False
        if tile != self._chosen_at:
            self._chosen_at = None
        return not self._is_under_way or (self._chosen_at is None and len(seen.exits(tile)) != 2)

    def note_choice(self, seen: Observation) -> None:
        self._is_under_way, self._chosen_at = True, seen.player.tile

    def meanwhile(self, seen: Observation) -> Steer | None:
        exits, facing = seen.exits(seen.player.tile), seen.player.direction
        if seen.phase is not Phase.PLAY or facing in exits:
            return None
        return next((Steer(way) for way in exits if way is not facing.opposite), None)


class _MazeEncoder(PlaneEncoder):
    def _with_food(self, seen: Observation | TurnState) -> Array:
        maze = seen.maze
        planes = self._blank(maze.width, maze.height)
        self._fill(planes, "wall", 1)
        planes[self._plane_numbers["wall"], : maze.height, : maze.width] = _walls(maze)
        self._mark(planes, "dot", seen.dots)
        self._mark(planes, "pellet", seen.pellets)
        return planes

    def _mark_actor(self, planes: Array, name: str, tile: Tile, way: Direction | None) -> None:
        self._mark(planes, name, [tile])
        if way is not None:
            self._mark(planes, f"{name} {way}", [tile])


class ChompEncoder(_MazeEncoder):
    def __init__(self, width: int, height: int, *, by_junctions: bool) -> None:
        super().__init__(STEERS, PLANES_V1, width, height)
        self._by_junctions = by_junctions

    def encode(self, seen: Observation) -> Array:
        planes, maze, player = self._with_food(seen), seen.maze, seen.player
        self._mark_actor(planes, "player", maze.nearest_inside(player.tile), player.direction)
        fright = squashed(seen.fright_ticks_left + 1, _MIDDLING_FRIGHT_TICKS)
        for ghost in seen.ghosts:
            if ghost.is_dangerous:
                self._mark_actor(planes, "ghost", maze.nearest_inside(ghost.tile), ghost.direction)
            elif ghost.frightened:
                self._mark(planes, "frightened ghost", [maze.nearest_inside(ghost.tile)], fright)
        self._mark(planes, "fruit", seen.fruits)
        self._fill(planes, "lives", squashed(max(0, seen.lives), LIVES))
        return planes

    def pacing(self) -> Pacing:
        return _AtJunctions() if self._by_junctions else _InPlay()

    def _allowed(self, seen: Observation) -> Iterable[Steer]:
        """Tick by tick a turn may be asked for early, so there no way is ruled out."""
        return map(Steer, seen.exits(seen.player.tile)) if self._by_junctions else STEERS


class _RealTimeEnv(GameEnv):
    game_id = "chomp"
    metadata = metadata(20)

    def read_options(self, given: Mapping[str, object]) -> GameOptions:
        options = super().read_options(given)
        assert isinstance(options, Options)
        if options.mode == "turns":
            raise OptionError("Chomp by turns has its own environment, gridcade/ChompTurns-v1.")
        if options.mode == "duel" or options.players > 1:
            raise OptionError("An environment is for one player, so not for a duel or for two.")
        return options

    def details(self, seen: Observation) -> Info:
        return {"lives": seen.lives, "level": seen.level, "fright_ticks": seen.fright_ticks_left}


class ChompEnvV1(_RealTimeEnv):
    illegal_action_cost = 1

    def __init__(
        self, render_mode: str | None = None, step: str = STEPS[0], **options: object
    ) -> None:
        check_choice(Phrase("step"), str(step), STEPS)
        self._by_junctions = step == "junction"
        super().__init__(render_mode, **options)

    def make_encoder(self, seen: Observation) -> Encoder:
        return ChompEncoder(seen.maze.width, seen.maze.height, by_junctions=self._by_junctions)

    def reward(
        self, before: Observation, after: Observation, events: Sequence[object], points: int
    ) -> float:
        """A lost life costs as many points as being caught does in Chomp by turns."""
        return points - CAUGHT_COST * sum(isinstance(event, PlayerCaught) for event in events)


class TurnEncoder(_MazeEncoder):
    def __init__(self, width: int, height: int) -> None:
        super().__init__([Move(way) for way in (*Direction, None)], TURN_PLANES, width, height)

    def encode(self, seen: TurnState) -> Array:
        planes = self._with_food(seen)
        self._mark(planes, "player", [seen.player])
        for ghost in seen.ghosts:
            if ghost.fright:
                self._mark(planes, "frightened ghost", [ghost.tile], ghost.fright / FRIGHT_MOVES)
            else:
                self._mark_actor(planes, "ghost", ghost.tile, ghost.direction)
        return planes

    def _allowed(self, seen: TurnState) -> Iterable[Move]:
        return map(Move, seen.legal_moves())


class ChompTurnsEnv(GameEnv):
    """The score already counts a win, a loss and every move, so it is the reward as it is."""

    game_id = "chomp"
    metadata = metadata(6)

    def read_options(self, given: Mapping[str, object]) -> GameOptions:
        check_choice(Phrase("mode"), str(given.get("mode") or "turns"), ["turns"])
        return super().read_options({**given, "mode": "turns"})

    def make_encoder(self, seen: TurnState) -> Encoder:
        return TurnEncoder(seen.width, seen.height)

    def details(self, seen: TurnState) -> Info:
        return {"dots_left": len(seen.dots)}


@lru_cache(maxsize=8)
def _walls(maze: Maze) -> Array:
    plane = np.zeros((maze.height, maze.width), np.uint8)
    _mark(plane, maze.walls | maze.doors)
    return plane


def _mark(plane: Array, tiles: Iterable[Tile]) -> None:
    width = plane.shape[1]
    plane.flat[[y * width + x for x, y in tiles]] = 1


# The first version

#: What each plane of an observation marks. An actor's holds 1 + the direction that it faces.
PLANES = ("wall", "dot", "pellet", "fruit", "player", "dangerous ghost", "frightened ghost")
_WALL, _DOT, _PELLET, _FRUIT, _PLAYER, _DANGEROUS, _FRIGHTENED = range(len(PLANES))


class ChompEncoderV0(Encoder):
    def __init__(self, maze: Maze) -> None:
        shape = len(PLANES), maze.height, maze.width
        super().__init__(STEERS, Box(0, len(Direction), shape, np.uint8))

    def encode(self, seen: Observation) -> Array:
        planes = np.zeros(self.observation_space.shape, np.uint8)
        planes[_WALL] = _walls(seen.maze)
        _mark(planes[_DOT], seen.dots)
        _mark(planes[_PELLET], seen.pellets)
        _mark(planes[_FRUIT], [seen.fruit] if seen.fruit else [])
        actors = [(_PLAYER, seen.player.tile, seen.player.direction)] + [
            (_DANGEROUS if ghost.is_dangerous else _FRIGHTENED, ghost.tile, ghost.direction)
            for ghost in seen.ghosts
            if ghost.is_dangerous or ghost.frightened
        ]
        for plane, tile, direction in actors:
            x, y = seen.maze.nearest_inside(tile)
            planes[plane, y, x] = 1 + direction
        return planes


class ChompEnv(_RealTimeEnv):
    takes_reset_options = False

    def make_encoder(self, seen: Observation) -> Encoder:
        return ChompEncoderV0(seen.maze)
