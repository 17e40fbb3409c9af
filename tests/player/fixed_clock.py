from datetime import datetime

from gridcade.player.clock import Clock

DAY_MS = 24 * 3_600_000


class FixedClock(Clock):
    """Moves only when it is set."""

    def __init__(self):
        self.time_ms = int(datetime(2027, 3, 4, 12).timestamp()) * 1000

    def now_ms(self):
        return self.time_ms
