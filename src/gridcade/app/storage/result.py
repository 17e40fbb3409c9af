"""The summary of a finished round."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Self

from gridcade.app.storage.entries import is_figure, require_fields
from gridcade.core.data import Data, reading
from gridcade.core.errors import FormatError
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome

_ID = re.compile(r"[0-9]{13}-\w+")


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    mode: str
    preset: str
    outcome: str
    score: int
    time_ms: int
    is_assisted: bool
    is_autoplayed: bool
    #: The date, as YYYY-MM-DD, if this was that day's scored attempt; else empty.
    daily: str
    #: The game's whole-number facts, such as stars.
    figures: dict[str, int]

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def finished_ms(self) -> int:
        return int(self.id.partition("-")[0])

    @property
    def finished_at(self) -> datetime:
        return datetime.fromtimestamp(self.finished_ms / 1000, UTC).astimezone()

    def to_data(self) -> Data:
        return dict(vars(self))

    @classmethod
    def from_data(cls, data: Data) -> Self:
        result = cls(**require_fields(data, cls))
        numbers = [result.score, result.time_ms, *result.figures.values()]
        if not (_ID.fullmatch(result.id) and all(map(is_figure, numbers))):
            raise FormatError(
                "{what} is damaged ({error}).", what=Phrase("A result"), error=result.id
            )
        with reading(Phrase("A result")):
            Outcome(result.outcome)
            if result.daily:
                date.fromisoformat(result.daily)
        return result
