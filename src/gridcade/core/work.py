"""Long work without threads.

Generating, solving and searching are generators that yield after every millisecond or so of
effort and return their answer. A screen runs them a slice a frame and cancels one by dropping
it; a script calls `finish`. Budgets count work done, never time, so every device gets the same
answer.
"""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run `work` to its end and return its answer."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return cast(T, stop.value)
