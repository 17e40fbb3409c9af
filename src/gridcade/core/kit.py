"""What a game hands to the code that is written once for all games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from gridcade.core.bots import AnyBot
from gridcade.core.data import Data
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng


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


@dataclass(frozen=True)
class Kit:
    """Each game's package has one, as `kit.KIT`."""

    game_type: type[AnyGame]
    #: Makers of bots by name, the default first. A maker takes the bot's own generator.
    bots: Mapping[str, Callable[[Rng], AnyBot]]
    formats: tuple[FileFormat, ...]
    #: The options of a daily challenge, chosen with that day's generator.
    daily_options: Callable[[Rng], GameOptions]
    #: `simulate` stops a game that is still going at this time on the game's clock.
    simulation_cap_ms: int
    #: Extra figures that `simulate` reports, from the score, `won` and `facts()` of each game.
    summarise: Callable[[list[Data]], Data] | None = None

    def make_bot(self, rng: Rng, name: str | None = None) -> AnyBot:
        """The bot of that name, or else the default one."""
        return self.bots[name or next(iter(self.bots))](rng)
