"""What a game gives to the review: a judge, and the moments that it finds."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, Generic

from gridcade.core.data import Data
from gridcade.core.game import ActionT, ObservationT
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Instant
from gridcade.core.work import Work


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    #: Nothing better was to be had.
    FORCED = "forced"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self in (Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER)

    @property
    def severity(self) -> int:
        """Higher is worse."""
        return list(Verdict).index(self)


@dataclass(frozen=True)
class Step(Generic[ObservationT, ActionT]):
    """One action as the player saw it or, with no action, a short stretch of time."""

    #: The game's clock, and how many actions it had taken, when the player saw `before`.
    time_ms: int
    action_count: int
    before: ObservationT
    action: ActionT | None
    events: Sequence[Any]
    after: ObservationT


@dataclass(frozen=True, kw_only=True)
class Moment:
    """One decision, judged."""

    #: The position in which it was made, as in `Step`.
    time_ms: int
    action_count: int
    #: What was played and what was better, as a recording writes actions.
    action: str | None
    better: str | None = None
    verdict: Verdict
    #: One sentence of why.
    reason: Phrase
    #: A key of the judge's `KINDS`, for a fault or another moment worth showing; else empty.
    kind: str = ""
    #: What the decision earns towards the accuracy, 0 to 100. None if it tested no skill.
    credit: int | None
    #: How much it mattered, 0 to 1000. The review shows the costliest moments first.
    cost: int = 0
    #: How the game stood after it, 0 to 100, for the review's graph.
    standing: int
    #: Further keys for `gridcade review --json`.
    facts: Data = field(default_factory=dict)
    #: What the game's scene draws to show why, such as the cells that prove the reason.
    evidence: Any = field(default=None, repr=False)

    @property
    def instant(self) -> Instant:
        return Instant(self.action_count, self.time_ms)


class Judge(ABC, Generic[ObservationT, ActionT]):
    """Is shown one game step by step, and so knows only what the player could see.

    A verdict depends on `Step.before` and the action, never on how the action turned out. Like
    the rules, a judge counts in integers, so that every device gives the same review.
    """

    #: What players call each kind of moment. The keys are stored, so they never change.
    KINDS: ClassVar[Mapping[str, Phrase]]
    #: What `Moment.standing` measures, as the title of the graph.
    STANDING: ClassVar[Phrase]
    #: How many ordinary decisions a verdict counts as in the accuracy, where that is not one.
    WEIGHTS: ClassVar[Mapping[Verdict, int]] = {}
    #: In a game that moves by itself, the judge also sees time pass, in steps no longer than this.
    interval_ms: ClassVar[int | None] = None
    #: How long before a moment "Try again" hands over the game.
    run_up_ms: ClassVar[int] = 0

    def suited_to(self, options: GameOptions) -> "Judge[ObservationT, ActionT]":
        """This judge, or another if a game with these options is judged in its own way."""
        return self

    @abstractmethod
    def see(self, step: Step[ObservationT, ActionT]) -> Work[Sequence[Moment]]:
        """The moments that can be judged now that `step` is seen. They may lie further back."""

    def conclude(self, last: ObservationT) -> Work[Sequence[Moment]]:
        """The moments that were still open when the recording ended."""
        yield from ()
        return ()

    def accuracy(self, moments: Sequence[Moment]) -> int:
        """From 0 to 100. A game that tested no skill had no fault in it, and gets 100."""
        judged = [
            (self.WEIGHTS.get(moment.verdict, 1), moment.credit)
            for moment in moments
            if moment.credit is not None
        ]
        total = sum(weight for weight, _credit in judged)
        return sum(weight * credit for weight, credit in judged) // total if total else 100

    def remark(self) -> Phrase | None:
        """One sentence about the whole game, such as how much luck it took."""
        return None

    def see_retry(self, step: Step[ObservationT, ActionT], tried: Moment) -> Work[Moment | None]:
        """As `see`, while the player tries a moment again. None until the try can be judged."""
        return next(iter((yield from self.see(step))), None)


AnyJudge = Judge[Any, Any]
