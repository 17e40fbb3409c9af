"""Playing several bots on the same seeds, and saying which is better."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations

from gridcade.core.data import Data
from gridcade.core.errors import OptionError
from gridcade.core.options import GameOptions, check_choice
from gridcade.core.phrase import Phrase
from gridcade.core.spreadsheet import csv_bytes
from gridcade.games import load_kit
from gridcade.simulation import paired
from gridcade.simulation.entries import BotChoice, Entry, enter
from gridcade.simulation.faults import FaultKind
from gridcade.simulation.isolation import START_LIMIT_MS, Conduct, play_isolated
from gridcade.simulation.jobs import Job
from gridcade.simulation.report import GameResult, Report

MOVE_LIMIT_MS = 10_000
MEASURES = ("wins", "score")


@dataclass(frozen=True)
class Pair:
    a: str
    b: str
    #: The win rate or the mean score of `a`, less that of `b`.
    difference: float
    #: At 95%. None if there are too few games to give one.
    interval: tuple[float, float] | None
    p: float
    #: `p`, allowing for the number of pairs.
    adjusted_p: float
    #: The games in which the two did not do equally well.
    differing_games: int

    @property
    def better(self) -> str | None:
        """The better bot's name, or None if the games were too few to tell."""
        if self.adjusted_p >= paired.ALPHA:
            return None
        return self.a if self.difference > 0 else self.b


class Comparison:
    """Only the seeds that every bot has played count."""

    def __init__(self, game_id: str, by: str, results: Mapping[str, Iterable[GameResult]]) -> None:
        self.game_id = game_id
        #: What the bots are ranked and tested by: "wins" or "score".
        self.by = by
        #: By each bot's name, in the order given.
        self.reports = {name: Report(game_id, each) for name, each in _shared(results).items()}
        self.games = min((report.games for report in self.reports.values()), default=0)
        #: The best first. A tie goes to the bot with fewer forfeits, and then to the score.
        self.ranking = sorted(self.reports, key=self._merit, reverse=True)
        self.pairs = self._test_pairs()

    def __repr__(self) -> str:
        return f"<Comparison {self.game_id}, by {self.by}: {', '.join(self.ranking)}>"

    def rank(self, name: str) -> int:
        """From 1. Bots that did equally well share a rank."""
        merit = self._merit(name)
        return 1 + sum(self._merit(other) > merit for other in self.reports)

    def to_data(self) -> Data:
        """What `gridcade compare --json` prints."""
        return {
            "game": self.game_id,
            "by": self.by,
            "games": self.games,
            "ranking": self.ranking,
            "bots": [
                self._figures(name)
                | {"interval": report.interval, **report.summary()}
                | {"forfeits": report.forfeits_data()}
                for name, report in self.reports.items()
            ],
            "pairs": [vars(pair) | {"better": pair.better} for pair in self.pairs],
        }

    def to_csv(self) -> bytes:
        """A row for each bot, the best first."""

        def row(name: str) -> Data:
            first = next(iter(self.reports[name].forfeits), None)
            fault = f"Seed {first.seed}: {first.fault}" if first else ""
            return self._figures(name) | {"first_fault": fault}

        return csv_bytes([row(name) for name in self.ranking])

    def games_to_csv(self) -> bytes:
        """A row for each game of each bot."""
        return csv_bytes(
            [
                {"bot": name, "seed": each.seed, "won": int(each.won), "score": each.score}
                | {"fault": str(each.fault or "")}
                | {key: value for key, value in each.facts.items() if key != "seed"}
                for name, report in self.reports.items()
                for each in report.results
            ]
        )

    def _figures(self, name: str) -> Data:
        report = self.reports[name]
        return {
            "name": name,
            "rank": self.rank(name),
            "games": report.games,
            "wins": report.wins,
            "win_rate": report.win_rate,
            "mean_score": report.mean_score,
            "faults": len(report.forfeits),
        }

    def _merit(self, name: str) -> tuple[float, ...]:
        report = self.reports[name]
        first = report.wins if self.by == "wins" else report.mean_score
        return first, -len(report.forfeits), report.mean_score

    def _test_pairs(self) -> list[Pair]:
        is_by_wins = self.by == "wins"
        test = paired.of_wins if is_by_wins else paired.of_scores
        marks = {
            name: [int(each.won) if is_by_wins else each.score for each in report.results]
            for name, report in self.reports.items()
        }
        pairs = []
        for a, b in combinations(marks, 2):
            differences = [one - other for one, other in zip(marks[a], marks[b], strict=True)]
            pairs.append(Pair(a, b, *test(differences), 1, sum(map(bool, differences))))
        ps = paired.adjusted([pair.p for pair in pairs])
        return [replace(pair, adjusted_p=p) for pair, p in zip(pairs, ps, strict=True)]


