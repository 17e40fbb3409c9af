"""Endless positions for a pattern.

A small board is dealt and played by logic, simplest step first, until the pattern is the simplest
thing left to see. So a drill shows what a real game would.
"""

from collections.abc import Mapping

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.mines.board import Board
from gridcade.games.mines.coach import hint_from
from gridcade.games.mines.grid import grid_of, indices
from gridcade.games.mines.judge import MISSED
from gridcade.games.mines.patterns import Pattern
from gridcade.games.mines.school.exercise import Exercise, view_of
from gridcade.games.mines.solver.clues import compare_pairs
from gridcade.games.mines.solver.deductions import Deduction, simplest_deductions
from gridcade.games.mines.solver.position import Position, prove_everything

#: A guess has no provable answer, so it has no drill.
DRILLED = tuple(each for each in Pattern if each not in (Pattern.FIFTY_FIFTY, Pattern.BEST_GUESS))

# Seven cells of a finger's size fit across a phone.
_GRID = grid_of(7, 6)
_FEWEST_MINES, _MOST_MINES = 7, 11
#: With fewer cells in doubt, a position can be solved by trying them all.
_FEWEST_IN_DOUBT = 6
#: The mines of the wall that each of these needs. Chance alone seldom builds one.
_WALLS = {
    Pattern.ONE_TWO: (".*.**", "..**.", "*..**"),
    Pattern.ONE_TWO_ONE: (".*.*.",),
    Pattern.ONE_TWO_TWO_ONE: ("..**..",),
}
#: The patterns that a longer one is made of, and that so may show beside it.
_PARTS = dict.fromkeys(
    (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE), (Pattern.ONE_ONE, Pattern.ONE_TWO)
)
#: A mix leans further with each miss, up to this many.
_MOST_MISSES = 10


def misses(faults: Mapping[str, int]) -> dict[Pattern, int]:
    """How often each drilled pattern was missed, given a count of the judge's kinds."""
    return {pattern: max(0, faults.get(MISSED[pattern], 0)) for pattern in DRILLED}


def choose_pattern(faults: Mapping[str, int], rng: Rng) -> Pattern:
    """Any pattern, but up to two times in three one that the player has missed."""
    missed = misses(faults)
    total = sum(missed.values())
    if rng.below(3 * _MOST_MISSES) >= 2 * min(total, _MOST_MISSES):
        return rng.choice(DRILLED)
    ticket = rng.below(total)
    return next(pattern for pattern in DRILLED if (ticket := ticket - missed[pattern]) < 0)


def deal_drill(pattern: Pattern, rng: Rng, task: Phrase) -> Work[Exercise]:
    while True:
        board, start = _deal_board(pattern, rng)
        if exercise := (yield from _play_up_to(pattern, board, start, task)):
            return exercise
        yield


def _deal_board(pattern: Pattern, rng: Rng) -> tuple[Board, int]:
    """A board, and the mask of the zeros that play begins with."""
    zeros, wall, mines = 1 << rng.below(_GRID.area), 0, 0
    if pattern in _WALLS:
        zeros, wall, mines = _build_wall(rng.choice(_WALLS[pattern]), rng)
    free = list(indices(_GRID.everything & ~_GRID.spread(zeros) & ~wall))
    count = _FEWEST_MINES + rng.below(_MOST_MINES - _FEWEST_MINES + 1) - mines.bit_count()
    return Board(_GRID, mines + sum(1 << index for index in rng.sample(free, count))), zeros


def _build_wall(signs: str, rng: Rng) -> tuple[int, int, int]:
    """Masks of a line of zeros, of the wall two cells from it, and of the wall's mines."""
    is_upright, is_flipped = rng.below(2), rng.below(2)
    along, across = (_GRID.height, _GRID.width) if is_upright else (_GRID.width, _GRID.height)
    first, near = rng.below(along - len(signs) + 1), rng.below(across - 3)

    def line(depth: int, places: list[int]) -> int:
        depth = across - 1 - depth if is_flipped else depth
        cells = ((depth, first + n) if is_upright else (first + n, depth) for n in places)
        return sum(1 << y * _GRID.width + x for x, y in cells)

    places = list(range(len(signs)))
    mined = [n for n in places if signs[n] == "*"]
    return line(near, places[1:-1]), line(near + 2, places), line(near + 2, mined)


def _play_up_to(pattern: Pattern, board: Board, safe: int, task: Phrase) -> Work[Exercise | None]:
    opened = flags = 0
    while True:
        opened = _with_openings(board, opened | safe)
        seen = view_of(board, opened, flags)
        known = Position(seen)
        known.mines = flags
        if known.undecided.bit_count() < _FEWEST_IN_DOUBT:
            return None
        if pattern is not Pattern.COUNTING or not flags:
            known.read_single_numbers()
        if known.safe or known.mines != flags:
            safe, flags = known.safe, known.mines
            continue
        if not (steps := (yield from _next_steps(known, Position(seen), pattern))):
            return None
        if step := _step_to_drill(pattern, steps):
            given = hint_from(seen, step)
            goal, ringed = step.found.safe or step.found.mines, sum(1 << i for i in step.numbers)
            return Exercise(board, opened, flags, task, goal, ringed, explanation=given.reason)
        safe, flags = steps[-1].found.safe, flags | steps[-1].found.mines


def _next_steps(known: Position, proven: Position, wanted: Pattern) -> Work[list[Deduction]]:
    """Layouts are counted only for the patterns that need it, as that takes the longest."""
    if wanted in (Pattern.CHAIN, Pattern.MINE_COUNTER):
        yield from prove_everything(proven)
    else:
        proven.learn(compare_pairs(known.clues(), known.grid.width))
        proven.read_single_numbers()
    goal = proven.certain.cells & known.undecided
    return (yield from simplest_deductions(known, proven.certain, goal)) if goal else []


def _step_to_drill(pattern: Pattern, steps: list[Deduction]) -> Deduction | None:
    """A step of the pattern, unless another pattern offers a way round it."""
    if any(step.pattern not in (pattern, *_PARTS.get(pattern, ())) for step in steps):
        return None
    return next((step for step in steps if step.pattern is pattern), None)


def _with_openings(board: Board, opened: int) -> int:
    while (wider := opened | board.grid.spread(opened & board.zeros)) != opened:
        opened = wider
    return opened
