"""The files that Chomp opens and saves: mazes, in our format and in Berkeley's."""

from collections.abc import Callable
from functools import partial

from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, FileFormat, Layout
from gridcade.core.recording import Recording
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.maze import DOT, GHOSTS, PELLET, Maze
from gridcade.games.chomp.maze_text import format_lay, format_maze, parse_lay, parse_maze
from gridcade.games.chomp.options import Options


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


FORMATS = (
    FileFormat(".maze", partial(_read, parse_maze), partial(_write, format_maze)),
    FileFormat(".lay", partial(_read, parse_lay), partial(_write, format_lay)),
)
