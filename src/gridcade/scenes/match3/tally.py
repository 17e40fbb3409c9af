"""The figures beside the board. They follow the events shown so far, and give nothing away."""

from gridcade.games.match3 import BonusLines, Cleared, Event, Match3, Swapped
from gridcade.ui.motion import RollingNumber


class Tally:
    def __init__(self, game: Match3) -> None:
        self.score = RollingNumber(game.score)
        self.goals = game.goals
        self.moves = game.action_count
        #: The end bonus spends whatever a win has left.
        self.moves_left = 0 if game.won and game.moves_left else game.moves_left
        self.best_cascade: int = game.facts()["best_cascade"]

    def count(self, event: Event) -> None:
        self.score.target += event.points
        match event:
            case Swapped():
                self.moves += 1
                self._spend(1)
            case BonusLines(lines):
                self._spend(len(lines))
            case Cleared(cascade):
                self.best_cascade = max(self.best_cascade, cascade)

    def count_goals(self, event: Event) -> None:
        self.goals = tuple(goal.after(event) for goal in self.goals)

    def _spend(self, moves: int) -> None:
        if self.moves_left is not None:
            self.moves_left -= moves
