"""The chance of a mine under each covered cell."""

from dataclasses import dataclass

from gridcade.core.work import Work
from gridcade.games.mines.grid import Cell, indices
from gridcade.games.mines.observation import Observation
from gridcade.games.mines.solver.counting import DEFAULT_STEPS, Budget, OverBudgetError
from gridcade.games.mines.solver.position import Position

#: An estimate stays this far from 0 and 1, which are kept for what is proven.
_DOUBT = 0.01


@dataclass(frozen=True, slots=True)
class Odds:
    """Chances from 0 to 1, and None for an open cell. Flags count as covered."""

    rows: tuple[tuple[float | None, ...], ...]
    #: False if the position was too hard to count. Then all but 0 and 1 are rough estimates.
    exact: bool

    def at(self, cell: Cell) -> float | None:
        return self.rows[cell[1]][cell[0]]


def probabilities(observation: Observation, max_steps: int = DEFAULT_STEPS) -> Work[Odds]:
    """The odds if every layout that fits is equally likely. Run it with `finish`.

    Raises `ImpossiblePositionError` if none fits.
    """
    position = Position(observation)
    position.read_single_numbers()
    try:
        counts = yield from position.count(Budget(max_steps))
    except OverBudgetError:
        yield from position.read_pairs()
        return _odds(position, estimate(position), exact=False)
    chances = {cells: mined / counts.layouts for cells, mined in counts.mined.items()}
    return _odds(position, chances, exact=True)


def estimate(position: Position) -> dict[int, float]:
    """Rough chances for masks of undecided cells: each takes that of its riskiest clue."""
    rest, chances = position.undecided, {}
    density = position.mines_left / max(rest.bit_count(), 1)
    shares = [(need / cells.bit_count(), cells) for cells, need in position.clues().items()]
    for share, cells in [*sorted(shares, reverse=True), (density, rest)]:
        if cells & rest:
            chances[cells & rest] = min(max(share, _DOUBT), 1 - _DOUBT)
            rest &= ~cells
    return chances


def _odds(position: Position, chances: dict[int, float], exact: bool) -> Odds:
    width, area = position.grid.width, position.grid.area
    flat: list[float | None] = [None] * area
    for cells, chance in [(position.safe, 0.0), (position.mines, 1.0), *chances.items()]:
        for index in indices(cells):
            flat[index] = chance
    return Odds(tuple(tuple(flat[start : start + width]) for start in range(0, area, width)), exact)
