"""A player's way along a road of levels: what is open, what was skipped, and the boosters in hand.

No balance is stored. What was earned follows from the results, and each booster that was used is
an entry of its own. Both only ever grow, so windows and backups merge without doubling or loss.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from gridcade.player.clock import Clock
from gridcade.player.records import Records
from gridcade.player.result import Result
from gridcade.player.standings import Progress
from gridcade.player.store import Store

SPENT_PREFIX = "spent/"
LOSSES_TO_SKIP = 3

_LEVEL = "level-"


class Road(NamedTuple):
    """A mode whose presets are `level-1`, `level-2` and so on, and whose facts count `stars`."""

    mode: str
    #: The levels after these are made by the program.
    designed_levels: int
    last_level: int
    #: The road runs in stretches of this many levels, and a chest stands at the end of each.
    stretch_length: int
    chest: Mapping[str, int]
    #: Each time this many more stars are earned, so is the chest's next kind of booster.
    stars_a_booster: int

    def stretch_of(self, level: int) -> int:
        """Counted from 0."""
        return (level - 1) // self.stretch_length

    def levels_of(self, stretch: int) -> range:
        first = stretch * self.stretch_length + 1
        return range(first, min(first + self.stretch_length, self.last_level + 1))


class RoadProgress:
    """How far the results have brought the player."""

    def __init__(self, road: Road, progress: Progress) -> None:
        self.road = road
        peaks = {
            int(number): peak
            for (mode, preset), peak in progress.items()
            if mode == road.mode and (number := preset.removeprefix(_LEVEL)).isdecimal()
        }
        won = {level: peak["stars"] for level, peak in peaks.items() if peak.get("stars")}
        #: A level keeps this mark until it is won.
        self.skipped = {level for level, peak in peaks.items() if "skipped" in peak} - won.keys()
        behind = won.keys() | self.skipped
        # A level that was won from a link or as a Daily counts only once it is reached.
        passed = max((level for level in behind if "level" in peaks[level]), default=0)
        while passed + 1 in behind:
            passed += 1
        #: The furthest level that is won or skipped.
        self.passed = min(passed, road.last_level)
        #: This level and all before it may be played.
        self.last_open = min(passed + 1, road.last_level)
        self.stars = Counter({level: stars for level, stars in won.items() if level <= passed})

    @property
    def next_level(self) -> int:
        """The first new level or, once the last is passed, the first with the fewest stars."""
        if self.passed < self.last_open:
            return self.last_open
        return min(range(1, self.last_open + 1), key=self.stars.__getitem__)

    @property
    def chests(self) -> int:
        """How many have been reached."""
        return self.passed // self.road.stretch_length

    @property
    def stars_to_next_booster(self) -> int:
        return self.road.stars_a_booster - self.stars.total() % self.road.stars_a_booster

    @property
    def earned(self) -> Counter[str]:
        """Every booster that stars and chests have brought, used or not."""
        chest = self.road.chest
        rounds, more = divmod(self.stars.total() // self.road.stars_a_booster, len(chest))
        return Counter(
            {
                kind: self.chests * count + rounds + (turn < more)
                for turn, (kind, count) in enumerate(chest.items())
            }
        )


class Journey:
    """One game's progress and boosters, read afresh whenever any window has changed them."""

    def __init__(self, road: Road, store: Store, records: Records, clock: Clock) -> None:
        self.road = road
        self._store, self._records, self._clock = store, records, clock
        self._spent = f"{SPENT_PREFIX}{records.game_id}/"
        self._read_at: tuple[int, int] | None = None

    @property
    def progress(self) -> RoadProgress:
        self._keep_up()
        return self._progress

    def stock(self, kind: str) -> int:
        """How many are in hand. If two devices used the same one, the next one earned pays."""
        self._keep_up()
        return self._stock[kind]

    def take(self, kind: str) -> bool:
        """Use a booster up. False if there is none."""
        self._read_at = None
        if not self.stock(kind):
            return False
        self._store.write({f"{self._spent}{kind}/{self._clock.new_id()}": "true"})
        self._read_at = None
        return True

    def can_skip(self, level: int) -> bool:
        """Only the level that bars the way, once it has been lost often enough."""
        table = self._records.standings().table(self.road.mode, f"{_LEVEL}{level}")
        is_in_the_way = self.progress.passed < level == self.progress.last_open
        is_last = level == self.road.last_level
        return is_in_the_way and not is_last and table.played - table.wins >= LOSSES_TO_SKIP

    def skip(self, level: int) -> None:
        """It is kept as practice, which a backup carries and clearing the records spares."""
        if self.can_skip(level):
            records, figures = self._records, {"level": level, "skipped": 1}
            result_id, preset = self._clock.new_id(after=records.last_stamp()), f"{_LEVEL}{level}"
            records.add_practice(
                Result.of_progress(result_id, records.game_id, self.road.mode, preset, figures)
            )

    def _keep_up(self) -> None:
        standings = self._records.standings()
        if self._read_at != (now := (self._store.revision, standings.results_read)):
            self._read_at, self._progress = now, RoadProgress(self.road, standings.progress)
            used = {kind: self._store.count(f"{self._spent}{kind}/") for kind in self.road.chest}
            self._stock = self._progress.earned - Counter(used)
