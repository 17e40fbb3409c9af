"""What to open next."""

from dataclasses import dataclass

from gridcade.core.work import Work
from gridcade.games.mines.grid import Cell, first_index
from gridcade.games.mines.observation import Observation
from gridcade.games.mines.options import CLASSIC
from gridcade.games.mines.solver.budget import Budget, OverBudgetError
from gridcade.games.mines.solver.clues import compare_pairs
from gridcade.games.mines.solver.counting import Tally
from gridcade.games.mines.solver.guessing import best_guess
from gridcade.games.mines.solver.odds import estimate
from gridcade.games.mines.solver.position import Position


@dataclass(frozen=True, slots=True)
class Guess:
    index: int
    #: The chance of a mine there; None if the position was too hard to count.
    risk: float | None


def first_move(observation: Observation) -> Cell:
    """A corner is likeliest to open an area. Where an area is promised, further in shows more."""
    if observation.start_cell:
        return observation.start_cell
    if observation.mode == CLASSIC:
        return Cell(0, 0)
    inset = 3 if observation.width * observation.height > 16 * 16 else 2
    return Cell(min(inset, observation.width // 2), min(inset, observation.height // 2))


def find_safe_cells(position: Position) -> Work[Tally | None]:
    """Reason no harder than it takes to prove a cell safe. If none is, return the count."""
    position.read_single_numbers()
    while not position.safe:
        if not (verdict := compare_pairs(position.clues(), position.grid.width)):
            return (yield from prove_everything(position))
        position.learn(verdict)
        position.read_single_numbers()
    return None


def prove_everything(position: Position) -> Work[Tally | None]:
    """Learn every certain cell and return the count, or None if it is too hard to make."""
    yield from position.read_pairs()
    try:
        tally = yield from position.count(Budget())
    except OverBudgetError:
        return None
    position.learn(tally.verdict)
    doubtful = {cells: n for cells, n in tally.mined.items() if 0 < n < tally.layouts}
    return Tally(tally.layouts, doubtful, tally.outside & position.undecided)


def choose_guess(position: Position, tally: Tally | None) -> Work[Guess]:
    """For a position with undecided cells and no safe one."""
    if tally is None:
        chances = estimate(position)
        return Guess(first_index(min(chances, key=chances.__getitem__)), None)
    index = yield from best_guess(position, tally)
    return Guess(index, tally.risk(index))
