"""Who plays: one of a game's own bots, a function in a user's file, or any function."""

import pickle
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from gridcade.core.bots import AnyBot, decide
from gridcade.core.errors import BotError, OptionError
from gridcade.core.files import decode_text, read_bytes
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games import load_kit
from gridcade.simulation.faults import Fault, fault_of

#: The bot in a file, unless another name is given.
USUAL_NAME = "play"

_MODULE_NAME = "gridcade_user_bot"


class MissingBotError(OptionError):
    """The file ran, and has no bot of the name given."""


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
                "{path} failed as it loaded: {why}", path=self.path, why=str(fault_of(error))
            ) from error
        bot: AnyBot | None = getattr(module, self.name, None)
        if not callable(bot):
            why = Phrase("{path} has no function “{name}”.", path=self.path, name=self.name)
            raise MissingBotError("{why}", why=why)
        return bot


@dataclass(frozen=True)
class Pickled:
    """A function or a class on its way to another process, where each game gets a fresh copy."""

    content: bytes

    def load(self) -> AnyBot:
        bot: AnyBot = pickle.loads(self.content)
        return bot


Player = str | BotFile | Pickled | AnyBot


def choose_player(game_id: str, bot: str | AnyBot | None) -> Player:
    """Check the choice now, so that a mistake is reported once and not by every game."""
    player = name_player(game_id, bot)
    if isinstance(player, BotFile):
        player.load()
    return player


def name_player(game_id: str, bot: str | AnyBot | None) -> Player:
    """As `choose_player`, but none of the user's code runs."""
    names = list(load_kit(game_id).bots)
    if not isinstance(bot, str) or bot in names:
        return bot or names[0]
    if bot.lower().endswith(".py"):
        bot = f"{bot}:{USUAL_NAME}"
    if not bot.rpartition(":")[2].isidentifier() or ":" not in bot:
        raise OptionError(
            "The bot must be {names} or FILE.py:NAME, not “{bot}”.", names=", ".join(names), bot=bot
        )
    return BotFile.read(bot)


def make_bot(game_id: str, player: Player, seed: int) -> AnyBot:
    """The bot for one game. A user's bot that fails raises `BotError`."""
    found = find_bot(game_id, player, seed)
    if isinstance(player, str):
        return found
    with _blaming_bot(seed):
        bot = start_bot(found)

    def blamed(observation: object) -> Work[Any]:
        with _blaming_bot(seed):
            return (yield from decide(bot, observation))

    return blamed


def find_bot(game_id: str, player: Player, seed: int) -> AnyBot:
    """A bot or its class. Its random numbers follow from the seed, apart from the game's."""
    rng = Rng.for_purpose("bot", seed)
    if isinstance(player, str):
        return load_kit(game_id).bots[player](rng)
    random.seed(rng.next64())
    found = player.load() if isinstance(player, BotFile | Pickled) else player
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(rng.below(1 << 32))
    return found


def start_bot(found: Any) -> AnyBot:
    bot: AnyBot = found() if isinstance(found, type) else found
    return bot


@contextmanager
def _blaming_bot(seed: int) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise bot_failed(seed, fault_of(error)) from error


def bot_failed(seed: int, fault: Fault) -> BotError:
    return BotError("The bot failed on seed {seed}: {why}", seed=seed, why=str(fault))
