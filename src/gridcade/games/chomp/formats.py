"""The files that Chomp opens and saves: mazes, in our format and in Berkeley's."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, FileFormat, Layout
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.maze import DOT, GHOSTS, PELLET, PLAYER, Maze
from gridcade.games.chomp.maze_file import MazeFile, find_maze, likeness
from gridcade.games.chomp.maze_text import format_lay, format_maze, parse_maze
from gridcade.games.chomp.options import Options


def _read(raw: bytes, is_strict: bool = False) -> Layout:
    check_size(raw)
    written = decode_text(raw)
    ours = _as_we_write(written) if is_strict else None
    found, count, warnings = ours or find_maze(written, is_strict=is_strict)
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


def _as_we_write(text: str) -> MazeFile | None:
    """A file that we wrote needs no tidying, which could take an odd row for a title or a rule."""
    with suppress(FormatError):
        if format_maze(maze := parse_maze(text)) == text and maze.count(PLAYER) == 1:
            return MazeFile(maze, 1, ())
    return None


def _write(format_text: Callable[[Maze], str], document: Document) -> bytes:
    """A recording is written as its first maze."""
    if isinstance(document, Recording):
        return format_text(Chomp.at_start_of(document).maze).encode()
    return format_text(parse_maze(document.text)).encode()


_NAME = Phrase("a maze")

FORMATS = (
    FileFormat(".maze", _NAME, partial(_read, is_strict=True), partial(_write, format_maze)),
    FileFormat(".lay", _NAME, _read, partial(_write, format_lay), likeness=likeness),
)
