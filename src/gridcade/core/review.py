"""Plays a recording to its game's judge, and gathers what the judge finds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from gridcade.core.data import Data
from gridcade.core.game import AnyGame
from gridcade.core.judge import AnyJudge, Moment, Step
from gridcade.core.phrase import Phrase
from gridcade.core.playback import Playback
from gridcade.core.work import Work

MAX_KEY_MOMENTS = 5


@dataclass(frozen=True)
class Review:
    #: From 0 to 100.
    accuracy: int
    #: Every decision, in the order played.
    moments: tuple[Moment, ...]
    remark: Phrase | None = None

    @property
    def key_moments(self) -> list[Moment]:
        """The few that mattered, worst first."""
        return key_moments(self.moments)

    @property
    def fault_counts(self) -> Counter[str]:
        """How often each kind of fault was made."""
        return Counter(moment.kind for moment in self.moments if moment.verdict.is_fault)

    def to_data(self) -> Data:
        return {
            "accuracy": self.accuracy,
            "remark": None if self.remark is None else str(self.remark),
            "moments": [_moment_data(moment) for moment in self.moments],
            "key_moments": [self.moments.index(moment) for moment in self.key_moments],
        }


class Reviewer:
    """A review in progress: `moments` grows while `run` works."""

    def __init__(self, playback: Playback[AnyGame], judge: AnyJudge) -> None:
        self._playback = playback
        self._judge = judge
        self.moments: list[Moment] = []

    @property
    def progress(self) -> float:
        return self._playback.game.time_ms / max(1, self._playback.recording.duration_ms)

    def run(self) -> Work[Review]:
        """Raises `FormatError` if the recording cannot be played."""
        judge = self._judge
        for step in _steps(self._playback, judge.interval_ms):
            self.moments += yield from judge.see(step)
            yield
        self.moments += yield from judge.conclude(self._playback.game.observe())
        in_order = sorted(self.moments, key=lambda moment: (moment.time_ms, moment.action_count))
        return Review(judge.accuracy(in_order), tuple(in_order), judge.remark())


def key_moments(moments: Iterable[Moment]) -> list[Moment]:
    worth_showing = (moment for moment in moments if moment.kind)
    return sorted(worth_showing, key=lambda moment: -moment.cost)[:MAX_KEY_MOMENTS]


def _steps(playback: Playback[AnyGame], interval_ms: int | None) -> Iterator[Step[Any, Any]]:
    game = playback.game
    seen = game.observe()
    while not playback.is_finished:
        time_ms, action_count, due_ms = game.time_ms, game.action_count, playback.next_action_ms
        if due_ms == time_ms:
            action, events = playback.play_next()
        else:
            stop_ms = playback.recording.duration_ms if due_ms is None else due_ms
            if interval_ms:
                stop_ms = min(stop_ms, (time_ms // interval_ms + 1) * interval_ms)
            action, events = None, game.advance(stop_ms - time_ms)
        before, seen = seen, game.observe()
        if action is not None or interval_ms:
            yield Step(time_ms, action_count, before, action, events, seen)


def _moment_data(moment: Moment) -> Data:
    return {
        "time_ms": moment.time_ms,
        "action": moment.action,
        "verdict": moment.verdict.value,
        "better": moment.better,
        "reason": str(moment.reason),
        "kind": moment.kind or None,
        **moment.facts,
    }
