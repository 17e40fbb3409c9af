"""Playing a recording back: to its end, or to any instant of it."""

from bisect import bisect_right
from typing import Generic, TypeVar

from gridcade.core.game import AnyGame
from gridcade.core.recording import Instant, Recording
from gridcade.core.work import Work

GameT = TypeVar("GameT", bound=AnyGame)

_MAX_COPIES = 200
_GAP_MS = 1000
_GAP_ACTIONS = 10
_STEP_MS = 500


def play_through(game_type: type[GameT], recording: Recording) -> GameT:
    """The game as the recording leaves it, whatever the recording claims."""
    game = game_type.at_start_of(recording)
    for _step in game.follow(recording):
        pass
    return game


class Checkpoints(Generic[GameT]):
    """Copies of one game along its way, so that going back to an instant replays little."""

    def __init__(self, game_type: type[GameT]) -> None:
        self._game_type = game_type
        self._copies: list[GameT] = []
        #: Doubles each time the copies are thinned out.
        self._spacing = 1

    def note(self, game: GameT) -> None:
        """Keep a copy if the game has come far enough since the last one."""
        last = self._copies[-1].instant if self._copies else Instant(0, 0)
        has_run_on = game.is_real_time and game.time_ms >= last.time_ms + _GAP_MS * self._spacing
        if has_run_on or game.action_count >= last.action_count + _GAP_ACTIONS * self._spacing:
            self._copies.append(game.copy())
            if len(self._copies) > _MAX_COPIES:
                del self._copies[::2]
                self._spacing *= 2

    def forget_after(self, instant: Instant) -> None:
        """For when the game has gone back, and will now take another way."""
        del self._copies[self._count_up_to(instant) :]

    def reach(self, recording: Recording, instant: Instant) -> Work[GameT]:
        """A new game that has followed `recording` as far as `instant`."""
        count = self._count_up_to(instant)
        game = self._copies[count - 1].copy() if count else self._game_type.at_start_of(recording)
        step_ms = _STEP_MS if game.is_real_time else game.max_duration_ms
        for _step in game.follow(recording, instant, step_ms):
            self.note(game)
            yield
        return game

    def _count_up_to(self, instant: Instant) -> int:
        return bisect_right(self._copies, instant, key=lambda game: game.instant)
