"""Let a bot play many games.

>>> from gridcade.games.mines import Options
>>> report = simulate("mines", Options(preset="beginner"), seeds=range(5))
>>> report.wins, report.games
(5, 5)
"""

from gridcade.core.errors import BotError
from gridcade.simulation.report import GameResult, Report
from gridcade.simulation.runner import play_games, simulate

__all__ = ["BotError", "GameResult", "Report", "play_games", "simulate"]
