"""What a file can hold, and how a game describes a file format of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from gridcade.core.data import Data
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording


@dataclass(frozen=True)
class Layout:
    """A board, maze or level read from a file."""

    game: str
    kind: Literal["board", "maze", "level"]
    #: Its figures, for `gridcade inspect`.
    facts: Data
    #: How to play it; None if it cannot be played, and then `problems` says why.
    options: GameOptions | None
    #: It in the game's own text format, whether or not it can be played.
    text: str
    problems: tuple[Phrase, ...] = ()


Document = Layout | Recording


@dataclass(frozen=True)
class FileFormat:
    """Both functions raise `FormatError` for what they cannot handle, and nothing else."""

    suffix: str
    read: Callable[[bytes], Document]
    #: Takes a document of the format's own game. Of a replay, a layout's format keeps the start.
    write: Callable[[Document], bytes] | None = None
    holds_replay: bool = False
