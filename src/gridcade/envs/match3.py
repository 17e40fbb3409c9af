"""`gridcade/Match3-v1` and `gridcade/Match3-v0`."""

from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np
from gymnasium.spaces import Box

from gridcade.envs.base import GameEnv, Info, ending_reward, metadata
from gridcade.envs.encoder import Array, Encoder, Pacing, PlaneEncoder, squashed
from gridcade.games.match3 import Blocker, Cell, Colour, Form, Match3, Observation, Swap
from gridcade.games.match3.goals import Aim
from gridcade.games.match3.grid import MAX_SIDE, Gravity
from gridcade.games.match3.pieces import MAX_KINDS
from gridcade.games.match3.view import BoardView

_MOST_LAYERS = 3
#: The moves, seconds, pieces or points at which a plane that counts them holds a half.
_MIDDLING_COUNT, _MIDDLING_SCORE = 20, 10_000
#: With no goal, this many points are a reward of 1.
_POINTS_A_REWARD = 1000

_COLOURS = [colour.name.lower() for colour in Colour]
PLANES_V1 = (
    *("cell", "exit", *_COLOURS),
    *(form.name.lower() for form in Form if form is not Form.PLAIN),
    *(blocker.name.lower() for blocker in Blocker),
    *("mouth", "outlet", *(f"belt {way}" for way in Gravity)),
    *(f"gravity {way}" for way in Gravity),
    *("kinds", "specials", "moves left", "seconds left"),
    *(f"goal {key}" for key in (*_COLOURS, *(aim for aim in Aim if aim is not Aim.COLLECT))),
)


class _WhenThereIsASwap(Pacing):
    """Against the clock there may be none while pieces fall."""

    def wants_choice(self, seen: Observation) -> bool:
        return bool(seen.legal_actions)


class Match3Encoder(PlaneEncoder):
    """The same for every level: the largest board, every mechanic and every goal."""

    def __init__(self) -> None:
        super().__init__(_all_swaps(MAX_SIDE, MAX_SIDE), PLANES_V1, MAX_SIDE, MAX_SIDE)

    def encode(self, seen: Observation) -> Array:
        planes = self._blank(seen.board.width, seen.board.height)
        self._mark_board(planes, seen.board)
        self._fill(planes, f"gravity {seen.board.gravity}", 1)
        self._fill(planes, "kinds", seen.kinds / MAX_KINDS)
        self._fill(planes, "specials", seen.has_specials)
        seconds = None if seen.time_left_ms is None else seen.time_left_ms / 1000
        for name, left in (("moves left", seen.moves_left), ("seconds left", seconds)):
            self._fill(planes, name, 1 if left is None else squashed(left, _MIDDLING_COUNT))
        for goal in seen.goals:
            middle = _MIDDLING_SCORE if goal.aim is Aim.SCORE else _MIDDLING_COUNT
            self._fill(planes, f"goal {goal.key}", squashed(goal.left, middle))
        return planes

    def _mark_board(self, planes: Array, board: BoardView) -> None:
        def put(name: str, cell: Cell, value: float = 1) -> None:
            planes[self._plane_numbers[name], cell.y, cell.x] = value

        self._mark(planes, "cell", board.cells)
        self._mark(planes, "exit", board.exits)
        for cell, piece in board.pieces.items():
            if piece.colour is not None:
                put(_COLOURS[piece.colour], cell)
            if piece.form is not Form.PLAIN:
                put(piece.form.name.lower(), cell)
        for cell, moves in board.fuse_cells.items():
            put("fuse", cell, 1 - squashed(moves, _MIDDLING_COUNT))
        for blocker, layers in board.blockers.items():
            for cell, count in layers.items():
                put(blocker.name.lower(), cell, count / _MOST_LAYERS)
        for number, (mouth, outlet) in enumerate(sorted(board.portals.items()), 1):
            put("mouth", mouth, 1 / number)
            put("outlet", outlet, 1 / number)
        for cell, way in board.belts.items():
            put(f"belt {way}", cell)

    def pacing(self) -> Pacing:
        return _WhenThereIsASwap()

    def _allowed(self, seen: Observation) -> Iterable[Swap]:
        return _both_ways(seen)


class Match3EnvV1(GameEnv):
    game_id = "match3"
    illegal_action_cost = 0.1
    metadata = metadata(2)

    def make_encoder(self, seen: Observation) -> Encoder:
        return Match3Encoder()

    def reward(
        self, before: Observation, after: Observation, events: Sequence[object], points: int
    ) -> float:
        """The share of the goals that the step did, plus 1 for a win or -1 for a loss."""
        if not after.goals:
            return points / _POINTS_A_REWARD
        return _share_left(before) - _share_left(after) + ending_reward(self.game)

    def details(self, seen: Observation) -> Info:
        """A vector environment needs the same shape from every level, so goals are a share."""
        return _limits(seen) | {"goals_done": 1 - _share_left(seen) if seen.goals else 0.0}


def _all_swaps(width: int, height: int) -> list[Swap]:
    """Each cell with the one to its right, row by row; then each with the one below."""
    return [
        Swap(Cell(x, y), Cell(x + dx, y + dy))
        for dx, dy in ((1, 0), (0, 1))
        for y in range(height - dy)
        for x in range(width - dx)
    ]


def _both_ways(seen: Observation) -> Iterable[Swap]:
    return (either for swap in seen.legal_actions for either in (swap, swap.reversed()))


def _share_left(seen: Observation) -> float:
    return fmean(goal.left / max(1, goal.needed) for goal in seen.goals)


def _limits(seen: Observation) -> Info:
    limits = {"moves_left": seen.moves_left, "time_left_ms": seen.time_left_ms}
    return {key: left for key, left in limits.items() if left is not None}


# The first version

#: What each plane of an observation marks. A blocker's holds its number of layers.
PLANES = ("cell", "exit", *Colour, *(f for f in Form if f not in (Form.PLAIN, Form.FUSE)), *Blocker)
#: Only a level with a portal, belt or fuse has these. A fuse's holds its moves left, 3 for more.
MORE_PLANES = ("mouth", "outlet", *Gravity, Form.FUSE)
_PLANE_OF = {meaning: index for index, meaning in enumerate((*PLANES, *MORE_PLANES))}


class Match3EncoderV0(Encoder):
    def __init__(self, drawn: BoardView) -> None:
        count = len(_PLANE_OF if drawn.portals or drawn.belts or drawn.fuses else PLANES)
        space = Box(0, _MOST_LAYERS, (count, drawn.height, drawn.width), np.uint8)
        super().__init__(_all_swaps(drawn.width, drawn.height), space)

    def encode(self, seen: Observation) -> Array:
        board = seen.board
        planes = np.zeros(self.observation_space.shape, np.uint8)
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
            planes[_PLANE_OF[Form.FUSE], y, x] = min(moves, _MOST_LAYERS)
        return planes

    def _allowed(self, seen: Observation) -> Iterable[Swap]:
        return _both_ways(seen)


class Match3Env(GameEnv):
    game_id = "match3"
    takes_reset_options = False
    metadata = metadata(2)

    def make_encoder(self, seen: Observation) -> Encoder:
        assert isinstance(self.game, Match3)
        return Match3EncoderV0(self.game.level.board)

    def details(self, seen: Observation) -> Info:
        goals_left = np.array([goal.left for goal in seen.goals], np.int64)
        return _limits(seen) | {"goals_left": goals_left}
