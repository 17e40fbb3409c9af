"""`gridcade/Mines-v0`."""

import numpy as np

from gridcade.envs.base import Array, GameEnv, Info, metadata
from gridcade.games.mines import Observation, Open, Tile


class MinesEnv(GameEnv):
    game_id = "mines"
    highest = max(Tile).value
    metadata = metadata(4)

    def all_actions(self, seen: Observation) -> list[Open]:
        return [Open(cell) for cell in seen.cells]

    def encode(self, seen: Observation) -> Array:
        return np.frombuffer(seen.tiles, np.uint8).reshape(seen.height, seen.width).copy()

    def details(self, seen: Observation) -> Info:
        return {"mines": seen.mines}
