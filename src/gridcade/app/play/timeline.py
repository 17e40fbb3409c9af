"""A recording that can be jumped about in."""

from bisect import bisect_left, bisect_right

from gridcade.core.game import AnyGame
from gridcade.core.recording import POINTER_UNITS_PER_CELL, Recording
from gridcade.core.work import Work
from gridcade.games import load_kit

_MAX_KEY_FRAMES = 300
_KEY_FRAME_MS = 2000
_SLICES_A_KEY_FRAME = 8


class Playback:
    def __init__(self, game: AnyGame, recording: Recording) -> None:
        self.game, self.recording = game, recording

    def copy(self) -> "Playback":
        return Playback(self.game.copy(), self.recording)

    @property
    def next_action_ms(self) -> int | None:
        actions, done = self.recording.actions, self.game.action_count
        return actions[done].time_ms if done < len(actions) and not self.game.is_over else None

    @property
    def is_finished(self) -> bool:
        return self.game.is_over or self.game.instant >= self.recording.end

    def play_until(self, time_ms: int) -> list[object]:
        until = (
            None if time_ms >= self.recording.duration_ms else self.recording.instant_at(time_ms)
        )
        return [
            each for _action, events in self.game.follow(self.recording, until) for each in events
        ]


class Timeline:
    """Keeps key frames, so that no jump replays more than a few seconds."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.playback = Playback(
            load_kit(recording.game).game_type.at_start_of(recording), recording
        )
        #: As the recording claims, until `index` has played it through.
        self.duration_ms = recording.duration_ms
        self._interval_ms = max(_KEY_FRAME_MS, recording.duration_ms // _MAX_KEY_FRAMES)
        self._key_frames = [self.playback.copy()]
        self._reachable_ms = 0

    @property
    def game(self) -> AnyGame:
        return self.playback.game

    def index(self) -> Work[None]:
        """Play the recording through for its key frames. Raises `FormatError` if it is faulty."""
        scout = self._key_frames[0].copy()
        while not scout.is_finished:
            for _ in range(_SLICES_A_KEY_FRAME):
                scout.play_until(scout.game.time_ms + self._interval_ms // _SLICES_A_KEY_FRAME)
                yield
            self._key_frames.append(scout.copy())
            self._reachable_ms = scout.game.time_ms
        self.duration_ms = scout.game.time_ms

    def seek(self, time_ms: int) -> None:
        """Jump, as far as is indexed. A time under 0 is the start, before any action."""
        time_ms = min(time_ms, self._reachable_ms)
        after = bisect_right(self._key_frames, time_ms, key=lambda frame: frame.game.time_ms)
        self.playback = self._key_frames[max(0, after - 1)].copy()
        if time_ms >= 0:
            self.playback.play_until(time_ms)

    def previous_stop_ms(self) -> int:
        """The time of the last action before now, or the start."""
        actions = self.recording.actions
        earlier = bisect_left(actions, self.game.time_ms, key=lambda action: action.time_ms)
        return actions[earlier - 1].time_ms if earlier else -1

    def next_stop_ms(self) -> int:
        due_ms = self.playback.next_action_ms
        return self.duration_ms if due_ms is None else due_ms

    def pointer(self) -> tuple[float, float] | None:
        """Where it is now, in cells."""
        track = self.recording.pointer
        passed = bisect_right(track, self.game.time_ms, key=lambda point: point.time_ms)
        if not passed:
            return None
        _time_ms, x, y = track[passed - 1]
        return x / POINTER_UNITS_PER_CELL, y / POINTER_UNITS_PER_CELL
