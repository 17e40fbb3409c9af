"""The summary of a finished round."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import Self

from gridcade.core.recording import Outcome
from gridcade.games.sharing.challenges import Manner
from gridcade.player.clock import STAMPS, local_time, stamp_of

_ID = re.compile(r"[0-9]{13}-\w+", re.ASCII)


@dataclass(frozen=True)
class Result:
    #: Ids sort in the order in which rounds were finished.
    id: str
    game: str
    mode: str
    preset: str
    outcome: Outcome
    score: int
    time_ms: int
    is_assisted: bool
    is_autoplayed: bool
    #: The date, as YYYY-MM-DD, if this was that day's daily game; else empty.
    daily: str
    #: The game's whole-number facts, such as stars.
    figures: dict[str, int]
    #: It earns progress and keeps a daily streak, but is not counted as a game.
    is_practice: bool = False
    #: It came from a link, a code or a replay, and so opens no level.
    is_linked: bool = False
    round_id: str = ""
    #: What the clock said, which an id is ahead of if the clock has been set back.
    clock_ms: int | None = None
    #: What a challenge says of it, which tells a known board from help. Older results have none.
    manner: Manner | None = None

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id) or (self.clock_ms or 0) not in STAMPS:
            raise ValueError("the result has no proper time")
        if not (self.mode + self.preset).isprintable():
            raise ValueError("the result has no proper name")
        if self.daily:
            date.fromisoformat(self.daily)

    @classmethod
    def of_progress(
        cls,
        result_id: str,
        game: str,
        mode: str,
        preset: str,
        figures: dict[str, int],
        daily: str = "",
    ) -> Self:
        """One that stands for no round: it only carries `figures`, or a day of the streak."""
        return cls(
            id=result_id,
            game=game,
            mode=mode,
            preset=preset,
            outcome=Outcome.ENDED,
            score=0,
            time_ms=0,
            is_assisted=False,
            is_autoplayed=False,
            daily=daily,
            figures=figures,
            is_practice=True,
        )

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def is_own_play(self) -> bool:
        """Whether its review tells of the player. A replay that was taken over may not."""
        return not (self.is_autoplayed or (self.is_linked and self.is_assisted))

    @property
    def finished_at(self) -> datetime:
        return local_time(stamp_of(self.id) if self.clock_ms is None else self.clock_ms)
