"""The daily game: the same on every device that has the same local date."""

from datetime import date

from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.rng import Rng
from gridcade.games import load_kit
from gridcade.games.codes import SEED_LIMIT


def daily_game(game_id: str, day: date) -> AnyGame:
    return load_kit(game_id).game_type(*_options_and_seed(game_id, day))


def is_daily_game(game: AnyGame, day: date) -> bool:
    options, seed = _options_and_seed(game.id, day)
    return game.seed == seed and game.shared_options() == options


def _options_and_seed(game_id: str, day: date) -> tuple[GameOptions, int]:
    kit, rng = load_kit(game_id), Rng.for_purpose(f"daily {game_id}", day.toordinal())
    return kit.options_of_the_day(rng), rng.below(SEED_LIMIT)
