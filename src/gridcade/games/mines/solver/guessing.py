"""Which cell to try when none is certain."""

from gridcade.core.work import Work
from gridcade.games.mines.grid import first_index
from gridcade.games.mines.solver.counting import Tally
from gridcade.games.mines.solver.position import Position


def best_guess(position: Position, tally: Tally) -> Work[int]:
    yield
    return first_index(min(tally.mined, key=tally.mined.__getitem__))
