"""The real window, in which a bot plays one round after another for ever."""

import sys
from itertools import count

from gridcade.app import launch
from gridcade.app.play.play_screen import PlayScreen
from gridcade.app.shell import Shell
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

    def next_round(shell: Shell) -> None:
        screen = launch.play_with_flags(shell, game_id, _FLAGS[game_id](next(numbers)))
        screen.watch(load_kit(game_id).make_bot(Rng(0)))

    # Several of these windows run at once, and only one can have the focus.
    PlayScreen.lose_focus = lambda screen: None
    PlayScreen.show_result = lambda screen: next_round(screen.shell)
    run_window("en", next_round)
