"""A game of Rush: the halves to come, the figures of the result, and saving."""

from collections.abc import Sequence
from typing import ClassVar

from gridcade.core.data import COUNT, Data, checked, require
from gridcade.core.recording import Outcome, Recording
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp.actors import Steering
from gridcade.games.chomp.events import (
    Event,
    FruitEaten,
    GameOver,
    GhostEaten,
    PlayerCaught,
    Scored,
)
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, ms_in, ticks_in
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.maze_sequence import MazeSequence
from gridcade.games.chomp.rush.engine import (
    LAST_TICK,
    PACE_TICKS,
    RUSH_TICKS,
    TOP_PACE,
    TOP_PACE_TICKS,
    PaceChanged,
    RushEngine,
    rush_rules,
)
from gridcade.games.chomp.rush.halves import Half, dealt_half, joined
from gridcade.games.chomp.saving import load_engine, save_engine

_TALLIES = ("lives_lost", "best_chain", "best_pace")
#: Short enough for a step of `score_curve_of` to fit in a frame.
_CURVE_STEP_MS = 1000


class Rush(Chomp):
    """A rush always lasts three minutes: a lost life costs time and pace, but never the game."""

    TOP_PACE: ClassVar[int] = TOP_PACE

    _engine: RushEngine
    lives_lost = 0
    best_chain = 0
    best_pace = 1
    #: The start of `score_curve`, up to the last time that points were scored.
    _curve: tuple[int, ...] = ()

    @property
    def time_left_ms(self) -> int:
        return ms_in(self._engine.ticks_left)

    @property
    def pace(self) -> int:
        """From 1 to `TOP_PACE`. It sets everybody's speed and the worth of a dot."""
        return self._engine.pace

    @property
    def pace_progress(self) -> float:
        """From 0 to 1 on the way to the next pace; 1 at the top."""
        return 1.0 if self.pace == TOP_PACE else self._engine.pace_ticks % PACE_TICKS / PACE_TICKS

    @property
    def chain(self) -> int:
        """The ghosts eaten since the last time that no pellet was at work."""
        return self._engine.chain

    @property
    def redraws(self) -> int:
        return sum(self._engine.redraws)

    def food_left(self, half: Half) -> int:
        return self._engine.food_left(half)

    def maze_after(self, half: Half) -> Maze:
        """The maze if `half` were redrawn now, so that a screen can get its picture ready."""
        return self._maze_with(self._engine.redraws_after(half))

    @property
    def score_curve(self) -> tuple[int, ...]:
        """The score at each whole second on the clock so far, from second 0."""
        return self._curve_to(RUSH_TICKS - self._engine.ticks_left)

    def facts(self) -> Data:
        return {"redraws": self.redraws} | {name: getattr(self, name) for name in _TALLIES}

    def literal_start(self) -> Data:
        return {}

    @property
    def _first_lives(self) -> int:
        return 1

    def _recorded_mazes(self, start: Data | None) -> MazeSequence:
        return MazeSequence()

    def _start_level(self, rng: Rng, steerings: Sequence[Steering]) -> None:
        self._engine = RushEngine.start(self._maze_with((0, 0)), rush_rules(1), rng, *steerings)

    def _maze_with(self, redraws: Sequence[int]) -> Maze:
        return joined(*(dealt_half(self.seed, count) for count in redraws))

    def _account_for(self, event: Event) -> Sequence[Event]:
        engine = self._engine
        if isinstance(event, Scored):
            self._curve = self._curve_to(RUSH_TICKS - engine.ticks_left - 1)
            self.score += event.points
        match event:
            case FruitEaten():
                half = Half.of(event.tile).other
                return engine.redraw(half, self.maze_after(half))
            case GhostEaten():
                self.best_chain = max(self.best_chain, event.chain)
            case PaceChanged():
                self.best_pace = max(self.best_pace, event.pace)
            case PlayerCaught():
                self.lives_lost += 1
                return engine.pay_for_life()
            case GameOver():
                self.outcome = Outcome.ENDED
        return ()

    def _curve_to(self, clock_ticks: int) -> tuple[int, ...]:
        missing = clock_ticks // TICKS_PER_SECOND + 1 - len(self._curve)
        return self._curve + (self.score,) * missing

    def _save_state(self) -> Data:
        return {
            **{name: getattr(self, name) for name in _TALLIES},
            "curve": list(self._curve),
            "redraws": list(self._engine.redraws),
            "pace_ticks": self._engine.pace_ticks,
            "stage": save_engine(self._engine),
        }

    def _load_state(self, state: Data) -> None:
        engine = self._engine
        for name in _TALLIES:
            setattr(self, name, require(state, name, COUNT))
        self._curve = tuple(checked(state["curve"], list[int]))
        self.ticks = engine.ticks = ticks_in(self.time_ms)
        if self.ticks >= LAST_TICK and not self.is_over:
            raise ValueError("duration_ms")
        left, right = (checked(count, COUNT) for count in state["redraws"])
        engine.redraws = left, right
        engine.use_maze(self._maze_with(engine.redraws))
        engine.dots, engine.pellets = engine.maze.dots, engine.maze.pellets
        engine.set_pace_ticks(require(state, "pace_ticks", range(TOP_PACE_TICKS + 1)))
        load_engine(engine, require(state, "stage", dict))
        engine.cleared = tuple(half for half in Half if not engine.food_left(half))


def score_curve_of(recording: Recording) -> Work[tuple[int, ...]]:
    """The `score_curve` of a recorded game of Rush."""
    game = Rush.at_start_of(recording)
    for _step in game.follow(recording, step_ms=_CURVE_STEP_MS):
        yield
    return game.score_curve
