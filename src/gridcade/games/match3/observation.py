"""The position as a player sees it, which is all that a bot or the judge is given."""

from dataclasses import dataclass
from functools import cached_property

from gridcade.core.errors import IllegalActionError
from gridcade.core.files import printable
from gridcade.games.match3.board import Board
from gridcade.games.match3.clearing import preview
from gridcade.games.match3.events import Cleared
from gridcade.games.match3.goals import Goal
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.level import Level
from gridcade.games.match3.pieces import SPECIALS, Form
from gridcade.games.match3.view import BoardView


@dataclass(frozen=True)
class Observation:
    """All that a player sees. The pieces to come are not in it."""

    board: BoardView
    #: In real time there may be none while the board moves; a bot then returns None to wait.
    legal_actions: tuple[Swap, ...]
    goals: tuple[Goal, ...]
    score: int
    moves_left: int | None
    time_left_ms: int | None
    kinds: int
    has_specials: bool
    #: In real time, the cells that are in motion.
    busy_cells: frozenset[Cell]

    def __str__(self) -> str:
        return str(self.board)

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()

    def preview(self, swap: Swap) -> Cleared:
        """What a legal swap clears, damages and makes before anything falls."""
        check_legal(swap, self.legal_actions)
        spot_of = self._board.grid.spot_of
        swapped = spot_of[swap.source], spot_of[swap.target]
        busy = [spot_of[cell] for cell in self.busy_cells]
        return preview(self._board, swapped, self.has_specials, busy)

    def as_dragged(self, swap: Swap) -> Swap:
        """A legal swap in one direction, whichever is given: from the piece that makes the match.

        Two specials are left as they are, since their direction matters.
        """
        one, other = (self.board.pieces[cell] for cell in swap)
        if one.form in SPECIALS and other.form in SPECIALS:
            return swap
        if one.combines_with(other):
            return swap if one.form is Form.PRISM else swap.reversed()
        matched = self.preview(swap).cells_matched
        return min(each for each in (swap, swap.reversed()) if each.target in matched)

    @cached_property
    def _board(self) -> Board:
        return Board.from_view(self.board)


def level_of(seen: Observation) -> Level:
    """A level that starts from the observed position."""
    return Level(
        seen.board, seen.kinds, seen.goals, seen.moves_left, has_specials=seen.has_specials
    )


def check_legal(swap: object, swaps: tuple[Swap, ...]) -> None:
    """A swap is listed in one direction, and legal in both."""
    if not (isinstance(swap, Swap) and (swap in swaps or swap.reversed() in swaps)):
        raise IllegalActionError(
            "{swap} is not a legal swap: it must join two free neighbours and make a match.",
            swap=printable(repr(swap)),
        )
