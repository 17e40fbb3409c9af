"""Long work without threads.

Generating, solving and searching are generators that yield after every millisecond or so of
effort and return their answer. A screen runs them a slice a frame and cancels one by dropping
it; a script calls `finish`. Budgets count work done, never time, so every device gets the same
answer.
"""

from collections import deque
from collections.abc import Callable, Generator
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")

Work = Generator[None, None, T]
#: Work that yields how much of it is done, from 0 to 1.
MeasuredWork = Generator[float, None, T]

#: A frame's share for work in the background, for a bot, and for work that the player waits on.
BACKGROUND_MS = 1
THINKING_MS = 2
URGENT_MS = 10
#: And for work behind a progress bar, when nothing else moves.
WAITING_MS = 20


def finish(work: Work[T] | MeasuredWork[T]) -> T:
    """Run `work` to its end and return its answer."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return cast(T, stop.value)


class Job(Generic[T]):
    """Work that is done a slice at a time. Once it `is_done`, it has an `answer`."""

    answer: T

    def __init__(self, work: Work[T] | MeasuredWork[T]) -> None:
        self._work = work
        self.share_done = 0.0
        self.is_done = False

    def step(self) -> bool:
        """Do one slice, if any is left. Returns `is_done`."""
        if not self.is_done:
            try:
                self.share_done = next(self._work) or 0.0
            except StopIteration as stop:
                self.answer, self.is_done = stop.value, True
        return self.is_done

    def run(self, stopwatch_ms: Callable[[], float], budget_ms: float) -> bool:
        """Work until done or out of time, but do at least one slice. Returns `is_done`."""
        deadline_ms = stopwatch_ms() + budget_ms
        while not self.step() and stopwatch_ms() < deadline_ms:
            pass
        return self.is_done


class Tasks:
    """Pieces of work that run one after another, in the order given. True while any is left."""

    def __init__(self, stopwatch_ms: Callable[[], float]) -> None:
        self.stopwatch_ms = stopwatch_ms
        self._queue: deque[tuple[Job[Any], Callable[[Any], None]]] = deque()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, work: Work[T] | MeasuredWork[T], on_done: Callable[[T], None]) -> None:
        self._queue.append((Job(work), on_done))

    def cancel(self) -> None:
        self._queue.clear()

    def run(self, budget_ms: float) -> None:
        """Work until done or out of time, but do at least one slice."""
        deadline_ms = self.stopwatch_ms() + budget_ms
        while self._queue:
            job, on_done = self._queue[0]
            if job.step():
                self._queue.popleft()
                on_done(job.answer)
            if self.stopwatch_ms() >= deadline_ms:
                return
