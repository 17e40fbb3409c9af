"""Settings and small memories, each under a key of its own so that windows and imports merge."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gridcade.core.data import Data, is_valid, to_json
from gridcade.core.phrase import Phrase
from gridcade.player.clock import Clock
from gridcade.player.store import Store, parse_entry

T = TypeVar("T")

PREFIX = "setting/"

_PERCENT = range(101)


@dataclass(frozen=True)
class Preference(Generic[T]):
    """A switch if its default is a `bool`, else a choice among `choices`, else a 0-100 slider."""

    #: Its name in storage, which never changes. A game's own start with its id: `mines.marks`.
    key: str
    label: Phrase
    default: T
    choices: tuple[tuple[T, Phrase], ...] = ()

    def accepts(self, value: Any) -> bool:
        kind = type(self.default)
        if self.choices:
            return is_valid(value, kind) and any(value == choice for choice, _name in self.choices)
        return is_valid(value, _PERCENT if kind is int else kind)


@dataclass
class StoredSetting:
    value: Any = None
    #: When it was chosen. Of two devices' choices, an import keeps the later.
    at_ms: int = -1


def parse_setting(text: str | None) -> StoredSetting:
    return parse_entry(text, StoredSetting) or StoredSetting()


class Settings:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._revision = store.revision
        #: What a scene leaves for later rounds, until the program ends.
        self.notes: dict[str, Any] = {}
        self._cache: dict[str, StoredSetting] = {}
        self._answers: dict[str, Any] = {}
        self._overrides: dict[str, Any] = {}
        self._defaults: dict[str, Any] = {}

    def __getitem__(self, preference: Preference[T]) -> T:
        """Every frame asks for dozens, so the answers are kept."""
        key = preference.key
        if key not in self._answers or self._revision != self._store.revision:
            value = self._read(key).value
            if value is None or not preference.accepts(value):
                value = self._defaults.get(key, preference.default)
            self._answers[key] = self._overrides.get(key, value)
        answer: T = self._answers[key]
        return answer

    def __setitem__(self, preference: Preference[T], value: T) -> None:
        self._overrides.pop(preference.key, None)
        self._write(preference.key, value)

    def override(self, preference: Preference[T], value: T) -> None:
        """Use `value` for this run only, or until the player chooses another."""
        self._overrides[preference.key] = self._answers[preference.key] = value

    def suggest(self, preference: Preference[T], value: T) -> None:
        """Use `value` in place of the default."""
        self._defaults[preference.key] = value
        self._answers.pop(preference.key, None)

    def recall(self, key: str) -> Data:
        value = self._read(key).value
        return value if isinstance(value, dict) else {}

    def remember(self, key: str, value: Data) -> None:
        self._write(key, value)

    def has_seen(self, name: str) -> bool:
        return bool(self._read(f"seen.{name}").value)

    def is_first_time(self, name: str) -> bool:
        """True once for each name."""
        is_new = not self.has_seen(name)
        self._write(f"seen.{name}", True)
        return is_new

    def _read(self, key: str) -> StoredSetting:
        if self._revision != self._store.revision:
            self._revision, self._cache, self._answers = self._store.revision, {}, {}
        if key not in self._cache:
            self._cache[key] = parse_setting(self._store.get(PREFIX + key))
        return self._cache[key]

    def _write(self, key: str, value: object) -> None:
        old = self._read(key)
        self._answers.pop(key, None)
        # As text, since the order of a dict's keys may be what has changed.
        if to_json(old.value) != to_json(value):
            new = self._cache[key] = StoredSetting(value, self._clock.stamp(after=old.at_ms))
            self._store.write({PREFIX + key: to_json(new)})
