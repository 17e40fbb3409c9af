"""`gridcade/Mines-v1` and `gridcade/Mines-v0`."""

from collections.abc import Sequence

import numpy as np
from gymnasium.spaces import Box

from gridcade.envs.base import GameEnv, Info, ending_reward, metadata
from gridcade.envs.encoder import Array, Encoder, Mask, PlaneEncoder
from gridcade.games.mines import Cell, Observation, Open, Tile
from gridcade.games.mines.observation import OPENABLE, count_open

PLANES_V1 = (*"012345678", "covered", "mine", "density")

#: By `Tile`, the plane that shows it. A mark changes nothing of what is known.
_PLANE_OF_TILE = np.minimum(list(Tile), PLANES_V1.index("covered"))
_PLANE_OF_TILE[[Tile.MINE, Tile.EXPLODED]] = PLANES_V1.index("mine")
_CAN_BE_OPENED = np.array([tile in OPENABLE for tile in Tile])


class MinesEncoder(PlaneEncoder):
    def __init__(self, width: int, height: int) -> None:
        actions = [Open(Cell(x, y)) for y in range(height) for x in range(width)]
        super().__init__(actions, PLANES_V1, width, height)

    def encode(self, seen: Observation) -> Array:
        planes = self._blank(seen.width, seen.height)
        rows, columns = np.indices((seen.height, seen.width), sparse=True)
        planes[_PLANE_OF_TILE[_tiles(seen)], rows, columns] = 1
        self._fill(planes, "density", seen.mines / (len(seen.tiles) - count_open(seen.tiles)))
        return planes

    def action_masks(self, seen: Observation) -> Mask:
        if seen.start_cell:
            return super().action_masks(seen)
        mask = np.zeros((self.height, self.width), np.bool_)
        mask[: seen.height, : seen.width] = _CAN_BE_OPENED[_tiles(seen)]
        return mask.ravel()


class MinesEnvV1(GameEnv):
    game_id = "mines"
    illegal_action_cost = 0.1
    metadata = metadata(4)

    def make_encoder(self, seen: Observation) -> Encoder:
        return MinesEncoder(seen.width, seen.height)

    def reward(
        self, before: Observation, after: Observation, events: Sequence[object], points: int
    ) -> float:
        """The share of the safe cells that the step opened, and the ending's."""
        opened = count_open(after.tiles) - count_open(before.tiles)
        return opened / (len(after.tiles) - after.mines) + ending_reward(self.game)

    def details(self, seen: Observation) -> Info:
        return {"mines": seen.mines}


def _tiles(seen: Observation) -> Array:
    return np.frombuffer(seen.tiles, np.uint8).reshape(seen.height, seen.width)


# The first version


class MinesEncoderV0(Encoder):
    def __init__(self, seen: Observation) -> None:
        space = Box(0, max(Tile).value, (seen.height, seen.width), np.uint8)
        super().__init__([Open(cell) for cell in seen.cells], space)

    def encode(self, seen: Observation) -> Array:
        return _tiles(seen).copy()


class MinesEnv(GameEnv):
    game_id = "mines"
    takes_reset_options = False
    metadata = metadata(4)

    def make_encoder(self, seen: Observation) -> Encoder:
        return MinesEncoderV0(seen)

    def details(self, seen: Observation) -> Info:
        return {"mines": seen.mines}
