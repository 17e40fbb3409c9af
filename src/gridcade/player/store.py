"""Where the player's data lives: text values under text keys."""

import json
from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator, Mapping
from typing import TypeVar

from gridcade.core.data import checked
from gridcade.core.phrase import Phrase

T = TypeVar("T")

#: What `Store.write` takes. None deletes a key.
Changes = dict[str, str | None]

#: Sorts after any character of a key.
LAST_CHARACTER = "\U0010ffff"
#: How many entries are read in one slice of long work.
PAGE_LENGTH = 200


class Store(ABC):
    """Reads see earlier writes at once, and no call waits for a disk."""

    #: Rises when another window or an import has written, so that what was read may be stale.
    revision = 0

    @abstractmethod
    def get(self, key: str) -> str | None: ...

    @abstractmethod
    def keys(self, prefix: str, last: int | None = None) -> list[str]:
        """The keys that start with `prefix`, in order; all of them, or only the `last` few."""

    @abstractmethod
    def page(self, prefix: str, after: str) -> list[tuple[str, str]]:
        """Some of the next keys under `prefix`, in order, with their values. Empty at the end."""

    @abstractmethod
    def count(self, prefix: str) -> int: ...

    @abstractmethod
    def write(self, changes: Mapping[str, str | None]) -> None:
        """Keep all of `changes` or none. Failure is a notice, not an error."""

    def take_notices(self) -> list[Phrase]:
        """What the player should be told about storage since the last call."""
        return []

    def pages(self, prefix: str) -> Iterator[list[tuple[str, str]]]:
        after = ""
        while page := self.page(prefix, after):
            yield page
            after = page[-1][0]


class MemoryStore(Store):
    """Keeps nothing beyond the run. Windows may share one, so every write is a new revision."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values = dict(values or {})
        self._keys = sorted(self._values)

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def keys(self, prefix: str, last: int | None = None) -> list[str]:
        start, end = self._span(prefix)
        return self._keys[start if last is None else max(start, end - last) : end]

    def page(self, prefix: str, after: str) -> list[tuple[str, str]]:
        start, end = self._span(prefix)
        start = max(start, bisect_right(self._keys, after))
        keys = self._keys[start : min(end, start + PAGE_LENGTH)]
        return [(key, self._values[key]) for key in keys]

    def count(self, prefix: str) -> int:
        start, end = self._span(prefix)
        return end - start

    def write(self, changes: Mapping[str, str | None]) -> None:
        self.revision += 1
        for key, value in changes.items():
            if value is not None:
                if key not in self._values:
                    insort(self._keys, key)
                self._values[key] = value
            elif self._values.pop(key, None) is not None:
                del self._keys[bisect_left(self._keys, key)]

    def _span(self, prefix: str) -> tuple[int, int]:
        return bisect_left(self._keys, prefix), bisect_left(self._keys, prefix + LAST_CHARACTER)


def parse_entry(text: str | None, kind: type[T]) -> T | None:
    """A stored JSON value. None if it is damaged: one entry must not take the rest with it."""
    try:
        return checked(json.loads(text or ""), kind)
    except (ValueError, RecursionError):
        return None
