"""Which maze each level of a game is played in."""

from dataclasses import dataclass, replace
from typing import Self

from gridcade.core.data import Data, require
from gridcade.core.errors import FormatError
from gridcade.core.rng import Rng
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE, designed_maze
from gridcade.games.chomp.generator import generate_maze
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.maze_text import format_maze
from gridcade.games.chomp.options import Options, playable_maze

# More than the longest game can use, with a new random maze on every level.
MAX_RECORDED_MAZES = 500
MAX_RECORDED_LENGTH = 600_000


@dataclass(frozen=True)
class MazeSequence:
    """The mazes met so far, as text, so that a recording carries every one of them."""

    texts: tuple[str, ...] = ()
    #: For each level from the game's first, an index into `texts`.
    order: tuple[int, ...] = ()

    def maze(self, levels_played: int) -> Maze:
        return playable_maze(self.texts[self.order[levels_played]])

    def extended_to(self, levels_played: int, options: Options, seed: int) -> Self:
        """This sequence, with a maze dealt for that level if it has none yet."""
        if levels_played < len(self.order):
            return self
        text = format_maze(deal_maze(options, seed, options.level + levels_played))
        texts = self.texts if text in self.texts else (*self.texts, text)
        return replace(self, texts=texts, order=(*self.order, texts.index(text)))

    def to_data(self) -> Data:
        return {"mazes": list(self.texts), "order": list(self.order)}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        texts, order = require(data, "mazes", list), require(data, "order", list)
        if len(texts) > MAX_RECORDED_MAZES or sum(map(len, texts)) > MAX_RECORDED_LENGTH:
            raise FormatError(
                "A recording may hold {mazes} mazes at most, of {length} characters in all.",
                mazes=MAX_RECORDED_MAZES,
                length=MAX_RECORDED_LENGTH,
            )
        if not order or any(type(each) is not int or not 0 <= each < len(texts) for each in order):
            raise ValueError("order")
        for text in texts:
            playable_maze(text)
        return cls(tuple(texts), tuple(order))


def deal_maze(options: Options, seed: int, level: int) -> Maze:
    if options.maze_text is not None:
        return playable_maze(options.maze_text)
    if options.maze == RANDOM_MAZE:
        return generate_maze(Rng.for_purpose(f"chomp maze {level}", seed))
    if options.maze is not None:
        return designed_maze(options.maze)
    turn = level - 1 if options.mode == "arcade" else 0
    return designed_maze(MAZE_NAMES[turn % len(MAZE_NAMES)])
