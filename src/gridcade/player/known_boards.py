"""The boards that were helped with, finished or watched on this device. They set no best."""

import hashlib

from gridcade.core.game import AnyGame
from gridcade.games.codes import code_of
from gridcade.player.store import Changes, Store

KNOWN_PREFIX = "known/"
#: Gridcade 1.0 marked a finished board by its share code.
ENDED_PREFIX = "ended/"


def is_known(store: Store, game: AnyGame) -> bool:
    return game.is_known_board or is_marked_known(store, game)


def is_marked_known(store: Store, game: AnyGame) -> bool:
    marks = _key(game), f"{ENDED_PREFIX}{game.id}/{_digest(code_of(game))}"
    return any(store.get(mark) is not None for mark in marks)


def marking_known(game: AnyGame) -> Changes:
    return {_key(game): "true"}


def has_attempted_daily(store: Store, game_id: str, day: str) -> bool:
    return store.get(f"{KNOWN_PREFIX}{game_id}/{day}") is not None


def marking_daily_attempted(game_id: str, day: str) -> Changes:
    return {f"{KNOWN_PREFIX}{game_id}/{day}": "true"}


def _key(game: AnyGame) -> str:
    """Options that only change the handling, or the cell to start from, make no new board."""
    options = game.options
    return f"{KNOWN_PREFIX}{game.id}/{_digest(f'{options.mode} {options.preset_key} {game.seed}')}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
