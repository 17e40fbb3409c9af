"""Moving everything from one device to another."""

from typing import NamedTuple

from gridcade.app.storage import settings
from gridcade.app.storage.entries import parse_entry
from gridcade.app.storage.records import KEPT_REPLAYS, REPLAY_PREFIX, RESULT_PREFIX, Records
from gridcade.app.storage.result import Result
from gridcade.app.storage.saves import DAILY_PREFIX, ROUND_PREFIX
from gridcade.app.storage.versions import FORMAT_VERSION, Values, migrate
from gridcade.core.data import pack, peek, require, unpack
from gridcade.core.errors import FormatError
from gridcade.games import GAME_IDS
from gridcade.ui.platform import Store

SUFFIX = ".gridcade-data"
MAX_BACKUP_BYTES = 32 << 20

_NEWEST_WINS = (settings.PREFIX, ROUND_PREFIX)
_ADDED_ONLY = (RESULT_PREFIX, REPLAY_PREFIX, DAILY_PREFIX)
#: When each game's save slot was last filled by an import.
_IMPORTED_ROUND = "device/imported-"


class Imported(NamedTuple):
    games: int
    changes: int


def is_backup(name: str, content: bytes) -> bool:
    """By its content too, since `gridcade data export` writes to any name."""
    return name.lower().endswith(SUFFIX) or b'"gridcade-data"' in peek(content)


def export_backup(store: Store) -> bytes:
    keys = (key for prefix in (*_NEWEST_WINS, *_ADDED_ONLY) for key in store.keys(prefix))
    values = {key: store.get(key) for key in keys}
    return pack({"format": "gridcade-data", "version": FORMAT_VERSION, "values": values})


def import_backup(store: Store, raw: bytes) -> Imported:
    """Merge a backup into `store`, or raise `FormatError` and change nothing."""
    incoming = _read_backup(raw)
    changes = {key: value for key, value in incoming.items() if _is_news(store, key, value)}
    games = sum(key.startswith(RESULT_PREFIX) for key in changes)
    replays = {key: changes.pop(key) for key in list(changes) if key.startswith(REPLAY_PREFIX)}
    # A round that is imported and then finished must not come back with the next import.
    marks = {_IMPORTED_ROUND + key: changes[key] for key in changes if key.startswith(ROUND_PREFIX)}
    store.write(changes | {key: str(_age(value)) for key, value in marks.items()})
    kept = sum(_merge_replays(store, game_id, replays) for game_id in GAME_IDS)
    return Imported(games, len(changes) + kept)


def _read_backup(raw: bytes) -> Values:
    data = unpack(raw, MAX_BACKUP_BYTES)
    if data.get("format") != "gridcade-data":
        raise FormatError("This is not a Gridcade backup.")
    values = require(data, "values", dict)
    for key in values:
        if not (key + require(values, key, str)).isprintable():
            raise FormatError("The backup is damaged at “{key}”.", key=ascii(key[:80]))
    values = migrate(values, require(data, "version", int))
    for key, value in values.items():
        if key.startswith(RESULT_PREFIX):
            Result.from_data(parse_entry(value) or {})
    return values


def _is_news(store: Store, key: str, value: str) -> bool:
    if key.startswith(_NEWEST_WINS):
        imported_ms = int(store.get(_IMPORTED_ROUND + key) or -1)
        return _age(value) > max(imported_ms, _age(store.get(key)))
    return key.startswith(_ADDED_ONLY) and store.get(key) is None


def _age(value: str | None) -> int:
    at_ms = (parse_entry(value or "") or {}).get("at_ms")
    return at_ms if isinstance(at_ms, int) else -1


def _merge_replays(store: Store, game_id: str, replays: Values) -> int:
    """Add the replays that fall within the limit, drop what they push out, and count them."""
    records, prefix = Records(store, game_id), f"{REPLAY_PREFIX}{game_id}/"
    standings = records.standings()
    offered = [key for key in replays if key.startswith(prefix)]
    newest = sorted([*offered, *store.keys(prefix)])[-KEPT_REPLAYS:]
    worth_keeping = {*newest, *(prefix + best_id for best_id in standings.best_ids)}
    added = {key: replays[key] for key in offered if key in worth_keeping}
    store.write(added)
    store.write(dict.fromkeys(records.surplus_replays(standings)))
    return len(added)
