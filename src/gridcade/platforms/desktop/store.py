"""The store in SQLite, shared safely by any number of windows."""

import sqlite3
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridcade.core.data import to_json
from gridcade.core.phrase import Phrase
from gridcade.platforms.desktop import database
from gridcade.player.store import LAST_CHARACTER, PAGE_LENGTH, Store

_OPEN_WAIT_S = 2
_WRITE_WAIT_S = 10
_RETRY_S = 5
_WATCH_S = 0.5
_IN_PREFIX = "FROM entries WHERE key >= ? AND key < ?"


class SqliteStore(Store):
    """A thread does the writing, so no frame waits for the disk or for another window.

    Until a change is on disk it is held in `_unsaved`, where reads find it. So when the disk
    refuses, play simply goes on from memory, and the write is tried again later.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / database.FILE_NAME
        self._notices: list[Phrase] = []
        self._unsaved: dict[str, str | None] = {}
        self._changed = threading.Condition()
        self._is_closing = False
        self._has_failed = False
        self._is_damaged = False
        self._is_reader_frozen = False
        self._reader = self._open()
        # These two belong to the writing thread.
        self._connection: sqlite3.Connection | None = None
        self._data_version: int | None = None
        self._writer = threading.Thread(target=self._keep_writing, daemon=True)
        self._writer.start()

    def get(self, key: str) -> str | None:
        with self._changed:
            if key in self._unsaved:
                return self._unsaved[key]
        rows = self._query("SELECT value FROM entries WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    def keys(self, prefix: str, last: int | None = None) -> list[str]:
        unsaved = self._unsaved_under(prefix)
        limit = -1 if last is None else last + len(unsaved)
        query = f"SELECT key {_IN_PREFIX} ORDER BY key DESC LIMIT ?"
        saved = {key for (key,) in self._query(query, prefix, prefix + LAST_CHARACTER, limit)}
        found = sorted(key for key in saved | unsaved.keys() if unsaved.get(key, "") is not None)
        return found if last is None else found[-last:]

    def page(self, prefix: str, after: str) -> list[tuple[str, str]]:
        unsaved, end = self._unsaved_under(prefix), prefix + LAST_CHARACTER
        query = f"SELECT key, value {_IN_PREFIX} ORDER BY key LIMIT ?"
        # One more for each unsaved key, in case that deletes a row.
        limit = PAGE_LENGTH + len(unsaved)
        rows = self._query(query, max(prefix, after + "\x01"), end, limit)
        last = rows[-1][0] if len(rows) == limit else end
        values = dict(rows) | {key: value for key, value in unsaved.items() if after < key <= last}
        return sorted((key, str(value)) for key, value in values.items() if value is not None)

    def count(self, prefix: str) -> int:
        unsaved = self._unsaved_under(prefix)
        # Subtracting the few unsaved keys is quicker than testing every row against them.
        replaced = "FROM entries WHERE key IN (SELECT value FROM json_each(?))"
        query = f"SELECT (SELECT count(*) {_IN_PREFIX}) - (SELECT count(*) {replaced})"
        rows = self._query(query, prefix, prefix + LAST_CHARACTER, to_json(list(unsaved)))
        return sum(count for (count,) in rows) + sum(each is not None for each in unsaved.values())

    def write(self, changes: Mapping[str, str | None]) -> None:
        with self._changed:
            self._unsaved.update(changes)
            self._changed.notify_all()

    def take_notices(self) -> list[Phrase]:
        with self._changed:
            notices, self._notices = self._notices, []
        return notices

    def flush(self) -> bool:
        """Wait for the writes so far. False if the disk refuses them."""
        with self._changed:
            self._changed.wait_for(lambda: not self._unsaved or self._has_failed)
            return not self._unsaved

    def close(self) -> None:
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
        self._writer.join()
        if self._reader is not None:
            self._reader.close()
        if self._is_damaged:
            with suppress(OSError):
                database.set_aside(self._path)

    # Reading

    def _unsaved_under(self, prefix: str) -> dict[str, str | None]:
        with self._changed:
            return {key: value for key, value in self._unsaved.items() if key.startswith(prefix)}

    def _query(self, query: str, *values: object) -> list[Any]:
        try:
            if self._is_reader_frozen and not self._has_failed:
                # The disk has taken a write since, which the frozen view would not show.
                frozen, self._reader = self._reader, database.connect(self._path, _OPEN_WAIT_S)
                self._is_reader_frozen = False
                if frozen is not None:
                    frozen.close()
            return self._reader.execute(query, values).fetchall() if self._reader else []
        except (OSError, sqlite3.Error) as error:
            self._report(error)
            return []

    def _open(self) -> sqlite3.Connection | None:
        try:
            try:
                return database.connect(self._path, _OPEN_WAIT_S)
            except sqlite3.Error as error:
                if not database.is_damage(error):
                    raise
                path = str(database.set_aside(self._path))
                self._notices.append(
                    Phrase("Your saved data was damaged. It is set aside as {path}.", path=path)
                )
                return database.connect(self._path, _OPEN_WAIT_S)
        except (OSError, sqlite3.Error) as error:
            self._report(error)
            self._is_reader_frozen = True
            return database.connect_frozen(self._path)

    # Writing

    def _keep_writing(self) -> None:
        while batch := self._next_batch():
            try:
                self._connection = self._connection or database.connect(self._path, _WRITE_WAIT_S)
                if not self._is_damaged:
                    database.commit(self._connection, batch)
            except (OSError, sqlite3.Error) as error:
                self._report(error)
                is_saved = False
            else:
                is_saved = not self._is_damaged
            if not self._settle(batch, is_saved):
                break
        if self._connection is not None:
            self._connection.close()

    def _next_batch(self) -> dict[str, str | None]:
        while True:
            self._watch_other_windows()
            with self._changed:
                if self._changed.wait_for(lambda: self._unsaved or self._is_closing, _WATCH_S):
                    return dict(self._unsaved)

    def _watch_other_windows(self) -> None:
        """A connection's `data_version` changes only when another connection has written."""
        if self._has_failed:
            return
        with suppress(OSError, sqlite3.Error):
            self._connection = self._connection or database.connect(self._path, _WRITE_WAIT_S)
            (version,) = self._connection.execute("PRAGMA data_version").fetchone()
            self.revision += self._data_version not in (None, version)
            self._data_version = version

    def _settle(self, batch: Mapping[str, str | None], is_saved: bool) -> bool:
        """Note how a write went, and say whether to go on."""
        with self._changed:
            self._has_failed = not is_saved
            if is_saved:
                for key, value in batch.items():
                    if self._unsaved[key] is value:
                        del self._unsaved[key]
            self._changed.notify_all()
            if is_saved or self._is_closing:
                return is_saved
            self._changed.wait_for(lambda: self._is_closing, _RETRY_S)
            return True

    def _report(self, error: OSError | sqlite3.Error) -> None:
        with self._changed:
            if database.is_damage(error) and not self._is_damaged:
                # Nothing more is written over it; `close` moves it out of the next run's way.
                self._is_damaged = True
                self._notices.append(
                    Phrase(
                        "Your saved data is damaged, and will be set aside in {folder}."
                        " Export it in Settings to keep what can be read.",
                        folder=str(self._path.parent),
                    )
                )
            elif not self._has_failed:
                why = error.strerror if isinstance(error, OSError) else str(error)
                self._notices.append(
                    Phrase("Nothing can be saved ({why}). You can still play.", why=why)
                )
            self._has_failed = True
