"""The library's hint, and the bot `coach`: the swap that does most for the goals right now.

It looks one move ahead, at what the swap clears before anything falls, so it needs no knowledge
of the pieces to come. Worth is counted in hundredths of a piece to be collected.
"""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.games.match3.events import Blocker, Cleared, Shape
from gridcade.games.match3.goals import BLOCKER_OF, FORMS_OF, Aim
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.observation import Observation
from gridcade.games.match3.pieces import LINES, SPECIALS, Form


class Hint(NamedTuple):
    swap: Swap
    #: Why, in a few words.
    reason: Phrase
    #: The cells that the swap would clear or damage.
    cells: frozenset[Cell]


class _Merit(Enum):
    FINISH = auto()
    SCORE = auto()
    COLLECT = auto()
    LOWER = auto()
    MAKE = auto()
    DAMAGE = auto()
    OTHER = auto()


_FINISH_WORTH = 1_000_000
_COLLECT_WORTH = 100
_LOWER_WORTH = 250
_WANTED_SPECIAL_WORTH = 1500
_WANTED_LAYER_WORTH = 250
#: Breaking these makes room, whatever the goal.
_LAYER_WORTH = {Blocker.JELLY: 0, Blocker.LOCK: 80, Blocker.CRATE: 80, Blocker.SPREADER: 150}
_SPECIAL_WORTH = {Form.ROW_LINE: 300, Form.COLUMN_LINE: 300, Form.BOMB: 400, Form.PRISM: 900}


def hint(observation: Observation) -> Hint | None:
    """The best swap and why; None if there is no legal swap just now."""
    swap = best_swap(observation)
    if swap is None:
        return None
    cleared = observation.preview(swap)
    cells = cleared.cells_hit
    # Point from the piece that makes the match, as a player would drag it.
    if swap.target not in cells:
        swap = swap.reversed()
    rater = CoachRater(observation)
    return Hint(swap, rater.reason(swap, cleared), cells)


def best_swap(observation: Observation) -> Swap | None:
    return max(observation.legal_actions, key=CoachRater(observation).worth, default=None)


class CoachRater:
    """Rates the swaps of one position by what they clear before anything falls."""

    def __init__(self, observation: Observation) -> None:
        self.observation, self.board = observation, observation.board
        self.fall_x, self.fall_y = self.board.gravity.step
        self.goals = [goal for goal in observation.goals if goal.left]
        aims = {goal.aim for goal in self.goals}
        self.wants_points = Aim.SCORE in aims or not aims
        self.wanted = {BLOCKER_OF[aim] for aim in aims if aim in BLOCKER_OF}
        pieces = self.board.pieces if Aim.ITEMS in aims else {}
        self.items = [cell for cell, piece in pieces.items() if piece.form is Form.ITEM]

    def worth(self, swap: Swap) -> int:
        return self._merits(swap, self.observation.preview(swap)).total()

    def reason(self, swap: Swap, cleared: Cleared) -> Phrase:
        merits = +self._merits(swap, cleared)  # Unary plus keeps only what counts in favour.
        del merits[_Merit.OTHER]
        merit = max(merits, key=merits.__getitem__, default=_Merit.SCORE)
        one, other = (self.board.pieces[cell].form for cell in swap)
        if merit is _Merit.FINISH:
            return Phrase("Wins the game")
        if SPECIALS.issuperset((one, other)):
            return Phrase("Combines two specials")
        if merit is _Merit.MAKE:
            return _making_reason(cleared)
        if merit is _Merit.DAMAGE:
            return self._damaging_reason(cleared)
        if merit is _Merit.LOWER:
            return Phrase("Brings a cupcake closer to an exit")
        if merit is _Merit.COLLECT:
            count = merits[merit] // _COLLECT_WORTH
            return Phrase("Collects {count} of the pieces you need", count=count)
        return _scoring_reason(cleared)

    def _merits(self, swap: Swap, cleared: Cleared) -> Counter[_Merit]:
        merits: Counter[_Merit] = Counter()
        gains = [(goal, min(goal.gain(cleared), goal.left)) for goal in self.goals]
        if gains and all(gain == goal.left for goal, gain in gains):
            merits[_Merit.FINISH] = _FINISH_WORTH
        for goal, gain in gains:
            if goal.aim is Aim.COLLECT:
                merits[_Merit.COLLECT] += gain * _COLLECT_WORTH
            elif goal.aim in FORMS_OF:
                merits[_Merit.MAKE] += gain * _WANTED_SPECIAL_WORTH
        for made in cleared.made:
            merits[_Merit.MAKE] += _SPECIAL_WORTH[made.piece.form]
        for damage in cleared.damage:
            wanted = _WANTED_LAYER_WORTH * (damage.blocker in self.wanted)
            merits[_Merit.DAMAGE] += _LAYER_WORTH[damage.blocker] + wanted
        merits[_Merit.LOWER] = self._lowering(swap, cleared) * _LOWER_WORTH
        merits[_Merit.SCORE] = cleared.points * self.wants_points
        # A move low on the board stirs more of it, and so starts more cascades.
        merits[_Merit.OTHER] = 10 * len(cleared.removed) + 3 * self._depth(swap.target)
        return merits

    def _lowering(self, swap: Swap, cleared: Cleared) -> int:
        """How many cells nearer to their exits the items get."""
        moved = {swap.source: swap.target, swap.target: swap.source}
        steps = 0
        for start in self.items:
            item = moved.get(start, start)
            steps += self._distance_to_exit(start) - self._distance_to_exit(item)
            opened = [removal.cell for removal in cleared.removed]
            opened += [hit.cell for hit in cleared.damage if hit.blocker is not Blocker.JELLY]
            steps += sum(self._is_under(cell, item) for cell in opened)
        return steps

    def _distance_to_exit(self, cell: Cell) -> int:
        """Roughly the cells to go; one sideways takes a swap of its own, so it counts for more."""
        return min(
            abs(self._depth(exit_) - self._depth(cell))
            + 4 * abs(self._lane(exit_) - self._lane(cell))
            for exit_ in self.board.exits
        )

    def _is_under(self, cell: Cell, item: Cell) -> bool:
        return self._lane(cell) == self._lane(item) and self._depth(cell) > self._depth(item)

    def _depth(self, cell: Cell) -> int:
        return cell.x * self.fall_x + cell.y * self.fall_y

    def _lane(self, cell: Cell) -> int:
        return cell.x if self.fall_y else cell.y

    def _damaging_reason(self, cleared: Cleared) -> Phrase:
        hit = [damage.blocker for damage in cleared.damage]
        blocker = max(hit, key=lambda one: (one in self.wanted, _LAYER_WORTH[one] * hit.count(one)))
        return {
            Blocker.JELLY: Phrase("Clears jelly"),
            Blocker.LOCK: Phrase("Opens a lock"),
            Blocker.CRATE: Phrase("Breaks into a crate"),
            Blocker.SPREADER: Phrase("Holds back the spreader"),
        }[blocker]


def _making_reason(cleared: Cleared) -> Phrase:
    form = max((made.piece.form for made in cleared.made), key=_SPECIAL_WORTH.__getitem__)
    if form in LINES:
        return Phrase("Makes a Line")
    return Phrase("Makes a Bomb") if form is Form.BOMB else Phrase("Makes a Prism")


def _scoring_reason(cleared: Cleared) -> Phrase:
    if not cleared.blasts:
        return Phrase("Clears {count} pieces", count=len(cleared.removed))
    if cleared.blasts[0].shape is Shape.PRISM:
        return Phrase("Clears a whole colour")
    return Phrase("Sets off a special")
