"""Long work without threads.

Generating, solving and searching are generators that yield after every millisecond or so of
effort and return their answer. A screen runs them a slice a frame and cancels one by dropping
it; a script calls `finish`. Budgets count work done, never time, so every device gets the same
answer.
"""

from collections.abc import Generator
from typing import Generic, TypeVar, cast

T = TypeVar("T")

Work = Generator[None, None, T]
#: Work that yields how much of it is done, from 0 to 1.
MeasuredWork = Generator[float, None, T]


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
