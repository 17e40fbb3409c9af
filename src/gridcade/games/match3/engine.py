"""The steps of a turn: swap, clear, fall, convey, burn, spread. Timed games share most of them."""

import copy
from collections.abc import Collection, Iterator
from typing import Self, TypeVar

from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.match3.board import Board
from gridcade.games.match3.clearing import clear, set_off
from gridcade.games.match3.dealing import break_up_runs, deal, reshuffle
from gridcade.games.match3.events import (
    Blocker,
    BonusBegan,
    BonusLines,
    Burned,
    Cleared,
    Conveyed,
    Event,
    Exited,
    Fell,
    Placed,
    Ride,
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
        wanted = {goal.aim: goal.left for goal in level.goals}
        #: Items yet to enter, and how many of them enter at the next chance. Likewise for fuses.
        self.items_waiting = max(0, wanted.get(Aim.ITEMS, 0) - len(self.board.loose([Form.ITEM])))
        self.items_due = 0
        self.fuses_waiting = max(0, wanted.get(Aim.FUSES, 0) - len(self.board.fuses))
        self.fuses_due = 0

    def deal(self) -> None:
        """If the game's seed gives no fair start, use the seed that the level was checked with."""
        if not finish(deal(self.board, self.level.kinds, self.rng)):
            self.board = Board.from_view(self.level.board)
            finish(deal(self.board, self.level.kinds, Rng(PROVEN_SEED)))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.board, twin.rng = self.board.copy(), self.rng.copy()
        return twin

    @property
    def goals_are_met(self) -> bool:
        return bool(self.goals) and not any(goal.left for goal in self.goals)

    @property
    def is_burnt_out(self) -> bool:
        return 0 in self.board.fuses.values()

    # Single steps

    def swap(self, swap: Swap, *, is_a_move: bool = True) -> Swapped:
        self.board.exchange(*self.spots_of(swap))
        self.spreader_may_grow |= is_a_move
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

    def convey(self) -> Conveyed:
        board, cell_at = self.board, self.board.grid.cell_at
        loads = [(board.pieces[spot], spot, onto) for spot, onto in board.grid.rides.items()]
        for piece, _, onto in loads:
            board.put(onto, piece)
        return Conveyed(
            tuple(Ride(piece, cell_at[spot], cell_at[onto]) for piece, spot, onto in loads if piece)
        )

    def burn(self, last_id: int) -> Burned | None:
        """Take a move off each fuse, but for those that have come since the piece `last_id`."""
        fuses = self.board.fuses
        shorter = {number: moves - 1 for number, moves in fuses.items() if number <= last_id}
        fuses.update(shorter)
        return Burned(shorter) if shorter else None

    def lengthen_fuses(self, moves: int) -> None:
        self.board.fuses = {number: left + moves for number, left in self.board.fuses.items()}

    def spread(self) -> Spread | None:
        """After a move that destroyed none of it, the spreader takes a plain piece beside it."""
        board, may_grow = self.board, self.spreader_may_grow
        self.spreader_may_grow = False
        if not may_grow or not board.covers or Blocker.SPREADER not in board.covers.values():
            return None
        reach = [
            (source, spot)
            for spot in board.loose()
            if spot not in board.grid.rides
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
        last_id = self.board.last_id
        yield self.swap(swap)
        yield from self._cascade(self.clear(1, swap))
        if self.board.grid.rides and not self.goals_are_met:
            yield self.convey()
            yield from self.settle()
            yield from self._cascade(self.clear(2), cascade=2)
        if self.board.fuses and not self.goals_are_met and (burned := self.burn(last_id)):
            yield burned

    def hammer_turn(self, cell: Cell) -> Iterator[Event]:
        yield from self._cascade(self.hammer(cell))

    def free_turn(self, swap: Swap) -> Iterator[Event]:
        yield self.swap(swap, is_a_move=False)
        if not (step := self.clear(1, swap)):
            yield from self.settle()  # An item may have been put on an exit.
            step = self.clear(1)
        yield from self._cascade(step)

    def settle(self) -> Iterator[Fell | Exited]:
        """Let pieces fall and items leave, until nothing moves."""
        while True:
            if fell := self.fall():
                yield fell
            if not (self.board.exits and (exited := self.collect_items())):
                return
            yield exited

    def end_bonus(self, spare_moves: int) -> Iterator[Event]:
        """Leftover specials fire. Then each spare move becomes a Line, and those fire."""
        board = self.board
        yield BonusBegan(spare_moves)
        yield from self._fire_specials()
        while spare_moves and (plain := board.loose()):
            lines = []
            for spot in self.rng.sample(list(plain), min(spare_moves, len(plain))):
                line = plain[spot]._replace(form=self.rng.choice(LINES))
                board.put(spot, line)
                lines.append(Placed(board.grid.cell_at[spot], line))
            spare_moves -= len(lines)
            yield self._scored(BonusLines(tuple(lines), SPARE_MOVE_POINTS * len(lines)))
            yield from self._fire_specials()

    def spots_of(self, swap: Swap) -> tuple[int, int]:
        spot_of = self.board.grid.spot_of
        return spot_of[swap.source], spot_of[swap.target]

    def _cascade(self, step: Cleared | Shuffled | None, cascade: int = 1) -> Iterator[Event]:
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
        colour = self._next_colour(lane)
        if self.fuses_due:
            self.fuses_due -= 1
            self.fuses_waiting -= 1
            fuse = self.board.new_piece(colour, Form.FUSE)
            self.board.fuses[fuse.id] = self.board.fuse_moves
            return fuse
        return self.board.new_piece(colour)

    def _next_colour(self, lane: Lane) -> Colour | None:
        return COLOURS[self.rng.below(self.level.kinds)]

    def _scored(self, event: StepT) -> StepT:
        if event is not None:
            self.score += event.points
            if self.goals:
                self.goals = tuple(goal.after(event) for goal in self.goals)
            if self.board.fuses and isinstance(event, Cleared):
                self._put_out_fuses(event)
        return event

    def _put_out_fuses(self, cleared: Cleared) -> None:
        for removal in cleared.removed:
            if self.board.fuses.pop(removal.piece.id, None) is not None:
                self.fuses_due = min(self.fuses_due + 1, self.fuses_waiting)


class NoRefillEngine(Engine):
    """Its new pieces have no colour, so they fall like any other and match nothing."""

    def _next_colour(self, lane: Lane) -> None:
        return None
