"""Moving everything from one device to another."""

from contextlib import suppress
from typing import NamedTuple

from gridcade.app.storage import settings
from gridcade.app.storage.entries import Changes, parse_entry
from gridcade.app.storage.records import KEPT_REPLAYS, REPLAY_PREFIX, RESULT_PREFIX, Records
from gridcade.app.storage.result import Result
from gridcade.app.storage.rounds import ENDED_PREFIX, ROUND_PREFIX, Rounds, SavedRound, Slot
from gridcade.app.storage.versions import FORMAT_VERSION, Values, migrate
from gridcade.core.data import pack, peek, require, to_json, unpack
from gridcade.core.errors import FormatError
from gridcade.games import GAME_IDS
from gridcade.ui.platform import Store

SUFFIX = ".gridcade-data"
MAX_BACKUP_BYTES = 32 << 20

_EXPORTED = (settings.PREFIX, ROUND_PREFIX, RESULT_PREFIX, REPLAY_PREFIX, ENDED_PREFIX)


class Imported(NamedTuple):
    games: int
    changes: int


def is_backup(name: str, content: bytes) -> bool:
    """By its content too, since `gridcade data export` writes to any name."""
    return name.lower().endswith(SUFFIX) or b'"gridcade-data"' in peek(content)


def export_backup(store: Store) -> bytes:
    """Whatever can be read: a damaged entry must not make the rest impossible to import."""
    values = {}
    for key in (key for prefix in _EXPORTED for key in store.keys(prefix)):
        with suppress(FormatError):
            values[key] = _checked(key, store.get(key))
    return pack({"format": "gridcade-data", "version": FORMAT_VERSION, "values": values})


def import_backup(store: Store, raw: bytes) -> Imported:
    """Merge a backup into `store`, or raise `FormatError` and change nothing."""
    incoming = _read_backup(raw)
    news = {key: value for key, value in incoming.items() if _is_news(store, key, value)}
    store.write(news)
    merged = sum(
        _merge_rounds(store, game_id, incoming) + _merge_replays(store, game_id, incoming)
        for game_id in GAME_IDS
    )
    return Imported(sum(key.startswith(RESULT_PREFIX) for key in news), len(news) + merged)


def _read_backup(raw: bytes) -> Values:
    data = unpack(raw, MAX_BACKUP_BYTES)
    if data.get("format") != "gridcade-data":
        raise FormatError("This is not a Gridcade backup.")
    values = require(data, "values", dict)
    values = migrate(
        {key: require(values, key, str) for key in values}, require(data, "version", int)
    )
    return {key: _checked(key, value) for key, value in values.items()}


def _checked(key: str, value: str | None) -> str:
    damage = FormatError("The backup is damaged at “{key}”.", key=ascii(key[:80]))
    if value is None or not key.isascii():
        raise damage
    try:
        value.encode()
        if key.startswith(RESULT_PREFIX):
            Result.from_data(parse_entry(value) or {})
    except (UnicodeError, FormatError) as error:
        raise damage from error
    return value


def _is_news(store: Store, key: str, value: str) -> bool:
    if key.startswith(settings.PREFIX):
        return _age(value) > _age(store.get(key))
    return key.startswith((RESULT_PREFIX, ENDED_PREFIX)) and store.get(key) is None


def _age(value: str | None) -> int:
    at_ms = (parse_entry(value or "") or {}).get("at_ms")
    return at_ms if isinstance(at_ms, int) else -1


def _merge_rounds(store: Store, game_id: str, incoming: Values) -> int:
    merged = 0
    for slot in (Slot.CURRENT, Slot.DAILY):
        key = f"{ROUND_PREFIX}{game_id}/{slot}"
        # A round that was imported and has since been given up must not come back each time.
        mark = f"device/imported/{key}"
        if key in incoming and _age(incoming[key]) > _age(store.get(mark)):
            saved = SavedRound.read(slot, incoming[key])
            if changes := Rounds(store, game_id).merging(saved):
                store.write(changes | {mark: to_json({"at_ms": saved.at_ms})})
                merged += 1
    return merged


def _merge_replays(store: Store, game_id: str, incoming: Values) -> int:
    """Add the replays that fall within the limit, drop what they push out, and count them."""
    records, prefix = Records(store, game_id), f"{REPLAY_PREFIX}{game_id}/"
    standings, held = records.standings(), set(store.keys(prefix))
    offered = {key for key in incoming if key.startswith(prefix)} - held
    newest = sorted(offered | held)[-KEPT_REPLAYS:]
    worth_keeping = {*newest, *(prefix + best_id for best_id in standings.best_ids)}
    added: Changes = {key: incoming[key] for key in offered & worth_keeping}
    store.write(added)
    store.write(dict.fromkeys(records.surplus_replays(standings)))
    return len(added)
