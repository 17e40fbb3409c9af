"""The designed mazes that come with the game."""

from functools import cache
from pathlib import Path

from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.maze_text import parse_maze

#: In the order in which the levels visit them.
MAZE_NAMES = ("harbour", "lantern", "orchard", "glacier", "temple", "nebula")
RANDOM_MAZE = "random"


@cache
def designed_maze(name: str) -> Maze:
    """One of `MAZE_NAMES`."""
    path = Path(__file__).parent / "mazes" / f"{name}.maze"
    return parse_maze(path.read_text(encoding="utf-8"))
