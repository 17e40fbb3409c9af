"""Plays a recording to its game's judge, and gathers what the judge finds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gridcade.core.data import Data
from gridcade.core.game import AnyGame
from gridcade.core.judge import AnyJudge, Moment, Step
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.core.work import Work

MAX_KEY_MOMENTS = 5

_STEP_MS = 1000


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

    def __init__(self, game: AnyGame, recording: Recording, judge: AnyJudge) -> None:
        """`game` stands at the start of `recording`."""
        self._game = game
        self._recording = recording
        self.judge = judge.suited_to(game.options)
        self.moments: list[Moment] = []

    @property
    def progress(self) -> float:
        return self._game.time_ms / max(1, self._recording.duration_ms)

    def run(self) -> Work[Review]:
        """Raises `FormatError` if the recording cannot be played."""
        game, judge = self._game, self.judge
        feed = JudgeFeed(game, judge)
        for action, events in game.follow(self._recording, step_ms=judge.interval_ms or _STEP_MS):
            if step := feed.step(action, events):
                self.moments += yield from judge.see(step)
            yield
        self.moments += yield from judge.conclude(game.observe())
        in_order = sorted(self.moments, key=lambda moment: (moment.time_ms, moment.action_count))
        return Review(judge.accuracy(in_order), tuple(in_order), judge.remark())


def key_moments(moments: Iterable[Moment]) -> list[Moment]:
    worth_showing = (moment for moment in moments if moment.kind)
    return sorted(worth_showing, key=lambda moment: (-moment.cost, moment.instant))[
        :MAX_KEY_MOMENTS
    ]


class JudgeFeed:
    """Turns each change of a game into the `Step` that its judge is shown."""

    def __init__(self, game: AnyGame, judge: AnyJudge) -> None:
        self._game = game
        self._shows_waits = judge.interval_ms is not None
        self._instant, self._seen = game.instant, game.observe()

    def step(self, action: Any, events: Sequence[Any]) -> Step[Any, Any] | None:
        """Call after each action, and with None after each wait."""
        (action_count, time_ms), before = self._instant, self._seen
        self._instant, self._seen = self._game.instant, self._game.observe()
        if action is None and not self._shows_waits:
            return None
        return Step(time_ms, action_count, before, action, events, self._seen)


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
