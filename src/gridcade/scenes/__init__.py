"""How each game looks and sounds, and which action a gesture means."""

from typing import TYPE_CHECKING

from gridcade.games import load_part
from gridcade.scenes.info import GameInfo

if TYPE_CHECKING:
    from gridcade.scenes.presenter import AnyPresenter


def load_info(game_id: str) -> GameInfo:
    info: GameInfo = load_part(game_id, f"gridcade.scenes.{game_id}.info").INFO
    return info


def load_presenter(game_id: str) -> "AnyPresenter":
    """Imported on first use, with the game's rules, so that the home screen opens fast."""
    presenter: AnyPresenter = load_part(game_id, f"gridcade.scenes.{game_id}.presenter").PRESENTER
    return presenter
