"""`gridcade/Chomp-v0`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from gridcade.envs.base import Array, GameEnv, Info, metadata
from gridcade.games.chomp import Maze, Observation, Steer, Tile

#: What each plane of an observation marks. An actor's holds 1 + the direction that it faces.
PLANES = ("wall", "dot", "pellet", "fruit", "player", "dangerous ghost", "frightened ghost")
_WALL, _DOT, _PELLET, _FRUIT, _PLAYER, _DANGEROUS, _FRIGHTENED = range(len(PLANES))


class ChompEnv(GameEnv):
    game_id = "chomp"
    highest = 4
    metadata = metadata(20)

    def all_actions(self, seen: Observation) -> Sequence[Steer]:
        return seen.legal_actions

    def encode(self, seen: Observation) -> Array:
        planes = _walls(seen.maze).copy()
        _mark(planes[_DOT], seen.dots)
        _mark(planes[_PELLET], seen.pellets)
        _mark(planes[_FRUIT], [seen.fruit] if seen.fruit else [])
        actors = [(_PLAYER, seen.player.tile, seen.player.direction)] + [
            (_DANGEROUS if ghost.is_dangerous else _FRIGHTENED, ghost.tile, ghost.direction)
            for ghost in seen.ghosts
            if ghost.is_dangerous or ghost.frightened
        ]
        for plane, (x, y), direction in actors:
            # In a tunnel's hidden ends an actor is shown at the edge.
            row, column = min(max(y, 0), seen.maze.height - 1), min(max(x, 0), seen.maze.width - 1)
            planes[plane, row, column] = 1 + direction
        return planes

    def details(self, seen: Observation) -> Info:
        return {"lives": seen.lives, "level": seen.level, "fright_ticks": seen.fright_ticks_left}


@lru_cache(maxsize=8)
def _walls(maze: Maze) -> Array:
    planes = np.zeros((len(PLANES), maze.height, maze.width), np.uint8)
    _mark(planes[_WALL], maze.walls | maze.doors)
    return planes


def _mark(plane: Array, tiles: Iterable[Tile]) -> None:
    width = plane.shape[1]
    plane.flat[[y * width + x for x, y in tiles]] = 1
