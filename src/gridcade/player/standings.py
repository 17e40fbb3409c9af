"""Bests, streaks and progress: all derived from the results, oldest first."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.player.result import Result

CHART_LENGTH = 40
TABLE_LENGTH = 10

#: By mode and `preset_key`, the highest that `score`, `won` and each whole number among the game's
#: `facts` have been in rounds played by hand. The one played last comes last. The fact `level`
#: is what opens levels, so a link or a code raises it only from a `start_level` of 1.
Progress = Mapping[tuple[str, str], Mapping[str, int]]


class Measure(NamedTuple):
    """A column of a game's table of bests."""

    #: Stored, so it never changes.
    key: str
    name: Phrase
    #: None where a result does not hold what it takes.
    mark_of: Callable[[Result], int | None]
    text: Callable[[int], str]
    lower_is_better: bool = False


class Ranking(NamedTuple):
    """What a game's records compare. That figure is called a result's mark."""

    #: The shortest win, rather than the highest score.
    by_time: bool = False
    #: The modes in which a score is no mark unless the round was won.
    modes_to_win: Collection[str] = ()
    #: For a table of further bests: its columns, its rows by stored key, and a result's row.
    measures: tuple[Measure, ...] = ()
    styles: Mapping[str, Phrase] = {}
    style_of: Callable[[Result], str | None] = lambda _result: None
    #: The table of the ten best, if any, for a mode and a preset. It is itself "<mode> <preset>",
    #: less the parts of the preset that make no difference to the table.
    table_of: Callable[[str, str], str | None] = lambda _mode, _preset: None

    def needs_win(self, mode: str) -> bool:
        return self.by_time or mode in self.modes_to_win

    def mark_of(self, result: Result) -> int | None:
        if result.is_assisted or (self.needs_win(result.mode) and not result.won):
            return None
        return result.time_ms if self.by_time else result.score


@dataclass(frozen=True)
class Best:
    mark: int
    result_id: str


@dataclass
class Standing:
    """The player's record in one mode and preset."""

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
    #: By style and measure.
    more_bests: dict[str, Best] = field(default_factory=dict)

    def raise_peaks(self, result: Result) -> None:
        figures = result.figures | {"score": result.score, "won": int(result.won)}
        if result.is_linked and figures.get("start_level") != 1:
            figures.pop("level", None)
        for name, value in figures.items():
            self.peaks[name] = max(value, self.peaks.get(name, 0))

    def count(self, result: Result, ranking: Ranking) -> None:
        self.played += 1
        self.wins += result.won
        self.streak = self.streak + 1 if result.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if (mark := ranking.mark_of(result)) is not None:
            self.recent_marks = [*self.recent_marks[1 - CHART_LENGTH :], mark]
            if _beats(mark, self.best, ranking.by_time):
                self.best, self.best_id = mark, result.id
            if style := ranking.style_of(result):
                self._raise_more_bests(result, style, ranking.measures)

    def _raise_more_bests(self, result: Result, style: str, measures: Iterable[Measure]) -> None:
        for measure in measures:
            key, mark = f"{style} {measure.key}", measure.mark_of(result)
            best = self.more_bests.get(key)
            if mark is not None and _beats(
                mark, best.mark if best else None, measure.lower_is_better
            ):
                self.more_bests[key] = Best(mark, result.id)


@dataclass
class Standings:
    """All of one game's tables. Stored as a cache, so that a start never reads every result."""

    #: Results are only ever added, so a cache that has read them all is up to date.
    results_read: int
    #: By mode and preset. The one played most recently comes last.
    tables: dict[str, Standing]
    #: Each day whose daily game was finished by hand, with the id of its scored attempt, if any.
    dailies: dict[str, str]
    #: By `Ranking.table_of`, best first. With no default, a cache that lacks them is counted again.
    top_tens: dict[str, list[Best]]

    def add(self, result: Result, ranking: Ranking) -> None:
        if result.is_autoplayed:
            return
        key = f"{result.mode} {result.preset}"
        table = self.tables.pop(key, None) or Standing(result.mode, result.preset)
        self.tables[key] = table
        table.raise_peaks(result)
        if not result.is_practice:
            table.count(result, ranking)
            self._enter_top_ten(result, ranking)
        if result.daily and not self.dailies.get(result.daily):
            self.dailies[result.daily] = "" if result.is_practice else result.id

    def _enter_top_ten(self, result: Result, ranking: Ranking) -> None:
        """Of equal marks, the earlier stands higher. A score of nothing earns no place."""
        key, mark = ranking.table_of(result.mode, result.preset), ranking.mark_of(result)
        if key and mark is not None and mark > 0:
            entries = self.top_tens.setdefault(key, [])
            entries.append(Best(mark, result.id))
            entries.sort(key=lambda entry: entry.mark, reverse=not ranking.by_time)
            del entries[TABLE_LENGTH:]

    def table(self, mode: str, preset: str) -> Standing:
        return self.tables.get(f"{mode} {preset}") or Standing(mode, preset)

    @property
    def played_tables(self) -> list[Standing]:
        """The one played most recently comes first."""
        return [table for table in reversed(self.tables.values()) if table.played > 0]

    @property
    def best_ids(self) -> set[str]:
        tables = self.tables.values()
        more = {best.result_id for table in tables for best in table.more_bests.values()}
        return more | {table.best_id for table in tables}

    @property
    def top_ten_ids(self) -> set[str]:
        return {entry.result_id for entries in self.top_tens.values() for entry in entries}

    @property
    def progress(self) -> Progress:
        return {(table.mode, table.preset): table.peaks for table in self.tables.values()}

    def daily_streak(self, today: date) -> int:
        """Days in a row with a finished daily game. Today's may still be to come."""
        last = today if today.isoformat() in self.dailies else today - timedelta(1)
        streak = 0
        while (last - timedelta(streak)).isoformat() in self.dailies:
            streak += 1
        return streak


def _beats(mark: int, best: int | None, lower_is_better: bool) -> bool:
    return best is None or (mark < best if lower_is_better else mark > best)
