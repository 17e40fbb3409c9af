"""One game's unfinished rounds in the store.

The round played last is under `current`, and the daily game's first attempt under `daily`, so that
no other round can cost it. One that is pushed out of either waits under its own id.
"""

import re
import zlib
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from gridcade.core.data import to_json
from gridcade.games.sharing.challenges import Challenge
from gridcade.player.clock import STAMPS
from gridcade.player.known_boards import ENDED_PREFIX
from gridcade.player.store import Changes, Store, parse_entry

ROUND_PREFIX = "round/"
FINISHED_PREFIX = "finished/"
#: Of ordinary rounds that were pushed out, and again of daily attempts.
KEPT_WAITING = 8

_CURRENT, _DAILY = "current", "daily"
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class SavedRound:
    """A round as plain data, which can be read without loading its game's rules."""

    id: str
    game: str
    #: Orders the rounds. It is ahead of `clock_ms` if the clock has been set back.
    at_ms: int = 0
    clock_ms: int = 0
    #: The window that last continued it, and so alone may write to it.
    owner: str = ""
    mode: str = ""
    preset: str = ""
    score: int = 0
    #: The date, as YYYY-MM-DD, if this is that day's daily game.
    daily: str = ""
    is_assisted: bool = False
    is_autoplayed: bool = False
    is_practice: bool = False
    is_linked: bool = False
    #: Whether it is assisted by help that was asked for, and not only by a known board.
    is_helped: bool = False
    #: The id of the creation on the shelf that it is played on, if any.
    creation_id: str = ""
    #: Whether the player made that creation, or had played this board of it before.
    is_familiar: bool = False
    #: The id of the round that a link made wait, which is the one to continue once this is over.
    interrupted_id: str = ""
    challenge: Challenge | None = field(default=None, repr=False)
    #: Until it has begun, another round replaces it without a trace.
    has_begun: bool = True
    #: Only in rounds saved by Gridcade 1.0: the key that marked their board as finished.
    board: str = ""
    pointer: str = field(default="", repr=False)
    snapshot: dict[str, Any] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        if not (_ID.fullmatch(self.id) and self.at_ms in STAMPS and self.clock_ms in STAMPS):
            raise ValueError("the round has no proper id and time")
        if not (self.mode + self.preset).isprintable():
            raise ValueError("the round has no proper name")
        if self.daily:
            date.fromisoformat(self.daily)

    @property
    def is_daily_attempt(self) -> bool:
        return bool(self.daily) and not self.is_practice

    def recorded(self, key: str) -> object:
        """One field of its game's recording, such as `seed`, as plain data."""
        recording = self.snapshot.get("recording")
        return recording.get(key) if isinstance(recording, dict) else None

    @property
    def how_far(self) -> tuple[int, int]:
        """Orders two copies of one round. Moves come first, as a mere look makes a copy later."""
        match self.snapshot:
            case {"recording": {"actions": list(actions)}}:
                return len(actions), self.at_ms
        return 0, self.at_ms


