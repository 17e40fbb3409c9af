"""Playing a recording back."""

from typing import Any, Generic, Self, TypeVar

from gridcade.core.errors import FormatError, IllegalActionError
from gridcade.core.game import AnyGame
from gridcade.core.recording import Outcome, Recording
from gridcade.core.work import Work, finish

GameT = TypeVar("GameT", bound=AnyGame)

_SLICE_MS = 10_000


class Playback(Generic[GameT]):
    """A game that follows a recording, forwards only. To go back, keep a `copy`."""

    def __init__(self, game: GameT, recording: Recording) -> None:
        self.game = game
        self.recording = recording

    @classmethod
    def from_start(cls, game_type: type[GameT], recording: Recording) -> Self:
        return cls(game_type.at_start_of(recording), recording)

    def copy(self) -> Self:
        return type(self)(self.game.copy(), self.recording)

    @property
    def next_action_ms(self) -> int | None:
        actions, done = self.recording.actions, self.game.action_count
        return actions[done].time_ms if done < len(actions) and not self.game.is_over else None

    @property
    def is_finished(self) -> bool:
        out_of_time = self.game.time_ms >= self.recording.duration_ms
        return self.game.is_over or (out_of_time and self.next_action_ms is None)

    def play_until(self, time_ms: int) -> list[Any]:
        """Play every action up to and including `time_ms`, and return the events."""
        game, events = self.game, []
        time_ms = min(time_ms, self.recording.duration_ms)
        while (due_ms := self.next_action_ms) is not None and due_ms <= time_ms:
            events += self._wait_and_play(due_ms)
        events += game.advance(time_ms - game.time_ms)
        if self.is_finished and self.recording.outcome is Outcome.ENDED:
            game.stop()
        return events

    def play_to_end(self) -> Work[GameT]:
        """An action or a few seconds a slice. No event is kept, so any length fits in memory."""
        game, end_ms = self.game, self.recording.duration_ms
        while not self.is_finished:
            stop_ms = min(game.time_ms + _SLICE_MS, end_ms)
            if (due_ms := self.next_action_ms) is not None and due_ms <= stop_ms:
                self._wait_and_play(due_ms)
            else:
                game.advance(stop_ms - game.time_ms)
            yield
        self.play_until(end_ms)
        return game

    def play_next(self) -> tuple[Any, list[Any]]:
        """Play the next action, which must be due. Returns it and its events."""
        game, done = self.game, self.game.action_count
        try:
            action = game.parse_action(self.recording.actions[done].text)
            return action, game.apply(action)
        except (FormatError, IllegalActionError) as error:
            raise FormatError(
                "Action {number} of the recording cannot be played: {why}",
                number=done + 1,
                why=error.phrase,
            ) from error

    def _wait_and_play(self, due_ms: int) -> list[Any]:
        events = self.game.advance(due_ms - self.game.time_ms)
        return events if self.game.is_over else events + self.play_next()[1]


def play_through(game_type: type[GameT], recording: Recording) -> GameT:
    """The game as the recording leaves it, whatever the recording claims."""
    return finish(Playback.from_start(game_type, recording).play_to_end())
