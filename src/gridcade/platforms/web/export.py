"""Writes the site to a folder, and never over files that are not its own."""

import json
from contextlib import suppress
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.core.files import write_whole
from gridcade.platforms.web.runtime import Files

#: Marks a folder as an export, and lists the files that the next one may replace.
INVENTORY = "gridcade-site.json"

_FORMAT = "gridcade-site"


def check_destination(folder: Path) -> None:
    """Raise `GridcadeError` unless `folder` is new, empty or an earlier export."""
    _earlier_files(folder)


def export_site(site: Files, folder: Path) -> None:
    """What someone added to an earlier export, such as `CNAME` or `.git`, stays."""
    earlier = _earlier_files(folder)
    try:
        # Listed before they are written, so that an export cut short can be run again.
        _write_inventory(folder, earlier | site.keys())
        write_files(site, folder)
        for name in earlier - site.keys():
            _remove(folder, name)
        _write_inventory(folder, set(site))
    except OSError as error:
        raise GridcadeError(
            "Cannot write to {folder}: {why}.", folder=folder, why=error.strerror
        ) from error


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


def _earlier_files(folder: Path) -> set[str]:
    try:
        if not folder.exists() or not any(folder.iterdir()):
            return set()
    except OSError as error:
        raise GridcadeError(
            "Cannot export to {folder}: {why}.", folder=folder, why=error.strerror
        ) from error
    with suppress(OSError, ValueError):
        match json.loads((folder / INVENTORY).read_bytes()):
            case {"format": kind, "files": list(names)} if kind == _FORMAT:
                return {name for name in names if _lies_in(folder, name)}
    raise GridcadeError(
        "{folder} holds other files and is not an earlier export, so it is left untouched."
        " Name a new or empty folder.",
        folder=folder,
    )


def _lies_in(folder: Path, name: object) -> bool:
    return isinstance(name, str) and folder.resolve() in (folder / name).resolve().parents


def _write_inventory(folder: Path, names: set[str]) -> None:
    inventory = json.dumps({"format": _FORMAT, "files": sorted(names)}, indent=2)
    write_files({INVENTORY: inventory.encode()}, folder)


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    path.unlink(missing_ok=True)
    # Its folder goes with the last file in it.
    with suppress(OSError):
        path.parent.rmdir()
