"""A whole game of Chomp: levels, lives and score around the engine."""

from collections.abc import Sequence

from gridcade.core.data import Data, reading, require, within
from gridcade.core.errors import FormatError, IllegalActionError
from gridcade.core.files import printable
from gridcade.core.game import HOUR_MS, Game
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.games.chomp import tables
from gridcade.games.chomp.actions import ALL_ACTIONS, BOT_MOVE_TICKS, STEERS, Action, Steer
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
from gridcade.games.chomp.ghost import Ghost
from gridcade.games.chomp.itinerary import Itinerary
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.observation import Observation, observe_stage
from gridcade.games.chomp.options import Options
from gridcade.games.chomp.player import Player, Steering
from gridcade.games.chomp.saving import load_stage, save_stage
from gridcade.games.chomp.stage import PHASE_TICKS, Stage
from gridcade.games.chomp.tables import Fruit, Rules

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
            self._itinerary = Itinerary() if start is None else Itinerary.from_data(start)
        self.ticks = 0
        self.level = self.options.level
        self.levels_cleared = 0
        #: Counting the one in play.
        self.lives = tables.LIVES
        #: How fast classic's ghosts are, from 1. Arcade goes by the level instead.
        self.speed_step = min(self.level, tables.CLASSIC_TOP_STEP)
        self._start_level(Rng(seed), Steering())

    # What there is to draw

    @property
    def maze(self) -> Maze:
        return self._stage.maze

    @property
    def rules(self) -> Rules:
        """The table for this mode and level."""
        return self._stage.rules

    @property
    def player(self) -> Player:
        return self._stage.player

    @property
    def ghosts(self) -> Sequence[Ghost]:
        return self._stage.ghosts

    @property
    def dots(self) -> frozenset[Tile]:
        return self._stage.dots

    @property
    def pellets(self) -> frozenset[Tile]:
        return self._stage.pellets

    @property
    def eaten_share(self) -> float:
        """How much of this maze's food is gone, from 0 to 1."""
        return 1 - self._stage.dots_left / self._stage.total_dots

    @property
    def fruit(self) -> Fruit | None:
        """The fruit that lies at `maze.fruit_tile`, while one does."""
        return None if self._stage.fruit_ticks is None else self.rules.fruit

    @property
    def wanted_direction(self) -> Direction | None:
        """The direction of the held key or remembered turn."""
        return self._stage.steering.wanted

    @property
    def phase(self) -> Phase:
        return self._stage.phase

    @property
    def phase_progress(self) -> float:
        """From 0 to 1 through a timed phase; 0 in `Phase.PLAY`."""
        length = PHASE_TICKS[self.phase]
        done = length - self._stage.phase_ticks_left + self.tick_progress
        return min(1.0, done / length) if length else 0.0

    @property
    def tick_progress(self) -> float:
        """How far the clock is from the last tick to the next, for `position_at`."""
        return self.time_ms * TICKS_PER_SECOND % 1000 / 1000

    @property
    def ghost_being_eaten(self) -> Ghost | None:
        """The ghost whose points show in its place during `Phase.GHOST_EATEN`."""
        stage = self._stage
        return stage.ghosts[stage.last_eaten] if stage.phase is Phase.GHOST_EATEN else None

    @property
    def fright_ticks_left(self) -> int:
        return self._stage.fright_ticks_left

    @property
    def is_flash_lit(self) -> bool:
        """Whether frightened ghosts show their warning colour, as they do by turns near the end."""
        left = self.fright_ticks_left
        return 0 < left <= tables.FLASHING_TICKS and (left - 1) // tables.FLASH_TICKS % 2 == 0

    @property
    def elroy(self) -> int:
        """How far Blinky has sped up because the dots are running out: 0, 1 or 2."""
        return self._stage.elroy

    # The contract

    def legal_actions(self) -> tuple[Steer, ...]:
        """The four ways to steer. One that a wall blocks is remembered until it opens."""
        return () if self.is_over else STEERS

    def observe(self) -> Observation:
        return observe_stage(
            self._stage, self.ticks, self.level, self.score, self.lives, self.legal_actions()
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
        return self._itinerary.to_data()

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
        self._stage.steer(_ACTIONS_BY_TEXT[str(action)])
        return []

    def _catch_up(self) -> list[Event]:
        events: list[Event] = []
        due_ticks = self.time_ms * TICKS_PER_SECOND // 1000
        while self.ticks < due_ticks:
            self.ticks += 1
            stage = self._stage
            if self.ticks == due_ticks:
                stage.player.remember_position()
                for ghost in stage.ghosts:
                    ghost.remember_position()
            stage.tick()
            if stage.events:
                self._account_for_events(events)
            elif stage.is_over:
                events.append(self._go_on())
                if self.is_over:
                    self.time_ms = -(-self.ticks * 1000 // TICKS_PER_SECOND)
                    break
        return events

    def _account_for_events(self, events: list[Event]) -> None:
        for event in self._stage.events:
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
        self._stage.events.clear()

    def _go_on(self) -> Event:
        """What follows a death or a cleared maze."""
        stage = self._stage
        if self.lives <= 0 or self.levels_cleared == self.options.levels:
            self.outcome = Outcome.WON if self.lives > 0 else Outcome.LOST
            return GameOver(self.won)
        if stage.phase is Phase.DYING:
            stage.restart()
            return LifeStarted()
        self.level += 1
        self.speed_step = tables.next_speed_step(self.speed_step, self.score)
        self._start_level(stage.rng, stage.steering)
        return LevelStarted(self.level)

    def _start_level(self, rng: Rng, steering: Steering) -> None:
        if self.options.mode == "classic":
            rules = tables.classic_rules(self.speed_step)
        else:
            rules = tables.arcade_rules(self.level)
        levels_played = self.level - self.options.level
        self._itinerary = self._itinerary.reaching(levels_played, self.options, self.seed)
        self._stage = Stage.start(self._itinerary.maze(levels_played), rules, rng, steering)

    def _unshare(self) -> None:
        self._stage = self._stage.copy(self._stage.rng.copy())

    def _save_state(self) -> Data:
        return {
            "level": self.level,
            "levels_cleared": self.levels_cleared,
            "lives": self.lives,
            "speed_step": self.speed_step,
            "stage": save_stage(self._stage),
        }

    def _load_state(self, state: Data) -> None:
        first, levels = self.options.level, len(self._itinerary.order)
        self.ticks = self.time_ms * TICKS_PER_SECOND // 1000
        self.level = within(state["level"], range(first, first + levels))
        self.levels_cleared = within(state["levels_cleared"], range(levels + 1))
        self.lives = within(state["lives"], range(tables.LIVES + 2))
        self.speed_step = within(state["speed_step"], range(1, tables.CLASSIC_TOP_STEP + 1))
        self._start_level(Rng(self.seed), Steering())
        load_stage(self._stage, require(state, "stage", dict))
