"""What Chomp hands to the code that all games share."""

from collections.abc import Callable
from functools import partial

from gridcade.core.bots import Bot
from gridcade.core.data import Data
from gridcade.core.files import check_size, decode_text
from gridcade.core.kit import Document, FileFormat, Kit, Layout
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng
from gridcade.games.chomp.actions import Steer
from gridcade.games.chomp.autopilot import Autopilot
from gridcade.games.chomp.catalogue import RANDOM_MAZE
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.maze import DOT, GHOSTS, PELLET, Maze
from gridcade.games.chomp.maze_text import format_lay, format_maze, parse_lay, parse_maze
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.options import Options

DAILY_LEVELS = 3
SIMULATION_CAP_MS = 10 * 60_000


def random_bot(rng: Rng) -> Bot[Observation, Steer]:
    """Steers any way at all, about four times a second."""
    return lambda observation: None if rng.below(5) else rng.choice(observation.legal_actions)


def _read(parse: Callable[[str], Maze], raw: bytes) -> Layout:
    check_size(raw)
    maze = parse(decode_text(raw))
    facts = {
        "width": maze.width,
        "height": maze.height,
        "dots": maze.count(DOT),
        "pellets": maze.count(PELLET),
        "ghosts": maze.count(GHOSTS),
        "playable": not maze.problems,
        "problems": list(map(str, maze.problems)),
    }
    text = format_maze(maze)
    options = None if maze.problems else Options(maze_text=text)
    return Layout(Chomp.id, "maze", facts, options, text, maze.problems)


def _write(format_text: Callable[[Maze], str], document: Document) -> bytes:
    """Of a recording, its first maze."""
    if isinstance(document, Recording):
        return format_text(Chomp.at_start_of(document).maze).encode()
    return format_text(parse_maze(document.text)).encode()


def _summarise(games: list[Data]) -> Data:
    if not games:
        return {}
    return {
        "first_level_clear_rate": sum(game["levels_cleared"] > 0 for game in games) / len(games),
        "median_level": sorted(game["level"] for game in games)[(len(games) - 1) // 2],
    }


KIT = Kit(
    game_type=Chomp,
    bots={"autopilot": Autopilot, "random": random_bot},
    formats=(
        FileFormat(".maze", partial(_read, parse_maze), partial(_write, format_maze)),
        FileFormat(".lay", partial(_read, parse_lay), partial(_write, format_lay)),
    ),
    daily_options=lambda _: Options(maze=RANDOM_MAZE, levels=DAILY_LEVELS),
    simulation_cap_ms=SIMULATION_CAP_MS,
    summarise=_summarise,
)
