"""`gridcade edit`."""

import os
from pathlib import Path

import click

from gridcade.cli.common import language_option, open_window
from gridcade.cli.sources import read_argument
from gridcade.core.files import read_bytes
from gridcade.games import game_ids


@click.command()
@click.argument("game_id", metavar="GAME", type=click.Choice(game_ids()))
@click.argument("source", metavar="[FILE|CODE]", required=False)
@language_option
def edit(game_id: str, source: str | None, language: str | None) -> None:
    """Make a level, mine field or maze.

    Start from a file, a code or a link, or from one of ours. What you make is kept on your shelf,
    and the file itself is never changed.
    """
    from gridcade.app import routes
    from gridcade.app.edit_sources import editing, editing_file, workshop_of
    from gridcade.player.player import fresh_seed

    workshop_of(game_id)
    if source is None:
        route = routes.Edit(game_id)
    elif os.path.lexists(source):
        route = editing_file(game_id, Path(source).name, read_bytes(source))
    else:
        route = editing(game_id, read_argument(source, spare_seed=fresh_seed()))
    open_window(language, route)
