"""A whole game of Chomp: levels, lives and score around the engine."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import product, starmap
from operator import attrgetter
from typing import Any, ClassVar, Self

from gridcade.core.data import Data, reading, require
from gridcade.core.errors import FormatError, IllegalActionError
from gridcade.core.files import printable
from gridcade.core.game import HOUR_MS, AnyGame, Game
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Instant, Outcome, Recording
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp import tables
from gridcade.games.chomp.actions import (
    ALL_ACTIONS,
    BOT_MOVE_TICKS,
    STEERS,
    Action,
    LetGo,
    PerSeat,
    Steer,
)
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
from gridcade.games.chomp.geometry import (
    TICKS_PER_SECOND,
    Direction,
    Tile,
    ms_in,
    ticks_in,
    time_of_tick,
)
from gridcade.games.chomp.ghosts import Ghost
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.maze_sequence import MazeSequence
from gridcade.games.chomp.observation import Observation, observe_engine
from gridcade.games.chomp.options import Options
from gridcade.games.chomp.saving import load_engine, save_engine
from gridcade.games.chomp.tables import Fruit, Rules

REWIND_TICKS = 3 * TICKS_PER_SECOND

_PAIRS = starmap(PerSeat, product((None, *ALL_ACTIONS), repeat=2))
_ACTIONS: dict[str, Action] = {str(action): action for action in (*ALL_ACTIONS, *_PAIRS)}


class Chomp(Game[Options, Action, Event, Observation]):
    """The maze chase, at 60 ticks a second. Its properties are for reading, not for changing.

    This class plays Arcade and Classic. For another mode, `Chomp(options)` gives that mode's own
    class, as `Path()` gives a `PosixPath`.
    """

    id = "chomp"
    options_type = Options
    max_duration_ms = 3 * HOUR_MS
    why_no_review = Phrase(
        "A game for two has no review: what the other player would have done cannot be known."
    )
    #: The class of each other mode. The package fills it in, since those modules import this one.
    mode_types: ClassVar[dict[str, type[AnyGame]]] = {}

    def __new__(
        cls, options: Options | None = None, seed: int = 0, start: Data | None = None
    ) -> Any:
        if cls is not Chomp or not isinstance(options, Options):
            return super().__new__(cls)
        kind = cls.mode_types.get(options.mode, cls)
        # Python runs `__init__` by itself only on an instance of `cls`.
        return object.__new__(kind) if issubclass(kind, cls) else kind(options, seed, start)

    def __init__(
        self, options: Options | None = None, seed: int = 0, start: Data | None = None
    ) -> None:
        super().__init__(options or Options(), seed, start)
        check_choice(Phrase("mode"), self.options.mode, self._own_modes())
        with reading(Phrase("The recording")):
            self._mazes = self._recorded_mazes(start)
        if self.options.players > 1:
            self.is_reviewable = False
        self.ticks = 0
        self.level = self.options.level
        self.levels_cleared = 0
        #: Counting the one in play.
        self.lives = self._first_lives
        #: How fast classic's ghosts are, from 1. Arcade goes by the level instead.
        self.speed_step = min(self.level, tables.CLASSIC_TOP_STEP)
        self._start_level(Rng(seed), [Steering() for _ in range(self.options.players)])

    def _own_modes(self) -> list[str]:
        """Under another mode's options, this class would make a recording that replays wrongly."""
        named = [mode for mode, kind in self.mode_types.items() if isinstance(self, kind)]
        return named or [mode for mode in Options.MODES if mode not in self.mode_types]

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
        """The first of the `eaters`."""
        return self._engine.player

    @property
    def eaters(self) -> Sequence[PlayerActor]:
        return self._engine.eaters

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
        return self.fruits.get(self.maze.fruit_tile)

    @property
    def fruits(self) -> Mapping[Tile, Fruit]:
        """All the fruit that is out. Only Rush may have more than one."""
        return self._engine.fruits

    @property
    def wanted_direction(self) -> Direction | None:
        return self.wanted_by(0)

    def wanted_by(self, seat: int) -> Direction | None:
        """The direction of that player's held key or remembered turn."""
        return self._engine.actor_in(seat).steering.wanted

    def hunted_seat(self, ghost: Ghost) -> int:
        """Whose eater that ghost is after when it chases."""
        return self._engine.quarry_of(ghost).seat

    @property
    def bot_seats(self) -> frozenset[int]:
        """The seats that the rules play themselves, and that take no action."""
        return frozenset()

    @property
    def phase(self) -> Phase:
        return self._engine.phase

    @property
    def phase_progress(self) -> float:
        """From 0 to 1 through a timed phase; 0 in `Phase.PLAY`."""
        length = self._engine.phase_ticks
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
        idle_ticks = engine.phase_ticks - engine.phase_ticks_left
        if self.phase is Phase.READY:
            idle_ticks += PHASE_TICKS[Phase.DYING]
        first_tick = PHASE_TICKS[Phase.READY]
        if self.ticks <= first_tick:
            return None
        ticks = max(first_tick, self.ticks - idle_ticks - REWIND_TICKS)
        time_ms = time_of_tick(ticks)
        return Instant(bisect_right(self._history, time_ms, key=attrgetter("time_ms")), time_ms)

    def legal_actions(self) -> tuple[Steer, ...]:
        """The four ways to steer. One that a wall blocks is remembered until it opens.

        `for_seat` makes any of them the second player's.
        """
        return () if self.is_over else STEERS

    def observe(self, seat: int = 0) -> Observation:
        """What the player in `seat` sees."""
        return observe_engine(
            self._engine.seen_by(seat),
            self.ticks,
            self.level,
            self.score,
            self.lives,
            self.legal_actions(),
            self.options.players,
        )

    @property
    def bot_move_ms(self) -> int:
        return ms_in(BOT_MOVE_TICKS)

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
        if text not in _ACTIONS:
            raise FormatError("“{text}” is not a way to steer.", text=printable(text))
        return _ACTIONS[text]

    def _check(self, action: Action) -> None:
        known = _ACTIONS.get(str(action))
        if known is None or known != action:
            raise IllegalActionError(
                "“{text}” is not a way to steer.", text=printable(repr(action))
            )
        if isinstance(known, PerSeat) and self.options.players == 1:
            raise IllegalActionError("This game has no second player.")

    def _apply(self, action: Action) -> list[Event]:
        known = _ACTIONS[str(action)]
        if isinstance(known, PerSeat):
            for seat, each in enumerate((known.first, known.second)):
                if each is not None:
                    self._engine.steer(each, seat)
        else:
            for seat in range(self.options.players if isinstance(known, LetGo) else 1):
                self._engine.steer(known, seat)
        return []

    def _catch_up(self) -> list[Event]:
        events: list[Event] = []
        due_ticks = ticks_in(self.time_ms)
        while self.ticks < due_ticks:
            self.ticks += 1
            engine = self._engine
            if self.ticks == due_ticks:
                for eater in engine.eaters:
                    eater.remember_position()
                for ghost in engine.ghosts:
                    ghost.remember_position()
            engine.tick()
            if engine.events:
                for event in engine.events:
                    events += (event, *self._account_for(event))
                engine.events.clear()
            elif engine.is_over:
                events += self._go_on()
            else:
                continue
            if self.is_over:
                self.time_ms = time_of_tick(self.ticks)
                break
        return events

    # What a mode may do in its own way

    @property
    def _first_lives(self) -> int:
        return tables.LIVES if self.options.players == 1 else tables.LIVES_TOGETHER

    def _recorded_mazes(self, start: Data | None) -> MazeSequence:
        return MazeSequence() if start is None else MazeSequence.from_data(start)

    def _start_level(self, rng: Rng, steerings: Sequence[Steering]) -> None:
        if self.options.mode == "classic":
            rules = tables.classic_rules(self.speed_step)
        else:
            rules = tables.arcade_rules(self.level)
        self._engine = Engine.start(self._maze_of_level(), rules, rng, *steerings)

    def _maze_of_level(self) -> Maze:
        levels_played = self.level - self.options.level
        self._mazes = self._mazes.extended_to(levels_played, self.options, self.seed)
        return self._mazes.maze(levels_played)

    def _account_for(self, event: Event) -> Sequence[Event]:
        """Keep the score and the lives. Returns any events that follow from this one."""
        if isinstance(event, Scored):
            self.score += event.points
            bonus_score = self._engine.rules.extra_life_score
            if bonus_score and self.score - event.points < bonus_score <= self.score:
                self.lives += 1
                return [ExtraLife()]
        elif isinstance(event, PlayerCaught):
            self.lives -= 1
        elif isinstance(event, MazeCleared):
            self.levels_cleared += 1
        return ()

    def _go_on(self) -> list[Event]:
        """After a death or a cleared maze. It ends the game if that was the last."""
        engine = self._engine
        if self.is_decided:
            self.outcome = Outcome.WON if self.lives > 0 else Outcome.LOST
            return [GameOver(self.won)]
        if engine.phase is Phase.DYING:
            engine.restart()
            return [LifeStarted()]
        self.level += 1
        self.speed_step = tables.next_speed_step(self.speed_step, self.score)
        self._start_level(engine.rng, [eater.steering for eater in engine.eaters])
        return [LevelStarted(self.level)]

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
        self.ticks = ticks_in(self.time_ms)
        self.level = require(state, "level", range(first, first + levels))
        self.levels_cleared = require(state, "levels_cleared", range(levels + 1))
        self.lives = require(state, "lives", range(self._first_lives + 2))
        self.speed_step = require(state, "speed_step", range(1, tables.CLASSIC_TOP_STEP + 1))
        self._start_level(Rng(self.seed), [Steering() for _ in self.eaters])
        load_engine(self._engine, require(state, "stage", dict))
