"""How each game looks and sounds, and which action a gesture means."""

from functools import cache
from importlib import import_module

from gridcade.scenes.cover import Cover
from gridcade.scenes.presenter import AnyPresenter


def load_cover(game_id: str) -> Cover:
    cover: Cover = import_module(f"gridcade.scenes.{game_id}.cover").COVER
    return cover


@cache
def load_presenter(game_id: str) -> AnyPresenter:
    """Imported on first use, with the game's rules, so that the home screen opens fast."""
    presenter: AnyPresenter = import_module(f"gridcade.scenes.{game_id}.presenter").PRESENTER
    return presenter
