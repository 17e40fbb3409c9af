"""A game of Match-3: what it accepts, when it ends, and how it is recorded."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple, Self

from gridcade.core.data import Data, require
from gridcade.core.errors import IllegalActionError
from gridcade.core.files import printable
from gridcade.core.game import Game
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.match3 import saving
from gridcade.games.match3.boosters import (
    MORE_MOVES,
    Action,
    Booster,
    BoosterKind,
    FreeSwap,
    Hammer,
    MoreMoves,
    parse_action,
)
from gridcade.games.match3.campaign import level_text
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Boosted, Event, Finished
from gridcade.games.match3.goals import Goal
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_file import read_level
from gridcade.games.match3.observation import Observation, check_legal, level_of
from gridcade.games.match3.options import MIN_SIZE, Options, open_level
from gridcade.games.match3.real_time import RunningEvents
from gridcade.games.match3.view import BoardView

#: When a timed level is won, each such stretch of time left counts as a spare move.
SPARE_MOVE_MS = 3000
#: An unhurried pace, so that a time limit that suits the bot leaves a player time to look.
BOT_MOVE_MS = 3000
_EVENTS_A_SLICE = 6


class _PreparedTurn(NamedTuple):
    action_count: int
    action: Action
    twin: "Match3"
    events: list[Event]


class Match3(Game[Options, Action, Event, Observation]):
    """Without a time limit `apply` runs the whole turn, and the board is always still.

    With one (`is_real_time`), `apply` only begins the swap. `advance` then runs the steps that
    follow, and further swaps are taken meanwhile wherever the board is not busy.
    """

    id = "match3"
    options_type = Options

    def __init__(
        self, options: Options | None = None, seed: int = 0, start: Data | None = None
    ) -> None:
        super().__init__(options or Options(), seed, start)
        if start is not None and self.options.mode == "campaign":
            self._level_text = require(start, "level", str)
            read_level(self._level_text)
        self._running = RunningEvents()
        self._boosters = Counter[BoosterKind]()
        #: When `MoreMoves` was last used.
        self._revived_ms: int | None = None
        self._prepared: _PreparedTurn | None = None

    # The board is dealt on first use, so that a screen can `Options.prepare` an endless level
    # after a code or link has named it.

    @cached_property
    def _level_text(self) -> str | None:
        number = self.options.daily or self.options.level_number
        return self.options.level_text if number is None else level_text(number)

    @cached_property
    def _engine(self) -> Engine:
        text = self._level_text
        engine = Engine(
            open_level(self.options) if text is None else read_level(text), Rng(self.seed)
        )
        engine.deal()
        return engine

    @cached_property
    def _swaps(self) -> tuple[Swap, ...]:
        return self._engine.board.swaps()

    @classmethod
    def imagine(cls, seen: Observation, rng: Rng) -> Self:
        """A game of turns from the observed position, whose new pieces come from `rng`.

        This is how a bot looks further ahead than `Observation.preview`. It is not for recording.
        """
        game = cls(Options(mode="zen", size=MIN_SIZE))
        game._engine = Engine(level_of(seen), Rng(rng.next64()))
        game.score = game._engine.score = seen.score
        game._swaps = seen.legal_actions
        return game

    # What a screen reads

    @property
    def level(self) -> Level:
        return self._engine.level

    @property
    def board(self) -> BoardView:
        """The board after every event so far. Each read builds a new view."""
        return self._engine.board.view()

    @property
    def goals(self) -> tuple[Goal, ...]:
        """Classic's target is a score goal; timed and zen have none."""
        return self._engine.goals

    @property
    def moves_made(self) -> int:
        """Unlike `action_count`, it leaves boosters out."""
        return self.action_count - self._boosters.total()

    @property
    def moves_left(self) -> int | None:
        if (moves := self.level.moves) is None:
            return None
        return max(0, moves + MORE_MOVES * self._boosters[BoosterKind.MORE_MOVES] - self.moves_made)

    @property
    def time_left_ms(self) -> int | None:
        return max(0, self._limit_ms - self.time_ms) if self.is_real_time else None

    @property
    def is_assisted(self) -> bool:
        return bool(self._boosters)

    @property
    def is_real_time(self) -> bool:
        return self.level.seconds is not None

    @property
    def is_decided(self) -> bool:
        """In real time the last cascade runs to its end, but takes no further swap."""
        is_ending = self.time_left_ms == 0 or self._engine.goals_are_met
        return self.is_over or (is_ending and not self.is_still)

    @property
    def is_still(self) -> bool:
        return not self._running.events

    @property
    def busy_cells(self) -> frozenset[Cell]:
        """In real time, the cells that are in motion and take no swap."""
        return frozenset(self._engine.board.grid.cell_at[spot] for spot in self._running.busy)

    @property
    def is_stuck(self) -> bool:
        """No shuffle could give the board a move. The game has then ended without a loss."""
        return self.outcome is Outcome.ENDED and self.is_still and not self._engine.board.swaps()

    @property
    def burnt_out(self) -> frozenset[Cell]:
        """The fuses that lost the level, if any did."""
        return frozenset(cell for cell, moves in self.board.fuse_cells.items() if not moves)

    @property
    def stars(self) -> int:
        """From 1 to 3 for a level that is won, otherwise 0."""
        is_level = self.options.mode == "campaign"
        return self.level.stars_for(self.score) if is_level and self.won else 0

    def can_move(self, cell: Cell) -> bool:
        """Whether `cell` holds a piece that is neither locked nor in motion."""
        board = self._engine.board
        spot = board.grid.spot_of.get(cell)
        return spot is not None and board.can_move(spot) and spot not in self._running.busy

    # What every game provides

    def legal_actions(self) -> tuple[Swap, ...]:
        if self.outcome is not Outcome.PLAYING or (self._running.events and self.is_decided):
            return ()
        return self._swaps

    def observe(self) -> Observation:
        return Observation(
            board=self.board,
            legal_actions=self.legal_actions(),
            goals=self.goals,
            score=self.score,
            moves_left=self.moves_left,
            time_left_ms=self.time_left_ms,
            kinds=self.level.kinds,
            has_specials=self.level.has_specials,
            busy_cells=self.busy_cells,
        )

    @property
    def bot_move_ms(self) -> int:
        return BOT_MOVE_MS

    def facts(self) -> Data:
        facts: Data = {"moves": self.moves_made, "best_cascade": self._engine.best_cascade}
        if self.options.mode == "campaign":
            facts |= {"level": self.options.level_number, "stars": self.stars}
            facts |= {"moves_left": self.moves_left, "time_left_ms": self.time_left_ms}
            facts |= {"boosters": self._boosters.total()}
        return facts

    def literal_start(self) -> Data:
        return {} if self._level_text is None else {"level": self._level_text}

    @classmethod
    def parse_action(cls, text: str) -> Action:
        return parse_action(text)

    def revives(self, action: object) -> bool:
        return isinstance(action, MoreMoves) and self.outcome is Outcome.LOST

    def _check(self, action: Action) -> None:
        if isinstance(action, Swap) or not isinstance(action, Booster):
            check_legal(action, self.legal_actions())
        elif self.options.mode != "campaign":
            raise IllegalActionError("Boosters are for levels only.")
        elif not self._can_use(action):
            raise IllegalActionError(
                "{booster} would do nothing here.", booster=printable(repr(action))
            )

    def prepare(self, action: Action) -> Work[None]:
        """Plays a turn on a copy, which `apply` then takes over. Some cascades are very long."""
        if self.is_real_time or not self.is_legal(action):
            return
        twin, events = self.copy(), []
        for event in twin._turn(action):
            events.append(event)
            if len(events) % _EVENTS_A_SLICE == 0:
                yield
        self._prepared = _PreparedTurn(twin.action_count, action, twin, events)

    def _apply(self, action: Action) -> list[Event]:
        prepared, self._prepared = self._prepared, None
        if prepared is None or prepared[:2] != (self.action_count, action):
            return list(self._turn(action))
        twin = prepared.twin
        self._engine, self._swaps, self.score = twin._engine, twin._swaps, twin.score
        self.outcome, self._boosters = twin.outcome, twin._boosters
        self._revived_ms = twin._revived_ms
        return prepared.events

    def _turn(self, action: Action) -> Iterator[Event]:
        """Each step is taken as its event is asked for."""
        engine, spare_moves = self._engine, self.moves_left
        if not isinstance(action, Swap):
            self._note_booster(action.kind, self.time_ms)
            self.outcome = Outcome.PLAYING
            yield Boosted(action)
        if self.is_real_time:
            yield from self._begin(action)
            return
        match action:
            case Swap():
                yield from engine.turn(action)
                spare_moves = spare_moves and spare_moves - 1
            case Hammer(cell):
                yield from engine.hammer_turn(cell)
            case FreeSwap(swap):
                yield from engine.free_turn(swap)
            case MoreMoves():
                # This takes up the turn that lost, whose spreader is still to grow.
                engine.lengthen_fuses(MORE_MOVES)
                spare_moves = (spare_moves or 0) + MORE_MOVES
        yield from self._come_to_rest(spare_moves)

    # Boosters

    def _note_booster(self, kind: BoosterKind, time_ms: int) -> None:
        self._boosters[kind] += 1
        if kind is BoosterKind.MORE_MOVES:
            self._revived_ms = time_ms

    def _can_use(self, booster: Booster) -> bool:
        board, busy = self._engine.board, self._running.busy
        match booster:
            case Hammer(Cell() as cell) if not self.is_decided:
                spot = board.grid.spot_of.get(cell)
                return spot is not None and spot not in busy and board.can_hit(spot)
            case FreeSwap(Swap(Cell(), Cell()) as swap) if not self.is_decided:
                are_free = all(map(self.can_move, swap))
                return are_free and board.is_worth_exchanging(*self._engine.spots_of(swap))
        return self.revives(booster)

    # Real time

    @property
    def _limit_ms(self) -> int:
        if self._revived_ms is not None:
            return self._revived_ms + MORE_MOVES * SPARE_MOVE_MS
        return (self.level.seconds or 0) * 1000

    def _begin(self, action: Action) -> list[Event]:
        engine, running, events = self._engine, self._running, list[Event]()
        match action:
            case Swap():
                events.append(running.begin_swap(engine, engine.swap(action), self.time_ms))
            case FreeSwap(swap):
                swapped = engine.swap(swap, is_a_move=False)
                events.append(running.begin_swap(engine, swapped, self.time_ms))
            case Hammer(cell):
                events.append(engine.hammer(cell))
                running.begin(engine, events[0], self.time_ms, cascade=1)
            case MoreMoves():
                events += self._rest_in_real_time(self._limit_ms - self.time_ms)
        self.score, self._swaps = engine.score, engine.board.swaps(running.busy)
        return events

    def let_pass(self, elapsed_ms: int) -> Work[None]:
        """The bonus that ends a timed level can be as long as many turns."""
        if self.is_over or not self.is_real_time:
            self.advance(elapsed_ms)
            return
        self.time_ms += max(0, elapsed_ms)
        for count, _event in enumerate(self._due_events(), 1):
            if count % _EVENTS_A_SLICE == 0:
                yield

    def _catch_up(self) -> list[Event]:
        return list(self._due_events()) if self.is_real_time else []

    def _due_events(self) -> Iterator[Event]:
        running, engine = self._running, self._engine
        now_ms, limit_ms = self.time_ms, self._limit_ms
        while not self.is_over:
            self.time_ms = running.events[0].ends_ms if running.events else limit_ms
            if self.time_ms > now_ms:
                self.time_ms = now_ms
                break
            if running.events:
                yield from running.end_next(engine)
            if not running.events:
                yield from self._rest_in_real_time(limit_ms - self.time_ms)
            self.score, self._swaps = engine.score, engine.board.swaps(running.busy)

    def _rest_in_real_time(self, left_ms: int) -> Iterable[Event]:
        if self._engine.goals_are_met:
            return self._come_to_rest(max(0, left_ms) // SPARE_MOVE_MS)
        events = list(self._come_to_rest(None if left_ms > 0 else 0))
        if not self.is_over:
            for event in events:
                self._running.begin(self._engine, event, self.time_ms)
        return events

    # Endings

    def _come_to_rest(self, spare_moves: int | None) -> Iterator[Event]:
        """With the board still: test for the end, grow the spreader, and shuffle a dead board.

        `spare_moves` is 0 when the limit is reached, and None if there is no limit on moves.
        """
        engine = self._engine
        if engine.goals_are_met:
            if self.level.has_specials:
                yield from engine.end_bonus(spare_moves or 0)
            yield self._finish(Outcome.WON)
        elif spare_moves == 0 or engine.is_burnt_out:
            yield self._finish(Outcome.LOST if engine.goals else Outcome.ENDED)
        else:
            if spread := engine.spread():
                yield spread
            self.score, self._swaps = engine.score, engine.board.swaps()
            if not self._swaps:
                yield engine.reshuffle() or self._finish(Outcome.ENDED)
                self._swaps = engine.board.swaps()

    def _finish(self, outcome: Outcome) -> Finished:
        self.score, self.outcome = self._engine.score, outcome
        return Finished(outcome)

    # Copying and saving

    def _unshare(self) -> None:
        self._engine = self._engine.copy()
        self._running = RunningEvents(self._running.events)
        self._boosters, self._prepared = self._boosters.copy(), None

    def _save_state(self) -> Data:
        steps = saving.save_running_events(self._running, self._engine)
        return saving.save_engine(self._engine) | {"steps": steps}

    def _load_state(self, state: Data) -> None:
        engine = self._engine
        saving.load_engine(engine, state)
        engine.score = self.score
        for time_ms, text in self._history:
            if text[:1].isalpha():  # A swap begins with a digit.
                self._note_booster(BoosterKind(text.partition(" ")[0]), time_ms)
        steps = require(state, "steps", list) if self.is_real_time else []
        self._running = saving.load_running_events(steps, engine.board.grid, self.time_ms)
        self._swaps = engine.board.swaps(self._running.busy)
        if self.is_still and not self.is_over:
            if engine.board.runs() or not self._swaps:
                raise ValueError("the board is not at rest")
            if self.moves_left == 0 or self.time_left_ms == 0 or engine.is_burnt_out:
                raise ValueError("the game goes on past its limit")
