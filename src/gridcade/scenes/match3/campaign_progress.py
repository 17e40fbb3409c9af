"""The stars that the player has earned in the campaign, and the levels that are open."""

from gridcade.games.match3 import Options
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS
from gridcade.player.standings import Progress

_TABLES = {number: ("campaign", Options(level=number).preset_key) for number in LEVEL_NUMBERS}


class CampaignProgress:
    def __init__(self, progress: Progress) -> None:
        peaks = {number: progress.get(table, {}) for number, table in _TABLES.items()}
        #: By level; 0 until it is won.
        self.stars = {number: peak.get("stars", 0) for number, peak in peaks.items()}
        # A level that was won from a link keeps its stars, but counts only once it is reached.
        reached = (number for number, peak in peaks.items() if "level" in peak)
        furthest = max((number for number in reached if self.stars[number]), default=0)
        while self.stars.get(furthest + 1):
            furthest += 1
        #: This level and all before it may be played.
        self.last_open = min(furthest + 1, LEVEL_COUNT)

    @property
    def next_level(self) -> int:
        """The first new level or, once the last is won, the first with the fewest stars."""
        if not self.stars[self.last_open]:
            return self.last_open
        return min(self.stars, key=self.stars.__getitem__)
