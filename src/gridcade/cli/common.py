"""Options that several commands take."""

from collections.abc import Callable, Mapping
from pathlib import Path

import click

from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.files import read_bytes, write_whole
from gridcade.core.formats import Document
from gridcade.games import GAME_IDS, load_kit


def _inherit_language(context: click.Context, _option: object, value: str | None) -> str | None:
    return value or context.find_root().params.get("language")


language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh"]),
    callback=_inherit_language,
    help="The language, in place of the saved or the system's one.",
)


def bot_option(game_id: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    choices = "|".join((*load_kit(game_id).bots, "FILE.py:NAME"))
    return click.option("--bot", metavar=choices, help="Who plays: a bot of ours, or your own.")


class PerGame(click.Group):
    """A command whose first argument is a game, which decides what other options it has.

    `make` gives the command for a game id. The game's own flags are added to it, and reach its
    callback among the keyword arguments, as text; `given_flags` collects them.
    """

    def __init__(self, name: str, make: Callable[[str], click.Command], help: str) -> None:
        super().__init__(name, help=help, options_metavar="", subcommand_metavar="GAME [OPTIONS]")
        self._make = make

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            games = "|".join(GAME_IDS)
            raise click.UsageError(
                f"Name the game first: {self.name} {games} [OPTIONS]."
            ) from error

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(GAME_IDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        options_type = load_kit(cmd_name).game_type.options_type
        modes = options_type.MODES
        command = self._make(cmd_name)
        command.params[:0] = [
            click.Option(["--mode"], metavar="|".join(modes), help=f"Default: {modes[0]}."),
            *(
                click.Option([f"--{flag.name}"], metavar=flag.metavar, help=flag.help)
                for flag in options_type.FLAGS
            ),
        ]
        return command


def given_flags(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name.replace("_", "-"): text for name, text in values.items() if text is not None}


def read_file(path: Path) -> Document:
    from gridcade.games.documents import read_document

    content = read_bytes(path)
    try:
        return read_document(path.name, content)
    except FormatError:
        from gridcade.app.storage.backup import is_backup

        if is_backup(path.name, content):
            raise click.UsageError("This is a backup: use `gridcade data import`.") from None
        raise


def write_file(path: Path, content: bytes) -> None:
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise GridcadeError("Cannot write {path}: {why}.", path=path, why=error.strerror) from error


def print_table(facts: Mapping[str, object]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(show_header=False, box=None)
    for name, value in facts.items():
        if value != "":
            # As Text, a name from a file is never read as Rich's markup.
            table.add_row(Text(name.replace("_", " "), "bold"), Text(_plain(value)))
    Console().print(table)


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(round(value, 3))
    if isinstance(value, list):
        are_sentences = all(isinstance(each, str) for each in value)
        return ("\n" if are_sentences else ", ").join(map(_plain, value)) or "none"
    if isinstance(value, dict):
        return ", ".join(f"{name} {_plain(each)}" for name, each in value.items())
    return "none" if value is None else str(value)
