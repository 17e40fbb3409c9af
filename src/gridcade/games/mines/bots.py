"""Bots that play from what shows."""

from gridcade.core.bots import Bot
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.mines.actions import Action, Mark, Open
from gridcade.games.mines.grid import Cell, indices
from gridcade.games.mines.observation import Observation, Tile
from gridcade.games.mines.solver.counting import Memo
from gridcade.games.mines.solver.guessing import choose_guess, first_move
from gridcade.games.mines.solver.position import MAX_REMEMBERED_GROUPS, Position, find_safe_cells


class SolverBot:
    """Opens cells that are proven safe, and otherwise makes the solver's best guess.

    It places no flags. What it has proven is kept from move to move for as long as the numbers
    it was proven from still show, so the same bot can follow an undo or a new game.
    """

    def __init__(self) -> None:
        self._proven: Position | None = None
        self._proven_numbers = 0
        self._proven_bytes = 0
        self._queue: list[int] = []
        self._memo: Memo = {}

    def __call__(self, observation: Observation) -> Action | Work[Action | None]:
        if not self._still_holds(observation):
            self._proven, self._queue = None, []
        for index in reversed(self._queue):
            if observation.tiles[index] >= Tile.COVERED:
                return way_to_open(observation, observation.cells[index])
        return self._think(observation)

    def _still_holds(self, observation: Observation) -> bool:
        proven = self._proven
        return (
            proven is not None
            and (proven.grid, proven.total) == (observation.grid, observation.mines)
            and int.from_bytes(observation.tiles) & self._proven_bytes == self._proven_numbers
        )

    def _think(self, observation: Observation) -> Work[Action | None]:
        if len(self._memo) > MAX_REMEMBERED_GROUPS:
            self._memo.clear()
        position = Position(observation, self._memo)
        if not position.opened:
            return way_to_open(observation, first_move(observation))
        if self._proven:
            position.mines = self._proven.mines
        counts = yield from find_safe_cells(position)
        self._remember(position)
        if self._queue:
            return way_to_open(observation, observation.cells[self._queue[-1]])
        if not position.undecided:
            return None
        guess = yield from choose_guess(position, counts)
        return way_to_open(observation, observation.cells[guess.index])

    def _remember(self, position: Position) -> None:
        self._proven = position
        self._queue = list(indices(position.safe))[::-1]
        open_bytes = position.tiles.translate((b"\xff" * Tile.COVERED).ljust(256, b"\0"))
        self._proven_bytes = int.from_bytes(open_bytes)
        self._proven_numbers = int.from_bytes(position.tiles) & self._proven_bytes


def way_to_open(observation: Observation, cell: Cell) -> Action:
    """Open `cell`, or first lift the flag that is on it."""
    is_flagged = observation.tiles[observation.grid.index(cell)] == Tile.FLAG
    return Mark(cell) if is_flagged else Open(cell)


def solver_bot(_rng: Rng) -> Bot[Observation, Action]:
    return SolverBot()
