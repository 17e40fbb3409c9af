"""Hints that teach: the simplest step there is, its name, and why it holds.

The coach sees only what the player sees. It builds on a flag only once it has proven that flag
itself, so a wrong flag never leads to a wrong hint.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from gridcade.core.errors import IllegalActionError
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines.actions import Action, Mark
from gridcade.games.mines.bots import way_to_open
from gridcade.games.mines.grid import Cell, first_index, indices
from gridcade.games.mines.observation import NUMBERS, Observation, Tile
from gridcade.games.mines.patterns import Pattern
from gridcade.games.mines.solver.deductions import Deduction, prove, simplest_deductions
from gridcade.games.mines.solver.guessing import choose_guess, first_move
from gridcade.games.mines.solver.position import Position, find_safe_cells, prove_everything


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
    #: None for the start.
    pattern: Pattern | None = None
    #: The deductions that `reason` puts into words.
    steps: tuple[Deduction, ...] = field(default=(), repr=False)


def hint(observation: Observation) -> Work[Hint]:
    """The next step of a game in progress. Run it with `finish`."""
    proven = Position(observation)
    if not proven.opened:
        return _first_hint(observation)
    counts = yield from prove_everything(proven)
    flags = observation.mask_of(Tile.FLAG)
    if wrong := flags & proven.safe:
        return (yield from _wrong_flag_hint(observation, proven, wrong))
    if too_many := _too_many_flags_hint(observation, proven, flags):
        return too_many
    if not proven.safe | proven.undecided:
        raise IllegalActionError("The game is over.")
    known = Position(observation, proven.memo)
    known.mines |= flags & proven.mines
    if goal := proven.certain.cells & known.undecided:
        steps = yield from simplest_deductions(known, proven.certain, goal)
        return hint_from(observation, steps[0])
    guess = yield from choose_guess(proven, counts)
    return _guess_hint(observation, observation.cells[guess.index], guess.risk)


def hint_from(observation: Observation, step: Deduction) -> Hint:
    """Put into words a deduction that is given nothing but mines that have their flags."""
    grid, (safe, mines) = observation.grid, step.found
    cells, numbers = grid.cells_in(safe or mines), [grid.cells[i] for i in sorted(step.numbers)]
    return Hint(
        HintKind.SAFE if safe else HintKind.MINE,
        cells,
        tuple(numbers),
        _named(step.pattern, _argument(observation, step)),
        way_to_open(observation, cells[0]) if safe else Mark(cells[0]),
        pattern=step.pattern,
        steps=(step,),
    )


def best_guess(observation: Observation) -> Work[Cell | None]:
    """The cell to try, or None if some cell is certainly safe or all are settled."""
    position = Position(observation)
    counts = yield from find_safe_cells(position)
    if position.safe or not position.undecided:
        return None
    return observation.cells[(yield from choose_guess(position, counts)).index]


def percent(chance: float | Fraction) -> int:
    """A whole percentage that is 0 or 100 only for a certainty."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)


# Hints that are no deduction


def _first_hint(observation: Observation) -> Hint:
    cell = first_move(observation)
    action = way_to_open(observation, cell)
    if observation.is_first_cell_safe:
        return Hint(HintKind.START, (cell,), (), Phrase("Nothing is open yet. Start here."), action)
    risk = observation.mines / len(observation.tiles)
    reason = Phrase(
        "This board has no safe start: every cell has a risk of {risk}%.",
        risk=percent(risk),
    )
    return Hint(HintKind.GUESS, (cell,), (), reason, action, risk, Pattern.BEST_GUESS)


def _guess_hint(observation: Observation, cell: Cell, risk: float | None) -> Hint:
    pattern = Pattern.FIFTY_FIFTY if risk == 0.5 else Pattern.BEST_GUESS
    if risk is None:
        reason = Phrase("This position is too hard to work out in full; this cell looks safest.")
    else:
        reason = Phrase(
            "Nothing is certain, so try this cell, which has a risk of {risk}%.",
            risk=percent(risk),
        )
    action = way_to_open(observation, cell)
    return Hint(HintKind.GUESS, (cell,), (), _named(pattern, reason), action, risk, pattern)


def _wrong_flag_hint(observation: Observation, proven: Position, wrong: int) -> Work[Hint]:
    """The proof leans on no other flag, as the player now has cause to doubt them."""
    unflagged = Position(observation, proven.memo)
    proof = yield from prove(unflagged, proven.certain, wrong, first_index(wrong))
    if proof.pattern is Pattern.MINE_COUNTER:
        reason = Phrase(
            "These numbers and the mine total leave no mine here, so this flag is wrong."
        )
    else:
        reason = Phrase("The ringed numbers leave no mine here, so this flag is wrong.")
    cell, numbers = observation.cells[proof.index], observation.grid.cells_in(proof.numbers)
    reason, pattern = _named(proof.pattern, reason), proof.pattern
    return Hint(
        HintKind.WRONG_FLAG, (cell,), numbers, reason, Mark(cell), None, pattern, proof.steps
    )


