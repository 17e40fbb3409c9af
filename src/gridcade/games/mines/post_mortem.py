"""Why a game was lost."""

from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines.coach import percent
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell, first_index, indices
from gridcade.games.mines.observation import Tile
from gridcade.games.mines.solver.moves import prove_everything
from gridcade.games.mines.solver.position import Position


class Cause(StrEnum):
    FORCED_GUESS = "forced-guess"
    MISTAKE = "mistake"
    #: The position was too hard to tell.
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Review:
    cause: Cause
    #: The mine that went off.
    fatal_cell: Cell
    #: The cells that logic showed to be safe before the fatal click, nearest first.
    safe_cells: tuple[Cell, ...]
    #: The chance of a mine that the fatal cell had; None if it was too hard to count.
    risk: float | None
    reason: Phrase


def review(game: Mines) -> Work[Review | None]:
    """Judge the click that lost `game`, from what showed before it. None unless it was lost."""
    exploded = game.observe().mask_of(Tile.EXPLODED)
    if game.before_loss is None or not exploded:
        return None
    position = Position(game.before_loss)
    tally = yield from prove_everything(position)
    index = first_index(exploded & position.mines or exploded)
    fatal, risk = game.grid.cells[index], None
    if position.mines >> index & 1:
        risk = 1.0
    elif tally:
        risk = tally.risk(index)
    safe = sorted(
        (game.grid.cells[other] for other in indices(position.safe)),
        key=lambda cell: (cell.x - fatal.x) ** 2 + (cell.y - fatal.y) ** 2,
    )
    cause, reason = _judge(bool(safe), risk)
    return Review(cause, fatal, tuple(safe), risk, reason)


def _judge(had_safe_cell: bool, risk: float | None) -> tuple[Cause, Phrase]:
    if risk == 1:
        return Cause.MISTAKE, Phrase("A mistake: the numbers showed that this cell was a mine.")
    if had_safe_cell:
        return Cause.MISTAKE, Phrase("There was no need to guess: another cell was certainly safe.")
    if risk is None:
        return Cause.UNKNOWN, Phrase("The position was too hard to tell if any cell was safe.")
    return Cause.FORCED_GUESS, Phrase(
        "A forced guess: no cell was certain, and this one had a {risk}% chance of a mine.",
        risk=percent(risk),
    )
