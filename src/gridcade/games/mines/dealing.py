"""Dealing a board around the first click.

A no-guess board is returned only after a `LogicPlayer` has cleared that very board from the first
click. Where such boards are common, as on the presets, boards are dealt until one passes, which
makes each of them equally likely. On large or dense boards that would take too long, so mines
are moved from wherever logic gets stuck.
"""

from gridcade.core.errors import OptionError
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.mines.board import Board
from gridcade.games.mines.grid import Cell, Grid, grid_of, indices
from gridcade.games.mines.logic_player import LogicPlayer
from gridcade.games.mines.options import CLASSIC, EASY, HARD, NO_GUESS, PRESETS, BoardSize

_MAX_FRESH_DEALS = 400
#: Enough for Intermediate. On Expert, where 1 board in 200 is easy, repairing is quicker.
_MAX_FRESH_EASY_DEALS = 50
_MAX_REPAIRED_DEALS = 200
#: On a small or sparse board most deals are easy, but each is quickly tried.
_MAX_GRADED_DEALS = 20_000
_MAX_REPAIR_PASSES = 12


def deal(
    mode: str, size: BoardSize, first: Cell, rng: Rng, difficulty: str | None = None
) -> Work[Board]:
    """A board of `size` that keeps the promise of `mode` to a player who opens `first`."""
    grid = grid_of(size.width, size.height)
    start = 1 << grid.index(first)
    kept_clear = set(indices(start if mode == CLASSIC else grid.spread(start)))
    allowed = [index for index in range(grid.area) if index not in kept_clear]
    if mode != NO_GUESS:
        return Board(grid, _pick(allowed, size.mines, rng))
    for _ in range(_fresh_deals(size, difficulty)):
        player = LogicPlayer(grid, _pick(allowed, size.mines, rng), start)
        is_cleared = not _has_fifty_fifty(grid, player.mines) and (
            yield from player.run(difficulty or HARD)
        )
        if is_cleared and difficulty in (None, player.needed):
            return Board(grid, player.mines)
        yield
    for _ in range(_MAX_GRADED_DEALS if difficulty else _MAX_REPAIRED_DEALS):
        mines = _pick(allowed, size.mines, rng)
        if fixed := (yield from _repair(grid, mines, start, rng, difficulty)):
            return Board(grid, fixed)
        yield
    raise OptionError("No board without guessing was found. Try fewer mines.")


def _pick(allowed: list[int], count: int, rng: Rng) -> int:
    return sum(1 << index for index in rng.sample(allowed, count))


def _fresh_deals(size: BoardSize, difficulty: str | None) -> int:
    """How many to try before repairing: 0 past Expert's mines or density, where too few pass."""
    if size.mines > PRESETS["expert"].mines or size.mines * 9 > size.width * size.height * 2:
        return 0
    return _MAX_FRESH_EASY_DEALS if difficulty == EASY else _MAX_FRESH_DEALS


def _has_fifty_fifty(grid: Grid, mines: int) -> bool:
    """Whether a mine could swap with the safe cell beside it and change no other number.

    No logic can tell the two boards apart, and this test is far quicker than a proof.
    """
    safe = grid.everything ^ mines
    across, down = (grid.left_of, grid.right_of), (grid.above, grid.below)
    for (back, forth), (one_side, other_side) in ((across, down), (down, across)):
        mixed_pairs = mines & back(safe) | safe & back(mines)
        witnesses = safe | one_side(safe) | other_side(safe)
        if mixed_pairs & ~forth(witnesses) & ~back(back(witnesses)):
            return True
    return False


def _repair(
    grid: Grid, mines: int, start: int, rng: Rng, difficulty: str | None
) -> Work[int | None]:
    """Moving a mine can undo an earlier deduction, so only a pass that moves none is a proof."""
    for _ in range(_MAX_REPAIR_PASSES):
        player, moves = LogicPlayer(grid, mines, start), 0
        while not (yield from player.run(difficulty or HARD, count_early=difficulty == HARD)):
            moves += 1
            if moves > grid.area or not _unstick(player, grid.spread(start), rng):
                return None
        if not moves:
            return mines if difficulty in (None, player.needed) else None
        mines = player.mines
    return None


def _unstick(player: LogicPlayer, opening: int, rng: Rng) -> bool:
    """Make one clue all mines or all safe, trading with cells as far from view as there are."""
    grid, undecided = player.grid, player.undecided
    if clues := player.clues():
        clue = rng.choice(list(clues))
        # Choosing as the board itself would, by a random cell, keeps the density even.
        fill = rng.below(clue.bit_count()) < clues[clue]
    else:
        wall = player.flagged & grid.spread(player.opened)
        clue, fill = _pick(list(indices(wall & grid.spread(undecided) or wall)), 1, rng), False
    unlike = grid.everything ^ player.mines if fill else player.mines
    changing, partners = clue & unlike, grid.everything & ~(unlike | clue | opening)
    for pool in (undecided & ~grid.spread(player.opened), undecided, grid.everything):
        if (pool & partners).bit_count() >= changing.bit_count():
            traded = _pick(list(indices(pool & partners)), changing.bit_count(), rng)
            player.mines ^= changing | traded
            player.opened &= ~player.mines
            player.flagged &= player.mines
            return True
    return False
