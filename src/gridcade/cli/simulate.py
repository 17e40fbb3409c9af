"""`gridcade simulate`."""

import json
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, nullcontext, redirect_stdout
from pathlib import Path

import click
from loky import cpu_count

from gridcade.cli import runs
from gridcade.cli.common import PerGame, bot_option, given_flags, print_table
from gridcade.cli.workers import workers
from gridcade.core.data import Data
from gridcade.games import load_kit
from gridcade.simulation import GameResult, Report, play_games


def _simulate_command(game_id: str) -> click.Command:
    @click.command(game_id, help=f"Let a bot play {game_id}.", epilog=runs.RIGHTS)
    @bot_option(game_id)
    @runs.run_options
    @runs.move_limit_option(None)
    def command(
        games: int,
        seed: int,
        jobs: int | None,
        bot: str | None,
        replays: Path | None,
        as_json: bool,
        move_limit_ms: int | None,
        **flags: str | None,
    ) -> None:
        options = load_kit(game_id).game_type.options_type.from_flags(given_flags(flags))
        jobs = min(games, jobs or cpu_count())
        # What a bot prints must not get into the report.
        with _executor(jobs, move_limit_ms) as pool, redirect_stdout(sys.stderr):
            coming = play_games(
                game_id,
                options,
                range(seed, seed + games),
                bot=bot,
                executor=pool,
                record=replays is not None,
                move_limit_ms=move_limit_ms,
            )
            with closing(coming):
                results = runs.collect((runs.keep_replay(each, replays) for each in coming), games)
        report = Report(game_id, results)
        if as_json:
            click.echo(json.dumps(_report_data(report, options.can_be_won, replays)))
        else:
            _print_report(report, options.can_be_won)
        runs.exit_if_interrupted(report.games, games)

    return command


simulate = PerGame("simulate", _simulate_command, "Let a bot play many games, and report.")


def _executor(jobs: int, move_limit_ms: int | None) -> AbstractContextManager[Executor | None]:
    if move_limit_ms is not None:
        return ThreadPoolExecutor(jobs)  # Each thread only waits for a process.
    return workers(jobs) if jobs > 1 else nullcontext()


def _report_data(report: Report, can_be_won: bool, replays: Path | None) -> Data:
    def entry(result: GameResult) -> Data:
        data = {"seed": result.seed, "won": result.won, "score": result.score, **result.facts}
        # A process that had to be ended leaves neither figures nor a recording.
        if replays is not None and (result.facts or not result.fault):
            data["replay"] = str(runs.replay_path(replays, report.game_id, result.seed))
        return data

    return {
        "game": report.game_id,
        "games": report.games,
        "can_be_won": can_be_won,
        "wins": report.wins,
        "win_rate": report.win_rate,
        "interval": report.interval,
        "mean_score": report.mean_score,
        **report.summary(),
        "faults": len(report.forfeits),
        "forfeits": report.forfeits_data(),
        "results": [entry(result) for result in report.results],
    }


def _print_report(report: Report, can_be_won: bool) -> None:
    low, high = report.interval
    wins = {
        "wins": report.wins,
        "win_rate": f"{report.win_rate:.1%} (95% interval: {low:.1%} to {high:.1%})",
    }
    scores = [result.score for result in report.results]
    spread = f" (from {min(scores):,} to {max(scores):,})" if scores and not can_be_won else ""
    forfeits = [str(len(report.forfeits)), *runs.forfeit_lines(report.forfeits)]
    print_table(
        {
            "games": report.games,
            **(wins if can_be_won else {}),
            "mean_score": f"{report.mean_score:,.1f}{spread}",
            **report.summary(),
            "forfeits": forfeits if report.forfeits else "",
        }
    )
