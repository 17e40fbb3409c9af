"""One game's results and replays. Results are only ever added, each under a key of its own."""

import base64
from collections.abc import Iterable
from contextlib import suppress

from gridcade.app.storage.entries import Changes, read_entry
from gridcade.app.storage.result import Result
from gridcade.app.storage.standings import Standings
from gridcade.core.data import reading, to_json
from gridcade.core.errors import FormatError
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.scenes import load_cover
from gridcade.ui.platform import Store

RESULT_PREFIX = "result/"
REPLAY_PREFIX = "replay/"
#: For each game, besides the replay of every best.
KEPT_REPLAYS = 200


class Records:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._ranks_by_time = load_cover(game_id).ranks_by_time
        self._results = f"{RESULT_PREFIX}{game_id}/"
        self._replays = f"{REPLAY_PREFIX}{game_id}/"
        self._cache_key = f"cache/standings/{game_id}"

    def add(self, result: Result, recording: Recording, ending: Changes) -> Standings:
        """Keep a round's result and replay, and make the changes that end it, all at once."""
        standings = self.standings()
        standings.add(result, self._ranks_by_time)
        standings.results_counted += 1
        surplus = self.surplus_replays(standings, room_for=1)
        self._store.write(
            {
                **dict.fromkeys(surplus),
                self._results + result.id: to_json(result.to_data()),
                self._replays + result.id: base64.b64encode(recording.to_bytes()).decode(),
                self._cache_key: to_json(standings.to_data()),
                **ending,
            }
        )
        return standings

    def standings(self) -> Standings:
        count = self._store.count(self._results)
        with suppress(FormatError):
            cached = Standings.from_data(read_entry(self._store, self._cache_key) or {})
            if cached.results_counted == count:
                return cached
        keys = self._store.keys(self._results)
        standings = Standings(results_counted=len(keys))
        for result in self._read_results(keys):
            standings.add(result, self._ranks_by_time)
        if keys:
            self._store.write({self._cache_key: to_json(standings.to_data())})
        return standings

    def latest(self, count: int) -> list[Result]:
        """Newest first."""
        return self._read_results(reversed(self._store.keys(self._results, last=count)))

    def last_finished_ms(self) -> int:
        return max((result.finished_ms for result in self.latest(1)), default=0)

    def result(self, result_id: str) -> Result | None:
        return next(iter(self._read_results([self._results + result_id])), None)

    def replay_ids(self) -> set[str]:
        return {key.removeprefix(self._replays) for key in self._store.keys(self._replays)}

    def replay(self, result_id: str) -> Recording:
        with reading(Phrase("The recording")):
            raw = base64.b64decode(self._store.get(self._replays + result_id) or "")
        return Recording.from_bytes(raw)

    def surplus_replays(self, standings: Standings, room_for: int = 0) -> list[str]:
        """The keys of the replays that are too old to keep."""
        older = sorted(self.replay_ids())[: room_for - KEPT_REPLAYS]
        best_ids = standings.best_ids
        return [self._replays + result_id for result_id in older if result_id not in best_ids]

    def _read_results(self, keys: Iterable[str]) -> list[Result]:
        results = []
        for key in keys:
            with suppress(FormatError):
                results.append(Result.from_data(read_entry(self._store, key) or {}))
        return results
