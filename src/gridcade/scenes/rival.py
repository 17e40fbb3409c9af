"""How a game shows a challenger's progress beside the player's."""

from typing import Any, Generic

from gridcade.games import load_part
from gridcade.games.sharing.challenges import Challenge
from gridcade.scenes.context import GameT
from gridcade.scenes.scene import AnyScene
from gridcade.ui.context import Ui
from gridcade.ui.translation import _

#: The challenger's, wherever they are shown. No game's accent is near it.
RIVAL_COLOR = "#b79cff"


class RivalLook(Generic[GameT]):
    """Compares scores. A game may show more with a subclass, as `rival.RIVAL_LOOK`."""

    def progress(self, game: GameT) -> float | None:
        """How near the game is to a win, from 0 to 1. None if only its score can tell."""
        return None

    def figure(self, game: GameT) -> str:
        """What stands at the end of its bar. It must give away nothing of the board."""
        return f"{game.score:,}"

    def draw_runner(self, ui: Ui, scene: AnyScene, rival: GameT) -> None:
        """Draw the challenger on the player's board."""


def name_of(challenge: Challenge) -> str:
    return challenge.name or _("Friend")


def load_rival_look(game_id: str) -> RivalLook[Any]:
    return getattr(
        load_part(game_id, f"gridcade.scenes.{game_id}.rival"), "RIVAL_LOOK", RivalLook()
    )
