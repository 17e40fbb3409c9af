"""The library's hint, and the bot `coach`: the swap that does most for the goals right now.

It looks one move ahead, at what the swap clears before anything falls, so it needs no knowledge
of the pieces to come. Where belts or fuses act after the move, it also follows its best few swaps
to the end of the turn, as far as the pieces in sight decide that.

Worth is counted in hundredths of a piece to be collected.
"""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work, finish
from gridcade.games.match3.clearing import preview
from gridcade.games.match3.distances import exit_distances
from gridcade.games.match3.engine import NoRefillEngine
from gridcade.games.match3.events import Blocker, Cleared, Conveyed, Shape
from gridcade.games.match3.goals import BLOCKER_OF, FORMS_OF, Aim
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.observation import Observation, level_of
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
    PUT_OUT = auto()
    REACH = auto()
    RIDE = auto()
    OTHER = auto()


_FINISH_WORTH = 1_000_000
_COLLECT_WORTH = 100
_LOWER_WORTH = 250
_WANTED_SPECIAL_WORTH = 1500
_WANTED_LAYER_WORTH = 250
#: A fuse counts for more the shorter it is: this, over the square of its moves left.
_LAST_MOVE_WORTH = 20_000
_FUSE_WORTH = 600
#: How many swaps are followed to the end of the turn.
_FOLLOWED = 5
_SWAPS_A_SLICE = 4
#: Breaking these makes room, whatever the goal.
_LAYER_WORTH = {Blocker.JELLY: 0, Blocker.LOCK: 80, Blocker.CRATE: 80, Blocker.SPREADER: 150}
_SPECIAL_WORTH = {Form.ROW_LINE: 300, Form.COLUMN_LINE: 300, Form.BOMB: 400, Form.PRISM: 900}

_PLAIN_REASONS = {
    _Merit.LOWER: Phrase("Brings a cupcake closer to an exit"),
    _Merit.PUT_OUT: Phrase("Puts out a fuse"),
    _Merit.REACH: Phrase("Brings a fuse within reach"),
    _Merit.RIDE: Phrase("Lets the belt make a match"),
}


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
    return finish(weigh_swaps(observation))


def weigh_swaps(observation: Observation) -> Work[Swap | None]:
    """`best_swap` in slices. A large board of few kinds has swaps for several frames."""
    rater, worths = CoachRater(observation), {}
    for count, swap in enumerate(observation.legal_actions, 1):
        worths[swap] = rater.worth(swap)
        if count % _SWAPS_A_SLICE == 0:
            yield
    if rater.looks_further:
        best_few = sorted(worths, key=worths.__getitem__, reverse=True)[:_FOLLOWED]
        worths = {swap: worths[swap] for swap in best_few}
        for swap in best_few:
            yield
            worths[swap] += rater.later(swap).total()
    return max(worths, key=worths.__getitem__, default=None)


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
        self.has_ways = bool(self.board.portals or self.board.belts)
        self.looks_further = bool(self.board.belts or self.board.fuses)

    def worth(self, swap: Swap) -> int:
        return self._merits(swap, self.observation.preview(swap)).total()

    def later(self, swap: Swap) -> Counter[_Merit]:
        """What the belts then match, and which fuses the next swap could put out."""
        engine, merits, has_ridden = self._engine.copy(), Counter[_Merit](), False
        for event in engine.turn(swap):
            has_ridden |= isinstance(event, Conveyed)
            if has_ridden and isinstance(event, Cleared):
                merits[_Merit.RIDE] += min(self._clearing(event).total(), _LAST_MOVE_WORTH) * 2 // 3
        board = engine.board
        if board.fuses and not engine.is_burnt_out:
            nexts = (preview(board, engine.spots_of(each)) for each in board.swaps())
            merits[_Merit.REACH] = max(
                (_fuse_worth(each, board.fuses) for each in nexts), default=0
            )
            merits[_Merit.REACH] //= 3
        return merits

    def reason(self, swap: Swap, cleared: Cleared) -> Phrase:
        merits = +self._merits(swap, cleared)  # Unary plus keeps only what counts in favour.
        if self.looks_further:
            merits += self.later(swap)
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
        if merit in _PLAIN_REASONS:
            return _PLAIN_REASONS[merit]
        if merit is _Merit.COLLECT:
            count = merits[merit] // _COLLECT_WORTH
            return Phrase("Collects {count} of the pieces you need", count=count)
        return _scoring_reason(cleared)

    @cached_property
    def _engine(self) -> NoRefillEngine:
        return NoRefillEngine(level_of(self.observation), Rng(0))

    def _merits(self, swap: Swap, cleared: Cleared) -> Counter[_Merit]:
        merits = self._clearing(cleared)
        merits[_Merit.LOWER] = self._lowering(swap, cleared) * _LOWER_WORTH
        # A move low on the board stirs more of it, and so starts more cascades.
        merits[_Merit.OTHER] += 3 * self._depth(swap.target)
        return merits

    def _clearing(self, cleared: Cleared) -> Counter[_Merit]:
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
        if self.board.fuses:
            merits[_Merit.PUT_OUT] = _fuse_worth(cleared, self.board.fuses)
        merits[_Merit.SCORE] = cleared.points * self.wants_points
        merits[_Merit.OTHER] = 10 * len(cleared.removed)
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
        if self.has_ways:
            board = self._engine.board
            return exit_distances(board.grid, board.exits)[board.grid.spot_of[cell]]
        return min(
            abs(self._depth(exit_) - self._depth(cell))
            + 4 * abs(self._lane(exit_) - self._lane(cell))
            for exit_ in self.board.exits
        )

    def _is_under(self, cell: Cell, item: Cell) -> bool:
        return self._lane(cell) == self._lane(item) and self._depth(cell) > self._depth(item)

    def _depth(self, cell: Cell) -> int:
        if self.has_ways:
            grid = self._engine.board.grid
            return grid.depth(grid.spot_of[cell])
        return cell.x * self.fall_x + cell.y * self.fall_y

    def _lane(self, cell: Cell) -> int:
        if self.has_ways:
            grid = self._engine.board.grid
            return grid.lane_of[grid.spot_of[cell]].spots[0]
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


def _fuse_worth(cleared: Cleared, fuses: Mapping[int, int]) -> int:
    counts = (fuses[each.piece.id] for each in cleared.removed if each.piece.id in fuses)
    return sum(_FUSE_WORTH + _LAST_MOVE_WORTH // moves**2 for moves in counts)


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
