"""Reading what a command is given: a file, a share code or a link."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gridcade.core.errors import FormatError
from gridcade.core.files import read_bytes
from gridcade.core.formats import Document, FileFormat, Layout
from gridcade.core.game import AnyGame
from gridcade.core.recording import Recording

if TYPE_CHECKING:
    from gridcade.games.sharing.packing import Sent


def read_argument(
    argument: str,
    *,
    spare_seed: int | None = None,
    expected: FileFormat | None = None,
    is_quiet: bool = False,
) -> Document | AnyGame:
    """What a file, a code or a link holds, or the game that it deals.

    `spare_seed` is as for `game_from_code`, and `expected` as for `read_document`. Unless
    `is_quiet`, the file's warnings are printed.
    """
    if is_link(argument):
        return _as_document(read_link(argument, spare_seed))
    document = read_file(Path(argument), expected)
    if isinstance(document, Layout) and not is_quiet:
        print_warnings(document)
    return document


def is_link(argument: str) -> bool:
    """Whether it is a link or a code, be it right or wrong, rather than the name of a file."""
    from gridcade.games.documents import has_known_suffix
    from gridcade.games.sharing.messages import looks_shared

    return looks_shared(argument) and not (os.path.lexists(argument) or has_known_suffix(argument))


def read_link(argument: str, spare_seed: int | None = None) -> "Sent | AnyGame":
    from gridcade.games.documents import within_limit
    from gridcade.games.sharing.messages import find_shared
    from gridcade.games.sharing.packing import unpack

    found = find_shared(argument, spare_seed)
    return within_limit(unpack(found)) if isinstance(found, bytes) else found


def _as_document(found: "Sent | AnyGame") -> Document | AnyGame:
    from gridcade.games.creations import read_creation
    from gridcade.games.sharing.challenges import SentChallenge
    from gridcade.games.sharing.packing import SentCreation

    if isinstance(found, SentCreation):
        return read_creation(found.game, found.text)
    return found.recording if isinstance(found, SentChallenge) else found


def read_file(path: Path, expected: FileFormat | None = None) -> Document:
    from gridcade.games.documents import read_document

    content = read_bytes(path)
    try:
        return read_document(path.name, content, expected)
    except FormatError:
        from gridcade.player.backup_file import is_backup

        if is_backup(path.name, content):
            raise click.UsageError("This is a backup: use `gridcade data import`.") from None
        raise


def print_warnings(layout: Layout) -> None:
    for warning in layout.warnings:
        click.echo(f"Warning: {warning}", err=True)


def wrong_kind(found: Document | AnyGame, wanted: str) -> click.UsageError:
    if isinstance(found, Layout):
        what = f"a {found.game} {found.kind}"
    else:
        what = f"a {found.game} replay" if isinstance(found, Recording) else f"a {found.id} code"
    return click.UsageError(f"This is {what}, not {wanted}.")
