"""Chomp, a maze chase. Steer, let time pass, and read what happened.

>>> game = Chomp(Options(mode="arcade"), seed=1)
>>> game.apply(Steer(Direction.RIGHT))
[]
>>> events = game.advance(2500)  # Two seconds to get ready, and half a second of play.
>>> [event.points for event in events if isinstance(event, DotEaten)]
[10, 10, 10]
>>> game.score, game.lives, str(game.observe().player.tile)
(30, 3, '17,23')
"""

from gridcade.games.chomp.actions import Action, Hold, LetGo, PerSeat, Release, Steer, for_seat
from gridcade.games.chomp.coach import Forecast, GhostMode, Route, forecast, safe_route
from gridcade.games.chomp.duel import Bounty, Duel, TurnEnded, TurnStarted
from gridcade.games.chomp.events import (
    DotEaten,
    Event,
    ExtraLife,
    FrightEnded,
    FruitAppeared,
    FruitEaten,
    FruitVanished,
    GameOver,
    GhostEaten,
    GhostReleased,
    GhostRevived,
    LevelStarted,
    LifeStarted,
    MazeCleared,
    PelletEaten,
    Phase,
    PlayerCaught,
    PlayStarted,
    Scored,
    WaveChanged,
)
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.ghosts import GhostState
from gridcade.games.chomp.maze import Maze, Personality
from gridcade.games.chomp.maze_file import read_maze, write_maze
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.options import Options
from gridcade.games.chomp.rush import GhostSwept, Half, HalfCleared, HalfRedrawn, PaceChanged, Rush
from gridcade.games.chomp.tables import Fruit
from gridcade.games.chomp.turns.game import Move, TurnChomp, TurnTaken
from gridcade.games.chomp.turns.state import TurnGhost, TurnState

Chomp.mode_types.update(rush=Rush, duel=Duel, turns=TurnChomp)

__all__ = [
    "Action",
    "Bounty",
    "Chomp",
    "Direction",
    "DotEaten",
    "Duel",
    "Event",
    "ExtraLife",
    "Forecast",
    "FrightEnded",
    "Fruit",
    "FruitAppeared",
    "FruitEaten",
    "FruitVanished",
    "GameOver",
    "GhostEaten",
    "GhostMode",
    "GhostReleased",
    "GhostRevived",
    "GhostState",
    "GhostSwept",
    "Half",
    "HalfCleared",
    "HalfRedrawn",
    "Hold",
    "LetGo",
    "LevelStarted",
    "LifeStarted",
    "Maze",
    "MazeCleared",
    "Move",
    "Observation",
    "Options",
    "PaceChanged",
    "PelletEaten",
    "PerSeat",
    "Personality",
    "Phase",
    "PlayStarted",
    "PlayerCaught",
    "Release",
    "Route",
    "Rush",
    "Scored",
    "Steer",
    "Tile",
    "TurnChomp",
    "TurnEnded",
    "TurnGhost",
    "TurnStarted",
    "TurnState",
    "TurnTaken",
    "WaveChanged",
    "for_seat",
    "forecast",
    "read_maze",
    "safe_route",
    "write_maze",
]
