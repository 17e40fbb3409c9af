"""The SQLite file: one table of keys and values."""

import sqlite3
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

FILE_NAME = "gridcade.sqlite3"

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def connect(path: Path, lock_wait_s: float) -> sqlite3.Connection:
    """Open the file, making it if need be. One that has its table is not written to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=lock_wait_s)
    try:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'entries'").fetchone():
            _create_table(connection)
        connection.execute("SELECT value FROM entries ORDER BY key LIMIT 1").fetchone()
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_frozen(path: Path) -> sqlite3.Connection | None:
    """Read the file as it is now. Any other way needs a writable folder for the log."""
    with suppress(sqlite3.Error):
        return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)
    return None


def commit(connection: sqlite3.Connection, changes: Mapping[str, str | None]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for key, value in changes.items():
            if value is None:
                connection.execute("DELETE FROM entries WHERE key = ?", (key,))
            else:
                # SQLite refuses half a surrogate pair, which JSON reads back from its escape.
                text = value.encode(errors="backslashreplace").decode()
                connection.execute("REPLACE INTO entries VALUES (?, ?)", (key, text))


def set_aside(path: Path) -> Path:
    aside = path.with_name(f"damaged-{time.time_ns()}.sqlite3")
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def _create_table(connection: sqlite3.Connection) -> None:
    # Fails at once if another window is doing the same, and then that one's setting holds.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute(
        "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
    )
