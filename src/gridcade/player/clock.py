"""The date and the time, from a clock that may be wrong or be changed."""

import os
import time
from datetime import UTC, date, datetime

#: Ids sort as text, so their times have a fixed length. It lasts until the year 2286.
STAMPS = range(10**13)


class Clock:
    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def today(self) -> date:
        return date.fromtimestamp(self.now_ms() // 1000)

    def ms_until_tomorrow(self) -> int:
        now = time.localtime(self.now_ms() // 1000)
        return 1000 * (24 * 3600 - 3600 * now.tm_hour - 60 * now.tm_min - now.tm_sec)

    def stamp(self, after: int = -1) -> int:
        """The time, but later than `after`: stamps keep things in order whatever the clock says."""
        return min(max(self.now_ms(), after + 1), STAMPS[-1])

    def new_id(self, after: int = -1) -> str:
        """Sorts by its stamp, and is never made twice, even by two devices."""
        return f"{self.stamp(after):013}-{os.urandom(4).hex()}"


def stamp_of(an_id: str) -> int:
    return int(an_id.partition("-")[0])


def local_time(time_ms: int) -> datetime:
    return datetime.fromtimestamp(time_ms / 1000, UTC).astimezone()
