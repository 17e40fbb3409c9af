"""`gridcade play` and `gridcade open`."""

import secrets

import click

from gridcade.cli.common import PerGame, bot_option, given_flags, language_option, read_argument
from gridcade.scenes import load_cover


def _play_command(game_id: str) -> click.Command:
    @click.command(game_id, help=f"Play {load_cover(game_id).title}.")
    @click.option("--seed", metavar="N", help="The same seed and options give the same game.")
    @bot_option(game_id)
    @language_option
    def command(bot: str | None, language: str | None, **flags: str | None) -> None:
        _play(game_id, given_flags(flags), bot, language)

    return command


def _play(game_id: str, flags: dict[str, str], bot: str | None, language: str | None) -> None:
    from gridcade.app import launch
    from gridcade.app.shell import Shell
    from gridcade.platforms.desktop.loop import run_window
    from gridcade.simulation.players import choose_player, make_bot

    # Mistakes are reported before any window opens.
    launch.parse_flags(game_id, flags)
    player = choose_player(game_id, bot) if bot else None

    def begin(shell: Shell) -> None:
        screen = launch.play_with_flags(shell, game_id, flags)
        if player is not None:
            screen.watch(make_bot(game_id, player, screen.round.game.seed))

    run_window(language, begin)


play = PerGame("play", _play_command, "Go straight into a game.")


@click.command("open")
@click.argument("source", metavar="FILE|CODE")
@language_option
def open_file(source: str, language: str | None) -> None:
    """Play a board, maze, level, share code or link, or watch a replay."""
    from gridcade.app import launch
    from gridcade.app.storage.rounds import RoundState
    from gridcade.core.game import Game
    from gridcade.games.codes import SEED_LIMIT
    from gridcade.games.documents import check_playable
    from gridcade.platforms.desktop.loop import run_window

    found = read_argument(source, spare_seed=secrets.randbelow(SEED_LIMIT))
    if isinstance(found, Game):
        run_window(language, lambda shell: launch.play(shell, RoundState(found)))
    else:
        check_playable(found)
        run_window(language, lambda shell: launch.open_document(shell, found))
