"""Moving everything from one device to another. An import only ever adds."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from gridcade.core.data import is_too_large
from gridcade.core.errors import FormatError
from gridcade.core.phrase import Phrase
from gridcade.core.work import MeasuredWork
from gridcade.games import game_ids
from gridcade.player import settings
from gridcade.player.backup_file import MAX_ENTRY_BYTES, BackupReader, BackupWriter
from gridcade.player.clock import Clock
from gridcade.player.journey import SPENT_PREFIX
from gridcade.player.known_boards import ENDED_PREFIX, KNOWN_PREFIX
from gridcade.player.records import (
    NAME_PREFIX,
    PRACTICE_PREFIX,
    REPLAY_PREFIX,
    RESULT_PREFIX,
    REVIEW_PREFIX,
)
from gridcade.player.result import Result
from gridcade.player.saved_rounds import FINISHED_PREFIX, ROUND_PREFIX, SavedRounds
from gridcade.player.shelf import SHELF_PREFIX, Creation, Shelf
from gridcade.player.store import PAGE_LENGTH, Changes, Store, parse_entry
from gridcade.player.versions import Values, migrate

_RESULTS = (RESULT_PREFIX, PRACTICE_PREFIX)
_ADDED_IF_MISSING = (
    SPENT_PREFIX,
    REVIEW_PREFIX,
    NAME_PREFIX,
    FINISHED_PREFIX,
    KNOWN_PREFIX,
    ENDED_PREFIX,
)
_EXPORTED = (
    settings.PREFIX,
    *_RESULTS,
    REPLAY_PREFIX,
    *_ADDED_IF_MISSING,
    ROUND_PREFIX,
    SHELF_PREFIX,
)


class Imported(NamedTuple):
    games: int
    changes: int
    creations: int = 0

    @property
    def news(self) -> Phrase:
        if not self.changes:
            return Phrase("Nothing in this backup is new.")
        if self.creations:
            return Phrase(
                "Imported. New games: {count}. New on the shelf: {creations}.",
                count=self.games,
                creations=self.creations,
            )
        return Phrase("Imported. New games: {count}.", count=self.games)


def export_backup(
    store: Store, note_left_out: Callable[[str], None] = lambda _key: None
) -> MeasuredWork[bytes]:
    """Whatever can be read: a damaged entry must not make the rest impossible to import."""
    writer, done, total = BackupWriter(), 0, sum(map(store.count, _EXPORTED))
    for prefix in _EXPORTED:
        for page in store.pages(prefix):
            sound = []
            for key, value in page:
                if _is_sound(key, value):
                    sound.append((key, value))
                else:
                    note_left_out(key)
            writer.add(sound)
            done += len(page)
            yield done / max(1, total)
    return writer.close()


def warning_of(left_out: list[str]) -> Phrase:
    return Phrase("Damaged entries left out of the backup: {count}.", count=len(left_out))


def import_backup(store: Store, raw: bytes) -> MeasuredWork[Imported]:
    """Merge a backup into `store`, or raise `FormatError` and change nothing.

    If the merge is broken off, importing the same backup again completes it.
    """
    values = yield from _read(raw)
    games = creations = changes = done = 0
    try:
        for page in _in_pages(values):
            news = _news(store, page, values)
            creations += _merge_creations(store, page, values)
            store.write(news)
            games += sum(key.startswith(RESULT_PREFIX) for key in news)
            changes, done = changes + len(news), done + len(page)
            yield 0.5 + done / len(values) / 2
        rounds = {key: text for key, text in values.items() if key.startswith(ROUND_PREFIX)}
        changes += sum(_merge_rounds(store, game_id, rounds) for game_id in game_ids())
    finally:
        store.revision += 1
    return Imported(games, changes + creations, creations)


def _read(raw: bytes) -> MeasuredWork[Values]:
    reader, values = BackupReader(raw), {}
    for key, value in reader.entries():
        if key in values or not (isinstance(value, str) and _is_sound(key, value)):
            raise FormatError("The backup is damaged at “{key}”.", key=ascii(key[:80]))
        values[key] = value
        if len(values) % PAGE_LENGTH == 0:
            yield reader.share_read / 2
    return migrate(values, reader.version)


def _is_sound(key: str, value: str) -> bool:
    if not (key.isascii() and key.isprintable()) or is_too_large(value, MAX_ENTRY_BYTES // 2):
        return False
    if key.startswith(SHELF_PREFIX):
        return parse_entry(value, Creation) is not None
    return not key.startswith(_RESULTS) or parse_entry(value, Result) is not None


def _in_pages(values: Values) -> Iterator[list[str]]:
    keys = iter(values)
    while page := list(islice(keys, PAGE_LENGTH)):
        yield page


def _news(store: Store, keys: list[str], values: Values) -> Changes:
    news: Changes = {}
    for key in keys:
        value = values[key]
        if key.startswith(settings.PREFIX):
            if settings.parse_setting(value).at_ms > settings.parse_setting(store.get(key)).at_ms:
                news[key] = value
        elif key.startswith(_ADDED_IF_MISSING) and store.get(key) is None:
            news[key] = value
        elif key.startswith(_RESULTS) and store.get(key) is None and _is_uncounted(store, value):
            news[key] = value
            # Only with its result: a replay that was dropped here for its age stays dropped.
            replay_key = REPLAY_PREFIX + key.partition("/")[2]
            if replay_key in values:
                news[replay_key] = values[replay_key]
    return news


def _is_uncounted(store: Store, text: str) -> bool:
    """A round that was finished on both devices is one game, and its ending here stands."""
    result = parse_entry(text, Result)
    return result is not None and (
        SavedRounds(store, result.game).result_id_of(result.round_id) in (None, result.id)
    )


def _merge_creations(store: Store, keys: list[str], values: Values) -> int:
    offered = (parse_entry(values[key], Creation) for key in keys if key.startswith(SHELF_PREFIX))
    return sum(map(Shelf(store, Clock()).take_in, filter(None, offered)))


def _merge_rounds(store: Store, game_id: str, values: Values) -> int:
    rounds, prefix = SavedRounds(store, game_id), f"{ROUND_PREFIX}{game_id}/"
    rounds.drop_finished()
    offered = ((key, text) for key, text in values.items() if key.startswith(prefix))
    return sum(rounds.take_in(key, rounds.parse(text)) for key, text in offered)
