"""Bests, streaks and progress: all derived from the results, oldest first."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Self

from gridcade.app.storage.entries import is_figure, require_fields
from gridcade.app.storage.result import Result
from gridcade.core.data import Data, reading, require
from gridcade.core.phrase import Phrase
from gridcade.scenes.cover import Progress

CHART_LENGTH = 40


@dataclass
class Standing:
    """One mode and preset. A mark is a score, or a winning time for a game ranked by time."""

    mode: str
    preset: str
    played: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: int | None = None
    best_id: str = ""
    recent_marks: list[int] = field(default_factory=list)
    peaks: dict[str, int] = field(default_factory=dict)

    def add(self, result: Result, ranks_by_time: bool) -> None:
        self.played += 1
        self.wins += result.won
        self.streak = self.streak + 1 if result.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        for name, value in (result.figures | {"score": result.score, "won": result.won}).items():
            self.peaks[name] = max(int(value), self.peaks.get(name, 0))
        if result.is_assisted or (ranks_by_time and not result.won):
            return
        mark = result.time_ms if ranks_by_time else result.score
        self.recent_marks = [*self.recent_marks, mark][-CHART_LENGTH:]
        if self.best is None or (mark < self.best if ranks_by_time else mark > self.best):
            self.best, self.best_id = mark, result.id


@dataclass
class Standings:
    """One game's. Kept in the store as a cache, so that start-up never reads every result."""

    #: Results only ever grow, so a cache that has counted them all is up to date.
    results_counted: int = 0
    #: The one played most recently comes last.
    tables: dict[tuple[str, str], Standing] = field(default_factory=dict)
    #: The id of each day's scored attempt.
    dailies: dict[str, str] = field(default_factory=dict)

    def add(self, result: Result, ranks_by_time: bool) -> None:
        if result.is_autoplayed:
            return
        key = (result.mode, result.preset)
        self.tables[key] = self.tables.pop(key, Standing(*key))
        self.tables[key].add(result, ranks_by_time)
        if result.daily:
            self.dailies.setdefault(result.daily, result.id)

    @property
    def best_ids(self) -> set[str]:
        return {standing.best_id for standing in self.tables.values()}

    @property
    def progress(self) -> Progress:
        return {key: standing.peaks for key, standing in self.tables.items()}

    def daily_streak(self, today: date) -> int:
        """Days in a row with a finished challenge. Today's may still be to come."""
        last = today if today.isoformat() in self.dailies else today - timedelta(1)
        streak = 0
        while (last - timedelta(streak)).isoformat() in self.dailies:
            streak += 1
        return streak

    def to_data(self) -> Data:
        return vars(self) | {"tables": [vars(standing) for standing in self.tables.values()]}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        with reading(Phrase("A result")):
            tables = [Standing(**require_fields(each, Standing)) for each in data["tables"]]
            for table in tables:
                figures = [table.best or 0, *table.recent_marks, *table.peaks.values()]
                if not (table.played > 0 and all(map(is_figure, figures))):
                    raise ValueError("a figure is out of range")
        by_key = {(table.mode, table.preset): table for table in tables}
        return cls(require(data, "results_counted", int), by_key, require(data, "dailies", dict))
