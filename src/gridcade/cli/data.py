"""`gridcade data`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from gridcade.cli.common import write_file
from gridcade.core.errors import GridcadeError
from gridcade.core.files import read_bytes
from gridcade.ui.platform import Store

_FILE = click.argument("file", type=click.Path(path_type=Path))


@click.group()
def data() -> None:
    """Move settings, progress and records between devices."""


@data.command("export")
@_FILE
def export_data(file: Path) -> None:
    """Write everything to FILE, which the browser version can import too."""
    from gridcade.app.storage.backup import export_backup

    with _open_store() as store:
        write_file(file, export_backup(store))
    click.echo(f"Exported to {file}.")


@data.command("import")
@_FILE
def import_data(file: Path) -> None:
    """Merge FILE into this device's data. Importing it again changes nothing."""
    from gridcade.app.storage.backup import MAX_BACKUP_BYTES, import_backup

    content = read_bytes(file, MAX_BACKUP_BYTES)
    with _open_store(must_save=True) as store:
        imported = import_backup(store, content)
    news = f"Imported. New games: {imported.games}."
    click.echo(news if imported.changes else "Nothing in this backup is new.")


@contextmanager
def _open_store(*, must_save: bool = False) -> Iterator[Store]:
    from gridcade.app.storage.versions import bring_up_to_date
    from gridcade.platforms.desktop.folders import data_folder
    from gridcade.platforms.desktop.store import SqliteStore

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
