"""The store as one SQLite table, shared safely by any number of windows."""

import sqlite3
import threading
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from gridcade.core.data import to_json
from gridcade.core.phrase import Phrase
from gridcade.ui.platform import Store

FILE_NAME = "gridcade.sqlite3"

_LOCK_WAIT_S = 10
_RETRY_S = 5
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LAST_CHARACTER = "\U0010ffff"
_IN_PREFIX = "FROM entries WHERE key >= ? AND key < ?"


class SqliteStore(Store):
    """A thread does the writing, so no frame waits for the disk or for another window.

    Until a change is on disk it is held in `_unsaved`, where reads find it. So when the disk
    refuses, play simply goes on from memory, and the write is tried again later.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._notices: list[Phrase] = []
        self._unsaved: dict[str, str | None] = {}
        self._changed = threading.Condition()
        self._is_closing = False
        self._has_failed = False
        self._is_damaged = False
        self._reader = self._open()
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
        saved = {key for (key,) in self._query(query, prefix, prefix + _LAST_CHARACTER, limit)}
        found = sorted(key for key in saved | unsaved.keys() if unsaved.get(key, "") is not None)
        return found if last is None else found[-last:]

    def count(self, prefix: str) -> int:
        unsaved = self._unsaved_under(prefix)
        query = f"SELECT count(*) {_IN_PREFIX} AND key NOT IN (SELECT value FROM json_each(?))"
        rows = self._query(query, prefix, prefix + _LAST_CHARACTER, to_json(list(unsaved)))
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
            self._set_aside()

    # Reading

    def _unsaved_under(self, prefix: str) -> dict[str, str | None]:
        with self._changed:
            return {key: value for key, value in self._unsaved.items() if key.startswith(prefix)}

    def _query(self, query: str, *values: object) -> list[Any]:
        if self._reader is None:
            return []
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._report(error)
            return []

    # Opening

    def _open(self) -> sqlite3.Connection | None:
        try:
            try:
                return self._connect()
            except sqlite3.Error as error:
                if not (_is_damage(error) and self._set_aside()):
                    raise
                return self._connect()
        except (OSError, sqlite3.Error) as error:
            self._report(error)
            return self._connect_read_only()

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self._path, timeout=_LOCK_WAIT_S)
        try:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                _create_table(connection)
            connection.execute("SELECT value FROM entries ORDER BY key LIMIT 1").fetchone()
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _connect_read_only(self) -> sqlite3.Connection | None:
        # A write-ahead log needs a writable folder even for reading, unless the file is immutable.
        with suppress(sqlite3.Error):
            return sqlite3.connect(f"{self._path.absolute().as_uri()}?immutable=1", uri=True)
        return None

    def _set_aside(self) -> bool:
        aside = self._path.with_name(f"damaged-{time.time_ns()}.sqlite3")
        try:
            for ending in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{ending}").rename(f"{aside}{ending}")
        except OSError:
            return False
        self._notices.append(
            Phrase("Your saved data was damaged. It is set aside as {path}.", path=str(aside))
        )
        return True

    # Writing

    def _keep_writing(self) -> None:
        connection = None
        while batch := self._next_batch():
            try:
                connection = connection or self._connect()
                if not self._is_damaged:
                    _commit(connection, batch)
            except (OSError, sqlite3.Error) as error:
                self._report(error)
                is_saved = False
            else:
                is_saved = not self._is_damaged
            if not self._settle(batch, is_saved):
                break
        if connection is not None:
            connection.close()

    def _next_batch(self) -> dict[str, str | None]:
        with self._changed:
            self._changed.wait_for(lambda: self._unsaved or self._is_closing)
            return dict(self._unsaved)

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
            if _is_damage(error) and not self._is_damaged:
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


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def _create_table(connection: sqlite3.Connection) -> None:
    # Fails at once if another window is doing the same, and then that one's setting holds.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute(
        "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
    )


def _commit(connection: sqlite3.Connection, batch: Mapping[str, str | None]) -> None:
    with connection, closing(connection.cursor()) as cursor:
        cursor.execute("BEGIN IMMEDIATE")
        for key, value in batch.items():
            if value is None:
                cursor.execute("DELETE FROM entries WHERE key = ?", (key,))
            else:
                cursor.execute("REPLACE INTO entries VALUES (?, ?)", (key, value))
