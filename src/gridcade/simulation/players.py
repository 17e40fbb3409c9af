"""Who plays: one of a game's own bots, a function in a user's file, or any function."""

import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from gridcade.core.bots import AnyBot, decide
from gridcade.core.errors import BotError, OptionError
from gridcade.core.files import decode_text, read_bytes
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games import load_kit

_MODULE_NAME = "gridcade_user_bot"
_PACKAGE_FOLDER = Path(__file__).parents[1]


@dataclass(frozen=True)
class BotFile:
    """Carries its source, so that a worker on another machine needs no copy of the file."""

    path: str
    name: str
    source: str

    @classmethod
    def read(cls, spec: str) -> Self:
        path, _colon, name = spec.rpartition(":")
        return cls(path, name, decode_text(read_bytes(path)))

    def load(self) -> AnyBot:
        """Run the file afresh, so that nothing it remembers leaks from one game into the next."""
        module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
        module.__file__ = self.path
        if (folder := str(Path(self.path).resolve().parent)) not in sys.path:
            sys.path.append(folder)
        try:
            exec(compile(self.source, self.path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise OptionError(
                "{path} failed as it loaded: {why}", path=self.path, why=_describe(error)
            ) from error
        bot: AnyBot | None = getattr(module, self.name, None)
        if not callable(bot):
            raise OptionError("{path} has no function “{name}”.", path=self.path, name=self.name)
        return bot


Player = str | BotFile | AnyBot


def choose_player(game_id: str, bot: str | AnyBot | None) -> Player:
    """Check the choice now, so that a mistake is reported once and not by every game."""
    names = list(load_kit(game_id).bots)
    if not isinstance(bot, str) or bot in names:
        return bot or names[0]
    if not bot.rpartition(":")[2].isidentifier() or ":" not in bot:
        raise OptionError(
            "The bot must be {names} or FILE.py:NAME, not “{bot}”.", names=", ".join(names), bot=bot
        )
    file = BotFile.read(bot)
    file.load()
    return file


def make_bot(game_id: str, player: Player, seed: int) -> AnyBot:
    """The bot for one game. Its chance depends on the seed, but cannot foretell the game's."""
    rng = Rng.for_purpose("bot", seed)
    if isinstance(player, str):
        return load_kit(game_id).bots[player](rng)
    random.seed(rng.next64())
    found: Any = player.load() if isinstance(player, BotFile) else player
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(rng.below(1 << 32))
    with _blaming_bot(seed):
        bot: AnyBot = found() if isinstance(found, type) else found

    def blamed(observation: object) -> Work[Any]:
        with _blaming_bot(seed):
            return (yield from decide(bot, observation))

    return blamed


@contextmanager
def _blaming_bot(seed: int) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise BotError(
            "The bot failed on seed {seed}: {why}", seed=seed, why=_describe(error)
        ) from error


def _describe(error: BaseException) -> str:
    """The exception, with the last line of the user's own code that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if _PACKAGE_FOLDER not in Path(frame.filename).parents]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
