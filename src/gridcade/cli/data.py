"""`gridcade data`."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from gridcade.cli.common import is_same_file, write_file
from gridcade.core.errors import GridcadeError
from gridcade.core.files import printable, read_bytes
from gridcade.core.work import finish
from gridcade.player.store import MemoryStore, Store

_FILE = click.argument("file", type=click.Path(path_type=Path))


@click.group()
def data() -> None:
    """Move settings, progress and records between devices."""


@data.command("export")
@_FILE
def export_data(file: Path) -> None:
    """Write everything to FILE, which the browser version can import too."""
    from gridcade.platforms.desktop.database import FILE_NAME
    from gridcade.platforms.desktop.folders import data_folder
    from gridcade.player.backup import export_backup, warning_of

    stored = data_folder() / FILE_NAME
    set_aside = list(data_folder().glob("damaged-*"))
    own_files = [Path(f"{stored}{ending}") for ending in ("", "-wal", "-shm")] + set_aside
    if any(is_same_file(file, each) for each in own_files):
        raise GridcadeError("{file} is Gridcade's own store. Export to another name.", file=file)
    _check_intact(stored)
    left_out: list[str] = []
    with _open_store() as store:
        backup = finish(export_backup(store, left_out.append))
    if set_aside and file.exists() and backup == finish(export_backup(MemoryStore())):
        raise GridcadeError(
            "Your saved data was damaged and set aside, so there is nothing to write over {file}."
            " If that is a backup, `gridcade data import` restores it.",
            file=file,
        )
    write_file(file, backup)
    click.echo(f"Exported to {file}.")
    if left_out:
        click.echo(warning_of(left_out), err=True)


@data.command("import")
@_FILE
def import_data(file: Path) -> None:
    """Merge FILE into this device's data. Importing it again changes nothing."""
    from gridcade.player.backup import import_backup
    from gridcade.player.backup_file import MAX_BACKUP_BYTES

    content = read_bytes(file, MAX_BACKUP_BYTES)
    with _open_store(must_save=True) as store:
        imported = finish(import_backup(store, content))
    click.echo(imported.news)


def _check_intact(stored: Path) -> None:
    """Opening a damaged store sets it aside and starts afresh, so look before opening it."""
    if not stored.exists():
        return
    # Without a log to read, no file need be made, so this works in a read-only folder too.
    mode = "mode=ro" if Path(f"{stored}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{stored.absolute().as_uri()}?{mode}", uri=True)) as database:
            database.execute("SELECT count(*) FROM entries")
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except (sqlite3.Error, UnicodeError) as error:
        verdict = str(error)
    if verdict != "ok":
        raise GridcadeError(
            "The saved data in {path} is damaged or cannot be read ({why}). Nothing was exported.",
            path=stored,
            why=printable(verdict.rpartition("\n")[2]),
        )


@contextmanager
def _open_store(*, must_save: bool = False) -> Iterator[Store]:
    from gridcade.platforms.desktop.folders import data_folder
    from gridcade.platforms.desktop.store import SqliteStore
    from gridcade.player.versions import bring_up_to_date

    with closing(SqliteStore(data_folder())) as store:
        bring_up_to_date(store)
        yield store
        if not store.flush() and must_save:
            raise GridcadeError(
                "Cannot save in {folder}: {why}",
                folder=data_folder(),
                why=" ".join(map(str, store.take_notices())),
            )
        for notice in store.take_notices():
            click.echo(notice, err=True)
