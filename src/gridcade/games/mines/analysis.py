"""A position from a file. Nobody knows where its mines are, so it can be studied but not played."""

from contextlib import suppress
from dataclasses import replace

from gridcade.core.errors import FormatError
from gridcade.core.work import Work
from gridcade.games.mines.game import Mines
from gridcade.games.mines.observation import Observation
from gridcade.games.mines.options import CLASSIC, PRESETS, Options
from gridcade.games.mines.solver.counting import Budget, ContradictionError, OverBudgetError
from gridcade.games.mines.solver.position import ImpossiblePositionError, Position

#: Finding the best guess takes time and memory that grow as the square of the cells.
MAX_CELLS = 10_000
#: As on an Intermediate board.
_USUAL_PERCENT = 16


class Study(Mines):
    """A position in the shape of a game, for whatever shows games. `mine_count` may be changed."""

    def __init__(self, position: Observation) -> None:
        if len(position.tiles) > MAX_CELLS:
            raise FormatError(
                "A position on screen can have at most {limit} cells, and this has {cells}.",
                limit=MAX_CELLS,
                cells=len(position.tiles),
            )
        super().__init__(Options(CLASSIC, board=("." * position.width + "\n") * position.height))
        self._position, self.mine_count = position, position.mines
        self._field.tiles = bytearray(position.tiles)
        # A board too large to be seen whole is first shown round this cell.
        self.first_cell = next((c for c in position.cells if position.tile(c).is_open), None)

    def observe(self) -> Observation:
        return replace(self._position, mines=self.mine_count)


def likely_total(seen: Observation) -> Work[int]:
    """The mines of a preset of this size, or a usual share, within what the numbers allow."""
    sides = sorted((seen.width, seen.height))
    presets = (size.mines for size in PRESETS.values() if sorted(size[:2]) == sides)
    total = next(presets, len(seen.tiles) * _USUAL_PERCENT // 100)
    position = Position(seen)
    # Counting the odds will say what is wrong with a position that no total fits.
    with suppress(ImpossiblePositionError, ContradictionError, OverBudgetError):
        position.read_single_numbers()
        fewest, most = yield from position.total_limits(Budget())
        return max(fewest, min(total, most))
    return total
