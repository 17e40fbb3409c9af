"""The rules of each game, with its bots and file formats. Nothing here needs a screen."""

import os
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from gridcade.core.errors import FormatError, GridcadeError, IllegalActionError, OptionError
from gridcade.core.files import read_bytes
from gridcade.core.game import AnyGame
from gridcade.core.judge import AnyJudge, Moment, Verdict
from gridcade.core.kit import Kit
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.core.playback import play_through
from gridcade.core.recording import Outcome, Recording
from gridcade.core.review import Review, Reviewer
from gridcade.core.rng import Rng
from gridcade.core.work import finish

__all__ = [
    "GAME_IDS",
    "FormatError",
    "GridcadeError",
    "IllegalActionError",
    "Moment",
    "OptionError",
    "Outcome",
    "Recording",
    "Review",
    "Rng",
    "Verdict",
    "finish",
    "play_through",
    "review",
]

#: Our own games. Each has a package of this name here and in `gridcade.scenes`.
GAME_IDS = ("match3", "mines", "chomp")
#: The environment variable that lists more games: Python files, each named after its game's id.
MORE_GAMES = "GRIDCADE_GAMES"


def game_ids() -> tuple[str, ...]:
    return (*GAME_IDS, *_files_of_more_games())


def load_kit(game_id: str) -> Kit:
    """A game's kit, imported on first use so that the home screen opens without the rules."""
    kit: Kit = load_part(game_id, f"gridcade.games.{game_id}.kit").KIT
    return kit


def game_at_start(recording: Recording) -> AnyGame:
    """The game as it was dealt, under the recording's own rules."""
    game: AnyGame = load_kit(recording.game).game_type.at_start_of(recording)
    return game


def load_part(game_id: str, module_name: str) -> ModuleType:
    """That module of one of our games, or the one file of another."""
    if game_id in GAME_IDS:
        return import_module(module_name)
    check_choice(Phrase("game"), game_id, game_ids())
    return _load_file(_files_of_more_games()[game_id])


def _files_of_more_games() -> dict[str, Path]:
    paths = map(Path, filter(None, os.environ.get(MORE_GAMES, "").split(os.pathsep)))
    return {path.stem: path for path in paths if path.stem not in GAME_IDS}


@cache
def _load_file(path: Path) -> ModuleType:
    module = ModuleType(f"gridcade_game_{path.stem}")
    sys.modules[module.__name__] = module
    exec(compile(read_bytes(path), path, "exec"), vars(module))
    return module


def make_judge(game_id: str) -> AnyJudge:
    if (judge := load_kit(game_id).judge) is None:
        raise FormatError("This game has no review.")
    return judge()


def start_review(recording: Recording) -> Reviewer:
    game = game_at_start(recording)
    if not game.is_reviewable:
        raise FormatError("{why}", why=game.why_no_review)
    return Reviewer(game, recording, make_judge(recording.game))


def review(recording: Recording) -> Review:
    """Judge each decision of a game, finished or not, by what the player could see."""
    return finish(start_review(recording).run())
