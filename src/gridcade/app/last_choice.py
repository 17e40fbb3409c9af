"""The mode that Play starts. Home asks too, so this loads no game."""

from collections.abc import Collection

from gridcade.core.data import Data


def choices_key(game_id: str) -> str:
    """The setting that holds the last options of each mode, the latest mode last."""
    return f"{game_id}.choices"


def last_mode(chosen: Data, modes: Collection[str]) -> str:
    """If none of `modes` has been chosen yet, the first."""
    return next((each for each in reversed(chosen) if each in modes), next(iter(modes)))
