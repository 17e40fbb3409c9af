"""What `simulate` and `compare` share: their options, progress, replays and Ctrl-C."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import click

from gridcade.cli.common import write_file
from gridcade.core.recording import SUFFIX
from gridcade.core.rng import MAX_SEED
from gridcade.simulation import GameResult
from gridcade.simulation.isolation import LONGEST_LIMIT_MS

T = TypeVar("T")
Command = Callable[..., None]

LIMIT_MS = click.IntRange(1, LONGEST_LIMIT_MS)
RIGHTS = "A bot is a program that runs with your own rights. Run only bots that you trust."

_INTERRUPTED_STATUS = 130
_MAX_GAMES = 10_000_000
_OPTIONS = (
    click.option("--games", type=click.IntRange(1, _MAX_GAMES), default=100, show_default=True),
    click.option(
        "--seed", type=click.IntRange(0, MAX_SEED), default=0, help="The first game's; then +1."
    ),
    click.option("--jobs", type=click.IntRange(1), help="Processes to use. Default: one a core."),
    click.option(
        "--replays", type=click.Path(path_type=Path), help="Save each game in this folder."
    ),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object."),
)


def run_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def move_limit_option(default_ms: int | None) -> Callable[[Command], Command]:
    return click.option(
        "--move-limit-ms",
        type=LIMIT_MS,
        metavar="N",
        default=default_ms,
        show_default=True,
        help="A bot that thinks longer over a move forfeits that game.",
    )


def collect(coming: Iterable[T], total: int) -> list[T]:
    """All the results, or on Ctrl-C those so far."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    results: list[T] = []
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=total)
        try:
            for result in coming:
                results.append(result)
                bar.advance(task)
        except KeyboardInterrupt:
            pass
    return results


def exit_if_interrupted(played: int, total: int) -> None:
    if played < total:
        click.echo(f"Interrupted after {played} of {total} games.", err=True)
        sys.exit(_INTERRUPTED_STATUS)


def replay_path(folder: Path, game_id: str, seed: int) -> Path:
    return folder / f"{game_id}-{seed}{SUFFIX}"


def keep_replay(result: GameResult, folder: Path | None) -> GameResult:
    """Write the recording, and give the result without it."""
    if folder is not None and (recording := result.recording):
        write_file(replay_path(folder, recording.game, result.seed), recording.to_bytes())
    return replace(result, recording=None)


def forfeit_lines(forfeits: Iterable[GameResult], most: int = 3, most_seeds: int = 5) -> list[str]:
    """One line for each different fault, with the seeds on which it happened."""
    seeds_by_fault: dict[str, list[str]] = {}
    for result in forfeits:
        seeds_by_fault.setdefault(str(result.fault), []).append(str(result.seed))
    lines = []
    for fault, seeds in list(seeds_by_fault.items())[:most]:
        more = f" and {len(seeds) - most_seeds} more" if seeds[most_seeds:] else ""
        word = "seeds" if seeds[1:] else "seed"
        lines.append(f"{word} {', '.join(seeds[:most_seeds])}{more}: {fault}")
    if others := sum(map(len, list(seeds_by_fault.values())[most:])):
        lines.append(f"and {others} more, which --json lists")
    return lines
