"""The real window, in which a bot plays one round after another for ever."""

import sys
from itertools import count

from gridcade.app import routes
from gridcade.app.screens.play.result_dialog import ResultDialog
from gridcade.core.rng import Rng
from gridcade.games import load_kit
from gridcade.platforms.desktop.loop import run_window

_FLAGS = {
    "match3": lambda number: {"level": str(1 + number * 7 % 60)},
    "mines": lambda number: {"preset": "expert"},
    "chomp": lambda number: {"maze": "random"},
}


def soak() -> None:
    game_id, numbers = sys.argv[1], count()

    def next_round() -> routes.Route:
        flags = _FLAGS[game_id](next(numbers))
        return routes.PlayFlags(game_id, flags, lambda _seed: load_kit(game_id).make_bot(Rng(0)))

    ResultDialog.work = lambda dialog: dialog.go(next_round())
    run_window("en", next_round())
