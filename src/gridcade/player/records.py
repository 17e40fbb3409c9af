"""One game's results, with their replays, reviews and names. Each has a key of its own."""

import base64
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from gridcade.core.data import checked, reading, to_json
from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.core.review import Review
from gridcade.core.work import MeasuredWork, finish
from gridcade.player.clock import Clock, stamp_of
from gridcade.player.result import Result
from gridcade.player.standings import CHART_LENGTH, Ranking, Standings
from gridcade.player.store import Changes, Store, parse_entry

RESULT_PREFIX = "result/"
PRACTICE_PREFIX = "practice/"
REPLAY_PREFIX = "replay/"
REVIEW_PREFIX = "review/"
NAME_PREFIX = "name/"
#: For each game, besides the replay of every best and of every entry among the ten best.
KEPT_REPLAYS = 200
MAX_NAME_LENGTH = 20

_LAST_NAME_KEY = f"{NAME_PREFIX}last"


@dataclass(frozen=True)
class ReviewSummary:
    """What is kept of a result's review."""

    accuracy: int
    #: How often each kind of fault was made.
    faults: dict[str, int]

    def __post_init__(self) -> None:
        checked(self.accuracy, range(101))


class HighScore(NamedTuple):
    """An entry in a table of the ten best."""

    #: From 1.
    place: int
    mark: int
    name: str
    result: Result


