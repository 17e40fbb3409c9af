"""The halves of which Rush's maze is made, and the order in which a game meets them.

All halves have the same tunnels, the same way round the house and the same crossings, so any two
make a maze with no dead end. A recording holds only its seed, so halves.txt is part of the rules.
"""

from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path

from gridcade.core.rng import Rng
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.maze import Maze

#: The column between the halves, from the top. It holds no food.
_MIDDLE = "# ##### ##1- 2 # ######P##### #"
_MIDDLE_X = 14
#: How many halves of each grade a side gets. After the last it goes through that grade again.
_DEALT = (2, 3, 8)

Drawing = tuple[str, ...]


class Half(IntEnum):
    LEFT = 0
    RIGHT = 1

    @classmethod
    def of(cls, tile: Tile) -> "Half":
        return cls.RIGHT if tile.x > _MIDDLE_X else cls.LEFT

    @property
    def other(self) -> "Half":
        return Half(1 - self)

    def has_any(self, tiles: frozenset[Tile]) -> bool:
        is_right = bool(self)
        return any((x > _MIDDLE_X) is is_right for x, _y in tiles)

    def part_of(self, tiles: frozenset[Tile]) -> frozenset[Tile]:
        is_right = bool(self)
        return frozenset([tile for tile in tiles if (tile.x > _MIDDLE_X) is is_right])


#: By the half that was cleared: where its fruit appears, beside the house in the other half.
FRUIT_TILES = (Tile(19, 13), Tile(9, 13))


@cache
def grades() -> tuple[tuple[Drawing, ...], ...]:
    text = Path(__file__).with_name("halves.txt").read_text(encoding="utf-8")
    _title, *blocks = text.split("\n\n")
    return tuple(
        tuple(zip(*(line.split("|")[1::2] for line in block.splitlines()), strict=True))
        for block in blocks
    )


def dealt_half(seed: int, redraws: int) -> Drawing:
    """A side's half after so many redraws. Both sides get the same, so the maze evens out."""
    rng = Rng.for_purpose("chomp halves", seed)
    dealt = [
        half
        for grade, count in zip(grades(), _DEALT, strict=True)
        for half in rng.sample(grade, count)
    ]
    repeated = dealt[-_DEALT[-1] :]
    return dealt[redraws] if redraws < len(dealt) else repeated[(redraws - len(dealt)) % _DEALT[-1]]


@lru_cache(maxsize=4)
def joined(left: Drawing, right: Drawing) -> Maze:
    """`right` is drawn as a left half, and mirrored here. Inky's place becomes Clyde's."""
    rows = zip(left, _MIDDLE, right, strict=True)
    return Maze(
        rows=tuple(start + middle + end[::-1].replace("3", "4") for start, middle, end in rows),
        name="Rush",
        name_zh="冲刺",
        wall_colour="#8f6bff",
        dot_colour="#fff0c2",
        fruit=Tile(_MIDDLE_X, 16),
    )
