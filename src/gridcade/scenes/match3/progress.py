"""How far the player has come in the campaign."""

from gridcade.games.match3 import Options
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS
from gridcade.scenes.presenter import Lobby

MOST_STARS = 3


class Progress:
    def __init__(self, lobby: Lobby) -> None:
        peaks = {
            number: lobby.progress.get(("campaign", Options(level=number).preset_key), {})
            for number in LEVEL_NUMBERS
        }
        #: By level; 0 until it is won.
        self.stars = {number: peak.get("stars", 0) for number, peak in peaks.items()}
        furthest = max((number for number, stars in self.stars.items() if stars), default=0)
        #: This level and all before it may be played.
        self.last_open = min(furthest + 1, LEVEL_COUNT)

    @property
    def next_level(self) -> int:
        """The first new level or, once the last is won, the first with the fewest stars."""
        if not self.stars[self.last_open]:
            return self.last_open
        return min(self.stars, key=self.stars.__getitem__)