def _shared(results: Mapping[str, Iterable[GameResult]]) -> dict[str, list[GameResult]]:
    """A forfeit must never pay, so it scores 0, or the lowest on its seed if that is less."""
    by_seed: dict[int, dict[str, GameResult]] = {}
    for name, games in results.items():
        for game in games:
            by_seed.setdefault(game.seed, {})[name] = game
    shared: dict[str, list[GameResult]] = {name: [] for name in results}
    for played in (each for each in by_seed.values() if len(each) == len(results)):
        lowest = min(game.score for game in played.values())
        for name, game in played.items():
            shared[name].append(replace(game, score=min(0, lowest)) if game.fault else game)
    return shared


def compare(
    game_id: str,
    options: GameOptions | None = None,
    seeds: Iterable[int] = range(100),
    *,
    bots: Iterable[BotChoice] | Mapping[str, BotChoice],
    by: str | None = None,
    executor: Executor | None = None,
    move_limit_ms: int | None = MOVE_LIMIT_MS,
    start_limit_ms: int = START_LIMIT_MS,
    allow_prints: bool = False,
    record: bool = False,
) -> Comparison:
    """Let each of `bots` play one game a seed, in a process of its own and with your rights.

    A bot is given as to `simulate`, or as a file or a folder of files that each define `play`.
    A mapping also names them. One that raises, exits, prints, plays illegally or runs out of
    time forfeits that game. They are compared `by` "wins" or, where none can be had, by "score".
    """
    options = options or load_kit(game_id).game_type.options_type()
    by, entries = measure_for(options, by), enter(game_id, bots)
    conduct = Conduct(move_limit_ms, start_limit_ms, allow_prints)
    results: dict[str, list[GameResult]] = {entry.name: [] for entry in entries}
    for name, result in play_entries(game_id, options, seeds, entries, conduct, executor, record):
        results[name].append(result)
    return Comparison(game_id, by, results)


def measure_for(options: GameOptions, by: str | None) -> str:
    if by is None:
        return "wins" if options.can_be_won else "score"
    check_choice(Phrase("measure"), by, MEASURES)
    if by == "wins" and not options.can_be_won:
        raise OptionError("With these options no game can be won, so compare by score.")
    return by


def play_entries(
    game_id: str,
    options: GameOptions,
    seeds: Iterable[int],
    entries: Sequence[Entry],
    conduct: Conduct,
    executor: Executor | None,
    record: bool,
) -> Generator[tuple[str, GameResult], None, None]:
    """Each result with its bot's name, as it comes. Closing this cancels the rest."""
    jobs = [Job(game_id, options, entry.player, record) for entry in entries]
    seeds = seeds if isinstance(seeds, range) else dict.fromkeys(seeds)
    with closing(play_isolated(jobs, seeds, conduct, executor)) as coming:
        for index, result in coming:
            entry, fault = entries[index], result.fault
            if fault and fault.kind is FaultKind.MISSING and not entry.is_from_folder:
                raise OptionError("{why}.", why=fault.message)
            yield entry.name, result
