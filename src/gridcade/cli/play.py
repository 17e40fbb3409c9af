"""`gridcade play` and `gridcade open`."""

from functools import partial
from pathlib import Path

import click

from gridcade.cli.common import PerGame, bot_option, given_flags, language_option, open_window
from gridcade.cli.sources import is_link, read_argument
from gridcade.core.files import read_bytes
from gridcade.scenes import load_info


def _play_command(game_id: str) -> click.Command:
    @click.command(game_id, help=f"Play {load_info(game_id).title}.")
    @click.option("--seed", metavar="N", help="The same seed and options give the same game.")
    @bot_option(game_id)
    @language_option
    def command(bot: str | None, language: str | None, **flags: str | None) -> None:
        _play(game_id, given_flags(flags), bot, language)

    return command


def _play(game_id: str, flags: dict[str, str], bot: str | None, language: str | None) -> None:
    from gridcade.app import routes
    from gridcade.app.choices import game_from_flags
    from gridcade.simulation.players import choose_player, make_bot

    # Mistakes are reported before any window opens.
    game_from_flags(game_id, flags)
    bot_maker = partial(make_bot, game_id, choose_player(game_id, bot)) if bot else None
    open_window(language, routes.PlayFlags(game_id, flags, bot_maker))


play = PerGame("play", _play_command, "Go straight into a game.")


@click.command("open")
@click.argument("source", metavar="FILE|CODE")
@language_option
def open_file(source: str, language: str | None) -> None:
    """Open a file, a share code or a link.

    A board, maze or level is played, a replay is watched, and a position is analysed.
    """
    from gridcade.app import routes
    from gridcade.core.formats import Layout
    from gridcade.core.game import Game
    from gridcade.games.documents import check_playable
    from gridcade.player.player import fresh_seed

    found = read_argument(source, spare_seed=fresh_seed())
    if isinstance(found, Game):
        open_window(language, routes.PlayGame(found))
        return
    if not (isinstance(found, Layout) and found.kind == "position"):
        check_playable(found)
    # The window reads it again, for what a document leaves out: a name, a proof, a challenge.
    if is_link(source):
        open_window(language, routes.OpenLink(source))
    elif Path(source).is_file():
        open_window(language, routes.OpenFile(Path(source).name, read_bytes(source)))
    else:  # A pipe can be read only once.
        open_window(language, routes.OpenDocument(found))
