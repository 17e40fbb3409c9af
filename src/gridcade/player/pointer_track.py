"""Where the pointer went during a round, for its replay."""

from gridcade.core.recording import MAX_POINTER_POINTS, PointerPoint

_FIRST_INTERVAL_MS = 25
# The interval grows by its first length with each this many points, so that packing even a long
# round's track fits in a frame.
_POINTS_A_STEP = 200


class PointerTrack:
    """Held as text, since it is saved after every move but read only once."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self._length = text.count(";")
        self._kept = self._latest = PointerPoint(-_FIRST_INTERVAL_MS, -1, -1)

    def add(self, point: PointerPoint) -> None:
        self._latest = point
        interval_ms = _FIRST_INTERVAL_MS * (1 + self._length // _POINTS_A_STEP)
        if not 0 <= point.time_ms - self._kept.time_ms < interval_ms:
            self.keep_latest()

    def keep_latest(self) -> None:
        """Called at each action too, so that a replay shows every click where it fell."""
        point = self._latest
        if point[1:] != self._kept[1:] and self._length < MAX_POINTER_POINTS:
            self.text += f"{point.time_ms},{point.x},{point.y};"
            self._kept = point
            self._length += 1

    def points(self) -> tuple[PointerPoint, ...]:
        """In time order: what an undo took back is left out."""
        numbers = list(map(int, self.text.replace(";", ",").split(",")[:-1]))
        points: list[PointerPoint] = []
        for point in map(PointerPoint, numbers[::3], numbers[1::3], numbers[2::3]):
            while points and points[-1].time_ms > point.time_ms:
                points.pop()
            points.append(point)
        return tuple(points)
