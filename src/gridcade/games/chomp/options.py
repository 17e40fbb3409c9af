"""The choices that make a game of Chomp."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Self

from gridcade.core.data import Data
from gridcade.core.errors import FormatError, OptionError
from gridcade.core.files import decode_text, read_bytes
from gridcade.core.options import Flag, GameOptions, check_choice, check_range
from gridcade.core.phrase import Phrase
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.maze_file import find_maze
from gridcade.games.chomp.maze_text import format_maze, parse_maze

MAX_LEVEL = 255
#: The rival in a duel keeps the distances between tiles, which a huge maze has too many of.
MAX_DUEL_TILES = 600

EATER, GHOST = SIDES = ("eater", "ghost")
#: How the ghosts move by turns, the default first.
GHOST_KINDS = ("random", "directional")

_MAZE_CHOICES = (*MAZE_NAMES, RANDOM_MAZE)
#: The options that each mode takes, by their flags' names.
_TAKEN = {
    "arcade": ("maze", "level", "levels", "players"),
    "classic": ("maze", "level", "levels"),
    "rush": ("players",),
    "duel": ("maze", "players", "side"),
    "turns": ("maze", "ghosts"),
}
#: Data leaves these out at their defaults, so that the first release can still read it.
_LATER_FIELDS = ("players", "side", "ghosts")


@dataclass(frozen=True)
class Options(GameOptions):
    MODES: ClassVar[tuple[str, ...]] = tuple(_TAKEN)
    FLAGS: ClassVar[tuple[Flag, ...]] = (
        Flag("maze", "NAME|random|FILE", f"{', '.join(_MAZE_CHOICES)}, or a .maze or .lay file."),
        Flag("level", "N", "The level to start on."),
        Flag("levels", "N", "Clearing this many levels wins. Without it the game has no end."),
        Flag("players", "1|2", "Two play together in arcade and rush, and as rivals in a duel."),
        Flag("side", "|".join(SIDES), "The side on which the first player starts a duel."),
        Flag("ghosts", "|".join(GHOST_KINDS), "How the ghosts move by turns."),
    )

    mode: str = "arcade"
    #: A designed maze's name, or "random" for a new maze each level. With neither this nor
    #: `maze_text`, arcade tours the designed mazes and classic stays in the first.
    maze: str | None = None
    #: A maze of one's own, as the text of a .maze file.
    maze_text: str | None = None
    level: int = 1
    levels: int | None = None
    #: The seats that take actions. In a duel with one, the rules play the other.
    players: int = 1
    side: str = EATER
    ghosts: str = GHOST_KINDS[0]

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range(Phrase("number of players"), self.players, 1, 2)
        check_choice(Phrase("side"), self.side, SIDES)
        check_choice(Phrase("kind of ghost"), self.ghosts, GHOST_KINDS)
        self._check_mode_takes_all()
        check_range(Phrase("level"), self.level, 1, MAX_LEVEL)
        if self.levels is not None:
            check_range(Phrase("number of levels"), self.levels, 1, MAX_LEVEL)
        if self.maze is not None:
            check_choice(Phrase("maze"), self.maze, _MAZE_CHOICES)
        if self.maze_text is not None:
            if self.maze is not None:
                raise OptionError("Choose a maze by its name or give its text, not both.")
            try:
                maze = playable_maze(self.maze_text)
            except FormatError as error:
                raise OptionError("{why}", why=error.phrase) from error
            if self.mode == "duel":
                _check_fit_for_duel(maze)

    def takes(self, name: str) -> bool:
        """Whether this mode has the option with that flag's name."""
        return name in _TAKEN[self.mode]

    def _check_mode_takes_all(self) -> None:
        given = [flag.name for flag in self.FLAGS if not self._is_default(flag.name)]
        for name in [*given, "maze"] if self.maze_text is not None else given:
            if not self.takes(name):
                raise OptionError(
                    "The option “{name}” does not go with the mode {mode}. It is for: {modes}.",
                    name=name,
                    mode=self.mode,
                    modes=", ".join(mode for mode, names in _TAKEN.items() if name in names),
                )

    def _is_default(self, name: str) -> bool:
        return bool(getattr(self, name) == getattr(Options, name))

    def as_creation(self) -> Self:
        """A maze that was made or opened is won by clearing it once."""
        return replace(self, levels=1) if self.takes("levels") else self

    def with_usual_players(self) -> Self:
        return replace(self, players=1, side=EATER)

    @property
    def can_be_won(self) -> bool:
        return (
            self.levels is not None
            or self.mode == "turns"
            or (self.mode == "duel" and self.players == 1)
        )

    def to_data(self) -> Data:
        unused = list(filter(self._is_default, _LATER_FIELDS))
        return {name: value for name, value in super().to_data().items() if name not in unused}

    @cached_property
    def preset_key(self) -> str:
        parts = [self.maze or "standard"]
        if self.maze_text is not None:
            parts = [f"file-{zlib.crc32(format_maze(parse_maze(self.maze_text)).encode()):08x}"]
        if self.level > 1:
            parts.append(f"from-{self.level}")
        if self.levels is not None:
            parts.append(f"levels-{self.levels}")
        if self.players > 1:
            parts.append(f"players-{self.players}")
        if self.side != EATER:
            parts.append(f"as-{self.side}")
        if not self._is_default("ghosts"):
            parts.append(self.ghosts)
        return "/".join(parts)

    @classmethod
    def from_flags(cls, flags: Mapping[str, str]) -> Self:
        others = {name: text for name, text in flags.items() if name != "maze"}
        options = super().from_flags(others)
        choice = flags.get("maze")
        if choice is None:
            return options
        if choice.lower() in _MAZE_CHOICES:
            return replace(options, maze=choice.lower())
        return replace(options, maze_text=format_maze(_read_maze_file(choice)))


def playable_maze(text: str) -> Maze:
    """The maze of a .maze file's text; a `FormatError` if it cannot be read or played."""
    maze = parse_maze(text)
    if maze.problems:
        raise FormatError("The maze cannot be played. {why}", why=maze.problems[0])
    return maze


def _check_fit_for_duel(maze: Maze) -> None:
    paths = maze.paths
    start = maze.ghost_starts[0][1] if maze.ghost_starts else None
    if start not in paths.reachable and start not in paths.way_out:
        raise OptionError("A duel needs a maze whose first ghost can get to the player.")
    if len(paths.reachable) > MAX_DUEL_TILES:
        raise OptionError(
            "A duel needs a maze with {limit} tiles of corridor at most, not {count}.",
            limit=MAX_DUEL_TILES,
            count=len(paths.reachable),
        )


def _read_maze_file(name: str) -> Maze:
    path = Path(name)
    if not path.suffix and not path.is_file():
        raise OptionError(
            "The maze must be a file or one of {choices}, not “{value}”.",
            choices=", ".join(_MAZE_CHOICES),
            value=name,
        )
    return find_maze(decode_text(read_bytes(path)), is_strict=path.suffix.lower() == ".maze").maze
