"""Each game's unfinished round."""

from dataclasses import dataclass, field
from typing import Self

from gridcade.app.storage.entries import read_entry, unique_id, wall_clock_ms
from gridcade.core.data import Data, reading, require, to_json
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.recording import MAX_POINTER_POINTS, PointerPoint
from gridcade.games import load_kit
from gridcade.ui.platform import Store

ROUND_PREFIX = "round/"
DAILY_PREFIX = "daily/"

_POINTER_INTERVAL_MS = 25


class PointerTrack:
    """Held as text, since it is saved after every move but read only once."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self._last = PointerPoint(-_POINTER_INTERVAL_MS, 0, 0)
        self._length = text.count(";")

    def add(self, point: PointerPoint) -> None:
        is_due = not 0 <= point.time_ms - self._last.time_ms < _POINTER_INTERVAL_MS
        if is_due and point[1:] != self._last[1:] and self._length < MAX_POINTER_POINTS:
            self.text += f"{point.time_ms},{point.x},{point.y};"
            self._last = point
            self._length += 1

    def points(self) -> tuple[PointerPoint, ...]:
        """In time order: what an undo took back is left out."""
        points: list[PointerPoint] = []
        for entry in self.text.split(";")[:-1]:
            point = PointerPoint(*map(int, entry.split(",")))
            while points and points[-1].time_ms > point.time_ms:
                points.pop()
            points.append(point)
        return tuple(points)


@dataclass
class RoundState:
    """A game, and what the app knows of it beyond the rules."""

    game: AnyGame
    id: str = field(default_factory=unique_id)
    #: The date, as YYYY-MM-DD, if this is that day's scored attempt.
    daily: str = ""
    is_assisted: bool = False
    is_autoplayed: bool = False
    pointer: PointerTrack = field(default_factory=PointerTrack)

    def to_data(self) -> Data:
        return {
            "id": self.id,
            "at_ms": wall_clock_ms(),
            "game": self.game.id,
            "mode": self.game.options.mode,
            "preset": self.game.options.preset_key,
            "daily": self.daily,
            "is_assisted": self.is_assisted,
            "is_autoplayed": self.is_autoplayed,
            "pointer": self.pointer.text,
            "snapshot": self.game.snapshot(),
        }

    @classmethod
    def from_data(cls, data: Data) -> Self:
        game_type = load_kit(require(data, "game", str)).game_type
        pointer = PointerTrack(require(data, "pointer", str))
        with reading(Phrase("The saved game")):
            pointer.points()
        return cls(
            game=game_type.restore(require(data, "snapshot", dict)),
            id=require(data, "id", str),
            daily=require(data, "daily", str),
            is_assisted=require(data, "is_assisted", bool),
            is_autoplayed=require(data, "is_autoplayed", bool),
            pointer=pointer,
        )


class SaveSlot:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._key = ROUND_PREFIX + game_id
        self._dailies = f"{DAILY_PREFIX}{game_id}/"

    def peek(self) -> Data | None:
        """The saved round's data, without loading the game's rules."""
        return read_entry(self._store, self._key)

    def save(self, state: RoundState) -> None:
        changes = {self._key: to_json(state.to_data())}
        if state.daily:
            changes[self._dailies + state.daily] = to_json({"round": state.id})
        self._store.write(changes)

    def clearing(self, state: RoundState) -> dict[str, str | None]:
        """The changes that end `state`. Another window's round, saved since, stays."""
        changes: dict[str, str | None] = {}
        if (self.peek() or {}).get("id") == state.id:
            changes[self._key] = None
        if state.daily:
            changes[self._dailies + state.daily] = to_json({"round": state.id})
        return changes

    def set_aside(self) -> None:
        """Move a round that cannot be loaded out of the way, without destroying it."""
        self._store.write({f"damaged/{unique_id()}": self._store.get(self._key), self._key: None})

    def has_tried_daily(self, day: str) -> bool:
        return self._store.get(self._dailies + day) is not None
