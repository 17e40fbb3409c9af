"""The bots of a comparison, from the names, files, folders and functions that stand for them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from gridcade.core.bots import AnyBot
from gridcade.core.errors import FormatError, OptionError
from gridcade.games import load_kit
from gridcade.simulation.players import USUAL_NAME, BotFile, Player, name_player

BotChoice = str | PathLike[str] | AnyBot


class Entry(NamedTuple):
    name: str
    player: Player
    #: In a folder, a file with no bot forfeits its games. Named alone, it is a user's slip.
    is_from_folder: bool = False


def enter(game_id: str, bots: Iterable[BotChoice] | Mapping[str, BotChoice]) -> list[Entry]:
    """The bots that the choices stand for, each under a name of its own."""
    choices = [bots] if isinstance(bots, str | PathLike) else bots
    if isinstance(choices, Mapping):
        entries = [
            each._replace(name=f"{name}/{each.name}" if each.is_from_folder else name)
            for name, choice in choices.items()
            for each in _entries_of(game_id, choice)
        ]
    else:
        entries = [each for choice in choices for each in _entries_of(game_id, choice)]
    if not entries:
        raise OptionError("Name the bots to compare.")
    counts: Counter[str] = Counter()
    for index, entry in enumerate(entries):
        counts[entry.name] += 1
        if counts[entry.name] > 1:
            entries[index] = entry._replace(name=f"{entry.name} ({counts[entry.name]})")
    return entries


def _entries_of(game_id: str, choice: BotChoice) -> list[Entry]:
    if not isinstance(choice, str | PathLike):
        return [Entry(getattr(choice, "__name__", type(choice).__name__), choice)]
    text = fspath(choice)
    if text in load_kit(game_id).bots:
        return [Entry(text, text)]
    path, colon, name = text.rpartition(":")
    if not (colon and name.isidentifier()):
        path, name = text, USUAL_NAME
    if path and Path(path).is_dir():
        return _entries_in(Path(path), name)
    return [Entry(text, name_player(game_id, text))]


def _entries_in(folder: Path, name: str) -> list[Entry]:
    """A file whose name starts with "_" is a module for the others to import."""
    files = sorted(each for each in folder.glob("*.[pP][yY]") if each.is_file())
    files = [each for each in files if not each.name.startswith(("_", "."))]
    if not files:
        raise OptionError("The folder {path} holds no .py file.", path=folder)
    return [Entry(each.name, _handed_in(each, name), is_from_folder=True) for each in files]


def _handed_in(file: Path, name: str) -> BotFile:
    """One file that cannot be read must not stop the others, so it fails as it is loaded."""
    try:
        return BotFile.read(f"{file}:{name}")
    except FormatError as error:
        return BotFile(str(file), name, f"raise OSError({str(error)!r})")
