"""Why a game was lost: the fatal click alone, judged."""

from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines.actions import Chord, Release
from gridcade.games.mines.coach import percent
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell, first_index, indices
from gridcade.games.mines.observation import Tile
from gridcade.games.mines.solver.position import Position, prove_everything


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
    counts = yield from prove_everything(position)
    index = first_index(exploded & position.mines or exploded)
    fatal, risk = game.grid.cells[index], None
    if position.mines >> index & 1:
        risk = 1.0
    elif counts:
        risk = counts.risk(index)
    safe = sorted(
        (game.grid.cells[other] for other in indices(position.safe)),
        key=lambda cell: (cell.x - fatal.x) ** 2 + (cell.y - fatal.y) ** 2,
    )
    cause, reason = _cause_of(bool(safe), risk)
    if cause is Cause.MISTAKE and _was_chord(game):
        reason = Phrase("A flag beside that number was wrong, so the chord opened a mine.")
    return Review(cause, fatal, tuple(safe), risk, reason)


def _was_chord(game: Mines) -> bool:
    """A chord is the only fatal click that does not fall on the mine itself."""
    last = game.parse_action(game.record().actions[-1].text)
    return isinstance(last, Chord | Release) and bool(last.cell and game.tile(last.cell).is_open)


def _cause_of(had_safe_cell: bool, risk: float | None) -> tuple[Cause, Phrase]:
    if risk == 1:
        return Cause.MISTAKE, Phrase("A mistake: the numbers showed that this cell was a mine.")
    if had_safe_cell:
        return Cause.MISTAKE, Phrase("There was no need to guess: another cell was certainly safe.")
    if risk is None:
        return Cause.UNKNOWN, Phrase("The position was too hard to tell if any cell was safe.")
    return Cause.FORCED_GUESS, Phrase(
        "A forced guess: no cell was certain, and this one had a risk of {risk}%.",
        risk=percent(risk),
    )
