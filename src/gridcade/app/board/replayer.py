"""Moves a scene through a recording, forwards or by jumps, never holding up a frame."""

from bisect import bisect_left, bisect_right
from typing import Any

from gridcade.core.game import AnyGame
from gridcade.core.playback import Checkpoints
from gridcade.core.recording import POINTER_UNITS_PER_CELL, Instant, Recording
from gridcade.core.work import BACKGROUND_MS, THINKING_MS, URGENT_MS, Tasks, Work
from gridcade.scenes.scene import AnyScene

START = Instant(0, 0)


class Replayer:
    """`work` raises `FormatError` once it finds that the recording cannot be played."""

    def __init__(self, recording: Recording, scene: AnyScene) -> None:
        """The scene's game stands at the start of `recording`."""
        self.recording = recording
        #: As the recording claims, until it has been played through.
        self.end = recording.end
        #: How long after the deal the game's own clock started. 0 until it has been played through.
        self.clock_start_ms = 0
        #: Where the game is, or is on its way to.
        self.target = START
        self._scene, self._context = scene, scene.context
        self._checkpoints: Checkpoints[AnyGame] = Checkpoints(type(scene.game))
        self._stopwatch_ms = self._context.tasks.stopwatch_ms
        self._jump, self._scouting = Tasks(self._stopwatch_ms), Tasks(self._stopwatch_ms)
        self._scouting.add(self.reach(recording.end), self._note_end)

    @property
    def is_jumping(self) -> bool:
        return bool(self._jump)

    @property
    def is_behind(self) -> bool:
        game = self._scene.game
        return bool(self._jump) or (game.instant < self.target and not game.is_over)

    @property
    def is_finished(self) -> bool:
        return not self.is_behind and (self._scene.game.is_over or self.target >= self.end)

    @property
    def is_working(self) -> bool:
        return self.is_behind or bool(self._scouting or self._context.tasks)

    def play_to(self, instant: Instant) -> None:
        """Go on to a later instant, showing what happens on the way."""
        self.target = max(self.target, instant)

    def jump_to(self, instant: Instant) -> None:
        self.target = min(instant, self.end)
        self._jump.cancel()
        self._jump.add(self.reach(self.target), self._land)

    def reach(self, instant: Instant) -> Work[AnyGame]:
        """A game of its own at that instant, leaving the scene where it is."""
        return self._checkpoints.reach(self.recording, instant)

    def previous_stop(self) -> Instant:
        """Just after the last action that came before now, or the start."""
        actions = self.recording.actions
        count = bisect_left(actions, self.target.time_ms, key=lambda action: action.time_ms)
        return Instant(count, actions[count - 1].time_ms) if count else START

    def next_stop(self) -> Instant:
        coming = self.recording.actions[self.target.action_count : self.target.action_count + 1]
        return self.recording.instant_at(coming[0].time_ms) if coming else self.recording.end

    def work(self) -> None:
        self._jump.run(URGENT_MS)
        if not self._jump:
            self._catch_up()
        self._context.pointer = self._pointer()
        self._context.tasks.run(BACKGROUND_MS)
        self._scouting.run(THINKING_MS)

    def _catch_up(self) -> None:
        until = self.target if self.target < self.recording.end else None
        deadline_ms, events = self._stopwatch_ms() + URGENT_MS, list[Any]()
        for _action, caused in self._scene.game.follow(self.recording, until, step_ms=500):
            events += caused
            if self._stopwatch_ms() > deadline_ms:
                # More is happening than a frame can show, so the animation is left out.
                self._land(self._scene.game)
                return
        if events:
            self._context.tasks.cancel()
            self._scene.show(events)

    def _land(self, game: AnyGame) -> None:
        self._context.game = game
        self._context.tasks.cancel()
        self._scene.reset()

    def _note_end(self, final: AnyGame) -> None:
        self.end, self.clock_start_ms = final.instant, final.time_ms - final.play_time_ms

    def _pointer(self) -> tuple[float, float] | None:
        track, now_ms = self.recording.pointer, self._scene.game.time_ms
        passed = bisect_right(track, now_ms, key=lambda point: point.time_ms)
        if not passed:
            return None
        _time_ms, x, y = track[passed - 1]
        return x / POINTER_UNITS_PER_CELL, y / POINTER_UNITS_PER_CELL
