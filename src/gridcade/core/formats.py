"""What a file can hold, and how a game describes a file format of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from gridcade.core.data import Data
from gridcade.core.errors import FormatError
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording


@dataclass(frozen=True)
class Layout:
    """A board, position, maze or level read from a file."""

    game: str
    kind: Literal["board", "position", "maze", "level"]
    #: Its figures, for `gridcade inspect`.
    facts: Data
    #: How to play it; None if it cannot be played, and then `problems` says why.
    options: GameOptions | None
    #: It in the game's own text format, whether or not it can be played.
    text: str
    problems: tuple[Phrase, ...] = ()
    #: What the file holds that was left out, or read as something else.
    warnings: tuple[Phrase, ...] = ()

    def refusal(self) -> FormatError:
        """The error to raise when someone tries to play it and it has no `options`."""
        return FormatError("This cannot be played: {why}", why=Phrase.joined(self.problems))


Document = Layout | Recording


class Likeness(IntEnum):
    """How much a text looks like a format."""

    NONE = 0
    POSSIBLE = 1
    LIKELY = 2
    CERTAIN = 3


@dataclass(frozen=True)
class FileFormat:
    """`read` and `write` raise `FormatError` for what they cannot handle, and nothing else."""

    suffix: str
    #: What to call such a file in a message, such as "a maze".
    name: Phrase
    read: Callable[[bytes], Document]
    #: Takes a document of the format's own game. Of a replay, a layout's format keeps the start.
    write: Callable[[Document], bytes] | None = None
    holds_replay: bool = False
    #: Lets a text format be known by the start of a file whose name does not tell.
    likeness: Callable[[str], Likeness] | None = None
    #: The same for a binary format: the bytes that its files begin with, if they have any.
    signature: bytes = b""
