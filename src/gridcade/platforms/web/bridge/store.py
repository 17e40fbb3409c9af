"""The store, which page/scripts/store.js keeps in IndexedDB."""

import json
from collections.abc import Mapping
from typing import Any

from gridcade.core.phrase import Phrase
from gridcade.player.store import PAGE_LENGTH, Store

_NOTICES = {
    "refused": Phrase("This browser lets nothing be saved. You can still play."),
    "full": Phrase("This browser's storage is full, so nothing can be saved. You can still play."),
    "newer": Phrase(
        "Your saved data is from a newer Gridcade, so it is left untouched."
        " This visit will not be saved."
    ),
    "damaged": Phrase("Your saved data was damaged. It is set aside, and saving starts afresh."),
    "lost": Phrase("The browser found your saved data damaged, and has cleared it."),
}


class BrowserStore(Store):
    def __init__(self, script: Any) -> None:
        self._script = script
        self._problems: list[str] = []

    def get(self, key: str) -> str | None:
        value: str | None = self._script.get(key)
        return value

    def keys(self, prefix: str, last: int | None = None) -> list[str]:
        found: list[str] = json.loads(self._script.keysAsJson(prefix, last))
        return found

    def page(self, prefix: str, after: str) -> list[tuple[str, str]]:
        entries = json.loads(self._script.pageAsJson(prefix, after, PAGE_LENGTH))
        return [(key, value) for key, value in entries]

    def count(self, prefix: str) -> int:
        return int(self._script.count(prefix))

    def write(self, changes: Mapping[str, str | None]) -> None:
        if changes:
            self._script.writeJson(json.dumps(list(changes.items())))

    def note_other_tab(self) -> None:
        self.revision += 1

    def report(self, problem: str) -> None:
        """Takes a key of `_NOTICES`."""
        self._problems.append(problem)

    def take_notices(self) -> list[Phrase]:
        problems, self._problems = self._problems, []
        return [_NOTICES[problem] for problem in problems]
