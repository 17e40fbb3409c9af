"""Long work, done a slice a frame."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from gridcade.core.work import Job, Work

T = TypeVar("T")

#: A frame's share for work in the background, for a bot, and for work that the player waits on.
BACKGROUND_MS = 1
THINKING_MS = 2
URGENT_MS = 10


class Tasks:
    """Run one after another, in the order given."""

    def __init__(self, stopwatch_ms: Callable[[], float]) -> None:
        self._stopwatch_ms = stopwatch_ms
        self._queue: deque[tuple[Job[Any], Callable[[Any], None]]] = deque()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, work: Work[T], on_done: Callable[[T], None]) -> None:
        self._queue.append((Job(work), on_done))

    def cancel(self) -> None:
        self._queue.clear()

    def run(self, budget_ms: float) -> None:
        """Work until done or out of time, but take at least one step."""
        deadline_ms = self._stopwatch_ms() + budget_ms
        while self._queue:
            job, on_done = self._queue[0]
            if job.step():
                self._queue.popleft()
                on_done(job.answer)
            if self._stopwatch_ms() >= deadline_ms:
                return
