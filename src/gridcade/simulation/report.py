"""What a simulation found."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from gridcade.core.data import Data
from gridcade.core.recording import Recording
from gridcade.games import load_kit
from gridcade.simulation.faults import Fault

Z_95 = 1.959964


@dataclass(frozen=True)
class GameResult:
    seed: int
    won: bool
    score: int
    #: The game's own figures, such as moves made or the level reached.
    facts: Data
    recording: Recording | None = field(default=None, repr=False)
    #: Why the game was forfeited, if it was. It then counts as lost.
    fault: Fault | None = None


class Report:
    def __init__(self, game_id: str, results: Iterable[GameResult]) -> None:
        self.game_id = game_id
        #: In order of seed, however the games were shared out.
        self.results = sorted(results, key=lambda result: result.seed)
        self.games = len(self.results)
        self.wins = sum(result.won for result in self.results)
        self.forfeits = [result for result in self.results if result.fault]

    def __repr__(self) -> str:
        won = f"{self.wins} of {self.games} won"
        return f"<Report {self.game_id}, {won}, mean score {self.mean_score:.1f}>"

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def mean_score(self) -> float:
        return sum(result.score for result in self.results) / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which stays honest near 0% and 100%."""
        if not self.games:
            return 0.0, 1.0
        rate, spread = self.win_rate, Z_95**2 / self.games
        middle = (rate + spread / 2) / (1 + spread)
        reach = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
        return min(rate, max(0.0, middle - reach)), max(rate, min(1.0, middle + reach))

    def forfeits_data(self) -> list[Data]:
        return [{"seed": each.seed, **each.fault.to_data()} for each in self.results if each.fault]

    def summary(self) -> Data:
        """Figures particular to the game, such as the moves that a level needs."""
        summarise = load_kit(self.game_id).summarise
        played = (each for each in self.results if not each.fault)
        games = [each.facts | {"won": each.won, "score": each.score} for each in played]
        return summarise(games) if summarise and games else {}
