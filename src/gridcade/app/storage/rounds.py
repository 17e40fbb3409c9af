"""A round's life in the store: saved as it goes, shelved by a newer one, and ended once.

Each game has three slots. The daily challenge has its own, so that no other round can cost the
day's attempt.
"""

import hashlib
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from gridcade.app.storage.entries import Changes, parse_entry, unique_id, wall_clock_ms
from gridcade.app.storage.pointer_track import PointerTrack
from gridcade.app.storage.records import Records
from gridcade.core.data import Data, reading, require, to_json
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.games import load_kit
from gridcade.games.codes import code_of
from gridcade.ui.platform import Store

ROUND_PREFIX = "round/"
ENDED_PREFIX = "ended/"


class Slot(StrEnum):
    CURRENT = "current"
    DAILY = "daily"
    #: The round that the current one replaced.
    PREVIOUS = "previous"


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

    @property
    def board(self) -> str:
        """The same for any two rounds that a share code would not tell apart."""
        return hashlib.sha256(code_of(self.game).encode()).hexdigest()[:16]

    def recording(self) -> Recording:
        return replace(self.game.record(), pointer=self.pointer.points())

    def to_data(self) -> Data:
        return {
            "id": self.id,
            "at_ms": wall_clock_ms(),
            "game": self.game.id,
            "board": self.board,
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


class SavedRound(NamedTuple):
    """What can be told of a saved round without loading its game's rules."""

    slot: Slot
    text: str
    id: str = ""
    at_ms: int = 0
    board: str = ""
    daily: str = ""

    @classmethod
    def read(cls, slot: Slot, text: str) -> Self:
        match parse_entry(text):
            case {"id": str(id_), "at_ms": int(at_ms), "board": str(board), "daily": str(daily)}:
                return cls(slot, text, id_, at_ms, board, daily)
        return cls(slot, text)

    def load(self) -> RoundState:
        return RoundState.from_data(parse_entry(self.text) or {})


class Rounds:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._game_id = game_id

    def saved(self, slot: Slot) -> SavedRound | None:
        text = self._store.get(self._key(slot))
        return None if text is None else SavedRound.read(slot, text)

    def all_saved(self) -> list[SavedRound]:
        return list(filter(None, map(self.saved, Slot)))

    def to_continue(self) -> SavedRound | None:
        """The round played last. A daily challenge left for other games waits under Daily."""
        ended_ms = Records(self._store, self._game_id).last_finished_ms()
        daily = self.saved(Slot.DAILY)
        if daily is not None and daily.at_ms < ended_ms:
            daily = None
        unfinished = filter(None, (self.saved(Slot.CURRENT), daily))
        return max(unfinished, key=lambda saved: saved.at_ms, default=None)

    def to_go_back_to(self, state: RoundState) -> SavedRound | None:
        """The unfinished round that `state` has replaced, or will at its first move."""
        others = filter(None, map(self.saved, (Slot.CURRENT, Slot.PREVIOUS)))
        return next((saved for saved in others if saved.id != state.id), None)

    def is_known(self, state: RoundState) -> bool:
        """Whether a round on this very board has ended here before."""
        return self._store.get(self._ended_key(state.board)) is not None

    def save(self, state: RoundState) -> None:
        slot = Slot.DAILY if state.daily else Slot.CURRENT
        self._store.write(self._placing(slot, state.id, to_json(state.to_data())))

    def ending(self, state: RoundState) -> Changes:
        """The changes that end `state`. Another window's round, saved since, stays."""
        changes = self._removing(state.id)
        if not self.is_known(state):
            changes[self._ended_key(state.board)] = to_json({"round": state.id})
        return changes

    def set_aside(self, saved: SavedRound) -> None:
        """Move a round that cannot be loaded out of the way, without destroying it."""
        self._store.write({f"damaged/{unique_id()}": saved.text, self._key(saved.slot): None})

    def merging(self, incoming: SavedRound) -> Changes:
        """The changes that take in another device's round. Of two, the older is shelved."""
        ended = parse_entry(self._store.get(self._ended_key(incoming.board)) or "") or {}
        local = self.saved(incoming.slot)
        if ended.get("round") == incoming.id:
            return {}
        if local is None or local.at_ms < incoming.at_ms:
            return self._placing(incoming.slot, incoming.id, incoming.text)
        if local.id == incoming.id:
            return {}
        return {self._key(Slot.PREVIOUS): incoming.text}

    def _placing(self, slot: Slot, round_id: str, text: str) -> Changes:
        occupant = self.saved(slot)
        if occupant is not None and occupant.id == round_id:
            return {self._key(slot): text}
        changes = self._removing(round_id) | {self._key(slot): text}
        return changes if occupant is None else changes | {self._key(Slot.PREVIOUS): occupant.text}

    def _removing(self, round_id: str) -> Changes:
        return {self._key(saved.slot): None for saved in self.all_saved() if saved.id == round_id}

    def _key(self, slot: Slot) -> str:
        return f"{ROUND_PREFIX}{self._game_id}/{slot}"

    def _ended_key(self, board: str) -> str:
        return f"{ENDED_PREFIX}{self._game_id}/{board}"
