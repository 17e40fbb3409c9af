"""`gridcade play` and `gridcade open`."""

from pathlib import Path

import click

from gridcade.cli.common import PerGame, given_flags, language_option
from gridcade.scenes import load_cover


def _play_command(game_id: str) -> click.Command:
    @click.command(game_id, help=f"Play {load_cover(game_id).title}.")
    @click.option("--seed", metavar="N", help="The same seed and options give the same game.")
    @language_option
    def command(language: str | None, **flags: str | None) -> None:
        from gridcade.app import launch
        from gridcade.platforms.desktop.loop import run_window

        given = given_flags(flags)
        launch.parse_flags(game_id, given)  # A mistake is reported before any window opens.
        run_window(language, lambda shell: launch.play_with_flags(shell, game_id, given))

    return command


play = PerGame("play", _play_command, "Go straight into a game.")


@click.command("open")
@click.argument("file", type=click.Path(path_type=Path))
@language_option
def open_file(file: Path, language: str | None) -> None:
    """Play a board, maze or level, or watch a replay."""
    from gridcade.app import launch
    from gridcade.core.files import read_bytes
    from gridcade.games.documents import check_playable, read_document
    from gridcade.platforms.desktop.loop import run_window

    document = read_document(file.name, read_bytes(file))
    check_playable(document)
    run_window(language, lambda shell: launch.open_document(shell, document))
