"""`gridcade simulate`."""

import json
import sys
from collections.abc import Iterable
from contextlib import closing, nullcontext, redirect_stdout
from dataclasses import replace
from pathlib import Path

import click
from loky import cpu_count

from gridcade.cli.common import PerGame, bot_option, given_flags, print_table, write_file
from gridcade.cli.workers import workers
from gridcade.core.data import Data
from gridcade.core.recording import SUFFIX
from gridcade.core.rng import MAX_SEED
from gridcade.games import load_kit
from gridcade.simulation import GameResult, Report, play_games

_INTERRUPTED_STATUS = 130
_MAX_GAMES = 10_000_000


def _simulate_command(game_id: str) -> click.Command:
    @click.command(game_id, help=f"Let a bot play {game_id}.")
    @click.option("--games", type=click.IntRange(1, _MAX_GAMES), default=100, show_default=True)
    @click.option(
        "--seed", type=click.IntRange(0, MAX_SEED), default=0, help="The first game's; then +1."
    )
    @click.option("--jobs", type=click.IntRange(1), help="Processes to use. Default: one a core.")
    @bot_option(game_id)
    @click.option(
        "--replays", type=click.Path(path_type=Path), help="Save each game in this folder."
    )
    @click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    def command(
        games: int,
        seed: int,
        jobs: int | None,
        bot: str | None,
        replays: Path | None,
        as_json: bool,
        **flags: str | None,
    ) -> None:
        options = load_kit(game_id).game_type.options_type.from_flags(given_flags(flags))
        seeds, record = range(seed, seed + games), replays is not None
        jobs = min(games, jobs or cpu_count())
        # What a bot prints must not get into the report.
        with workers(jobs) if jobs > 1 else nullcontext() as pool, redirect_stdout(sys.stderr):
            coming = play_games(game_id, options, seeds, bot=bot, executor=pool, record=record)
            with closing(coming):
                results = _collect((_keep_replay(each, replays) for each in coming), games)
        report = Report(game_id, results)
        if as_json:
            click.echo(json.dumps(_report_data(report, replays)))
        else:
            _print_report(report)
        if report.games < games:
            click.echo(f"Interrupted after {report.games} of {games} games.", err=True)
            sys.exit(_INTERRUPTED_STATUS)

    return command


simulate = PerGame("simulate", _simulate_command, "Let a bot play many games, and report.")


def _collect(coming: Iterable[GameResult], total: int) -> list[GameResult]:
    """All the results, or on Ctrl-C those so far."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    results: list[GameResult] = []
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


def _replay_path(folder: Path, game_id: str, seed: int) -> Path:
    return folder / f"{game_id}-{seed}{SUFFIX}"


def _keep_replay(result: GameResult, folder: Path | None) -> GameResult:
    if folder is not None and (recording := result.recording):
        path = _replay_path(folder, recording.game, result.seed)
        write_file(path, recording.to_bytes())
    return replace(result, recording=None)


def _report_data(report: Report, replays: Path | None) -> Data:
    def entry(result: GameResult) -> Data:
        data = {"seed": result.seed, "won": result.won, "score": result.score, **result.facts}
        if replays is not None:
            data["replay"] = str(_replay_path(replays, report.game_id, result.seed))
        return data

    return {
        "game": report.game_id,
        "games": report.games,
        "wins": report.wins,
        "win_rate": report.win_rate,
        "interval": report.interval,
        "mean_score": report.mean_score,
        **report.summary(),
        "results": [entry(result) for result in report.results],
    }


def _print_report(report: Report) -> None:
    low, high = report.interval
    print_table(
        {
            "games": report.games,
            "wins": report.wins,
            "win_rate": f"{report.win_rate:.1%} (95% interval: {low:.1%} to {high:.1%})",
            "mean_score": f"{report.mean_score:,.1f}",
            **report.summary(),
        }
    )
