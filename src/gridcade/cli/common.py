"""What several commands share: options, writing files, printing, and the window."""

import gc
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gridcade.cli.sources import is_link, print_warnings, read_argument, read_file, wrong_kind
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.files import write_whole
from gridcade.core.formats import Document, Layout
from gridcade.core.game import AnyGame, Game
from gridcade.games import game_ids, load_kit

if TYPE_CHECKING:
    from gridcade.app.routes import Route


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
    return click.option(
        "--bot",
        metavar=choices,
        multiple=True,
        callback=partial(_one_bot, game_id),
        help="Who plays: a bot of ours, or your own.",
    )


def _one_bot(game_id: str, _context: object, _option: object, bots: tuple[str, ...]) -> str | None:
    if len(bots) > 1 or (bots and Path(bots[0]).is_dir() and bots[0] not in load_kit(game_id).bots):
        raise click.UsageError(
            f"One bot plays here. For several, use `gridcade compare {game_id} --bot A --bot B`."
        )
    return bots[0] if bots else None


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
            games = "|".join(game_ids())
            raise click.UsageError(
                f"Name the game first: {self.name} {games} [OPTIONS]."
            ) from error

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(game_ids())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        options_type = load_kit(cmd_name).game_type.options_type
        modes = options_type.MODES
        command = self._make(cmd_name)
        command.params[:0] = [
            click.Option(["--mode"], metavar="|".join(modes), help=f"Default: {modes[0]}."),
            *(
                click.Option(
                    [f"--{flag.name}"],
                    metavar=flag.metavar,
                    help=flag.help,
                    callback=partial(_look_at_file, cmd_name) if "FILE" in flag.metavar else None,
                )
                for flag in options_type.FLAGS
            ),
        ]
        return command


def _look_at_file(
    game_id: str, context: click.Context, flag: click.Parameter, path: str | None
) -> object:
    """A game reads its flag's file by itself, but cannot warn, or tell what another game's is."""
    if path and is_link(path):
        return _as_file(game_id, context, read_argument(path), flag.opts[0])
    if path and Path(path).is_file():
        with suppress(FormatError):
            found = read_file(Path(path))
            if not isinstance(found, Layout) or found.game != game_id:
                raise wrong_kind(found, f"a file for {flag.opts[0]}")
            print_warnings(found)
    return path


def _as_file(game_id: str, context: click.Context, found: Document | AnyGame, flag: str) -> str:
    """The level or maze of a link, in a file that lasts as long as the command."""
    from tempfile import TemporaryDirectory

    from gridcade.games.creations import own_format
    from gridcade.games.documents import write_document

    document = found.record() if isinstance(found, Game) else found
    if document.game != game_id:
        raise wrong_kind(found, f"something for {flag}")
    path = Path(context.with_resource(TemporaryDirectory()), f"link{own_format(game_id).suffix}")
    write_file(path, write_document(path.name, document))
    return str(path)


def given_flags(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name.replace("_", "-"): text for name, text in values.items() if text is not None}


def is_same_file(one: Path | str, other: Path | str) -> bool:
    """However each is named, and whether or not it exists yet."""
    with suppress(OSError):
        return Path(one).samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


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


def print_qr_code(text: str) -> None:
    import segno

    # Half blocks make the code small enough for any terminal that can print them.
    segno.make_qr(text).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)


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


def open_window(language: str | None, route: "Route | None" = None) -> None:
    # Starting makes many objects and no garbage, so collecting waits until the window is up.
    gc.disable()
    try:
        from gridcade.platforms.desktop.loop import run_window

        run_window(language, route)
    finally:
        gc.enable()
