"""A level, maze or mine field of someone's own making. It is held as the text of its file."""

from functools import lru_cache

from gridcade.core.errors import FormatError
from gridcade.core.formats import FileFormat, Layout
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.games import load_kit


def own_format(game_id: str) -> FileFormat:
    """The format that a game's creations are kept in: its first writable one that is no replay."""
    for each in load_kit(game_id).formats:
        if each.write and not each.holds_replay:
            return each
    raise FormatError("This game has no boards of one's own.")


@lru_cache(maxsize=16)
def read_creation(game_id: str, text: str) -> Layout:
    layout = own_format(game_id).read(text.encode(errors="replace"))
    assert isinstance(layout, Layout)
    return layout


def options_for(game_id: str, text: str) -> GameOptions:
    """The options that play this text. Raises `FormatError`, with the cause, if none do."""
    layout = read_creation(game_id, text)
    if layout.options is None:
        raise layout.refusal()
    return layout.options


def text_of(game: AnyGame) -> str:
    """The level, first maze or mine field on which `game` is played."""
    write = own_format(game.id).write
    assert write is not None
    return write(game.record()).decode()