def _too_many_flags_hint(observation: Observation, proven: Position, flags: int) -> Hint | None:
    grid, pattern = observation.grid, Pattern.COUNTING
    for index in indices(proven.opened & grid.spread(flags & ~proven.mines)):
        near = grid.around(index) & flags
        if near.bit_count() > observation.tiles[index]:
            reason = Phrase(
                "This {number} touches {flags} flags, so at least one of them is wrong.",
                number=observation.tiles[index],
                flags=near.bit_count(),
            )
            cells, numbers = grid.cells_in(near & ~proven.mines), (grid.cells[index],)
            reason = _named(pattern, reason)
            return Hint(HintKind.WRONG_FLAG, cells, numbers, reason, Mark(cells[0]), None, pattern)
    return None


# A deduction in words


def _named(pattern: Pattern, argument: Phrase) -> Phrase:
    return Phrase("{pattern}: {argument}", pattern=pattern.label, argument=argument)


def _argument(observation: Observation, step: Deduction) -> Phrase:
    if step.claim is None:
        return _chain_argument(step)
    match step.pattern:
        case Pattern.COUNTING:
            return _counting_argument(step, step.claim.mines)
        case Pattern.ONE_TWO_ONE:
            return Phrase(
                "Each 1 allows the 2 only one mine, so the mines lie beside the 1s, and the "
                "other neighbours are safe."
            )
        case Pattern.ONE_TWO_TWO_ONE:
            return Phrase(
                "Each 1 allows its 2 only one mine, so the mines lie beside the 2s, and the "
                "other neighbours are safe."
            )
        case Pattern.MINE_COUNTER:
            return _counter_argument(observation, step, step.claim.mines)
    return _pair_argument(observation, step, step.claim.mines)


def _counting_argument(step: Deduction, number: int) -> Phrase:
    if step.found.safe:
        return Phrase(
            "This {number} already has all its mines, so its other neighbours are safe.",
            number=number,
        )
    return Phrase(
        "This {number} has just enough covered neighbours, so they are all mines.", number=number
    )


def _pair_argument(observation: Observation, step: Deduction, shared_mines: int) -> Phrase:
    first, second = step.numbers
    values = {
        "first": _by_side(observation, first, second),
        "second": _by_side(observation, second, first),
        "count": shared_mines,
    }
    if step.found.safe:
        return Phrase(
            "The {first} must share {count} of its mines with the {second}, which needs no more, "
            "so these cells are safe.",
            **values,
        )
    return Phrase(
        "The {first} can share only {count} of its mines with the {second}, so its other covered "
        "neighbours are mines.",
        **values,
    )


def _by_side(observation: Observation, index: int, other: int) -> Phrase:
    """Tell one of two numbers from the other by where it lies, as a board has no coordinates."""
    number, here, there = (
        observation.tiles[index],
        observation.cells[index],
        observation.cells[other],
    )
    if abs(here.x - there.x) >= abs(here.y - there.y):
        if here.x < there.x:
            return Phrase("left {number}", number=number)
        return Phrase("right {number}", number=number)
    if here.y < there.y:
        return Phrase("upper {number}", number=number)
    return Phrase("lower {number}", number=number)


def _chain_argument(step: Deduction) -> Phrase:
    if step.found.safe:
        return Phrase(
            "Every way to give these {count} numbers their missing mines leaves this cell safe.",
            count=len(step.numbers),
        )
    return Phrase(
        "Every way to give these {count} numbers their missing mines puts one here.",
        count=len(step.numbers),
    )


def _counter_argument(observation: Observation, step: Deduction, mines_left: int) -> Phrase:
    if not mines_left:
        return Phrase("Every mine is flagged, so all the other cells are safe.")
    left: object = mines_left
    if observation.mask_of(Tile.FLAG) & ~step.given.mines:
        left = Phrase("{left}, if unproven flags are lifted", left=mines_left)
    if not step.found.safe:
        return Phrase("Every way to fit the mines left ({left}) puts mines here.", left=left)
    if step.found.safe & observation.grid.spread(observation.mask_of(*NUMBERS)):
        return Phrase(
            "With a mine here, the mines left ({left}) would be too many or too few.", left=left
        )
    return Phrase(
        "These numbers use up the mines left ({left}), so the cells that touch no number are safe.",
        left=left,
    )
