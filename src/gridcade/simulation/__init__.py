"""Let a bot play many games, or compare several on the same ones.

>>> from gridcade.games.mines import Options
>>> report = simulate("mines", Options(preset="beginner"), seeds=range(5))
>>> report.wins, report.games
(5, 5)
"""

from gridcade.core.errors import BotError
from gridcade.simulation.comparison import Comparison, Pair, compare
from gridcade.simulation.faults import Fault, FaultKind
from gridcade.simulation.report import GameResult, Report
from gridcade.simulation.runner import play_games, simulate

__all__ = [
    "BotError",
    "Comparison",
    "Fault",
    "FaultKind",
    "GameResult",
    "Pair",
    "Report",
    "compare",
    "play_games",
    "simulate",
]
