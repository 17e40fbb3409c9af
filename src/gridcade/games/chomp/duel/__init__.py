"""Duel: one player eats while the other steers a ghost, and then they change sides."""

from gridcade.games.chomp.duel.engine import Bounty, TurnEnded, TurnStarted
from gridcade.games.chomp.duel.game import Duel

__all__ = ["Bounty", "Duel", "TurnEnded", "TurnStarted"]
