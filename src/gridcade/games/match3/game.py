"""A game of Match-3: what it accepts, when it ends, and how it is recorded."""

import re
from typing import Self

from gridcade.core.data import Data, require
from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.game import Game
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.games.match3 import saving
from gridcade.games.match3.campaign import level_text
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Event, Finished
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


class Match3(Game[Options, Swap, Event, Observation]):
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
        self._level_text = _level_text_for(self.options, start)
        text = self._level_text
        level = open_level(self.options) if text is None else read_level(text)
        self._engine = Engine(level, Rng(seed))
        self._engine.deal()
        self._running = RunningEvents()
        self._swaps = self._engine.board.swaps()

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
    def moves_left(self) -> int | None:
        return None if self.level.moves is None else max(0, self.level.moves - self.action_count)

    @property
    def time_left_ms(self) -> int | None:
        seconds = self.level.seconds
        return None if seconds is None else max(0, seconds * 1000 - self.time_ms)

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
        facts: Data = {"moves": self.action_count, "best_cascade": self._engine.best_cascade}
        if self.options.mode == "campaign":
            facts |= {"level": self.options.level_number, "stars": self.stars}
            facts |= {"moves_left": self.moves_left, "time_left_ms": self.time_left_ms}
        return facts

    def literal_start(self) -> Data:
        return {} if self._level_text is None else {"level": self._level_text}

    @classmethod
    def parse_action(cls, text: str) -> Swap:
        numbers = re.fullmatch(r"(\d\d?),(\d\d?)>(\d\d?),(\d\d?)", text, re.ASCII)
        if not numbers:
            raise FormatError("“{text}” is not a swap such as 2,0>2,1.", text=printable(text))
        x, y, to_x, to_y = map(int, numbers.groups())
        return Swap(Cell(x, y), Cell(to_x, to_y))

    def _check(self, action: Swap) -> None:
        check_legal(action, self.legal_actions())

    def _apply(self, action: Swap) -> list[Event]:
        engine = self._engine
        if self.is_real_time:
            swapped = self._running.begin_swap(engine, action, self.time_ms)
            self._swaps = engine.board.swaps(self._running.busy)
            return [swapped]
        # `moves_left` does not yet count this move.
        spare_moves = None if self.moves_left is None else self.moves_left - 1
        return [*engine.turn(action), *self._come_to_rest(spare_moves)]

    def _catch_up(self) -> list[Event]:
        if self.level.seconds is None:
            return []
        events: list[Event] = []
        running, engine = self._running, self._engine
        now_ms, limit_ms = self.time_ms, self.level.seconds * 1000
        while not self.is_over:
            self.time_ms = running.events[0].ends_ms if running.events else limit_ms
            if self.time_ms > now_ms:
                self.time_ms = now_ms
                break
            if running.events:
                events += running.end_next(engine)
            if not running.events:
                events += self._rest_in_real_time(limit_ms - self.time_ms)
            self.score, self._swaps = engine.score, engine.board.swaps(running.busy)
        return events

    def _rest_in_real_time(self, left_ms: int) -> list[Event]:
        if self._engine.goals_are_met:
            return self._come_to_rest(max(0, left_ms) // SPARE_MOVE_MS)
        events = self._come_to_rest(None if left_ms > 0 else 0)
        if not self.is_over:
            for event in events:
                self._running.begin(self._engine, event, self.time_ms)
        return events

    def _come_to_rest(self, spare_moves: int | None) -> list[Event]:
        """With the board still: test for the end, grow the spreader, and shuffle a dead board.

        `spare_moves` is 0 when the limit is reached, and None if there is no limit on moves.
        """
        engine = self._engine
        if engine.goals_are_met:
            bonus = engine.end_bonus(spare_moves or 0) if self.level.has_specials else []
            return [*bonus, self._finish(Outcome.WON)]
        if spare_moves == 0:
            return [self._finish(Outcome.LOST if engine.goals else Outcome.ENDED)]
        events: list[Event] = []
        if spread := engine.spread():
            events.append(spread)
        self.score, self._swaps = engine.score, engine.board.swaps()
        if not self._swaps:
            events.append(engine.reshuffle() or self._finish(Outcome.ENDED))
            self._swaps = engine.board.swaps()
        return events

    def _finish(self, outcome: Outcome) -> Finished:
        self.score, self.outcome = self._engine.score, outcome
        return Finished(outcome)

    def _unshare(self) -> None:
        self._engine = self._engine.copy()
        self._running = RunningEvents(self._running.events)

    def _save_state(self) -> Data:
        steps = saving.save_running_events(self._running, self._engine)
        return saving.save_engine(self._engine) | {"steps": steps}

    def _load_state(self, state: Data) -> None:
        engine = self._engine
        saving.load_engine(engine, state)
        engine.score = self.score
        steps = require(state, "steps", list) if self.is_real_time else []
        self._running = saving.load_running_events(steps, engine.board.grid, self.time_ms)
        self._swaps = engine.board.swaps(self._running.busy)
        if self.is_still and not self.is_over:
            if engine.board.runs() or not self._swaps:
                raise ValueError("the board is not at rest")
            if self.moves_left == 0 or self.time_left_ms == 0:
                raise ValueError("the game goes on past its limit")


def _level_text_for(options: Options, start: Data | None) -> str | None:
    if options.mode != "campaign":
        return None
    if start is not None:
        return require(start, "level", str)
    number = options.level_number
    return options.level_text if number is None else level_text(number)