class SavedRounds:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._game_id = game_id
        self._prefix = f"{ROUND_PREFIX}{game_id}/"
        # A round is saved after every move, and a long one is slow to parse.
        self._parsed: dict[str, SavedRound] = {}

    # Reading

    def all(self) -> list[SavedRound]:
        """The one played last comes first."""
        return sorted(self._by_key().values(), key=lambda saved: -saved.at_ms)

    def find(self, round_id: str) -> SavedRound | None:
        return next((saved for saved in self.all() if saved.id == round_id), None)

    def others(self, round_id: str) -> list[SavedRound]:
        """The rounds that the player could go back to from this one."""
        return [saved for saved in self.all() if saved.id != round_id and saved.has_begun]

    def daily_attempt(self, day: str) -> SavedRound | None:
        return next((s for s in self.all() if s.daily == day and s.is_daily_attempt), None)

    def to_continue(self, last_finished_stamp: int) -> SavedRound | None:
        """The round played last. A daily game that was left for others waits under Daily."""
        by_key = self._by_key()
        current, daily = by_key.get(self._prefix + _CURRENT), by_key.get(self._prefix + _DAILY)
        if daily and daily.at_ms < last_finished_stamp:
            daily = None
        return max(filter(None, (current, daily)), key=lambda saved: saved.at_ms, default=None)

    def current(self) -> SavedRound | None:
        return self._by_key().get(self._prefix + _CURRENT)

    def is_finished(self, saved: SavedRound) -> bool:
        by_code = parse_entry(self._store.get(f"{ENDED_PREFIX}{saved.game}/{saved.board}"), dict)
        return bool(self.result_id_of(saved.id)) or (by_code or {}).get("round") == saved.id

    def result_id_of(self, round_id: str) -> str | None:
        return self._store.get(self._finished_key(round_id))

    # Writing

    def save(self, saved: SavedRound, along_with: Changes) -> None:
        """Make this the round played last."""
        rounds = self._by_key()
        is_new = all(other.id != saved.id for other in rounds.values())
        room = self._making_room(saved, rounds) if is_new else {}
        self._store.write(self._placing(saved, rounds) | room | along_with)

    def finishing(self, round_id: str, result_id: str) -> Changes:
        """The changes that end a round for good, in every window and after any import."""
        rounds = self._by_key()
        changes = _removing(round_id, rounds) | {self._finished_key(round_id): result_id}
        current = rounds.get(slot := self._prefix + _CURRENT)
        if current and current.id == round_id:
            for key in _removing(current.interrupted_id, rounds):
                changes |= {key: None, slot: self._store.get(key)}
        return changes

    def set_aside(self, saved: SavedRound) -> None:
        """Move a round that cannot be loaded out of the way, without destroying it."""
        for key in _removing(saved.id, self._by_key()):
            self._store.write({f"damaged/{saved.game}/{saved.id}": self._store.get(key), key: None})

    def take_in(self, key: str, incoming: SavedRound) -> bool:
        """Merge a round that another device had under `key`. False if it is no news."""
        rounds, twin = self._by_key(), self.find(incoming.id)
        if self.is_finished(incoming) or (twin and twin.how_far >= incoming.how_far):
            return False
        occupant = rounds.get(slot := self._slot_of(incoming))
        if key == slot and (
            occupant is None or occupant is twin or occupant.at_ms < incoming.at_ms
        ):
            self._store.write(self._placing(incoming, rounds))
        elif incoming.has_begun:
            place = next(iter(_removing(incoming.id, rounds)), self._prefix + incoming.id)
            self._store.write({place: self._text_of(incoming)})
        else:
            return False
        return True

    def drop_finished(self) -> None:
        """After an import, which may have brought the results of rounds that are saved here."""
        rounds = self._by_key()
        if finished := [key for key, saved in rounds.items() if self.is_finished(saved)]:
            self._store.write(dict.fromkeys(finished))

    def _placing(self, saved: SavedRound, rounds: dict[str, SavedRound]) -> Changes:
        slot = self._slot_of(saved)
        changes = _removing(saved.id, rounds) | {slot: self._text_of(saved)}
        occupant = rounds.get(slot)
        if occupant and occupant.id != saved.id and occupant.has_begun:
            changes[self._prefix + occupant.id] = self._store.get(slot)
        return changes

    def _making_room(self, new: SavedRound, rounds: dict[str, SavedRound]) -> Changes:
        """If one more has to wait and too many do, the one with the fewest moves is dropped."""
        slot = self._slot_of(new)
        waiting = [k for k, each in rounds.items() if k != slot and self._slot_of(each) == slot]
        if slot in rounds and rounds[slot].has_begun and len(waiting) >= KEPT_WAITING:
            spare = (key for key in waiting if rounds[key].id != new.interrupted_id)
            return {min(spare, key=lambda key: rounds[key].how_far): None}
        return {}

    def _slot_of(self, saved: SavedRound) -> str:
        return self._prefix + (_DAILY if saved.is_daily_attempt else _CURRENT)

    def _finished_key(self, round_id: str) -> str:
        return f"{FINISHED_PREFIX}{self._game_id}/{round_id}"

    def _text_of(self, saved: SavedRound) -> str:
        text = to_json(saved)
        self._parsed[text] = saved
        return text

    def _by_key(self) -> dict[str, SavedRound]:
        texts = {key: self._store.get(key) or "" for key in self._store.keys(self._prefix)}
        self._parsed = {text: self._parsed.get(text) or self.parse(text) for text in texts.values()}
        return {key: self._parsed[text] for key, text in texts.items()}

    def parse(self, text: str) -> SavedRound:
        """A damaged one is still offered, so that the player is told when it fails to load."""
        saved = parse_entry(text, SavedRound)
        if saved and saved.game == self._game_id:
            return saved
        return SavedRound(
            id=f"unreadable-{zlib.crc32(text.encode(errors='replace'))}", game=self._game_id
        )


def _removing(round_id: str, rounds: dict[str, SavedRound]) -> Changes:
    return {key: None for key, saved in rounds.items() if saved.id == round_id}
