"""The files that Chomp opens and saves: mazes, in our format and in Berkeley's."""

from collections.abc import Callable
from functools import partial

from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, FileFormat, Layout
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.maze import DOT, GHOSTS, PELLET, Maze
from gridcade.games.chomp.maze_file import find_maze, likeness
from gridcade.games.chomp.maze_text import format_lay, format_maze, parse_maze
from gridcade.games.chomp.options import Options


def _read(raw: bytes, is_strict: bool = False) -> Layout:
    check_size(raw)
    found, count, warnings = find_maze(decode_text(raw), is_strict=is_strict)
    text = format_maze(found)
    maze = parse_maze(text)  # The options get this very maze, so its paths are found only once.
    facts = {
        "width": maze.width,
        "height": maze.height,
        "dots": maze.count(DOT),
        "pellets": maze.count(PELLET),
        "ghosts": maze.count(GHOSTS),
        "playable": not maze.problems,
        "problems": list(map(str, maze.problems)),
        **({"mazes": count} if count > 1 else {}),
    }
    options = None if maze.problems else Options(maze_text=text).as_creation()
    return Layout(Chomp.id, "maze", facts, options, text, maze.problems, warnings)


def _write(format_text: Callable[[Maze], str], document: Document) -> bytes:
    """Of a recording, its first maze."""
    if isinstance(document, Recording):
        return format_text(Chomp.at_start_of(document).maze).encode()
    return format_text(parse_maze(document.text)).encode()


_NAME = Phrase("a maze")

FORMATS = (
    FileFormat(".maze", _NAME, partial(_read, is_strict=True), partial(_write, format_maze)),
    FileFormat(".lay", _NAME, _read, partial(_write, format_lay), likeness=likeness),
)
