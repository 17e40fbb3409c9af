"""Things to do later, on an animation's own clock."""

import heapq
from collections.abc import Callable
from itertools import count


class Cues:
    """Each runs at its own moment, so a long frame changes nothing but what is seen."""

    def __init__(self) -> None:
        self.now_ms = 0.0
        self._waiting: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def after(self, delay_ms: float, cue: Callable[[], object]) -> None:
        heapq.heappush(self._waiting, (self.now_ms + delay_ms, next(self._order), cue))

    def advance(
        self, elapsed_ms: float, has_done_enough: Callable[[], bool] = lambda: False
    ) -> None:
        """Run the cues that fall due. Once `has_done_enough`, the clock stops short of the rest."""
        end_ms = self.now_ms + elapsed_ms
        while self._waiting and self._waiting[0][0] <= end_ms:
            if has_done_enough():
                return
            self.now_ms, _order, cue = heapq.heappop(self._waiting)
            cue()
        self.now_ms = end_ms
