"""Match-3: swap neighbours to line up three alike.

>>> game = Match3(Options(mode="classic"), seed=1)
>>> while not game.is_over:
...     events = game.apply(hint(game.observe()).swap)
>>> game.won, game.score >= 1000
(True, True)
>>> events[-1].outcome
<Outcome.WON: 'won'>
"""

from gridcade.games.match3.boosters import Action, Booster, BoosterKind, FreeSwap, Hammer, MoreMoves
from gridcade.games.match3.coach import Hint, hint
from gridcade.games.match3.events import (
    Blocker,
    BonusBegan,
    BonusLines,
    Boosted,
    Burned,
    Cleared,
    Conveyed,
    Event,
    Exited,
    Fell,
    Finished,
    Shuffled,
    Spread,
    Swapped,
)
from gridcade.games.match3.game import Match3
from gridcade.games.match3.goals import Aim, Goal
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_file import read_level
from gridcade.games.match3.level_writer import write_level
from gridcade.games.match3.observation import Observation
from gridcade.games.match3.options import Options
from gridcade.games.match3.pieces import Colour, Form, Piece
from gridcade.games.match3.view import BoardView

__all__ = [
    "Action",
    "Aim",
    "Blocker",
    "BoardView",
    "BonusBegan",
    "BonusLines",
    "Boosted",
    "Booster",
    "BoosterKind",
    "Burned",
    "Cell",
    "Cleared",
    "Colour",
    "Conveyed",
    "Event",
    "Exited",
    "Fell",
    "Finished",
    "Form",
    "FreeSwap",
    "Goal",
    "Hammer",
    "Hint",
    "Level",
    "Match3",
    "MoreMoves",
    "Observation",
    "Options",
    "Piece",
    "Shuffled",
    "Spread",
    "Swap",
    "Swapped",
    "hint",
    "read_level",
    "write_level",
]
