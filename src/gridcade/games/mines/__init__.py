"""Minesweeper: the rules, a solver and a coach.

>>> game = Mines(Options(preset="beginner"), seed=7)
>>> while not game.is_over:
...     events = game.apply(finish(hint(game.observe())).action)
>>> game.won
True

`hint`, `probabilities` and `review` work in slices, so that a screen can keep drawing.
`finish` runs one to its end.
"""

from gridcade.core.work import finish
from gridcade.games.mines.actions import (
    Action,
    Button,
    CancelButtons,
    Chord,
    Mark,
    Open,
    Press,
    Release,
    SetClickChords,
    SetQuestionMarks,
)
from gridcade.games.mines.coach import Hint, HintKind, hint
from gridcade.games.mines.events import (
    ChordRefused,
    Event,
    Lost,
    Marked,
    Opened,
    StartCellMissed,
    Won,
)
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell
from gridcade.games.mines.loss_review import Cause, Review, review
from gridcade.games.mines.observation import Observation, Tile
from gridcade.games.mines.options import Options
from gridcade.games.mines.patterns import Pattern
from gridcade.games.mines.solver.odds import Odds, probabilities
from gridcade.games.mines.solver.position import ImpossiblePositionError

__all__ = [
    "Action",
    "Button",
    "CancelButtons",
    "Cause",
    "Cell",
    "Chord",
    "ChordRefused",
    "Event",
    "Hint",
    "HintKind",
    "ImpossiblePositionError",
    "Lost",
    "Mark",
    "Marked",
    "Mines",
    "Observation",
    "Odds",
    "Open",
    "Opened",
    "Options",
    "Pattern",
    "Press",
    "Release",
    "Review",
    "SetClickChords",
    "SetQuestionMarks",
    "StartCellMissed",
    "Tile",
    "Won",
    "finish",
    "hint",
    "probabilities",
    "review",
]
