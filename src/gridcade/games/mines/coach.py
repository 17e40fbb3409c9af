"""Hints that teach: the simplest step there is, and why it holds.

The coach sees only what the player sees. It builds on a flag only once it has proven that flag
itself, so a wrong flag never leads to a wrong hint.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.errors import IllegalActionError
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines.actions import Action, Mark
from gridcade.games.mines.bots import way_to_open
from gridcade.games.mines.grid import Cell, indices
from gridcade.games.mines.observation import Observation, Tile
from gridcade.games.mines.solver.deductions import Deduction, simplest_deduction
from gridcade.games.mines.solver.guessing import Guess, choose_guess, first_move
from gridcade.games.mines.solver.position import Position, prove_everything


class HintKind(StrEnum):
    START = "start"
    SAFE = "safe"
    MINE = "mine"
    WRONG_FLAG = "wrong-flag"
    GUESS = "guess"


@dataclass(frozen=True, slots=True)
class Hint:
    kind: HintKind
    #: The cells that the hint is about: those to open, to flag, or to take a flag from.
    cells: tuple[Cell, ...]
    #: The open numbers that the reason speaks of.
    numbers: tuple[Cell, ...]
    reason: Phrase
    #: A legal action that follows the hint on the first of `cells`.
    action: Action
    #: For a guess, the chance of a mine; None if the position was too hard to count.
    risk: float | None = None


def hint(observation: Observation) -> Work[Hint]:
    """The next step of a game in progress. Run it with `finish`."""
    proven = Position(observation)
    if not proven.opened:
        cell, reason = first_move(observation), Phrase("Nothing is open yet. Start here.")
        return Hint(HintKind.START, (cell,), (), reason, way_to_open(observation, cell))
    counts = yield from prove_everything(proven)
    flags = observation.mask_of(Tile.FLAG)
    if wrong := next(_wrong_flags(observation, proven, flags), None):
        return wrong
    if not proven.safe | proven.undecided:
        raise IllegalActionError("The game is over.")
    shown = Position(observation, proven.memo)
    shown.mines = flags & proven.mines
    if step := (yield from simplest_deduction(shown, proven)):
        return _step_hint(observation, step)
    return _guess_hint(observation, (yield from choose_guess(proven, counts)))


def _wrong_flags(observation: Observation, proven: Position, flags: int) -> Iterator[Hint]:
    grid = observation.grid
    for index in indices(flags & proven.safe):
        cell, numbers = grid.cells[index], grid.cells_in(grid.around(index) & proven.opened)
        reason = Phrase("This flag is wrong: no layout that fits the numbers has a mine here.")
        yield Hint(HintKind.WRONG_FLAG, (cell,), numbers, reason, Mark(cell))
    for index in indices(proven.opened & grid.spread(flags & ~proven.mines)):
        near = grid.around(index) & flags
        if near.bit_count() > observation.tiles[index]:
            reason = Phrase(
                "This {number} touches {flags} flags, so at least one of them is wrong.",
                number=observation.tiles[index],
                flags=near.bit_count(),
            )
            cells = grid.cells_in(near & ~proven.mines)
            yield Hint(HintKind.WRONG_FLAG, cells, (grid.cells[index],), reason, Mark(cells[0]))


def _step_hint(observation: Observation, step: Deduction) -> Hint:
    cells, numbers = observation.grid.cells_in(step.cells), observation.grid.cells_in(step.numbers)
    if step.is_safe:
        return Hint(HintKind.SAFE, cells, numbers, step.reason, way_to_open(observation, cells[0]))
    return Hint(HintKind.MINE, cells, numbers, step.reason, Mark(cells[0]))


def _guess_hint(observation: Observation, guess: Guess) -> Hint:
    if guess.risk is None:
        reason = Phrase("This position is too hard to work out in full; this cell looks safest.")
    else:
        reason = Phrase(
            "Nothing is certain, so this is the best guess, with a {risk}% chance of a mine.",
            risk=percent(guess.risk),
        )
    cell = observation.cells[guess.index]
    return Hint(HintKind.GUESS, (cell,), (), reason, way_to_open(observation, cell), guess.risk)


def percent(chance: float) -> int:
    """A whole percentage that is 0 or 100 only for a certainty."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)
