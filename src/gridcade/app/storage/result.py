"""The summary of a finished round."""

from dataclasses import dataclass, fields
from datetime import date, datetime
from typing import Self

from gridcade.core.data import Data, reading, require
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome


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
    def finished_at(self) -> datetime:
        return datetime.fromtimestamp(int(self.id.partition("-")[0]) / 1000)

    def to_data(self) -> Data:
        return dict(vars(self))

    @classmethod
    def from_data(cls, data: Data) -> Self:
        for field in fields(cls):
            require(data, field.name, field.type if isinstance(field.type, type) else dict)
        result = cls(**{field.name: data[field.name] for field in fields(cls)})
        for name in result.figures:
            require(result.figures, name, int)
        with reading(Phrase("A result")):
            Outcome(result.outcome)
            date.fromisoformat(result.daily or result.finished_at.date().isoformat())
        return result
