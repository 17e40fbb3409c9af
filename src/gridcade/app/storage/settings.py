"""Settings and small memories, each under a key of its own so that windows and imports merge."""

from typing import Any, TypeVar, cast

from gridcade.app.storage.entries import read_entry, wall_clock_ms
from gridcade.core.data import Data, to_json
from gridcade.ui.platform import Store
from gridcade.ui.preferences import Preference

T = TypeVar("T")

PREFIX = "setting/"


class StoredSettings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: dict[str, Any] = {}
        self._overrides: dict[str, Any] = {}
        self._defaults: dict[str, Any] = {}

    def __getitem__(self, preference: Preference[T]) -> T:
        value = self._read(preference.key)
        if not preference.accepts(value):
            value = self._defaults.get(preference.key, preference.default)
        return cast(T, self._overrides.get(preference.key, value))

    def __setitem__(self, preference: Preference[T], value: T) -> None:
        self._overrides.pop(preference.key, None)
        self._write(preference.key, value)

    def override(self, preference: Preference[T], value: T) -> None:
        """Use `value` for this run only, or until the player chooses another."""
        self._overrides[preference.key] = value

    def suggest(self, preference: Preference[T], value: T) -> None:
        """Use `value` in place of the default."""
        self._defaults[preference.key] = value

    def recall(self, key: str) -> Data:
        value = self._read(key)
        return value if isinstance(value, dict) else {}

    def remember(self, key: str, value: Data) -> None:
        self._write(key, value)

    def is_first_time(self, name: str) -> bool:
        """True once for each name."""
        is_new = not self._read(f"seen.{name}")
        self._write(f"seen.{name}", True)
        return is_new

    def reload(self) -> None:
        self._cache.clear()

    def _read(self, key: str) -> Any:
        if key not in self._cache:
            self._cache[key] = (read_entry(self._store, PREFIX + key) or {}).get("value")
        return self._cache[key]

    def _write(self, key: str, value: object) -> None:
        if self._read(key) != value:
            self._cache[key] = value
            self._store.write({PREFIX + key: to_json({"value": value, "at_ms": wall_clock_ms()})})
