"""`gridcade/Match3-v0`."""

from collections.abc import Iterable

import numpy as np

from gridcade.envs.base import Array, GameEnv, Info, metadata
from gridcade.games.match3 import Blocker, Cell, Colour, Form, Match3, Observation, Swap
from gridcade.games.match3.grid import Gravity

#: What each plane of an observation marks. A blocker's holds its number of layers.
PLANES = ("cell", "exit", *Colour, *(f for f in Form if f not in (Form.PLAIN, Form.FUSE)), *Blocker)
#: Only a level with a portal, belt or fuse has these. A fuse's holds its moves left, 3 for more.
MORE_PLANES = ("mouth", "outlet", *Gravity, Form.FUSE)
_PLANE_OF = {meaning: index for index, meaning in enumerate((*PLANES, *MORE_PLANES))}


class Match3Env(GameEnv):
    game_id = "match3"
    highest = 3
    metadata = metadata(2)

    def all_actions(self, seen: Observation) -> list[Swap]:
        """Each cell with the one to its right, row by row; then each with the one below."""
        width, height = seen.board.width, seen.board.height
        return [
            Swap(Cell(x, y), Cell(x + dx, y + dy))
            for dx, dy in ((1, 0), (0, 1))
            for y in range(height - dy)
            for x in range(width - dx)
        ]

    def allowed_actions(self) -> Iterable[Swap]:
        return (either for swap in self.game.legal_actions() for either in (swap, swap.reversed()))

    def encode(self, seen: Observation) -> Array:
        board = seen.board
        planes = np.zeros((self._plane_count, board.height, board.width), np.uint8)
        marks: dict[str, Iterable[Cell]] = {"cell": board.cells, "exit": board.exits}
        marks |= {"mouth": board.portals.keys(), "outlet": board.portals.values()}
        for meaning, cells in marks.items():
            for x, y in cells:
                planes[_PLANE_OF[meaning], y, x] = 1
        for (x, y), piece in board.pieces.items():
            if piece.colour is not None:
                planes[_PLANE_OF[piece.colour], y, x] = 1
            if piece.form is not Form.PLAIN:
                planes[_PLANE_OF[piece.form], y, x] = 1
        for blocker, layers in board.blockers.items():
            for (x, y), count in layers.items():
                planes[_PLANE_OF[blocker], y, x] = count
        for (x, y), way in board.belts.items():
            planes[_PLANE_OF[way], y, x] = 1
        for (x, y), moves in board.fuse_cells.items():
            planes[_PLANE_OF[Form.FUSE], y, x] = min(moves, self.highest)
        return planes

    @property
    def _plane_count(self) -> int:
        assert isinstance(self.game, Match3)
        drawn = self.game.level.board
        return len(_PLANE_OF if drawn.portals or drawn.belts or drawn.fuses else PLANES)

    def details(self, seen: Observation) -> Info:
        limits = {"moves_left": seen.moves_left, "time_left_ms": seen.time_left_ms}
        goals_left = np.array([goal.left for goal in seen.goals], np.int64)
        return {key: left for key, left in limits.items() if left is not None} | {
            "goals_left": goals_left
        }
