"""Games and results for tests of the code that all games share."""

from itertools import count

from gridcade.core.bots import take_turn
from gridcade.core.data import checked
from gridcade.core.rng import Rng
from gridcade.games import load_kit
from gridcade.player.records import Records
from gridcade.player.result import Result
from gridcade.scenes import load_info

_numbers = count()


def played(game_id, turns=10_000, seed=3, bot=None, **options):
    kit = load_kit(game_id)
    game = kit.game_type(kit.game_type.options_type(**options), seed)
    player = kit.make_bot(Rng(seed), bot)
    for _ in range(turns):
        if game.is_over:
            break
        take_turn(game, player)
    return game


def result(game="match3", **changes):
    """Each is later than the one before."""
    usual = {
        "id": f"{1_790_000_000_000 + next(_numbers)}-test",
        "game": game,
        "mode": "classic",
        "preset": "usual",
        "outcome": "won",
        "score": 100,
        "time_ms": 5000,
        "is_assisted": False,
        "is_autoplayed": False,
        "daily": "",
        "figures": {},
    }
    return checked(usual | changes, Result)


def records_of(store, game_id):
    return Records(store, game_id, load_info(game_id).ranking)


def keep(store, recording, **changes):
    kept = result(recording.game, **changes)
    records_of(store, recording.game).add(kept, recording, {})
    return kept
