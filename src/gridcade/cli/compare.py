"""`gridcade compare`."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import combinations, pairwise
from pathlib import Path

import click
from loky import cpu_count
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from gridcade.cli import runs
from gridcade.cli.common import PerGame, given_flags, is_same_file, write_file
from gridcade.core.files import printable
from gridcade.games import load_kit
from gridcade.simulation import Comparison, GameResult, Pair, paired
from gridcade.simulation.comparison import MEASURES, MOVE_LIMIT_MS, measure_for, play_entries
from gridcade.simulation.entries import Entry, enter
from gridcade.simulation.isolation import START_LIMIT_MS, Conduct
from gridcade.simulation.players import BotFile

#: With more bots than this, each is shown only against the next in the ranking.
_MOST_BOTS_PAIRED = 8
_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def _compare_command(game_id: str) -> click.Command:
    @click.command(
        game_id, help=f"Compare bots on the same games of {game_id}.", epilog=runs.RIGHTS
    )
    @click.option(
        "--bot",
        "bots",
        multiple=True,
        required=True,
        metavar="|".join((*load_kit(game_id).bots, "FILE.py[:NAME]", "FOLDER[:NAME]")),
        help="Give it once for each bot. NAME is `play` unless you say.",
    )
    @runs.run_options
    @click.option("--by", type=click.Choice(MEASURES), help="Default: wins, if there can be any.")
    @runs.move_limit_option(MOVE_LIMIT_MS)
    @click.option(
        "--start-limit-ms",
        type=runs.LIMIT_MS,
        metavar="N",
        default=START_LIMIT_MS,
        show_default=True,
        help="The same, for running a bot's file and making its class.",
    )
    @click.option("--allow-prints", is_flag=True, help="Send what a bot prints to standard error.")
    @click.option("--csv", "bots_csv", type=_FILE, help="Write a row for each bot.")
    @click.option("--games-csv", type=_FILE, help="Write a row for each game.")
    def command(
        bots: tuple[str, ...],
        games: int,
        seed: int,
        jobs: int | None,
        replays: Path | None,
        as_json: bool,
        by: str | None,
        move_limit_ms: int,
        start_limit_ms: int,
        allow_prints: bool,
        bots_csv: Path | None,
        games_csv: Path | None,
        **flags: str | None,
    ) -> None:
        options = load_kit(game_id).game_type.options_type.from_flags(given_flags(flags))
        by, entries = measure_for(options, by), enter(game_id, bots)
        _check_outputs([path for path in (bots_csv, games_csv) if path], entries)
        conduct = Conduct(move_limit_ms, start_limit_ms, allow_prints)
        seeds, total = range(seed, seed + games), games * len(entries)
        folders = _replay_folders(replays, entries)
        # Each thread only waits for a bot's process.
        with ThreadPoolExecutor(min(total, jobs or cpu_count())) as pool:
            coming = play_entries(game_id, options, seeds, entries, conduct, pool, bool(replays))
            with closing(coming):
                kept = ((name, runs.keep_replay(each, folders.get(name))) for name, each in coming)
                played = runs.collect(kept, total)
        comparison = Comparison(game_id, by, _by_bot(entries, played))
        if as_json:
            click.echo(json.dumps(comparison.to_data()))
        elif comparison.games:
            _print_comparison(comparison, options.can_be_won)
        if bots_csv and comparison.games:
            write_file(bots_csv, comparison.to_csv())
        if games_csv and comparison.games:
            write_file(games_csv, comparison.games_to_csv())
        runs.exit_if_interrupted(len(played), total)

    return command


compare = PerGame("compare", _compare_command, "Play bots on the same seeds, and rank them.")


def _check_outputs(paths: list[Path], entries: list[Entry]) -> None:
    if len(paths) == 2 and is_same_file(*paths):
        raise click.UsageError("--csv and --games-csv need a file each.")
    sources = [entry.player.path for entry in entries if isinstance(entry.player, BotFile)]
    for path in paths:
        if any(is_same_file(path, source) for source in sources):
            raise click.UsageError(f"{path} is one of the bots. Choose another name for the CSV.")


def _replay_folders(replays: Path | None, entries: list[Entry]) -> dict[str, Path]:
    """One for each bot. Its number keeps apart names that differ only in what is left out."""
    if replays is None:
        return {}
    words = {entry.name: re.findall(r"\w+", Path(entry.name).name) for entry in entries}
    return {
        name: replays / "-".join((str(number), *words[name]))[:60]
        for number, name in enumerate(words, 1)
    }


def _by_bot(
    entries: list[Entry], played: list[tuple[str, GameResult]]
) -> dict[str, list[GameResult]]:
    """After Ctrl-C, a bot whose turn had not come is left out."""
    results: dict[str, list[GameResult]] = {entry.name: [] for entry in entries}
    for name, result in played:
        results[name].append(result)
    return {name: games for name, games in results.items() if games}


# The report. Every name is given as Text, so that none is read as Rich's markup.


def _print_comparison(comparison: Comparison, can_be_won: bool) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 200
    games = f"{comparison.games:,} games" if comparison.games > 1 else "One game"
    why = "" if can_be_won else ", since nothing can be won"
    console.print(f"{games} each, on the same seeds, ranked by {comparison.by}{why}.")
    console.print(_ranking_table(comparison, can_be_won))
    if comparison.pairs:
        console.print(_pairs_table(comparison))
    for note in _notes(comparison):
        console.print(note)
    for name in comparison.ranking:
        if forfeits := comparison.reports[name].forfeits:
            console.print(Text(f"\n{_shown(name)} forfeited {len(forfeits):,}:", "bold"))
            for line in runs.forfeit_lines(forfeits):
                console.print(Text(f"  {line}"), soft_wrap=True)


def _table(*headers: str, words: tuple[int, ...]) -> Table:
    """`words` are the columns that hold no figures."""
    columns = (
        Column(header, justify="left" if index in words else "right", overflow="fold")
        for index, header in enumerate(headers)
    )
    return Table(*columns, box=box.SIMPLE_HEAD, padding=0, header_style="bold")


def _ranking_table(comparison: Comparison, can_be_won: bool) -> Table:
    wins = ("Wins", "Win rate") if can_be_won else ()
    table = _table("Rank", "Bot", *wins, "Mean score", "Forfeits", words=(1,))
    for name in comparison.ranking:
        report = comparison.reports[name]
        table.add_row(
            str(comparison.rank(name)),
            Text(_shown(name)),
            *((f"{report.wins:,}", f"{report.win_rate:.1%}") if can_be_won else ()),
            f"{report.mean_score:,.1f}",
            f"{len(report.forfeits):,}",
        )
    return table


def _pairs_table(comparison: Comparison) -> Table:
    table = _table("Bot", "Against", "Lead", "95% interval", "p", "Verdict", words=(0, 1, 5))
    ranking, style = comparison.ranking, "+.1%" if comparison.by == "wins" else "+,.1f"
    pairs = {frozenset((pair.a, pair.b)): pair for pair in comparison.pairs}
    is_crowded = len(ranking) > _MOST_BOTS_PAIRED
    for higher, lower in pairwise(ranking) if is_crowded else combinations(ranking, 2):
        pair = pairs[frozenset((higher, lower))]
        sign = 1 if pair.a == higher else -1
        # Adding zero turns -0.0 into 0.0.
        ends = sorted(sign * end + 0 for end in pair.interval or ())
        table.add_row(
            Text(_shown(higher)),
            Text(_shown(lower)),
            format(abs(pair.difference), style),
            " to ".join(format(end, style) for end in ends) or "none",
            f"{pair.p:.3f}" if pair.p >= 0.001 else "<0.001",
            _verdict(pair),
        )
    return table


def _verdict(pair: Pair) -> str:
    return "better" if pair.better else "too few games to tell"


def _notes(comparison: Comparison) -> list[str]:
    pairs, notes = comparison.pairs, []
    if any(pair.p < paired.ALPHA and not pair.better for pair in pairs):
        notes.append(f"A verdict allows for there being {len(pairs):,} pairs, and p does not.")
    if len(comparison.ranking) > _MOST_BOTS_PAIRED:
        notes.append("Each bot is shown against the next. --json has every pair.")
    if pairs and not any(pair.differing_games for pair in pairs):
        advice = " Try --by score." if comparison.by == "wins" else ""
        notes.append(f"By {comparison.by}, the bots did equally well in every game.{advice}")
    return notes


def _shown(name: str) -> str:
    return printable(name, max_length=200)
