"""The steps of a turn: swap, clear, fall, spread. Games of turns and timed games share them."""

import copy
from collections.abc import Collection, Iterator
from typing import Self, TypeVar

from gridcade.core.rng import Rng
from gridcade.games.match3.board import Board
from gridcade.games.match3.clearing import clear, set_off
from gridcade.games.match3.dealing import break_up_runs, deal, reshuffle
from gridcade.games.match3.events import (
    Blocker,
    BonusBegan,
    BonusLines,
    Cleared,
    Event,
    Exited,
    Fell,
    Placed,
    Shuffled,
    Spread,
    Swapped,
)
from gridcade.games.match3.falling import fall
from gridcade.games.match3.goals import Aim
from gridcade.games.match3.grid import Cell, Lane, Swap
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_checks import PROVEN_SEED
from gridcade.games.match3.pieces import COLOURS, LINES, SPECIALS, Colour, Form, Piece

ITEM_POINTS = 10_000
SPARE_MOVE_POINTS = 3000
#: Few kinds on a large board can cascade for ever. This limit ends such a turn.
MAX_CASCADE = 50

StepT = TypeVar("StepT", bound=Event | None)


class Engine:
    """A board with its generator, score and goals. Each step changes them and returns its event."""

    def __init__(self, level: Level, rng: Rng) -> None:
        self.level, self.rng = level, rng
        self.board = Board.from_view(level.board)
        self.goals = level.goals
        self.score = 0
        self.best_cascade = 0
        #: Set by a swap; unset once that swap destroys some spreader, or the spreader has grown.
        self.spreader_may_grow = False
        wanted = sum(goal.left for goal in level.goals if goal.aim is Aim.ITEMS)
        #: Items yet to enter, and how many of them enter at the next chance.
        self.items_waiting = max(0, wanted - len(self.board.loose([Form.ITEM])))
        self.items_due = 0

    def deal(self) -> None:
        """If the game's seed gives no fair start, use the seed that the level was checked with."""
        if not deal(self.board, self.level.kinds, self.rng):
            self.board = Board.from_view(self.level.board)
            deal(self.board, self.level.kinds, Rng(PROVEN_SEED))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.board, twin.rng = self.board.copy(), self.rng.copy()
        return twin

    @property
    def goals_are_met(self) -> bool:
        return bool(self.goals) and not any(goal.left for goal in self.goals)

    # Single steps

    def swap(self, swap: Swap) -> Swapped:
        self.spreader_may_grow = True
        return self.swap_for_free(swap)

    def swap_for_free(self, swap: Swap) -> Swapped:
        self.board.exchange(*self.spots_of(swap))
        return Swapped(swap)

    def hammer(self, cell: Cell) -> Cleared:
        return self._scored(set_off(self.board, [self.board.grid.spot_of[cell]]))

    def clear(
        self, cascade: int, swap: Swap | None = None, busy: Collection[int] = ()
    ) -> Cleared | Shuffled | None:
        if cascade > MAX_CASCADE and self.board.runs(busy):
            return break_up_runs(self.board, self.level.kinds, self.rng)
        swapped = self.spots_of(swap) if swap else ()
        event = clear(self.board, cascade, self.level.has_specials, swapped, busy)
        if event:
            self.best_cascade = max(self.best_cascade, cascade)
            for damage in event.damage:
                self.spreader_may_grow &= damage.blocker is not Blocker.SPREADER
        return self._scored(event)

    def fall(self, busy: Collection[int] = ()) -> Fell | None:
        return fall(self.board, self._next_piece, busy)

    def collect_items(self, busy: Collection[int] = ()) -> Exited | None:
        board, items = self.board, []
        for spot in board.exits:
            if (piece := board.pieces[spot]) and piece.form is Form.ITEM and spot not in busy:
                board.put(spot, None)
                items.append(Placed(board.grid.cell_at[spot], piece))
        if not items:
            return None
        self.items_due = min(self.items_due + len(items), self.items_waiting)
        return self._scored(Exited(tuple(items), ITEM_POINTS * len(items)))

    def spread(self) -> Spread | None:
        """After a move that destroyed none of it, the spreader takes a plain piece beside it."""
        board, may_grow = self.board, self.spreader_may_grow
        self.spreader_may_grow = False
        if not may_grow or Blocker.SPREADER not in board.covers.values():
            return None
        reach = [
            (source, spot)
            for spot in board.loose()
            for source in board.grid.neighbours[spot]
            if board.covers.get(source) is Blocker.SPREADER
        ]
        if not reach:
            return None
        source, spot = self.rng.choice(reach)
        board.put(spot, None)
        board.block(spot, Blocker.SPREADER, 1)
        return self._scored(Spread(board.grid.cell_at[source], board.grid.cell_at[spot]))

    def reshuffle(self) -> Shuffled | None:
        return reshuffle(self.board, self.level.kinds, self.rng)

    # Steps run until the board is still

    def turn(self, swap: Swap) -> Iterator[Event]:
        """Each step is taken as its event is asked for."""
        yield self.swap(swap)
        yield from self._cascade(self.clear(1, swap))

    def hammer_turn(self, cell: Cell) -> Iterator[Event]:
        yield from self._cascade(self.hammer(cell))

    def free_turn(self, swap: Swap) -> Iterator[Event]:
        yield self.swap_for_free(swap)
        if not (step := self.clear(1, swap)):
            yield from self.settle()  # An item may have been put on an exit.
            step = self.clear(1)
        yield from self._cascade(step)

    def settle(self) -> Iterator[Fell | Exited]:
        """Let pieces fall and items leave, until nothing moves."""
        while True:
            if fell := self.fall():
                yield fell
            if not (exited := self.collect_items()):
                return
            yield exited

    def end_bonus(self, spare_moves: int) -> list[Event]:
        """Leftover specials fire. Then each spare move becomes a Line, and those fire."""
        board = self.board
        events: list[Event] = [BonusBegan(spare_moves), *self._fire_specials()]
        while spare_moves and (plain := board.loose()):
            lines = []
            for spot in self.rng.sample(list(plain), min(spare_moves, len(plain))):
                line = plain[spot]._replace(form=self.rng.choice(LINES))
                board.put(spot, line)
                lines.append(Placed(board.grid.cell_at[spot], line))
            spare_moves -= len(lines)
            events.append(self._scored(BonusLines(tuple(lines), SPARE_MOVE_POINTS * len(lines))))
            events += self._fire_specials()
        return events

    def spots_of(self, swap: Swap) -> tuple[int, int]:
        spot_of = self.board.grid.spot_of
        return spot_of[swap.source], spot_of[swap.target]

    def _cascade(self, step: Cleared | Shuffled | None) -> Iterator[Event]:
        cascade = 1
        while step:
            yield step
            yield from self.settle()
            cascade += 1
            step = self.clear(cascade)

    def _fire_specials(self) -> Iterator[Event]:
        if specials := self.board.loose(SPECIALS):
            yield from self._cascade(self._scored(set_off(self.board, specials)))

    def _next_piece(self, lane: Lane) -> Piece:
        if self.items_due and lane.spots[0] in self.board.exits:
            self.items_due -= 1
            self.items_waiting -= 1
            return self.board.new_piece(None, Form.ITEM)
        return self.board.new_piece(self._next_colour(lane))

    def _next_colour(self, lane: Lane) -> Colour | None:
        return COLOURS[self.rng.below(self.level.kinds)]

    def _scored(self, event: StepT) -> StepT:
        if event is not None:
            self.score += event.points
            if self.goals:
                self.goals = tuple(goal.after(event) for goal in self.goals)
        return event
