"""Where the player's files go."""

import os
from itertools import count
from pathlib import Path

import platformdirs

from gridcade.core.files import write_whole


def data_folder() -> Path:
    override = os.environ.get("GRIDCADE_HOME")
    return Path(override) if override else platformdirs.user_data_path("Gridcade", appauthor=False)


def export_folder() -> Path:
    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() and "GRIDCADE_HOME" not in os.environ else data_folder()


def write_new_file(folder: Path, name: str, content: bytes) -> Path:
    """Write under `name`, or under a numbered name if that is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    wanted = folder / name
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    path = wanted
    while path.exists():
        path = next(numbered)
    write_whole(path, content)
    return path
