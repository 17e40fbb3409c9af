"""A whole game of Chomp: levels, lives and score around the engine."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Self

from gridcade.core.data import Data, reading, require
from gridcade.core.errors import FormatError, IllegalActionError
from gridcade.core.files import printable
from gridcade.core.game import HOUR_MS, Game
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Instant, Outcome, Recording
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp import tables
from gridcade.games.chomp.actions import ALL_ACTIONS, BOT_MOVE_TICKS, STEERS, Action, Steer
from gridcade.games.chomp.actors import PlayerActor, Steering
from gridcade.games.chomp.engine import PHASE_TICKS, Engine
from gridcade.games.chomp.events import (
    Event,
    ExtraLife,
    GameOver,
    LevelStarted,
    LifeStarted,
    MazeCleared,
    Phase,
    PlayerCaught,
    Scored,
)
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, Direction, Tile
from gridcade.games.chomp.ghosts import Ghost
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.maze_sequence import MazeSequence
from gridcade.games.chomp.observation import Observation, observe_engine
from gridcade.games.chomp.options import Options
from gridcade.games.chomp.saving import load_engine, save_engine
from gridcade.games.chomp.tables import Fruit, Rules

REWIND_TICKS = 3 * TICKS_PER_SECOND

_ACTIONS_BY_TEXT = {str(action): action for action in ALL_ACTIONS}


class Chomp(Game[Options, Action, Event, Observation]):
    """The maze chase, at 60 ticks a second. Its properties are for reading, not for changing."""

    id = "chomp"
    options_type = Options
    max_duration_ms = 3 * HOUR_MS

    def __init__(
        self, options: Options | None = None, seed: int = 0, start: Data | None = None
    ) -> None:
        super().__init__(options or Options(), seed, start)
        with reading(Phrase("The recording")):
            self._mazes = MazeSequence() if start is None else MazeSequence.from_data(start)
        self.ticks = 0
        self.level = self.options.level
        self.levels_cleared = 0
        #: Counting the one in play.
        self.lives = tables.LIVES
        #: How fast classic's ghosts are, from 1. Arcade goes by the level instead.
        self.speed_step = min(self.level, tables.CLASSIC_TOP_STEP)
        self._start_level(Rng(seed), Steering())

    @property
    def is_decided(self) -> bool:
        """Whether the score and the outcome are final, though the last animation may still run."""
        return self.is_over or self.lives <= 0 or self.levels_cleared == self.options.levels

    # What there is to draw

    @property
    def maze(self) -> Maze:
        return self._engine.maze

    @property
    def rules(self) -> Rules:
        """The table for this mode and level."""
        return self._engine.rules

    @property
    def player(self) -> PlayerActor:
        return self._engine.player

    @property
    def ghosts(self) -> Sequence[Ghost]:
        return self._engine.ghosts

    @property
    def dots(self) -> frozenset[Tile]:
        return self._engine.dots

    @property
    def pellets(self) -> frozenset[Tile]:
        return self._engine.pellets

    @property
    def eaten_share(self) -> float:
        """How much of this maze's food is gone, from 0 to 1."""
        return 1 - self._engine.dots_left / self._engine.total_dots

    @property
    def fruit(self) -> Fruit | None:
        """The fruit that lies at `maze.fruit_tile`, while one does."""
        return None if self._engine.fruit_ticks is None else self.rules.fruit

    @property
    def wanted_direction(self) -> Direction | None:
        """The direction of the held key or remembered turn."""
        return self._engine.steering.wanted

    @property
    def phase(self) -> Phase:
        return self._engine.phase

    @property
    def phase_progress(self) -> float:
        """From 0 to 1 through a timed phase; 0 in `Phase.PLAY`."""
        length = PHASE_TICKS[self.phase]
        done = length - self._engine.phase_ticks_left + self.tick_progress
        return min(1.0, done / length) if length else 0.0

    @property
    def tick_progress(self) -> float:
        """How far the clock is from the last tick to the next, for `position_at`."""
        return self.time_ms * TICKS_PER_SECOND % 1000 / 1000

    @property
    def ghost_being_eaten(self) -> Ghost | None:
        """The ghost whose points show in its place during `Phase.GHOST_EATEN`."""
        engine = self._engine
        return engine.ghosts[engine.last_eaten] if engine.phase is Phase.GHOST_EATEN else None

    @property
    def fright_ticks_left(self) -> int:
        return self._engine.fright_ticks_left

    @property
    def is_flash_lit(self) -> bool:
        """Whether frightened ghosts show their warning colour, as they do by turns near the end."""
        left = self.fright_ticks_left
        return 0 < left <= tables.FLASHING_TICKS and (left - 1) // tables.FLASH_TICKS % 2 == 0

    @property
    def elroy(self) -> int:
        """How far Blinky has sped up because the dots are running out: 0, 1 or 2."""
        return self._engine.elroy

    # What every `Game` has

    @property
    def is_real_time(self) -> bool:
        return True

    def undo_with(self, replay: Callable[[Recording, Instant], Work[Self]]) -> Work[None]:
        """Go back three seconds of play. Time spent dying or getting ready does not count."""
        yield from super().undo_with(replay)
        while self.phase is not Phase.PLAY and self.can_undo:
            yield from super().undo_with(replay)

    def _undo_target(self) -> Instant | None:
        engine = self._engine
        idle_ticks = PHASE_TICKS[self.phase] - engine.phase_ticks_left
        if self.phase is Phase.READY:
            idle_ticks += PHASE_TICKS[Phase.DYING]
        first_tick = PHASE_TICKS[Phase.READY]
        if self.ticks <= first_tick:
            return None
        ticks = max(first_tick, self.ticks - idle_ticks - REWIND_TICKS)
        time_ms = -(-ticks * 1000 // TICKS_PER_SECOND)
        return Instant(bisect_right(self._history, time_ms, key=attrgetter("time_ms")), time_ms)

    def legal_actions(self) -> tuple[Steer, ...]:
        """The four ways to steer. One that a wall blocks is remembered until it opens."""
        return () if self.is_over else STEERS

    def observe(self) -> Observation:
        return observe_engine(
            self._engine, self.ticks, self.level, self.score, self.lives, self.legal_actions()
        )

    @property
    def bot_move_ms(self) -> int:
        return BOT_MOVE_TICKS * 1000 // TICKS_PER_SECOND

    def facts(self) -> Data:
        return {
            "start_level": self.options.level,
            "level": self.level,
            "levels_cleared": self.levels_cleared,
            "lives": self.lives,
        }

    def literal_start(self) -> Data:
        return self._mazes.to_data()

    @classmethod
    def parse_action(cls, text: str) -> Action:
        if text not in _ACTIONS_BY_TEXT:
            raise FormatError("“{text}” is not a way to steer.", text=printable(text))
        return _ACTIONS_BY_TEXT[text]

    def _check(self, action: Action) -> None:
        known = _ACTIONS_BY_TEXT.get(str(action))
        if known is None or known != action:
            raise IllegalActionError(
                "“{text}” is not a way to steer.", text=printable(repr(action))
            )

    def _apply(self, action: Action) -> list[Event]:
        self._engine.steer(_ACTIONS_BY_TEXT[str(action)])
        return []

    def _catch_up(self) -> list[Event]:
        events: list[Event] = []
        due_ticks = self.time_ms * TICKS_PER_SECOND // 1000
        while self.ticks < due_ticks:
            self.ticks += 1
            engine = self._engine
            if self.ticks == due_ticks:
                engine.player.remember_position()
                for ghost in engine.ghosts:
                    ghost.remember_position()
            engine.tick()
            if engine.events:
                self._account_for_events(events)
            elif engine.is_over:
                events.append(self._start_next_life_or_level())
                if self.is_over:
                    self.time_ms = -(-self.ticks * 1000 // TICKS_PER_SECOND)
                    break
        return events

    def _account_for_events(self, events: list[Event]) -> None:
        for event in self._engine.events:
            events.append(event)
            if isinstance(event, Scored):
                self.score += event.points
                bonus_score = self.rules.extra_life_score
                if bonus_score and self.score - event.points < bonus_score <= self.score:
                    self.lives += 1
                    events.append(ExtraLife())
            elif isinstance(event, PlayerCaught):
                self.lives -= 1
            elif isinstance(event, MazeCleared):
                self.levels_cleared += 1
        self._engine.events.clear()

    def _start_next_life_or_level(self) -> Event:
        """After a death or a cleared maze. It ends the game if that was the last."""
        engine = self._engine
        if self.is_decided:
            self.outcome = Outcome.WON if self.lives > 0 else Outcome.LOST
            return GameOver(self.won)
        if engine.phase is Phase.DYING:
            engine.restart()
            return LifeStarted()
        self.level += 1
        self.speed_step = tables.next_speed_step(self.speed_step, self.score)
        self._start_level(engine.rng, engine.steering)
        return LevelStarted(self.level)

    def _start_level(self, rng: Rng, steering: Steering) -> None:
        if self.options.mode == "classic":
            rules = tables.classic_rules(self.speed_step)
        else:
            rules = tables.arcade_rules(self.level)
        levels_played = self.level - self.options.level
        self._mazes = self._mazes.extended_to(levels_played, self.options, self.seed)
        self._engine = Engine.start(self._mazes.maze(levels_played), rules, rng, steering)

    def _unshare(self) -> None:
        self._engine = self._engine.copy(self._engine.rng.copy())

    def _save_state(self) -> Data:
        return {
            "level": self.level,
            "levels_cleared": self.levels_cleared,
            "lives": self.lives,
            "speed_step": self.speed_step,
            "stage": save_engine(self._engine),  # Stored games have this key.
        }

    def _load_state(self, state: Data) -> None:
        first, levels = self.options.level, len(self._mazes.order)
        self.ticks = self.time_ms * TICKS_PER_SECOND // 1000
        self.level = require(state, "level", range(first, first + levels))
        self.levels_cleared = require(state, "levels_cleared", range(levels + 1))
        self.lives = require(state, "lives", range(tables.LIVES + 2))
        self.speed_step = require(state, "speed_step", range(1, tables.CLASSIC_TOP_STEP + 1))
        self._start_level(Rng(self.seed), Steering())
        load_engine(self._engine, require(state, "stage", dict))
