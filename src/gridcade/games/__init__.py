"""The rules of each game, with its bots and file formats. Nothing here needs a screen."""

from importlib import import_module

from gridcade.core.errors import FormatError, GridcadeError, IllegalActionError, OptionError
from gridcade.core.judge import Moment, Verdict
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

#: The list of games. Each has a package of this name here and in `gridcade.scenes`.
GAME_IDS = ("match3", "mines", "chomp")


def load_kit(game_id: str) -> Kit:
    """A game's kit, imported on first use so that the home screen opens without the rules."""
    check_choice(Phrase("game"), game_id, GAME_IDS)
    kit: Kit = import_module(f"gridcade.games.{game_id}.kit").KIT
    return kit


def start_review(recording: Recording) -> Reviewer:
    kit = load_kit(recording.game)
    if kit.judge is None:
        raise FormatError("This game has no review.")
    return Reviewer(kit.game_type.at_start_of(recording), recording, kit.judge())


def review(recording: Recording) -> Review:
    """Judge each decision of a game, finished or not, by what the player could see."""
    return finish(start_review(recording).run())
