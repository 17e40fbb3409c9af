"""The command line: parse, call, print. A command imports what it needs only when it runs."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

import click

from gridcade import __version__
from gridcade.cli.common import language_option, open_window
from gridcade.core.errors import GridcadeError

# Each command, and the module that defines it.
_COMMANDS = {
    "play": "play:play",
    "open": "play:open_file",
    "edit": "edit:edit",
    "web": "web:web",
    "screenshot": "screenshot:screenshot",
    "inspect": "files:inspect",
    "convert": "files:convert",
    "share": "share:share",
    "review": "review:review",
    "simulate": "simulate:simulate",
    "compare": "compare:compare",
    "mines": "mines:mines",
    "data": "data:data",
}


class _Mistake(click.ClickException):
    exit_code = 2


@contextmanager
def _reporting_mistakes() -> Iterator[None]:
    """Every mistake of the user's, click's kinds too, becomes one line and exit status 2."""
    try:
        yield
    except GridcadeError as error:
        raise _Mistake(str(error)) from error
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise _Mistake(" ".join(error.format_message().split())) from error
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        with suppress(OSError):
            sys.stdout.close()  # Or Python tries again as it exits, and complains.
        raise _Mistake(f"Cannot write: {error.strerror}.") from error


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"gridcade.cli.{module}"), name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reporting_mistakes():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _reporting_mistakes():
            return super().invoke(ctx)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@language_option
@click.version_option(__version__, prog_name="gridcade", message="%(prog)s %(version)s")
@click.pass_context
def gridcade(context: click.Context, language: str | None) -> None:
    """Match-3, Minesweeper and Chomp. With no command, opens the home screen."""
    if context.invoked_subcommand is None:
        open_window(language)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe the system's code page, and a Western one has no Chinese.
            lacks_chinese = not stream.isatty() and not "格".encode(stream.encoding, "ignore")
            encoding = "utf-8" if lacks_chinese else stream.encoding
            # A name in a file may still hold characters that a terminal cannot print.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    gridcade(prog_name="gridcade")
