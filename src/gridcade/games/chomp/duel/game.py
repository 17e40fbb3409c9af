"""A whole duel: two turns in one maze, and a score for each seat."""

from collections.abc import Sequence

from gridcade.core.data import COUNT, Data, checked, require
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.games.chomp import tables
from gridcade.games.chomp.actors import Steering
from gridcade.games.chomp.duel.engine import (
    DUEL_RULES,
    TURN_TICKS,
    Bounty,
    DuelEngine,
    TurnEnded,
    TurnStarted,
)
from gridcade.games.chomp.duel.steered_ghost import TURN_ROUND_TICKS, SteeredGhost
from gridcade.games.chomp.events import Event, GameOver, MazeCleared, Phase, PlayerCaught, Scored
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.geometry import ms_in, ticks_in
from gridcade.games.chomp.options import EATER
from gridcade.games.chomp.saving import load_engine, load_steering, save_engine, save_steering

BOUNTY_POINTS = 500
#: For clearing the maze: so much for each life left, and for each second.
LIFE_POINTS = 500
SECOND_POINTS = 20

_TURN_NAMES = ("first_turn_ms", "second_turn_ms")


class Duel(Chomp):
    """A duel. When the rules play the second seat, `score` and `outcome` are the first seat's.

    Between two players `score` is the higher one and the outcome is `ENDED`: see `winner`.
    """

    is_reviewable = False

    _engine: DuelEngine
    #: 1 or 2.
    turn = 1
    #: By seat.
    scores: tuple[int, ...] = (0, 0)
    #: How long each finished turn took on its clock.
    _turn_ticks: tuple[int, ...] = ()

    @property
    def is_decided(self) -> bool:
        return self.is_over or len(self._turn_ticks) == 2

    @property
    def eating_seat(self) -> int:
        return 0 if (self.turn == 1) == (self.options.side == EATER) else 1

    @property
    def ghost_seat(self) -> int:
        return 1 - self.eating_seat

    @property
    def steered_ghost(self) -> SteeredGhost:
        return self._engine.steered_ghost

    @property
    def bot_seats(self) -> frozenset[int]:
        return frozenset(range(self.options.players, 2))

    @property
    def time_left_ms(self) -> int:
        """In this turn."""
        return ms_in(self._engine.clock_ticks)

    @property
    def winner(self) -> int | None:
        """The seat with the higher score, once both turns are played. None for a draw."""
        first, second = self.scores
        return int(second > first) if len(self._turn_ticks) == 2 and first != second else None

    def facts(self) -> Data:
        lengths = (ms_in(ticks) for ticks in self._turn_ticks)
        scores = {"first_score": self.scores[0], "second_score": self.scores[1]}
        return scores | dict(zip(_TURN_NAMES, lengths, strict=False))

    @property
    def _first_lives(self) -> int:
        return tables.LIVES

    def _start_level(self, rng: Rng, steerings: Sequence[Steering]) -> None:
        by_seat = (*steerings, Steering())
        engine = DuelEngine.start(self._maze_of_level(), DUEL_RULES, rng, by_seat[self.eating_seat])
        engine.player.seat = self.eating_seat
        engine.steered_ghost.steering = by_seat[self.ghost_seat]
        engine.steered_ghost.steering.queued = None
        engine.rival_seat = min(self.bot_seats, default=None)
        self._engine = engine

    def _account_for(self, event: Event) -> Sequence[Event]:
        if isinstance(event, Scored):
            self.scores = tuple(
                score + event.points * (seat == event.seat)
                for seat, score in enumerate(self.scores)
            )
            self.score = max(self.scores[: self.options.players])
        return [
            each
            for result in self._results_of(event)
            for each in (result, *self._account_for(result))
        ]

    def _results_of(self, event: Event) -> Sequence[Event]:
        engine, eater = self._engine, self.eating_seat
        results: list[Event] = []
        match event:
            case PlayerCaught():
                self.lives -= 1
                if event.ghost == self.steered_ghost.index:
                    results.append(Bounty(event.tile, BOUNTY_POINTS, seat=self.ghost_seat))
                if not self.lives:
                    results.append(TurnEnded(event.tile, 0, seat=eater))
            case MazeCleared():
                bonus = LIFE_POINTS * self.lives + SECOND_POINTS * (self.time_left_ms // 1000)
                results.append(TurnEnded(self.player.tile, bonus, seat=eater))
            case TurnEnded():
                self._turn_ticks += (TURN_TICKS - engine.clock_ticks,)
                if self.is_decided and self.phase is Phase.TURN_OVER:
                    results.append(self._end())
        return results

    def _go_on(self) -> list[Event]:
        engine = self._engine
        if self.is_decided:
            return [self._end()]
        if len(self._turn_ticks) < self.turn:
            return super()._go_on()
        if self.phase is not Phase.TURN_OVER:
            engine.change_sides()
            return []
        self.turn, self.lives = 2, tables.LIVES
        self._start_level(engine.rng, [engine.actor_in(seat).steering for seat in range(2)])
        return [TurnStarted(self.turn)]

    def _end(self) -> GameOver:
        if self.winner is None or not self.bot_seats:
            self.outcome = Outcome.ENDED
        else:
            self.outcome = Outcome.LOST if self.winner in self.bot_seats else Outcome.WON
        return GameOver(self.won)

    def _save_state(self) -> Data:
        ghost = self.steered_ghost
        return {
            "turn": self.turn,
            "lives": self.lives,
            "scores": list(self.scores),
            "turn_ticks": list(self._turn_ticks),
            "clock_ticks": self._engine.clock_ticks,
            "steered_ghost": save_steering(ghost.steering) | {"wait_ticks": ghost.wait_ticks},
            "stage": save_engine(self._engine),
        }

    def _load_state(self, state: Data) -> None:
        self.ticks = ticks_in(self.time_ms)
        self.turn = require(state, "turn", range(1, 3))
        self.lives = require(state, "lives", range(tables.LIVES + 1))
        first, second = (checked(score, COUNT) for score in state["scores"])
        self.scores = first, second
        self._turn_ticks = tuple(checked(ticks, COUNT) for ticks in state["turn_ticks"])
        if len(self._turn_ticks) not in (self.turn, self.turn - bool(self.lives)):
            raise ValueError("turn_ticks")
        self._start_level(Rng(self.seed), [Steering(), Steering()])
        self._engine.clock_ticks = require(state, "clock_ticks", range(TURN_TICKS + 1))
        load_engine(self._engine, require(state, "stage", dict))
        ghost, saved = self.steered_ghost, require(state, "steered_ghost", dict)
        load_steering(ghost.steering, saved)
        ghost.wait_ticks = require(saved, "wait_ticks", range(TURN_ROUND_TICKS + 1))