class Records:
    def __init__(self, store: Store, game_id: str, ranking: Ranking) -> None:
        self._store = store
        self.game_id = game_id
        self._ranking = ranking
        self._results = f"{RESULT_PREFIX}{game_id}/"
        self._practice = f"{PRACTICE_PREFIX}{game_id}/"
        self._replays = f"{REPLAY_PREFIX}{game_id}/"
        self._reviews = f"{REVIEW_PREFIX}{game_id}/"
        self._names = f"{NAME_PREFIX}{game_id}/"
        self._cache_key = f"cache/records/{game_id}"
        self._standings: Standings | None = None
        self._revision = -1

    def add(self, result: Result, recording: Recording, ending: Changes) -> None:
        """Keep a round's result and replay, and make the changes that end it, all at once."""
        standings = self._count_in(result)
        changes = ending | {self._cache_key: to_json(standings)}
        if result.is_practice:
            changes[self._practice + result.id] = to_json(result)
        else:
            changes[self._results + result.id] = to_json(result)
            changes[self._replays + result.id] = base64.b64encode(recording.to_bytes()).decode()
            if result.id in standings.top_ten_ids and self.last_name:
                changes[self._names + result.id] = self.last_name
            too_old = set(sorted(self.replay_ids())[: 1 - KEPT_REPLAYS])
            too_old -= standings.best_ids | standings.top_ten_ids
            changes |= {self._replays + result_id: None for result_id in too_old}
        self._store.write(changes)

    def add_practice(self, result: Result) -> None:
        """Keep progress that no round has brought."""
        standings = self._count_in(result)
        self._store.write(
            {self._cache_key: to_json(standings), self._practice + result.id: to_json(result)}
        )

    def _count_in(self, result: Result) -> Standings:
        standings = self.standings()
        standings.add(result, self._ranking)
        standings.results_read += 1
        return standings

    # Standings

    def standings(self) -> Standings:
        """Right whenever asked. A screen runs `recount` first, so that this takes no time."""
        return self._cached_standings() or finish(self.recount())

    @property
    def needs_recount(self) -> bool:
        return self._cached_standings() is None

    def recount(self) -> MeasuredWork[Standings]:
        """Derive the standings afresh from every result, and store them."""
        standings, total = Standings(0, {}, {}, {}), self._count_with_practice()
        for prefix in (self._practice, self._results):
            for page in self._store.pages(prefix):
                for _key, text in page:
                    if result := parse_entry(text, Result):
                        standings.add(result, self._ranking)
                standings.results_read += len(page)
                yield standings.results_read / max(1, total)
        self._store.write({self._cache_key: to_json(standings)})
        self._standings = standings
        return standings

    def _cached_standings(self) -> Standings | None:
        if self._revision != self._store.revision:
            self._revision, count = self._store.revision, self._count_with_practice()
            cached = parse_entry(self._store.get(self._cache_key), Standings)
            cached = cached if count else Standings(0, {}, {}, {})
            self._standings = cached if cached and cached.results_read == count else None
        return self._standings

    def _count_with_practice(self) -> int:
        return self._store.count(self._results) + self._store.count(self._practice)

    # Results

    def latest(self, count: int) -> list[Result]:
        """Newest first."""
        texts = map(self._store.get, reversed(self._store.keys(self._results, last=count)))
        return [result for text in texts if (result := parse_entry(text, Result))]

    def pages(self) -> Iterator[tuple[list[Result], float]]:
        """Every result, oldest first and a page at a time, with the share that has been read."""
        done, total = 0, self._store.count(self._results)
        for page in self._store.pages(self._results):
            done += len(page)
            results = (parse_entry(text, Result) for _key, text in page)
            yield list(filter(None, results)), done / max(1, total)

    def last_stamp(self) -> int:
        """The stamp of the latest result; -1 if there is none."""
        return max((stamp_of(result.id) for result in self.latest(1)), default=-1)

    def result(self, result_id: str) -> Result | None:
        return parse_entry(self._store.get(self._results + result_id), Result)

    def replay_ids(self) -> set[str]:
        return {key.removeprefix(self._replays) for key in self._store.keys(self._replays)}

    def replay(self, result_id: str) -> Recording:
        with reading(Phrase("The recording")):
            raw = base64.b64decode(self._store.get(self._replays + result_id) or "")
        return Recording.from_bytes(raw)

    # The ten best

    def top_ten(self, table: str) -> list[HighScore]:
        """`table` is as `Ranking.table_of` gives it."""
        return [
            HighScore(place, entry.mark, self._name_at(self._names + result.id), result)
            for place, entry in enumerate(self.standings().top_tens.get(table, ()), 1)
            if (result := self.result(entry.result_id))
        ]

    def high_score(self, result: Result) -> HighScore | None:
        """Its entry, if it is among the ten best."""
        entries = self.top_ten(self._ranking.table_of(result.mode, result.preset) or "")
        return next((entry for entry in entries if entry.result.id == result.id), None)

    def best_replay(self, options: GameOptions, besides: str) -> Recording | None:
        """The best game in the table for `options`, passing over the result `besides`."""
        entries = self.top_ten(self._ranking.table_of(options.mode, options.preset_key) or "")
        best = next((entry.result for entry in entries if entry.result.id != besides), None)
        with suppress(FormatError):
            return self.replay(best.id) if best else None
        return None

    @property
    def last_name(self) -> str:
        """The name that was entered last, in any game. A new entry gets it unasked."""
        return self._name_at(_LAST_NAME_KEY)

    def rename(self, result_id: str, name: str) -> None:
        name = printable(name, MAX_NAME_LENGTH)
        self._store.write({self._names + result_id: name, _LAST_NAME_KEY: name})

    def _name_at(self, key: str) -> str:
        """A backup may have brought any text."""
        return printable(self._store.get(key) or "", MAX_NAME_LENGTH)

    # Reviews

    def review(self, result_id: str) -> ReviewSummary | None:
        return parse_entry(self._store.get(self._reviews + result_id), ReviewSummary)

    def add_review(self, result_id: str, review: Review) -> None:
        result = self.result(result_id)
        if result and result.is_own_play and review.moments:
            summary = ReviewSummary(review.accuracy, review.fault_counts)
            self._store.write({self._reviews + result_id: to_json(summary)})

    def recent_reviews(self) -> list[ReviewSummary]:
        """Oldest first."""
        texts = map(self._store.get, self._store.keys(self._reviews, last=CHART_LENGTH))
        return [summary for text in texts if (summary := parse_entry(text, ReviewSummary))]

    def recent_faults(self) -> Counter[str]:
        return sum((Counter(each.faults) for each in self.recent_reviews()), Counter())

    # Clearing

    def clear(self, clock: Clock) -> MeasuredWork[None]:
        """Delete the results and all that goes with them. What they earned is kept, as practice."""
        self._store.write(
            {self._practice + each.id: to_json(each) for each in self._earnings(clock)}
        )
        prefixes = self._names, self._reviews, self._replays, self._results
        done, total = 0, sum(map(self._store.count, prefixes))
        try:
            for prefix in prefixes:
                for page in self._store.pages(prefix):
                    self._store.write(dict.fromkeys([self._cache_key, *dict(page)]))
                    done += len(page)
                    yield done / max(1, total)
        finally:
            self._store.revision += 1

    def _earnings(self, clock: Clock) -> Iterator[Result]:
        standings, stamp = self.standings(), clock.stamp(after=self.last_stamp())
        tables = list(standings.tables.values())
        # A day of the streak needs a table to stand in, and any will do.
        days = [(table, day) for table in tables[:1] for day in standings.dailies]
        earned = [*days, *((table, "") for table in tables)]
        for number, (table, day) in enumerate(earned):
            result_id = clock.new_id(after=stamp + number)
            yield Result.of_progress(
                result_id, self.game_id, table.mode, table.preset, table.peaks, day
            )
