"""The outlines of the endless boards, and the patterns that are laid on them."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from gridcade.games.match3.grid import Cell

#: Every board is nine cells wide, and this column is its axis.
AXIS = 4


class Shape(NamedTuple):
    name: str
    name_zh: str
    #: The left half with the axis, row by row from the top. A `#` is a cell.
    half: str

    @property
    def cells(self) -> list[Cell]:
        rows = (row + row[-2::-1] for row in self.half.split())
        return [Cell(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at == "#"]


SHAPES = (
    Shape("Heart", "爱心", ".##.. ####. ##### ##### ##### .#### ..### ...##"),
    Shape("Gem", "宝石", "..### .#### ##### ##### ##### .#### ..### ...##"),
    Shape("Bell", "铃铛", "...## ..### .#### .#### .#### .#### ##### ##### ...##"),
    Shape("Lantern", "灯笼", "..### .#### ##### ##### ##### ##### .#### ..### ...##"),
    Shape("Crown", "王冠", "#...# ##.## ##### ##### ##### ##### .#### .####"),
    Shape("Vase", "花瓶", ".#### ..### ..### .#### ##### ##### ##### .#### ..###"),
    Shape("Shield", "盾牌", "##.## ##### ##### ##### ##### .#### .#### ..### ...##"),
    Shape("Moth", "飞蛾", "###.. ####. ##### ##### .#### .#### ##### ####. ###.."),
    Shape("Pine", "松树", "...## ..### .#### ..### .#### ##### ##### ##### ...##"),
    Shape("Toadstool", "蘑菇", "..### .#### ##### ##### ##### ..### ..### ..### .####"),
    Shape("Castle", "城堡", "##.## ##.## ##### ##### .#### .#### ##### #####"),
    Shape("Pagoda", "宝塔", "...## .#### ..### ##### .#### ##### .#### .#### #####"),
    Shape("Sandglass", "沙钟", "##### ##### .#### ..### ..### ..### .#### ##### #####"),
    Shape("Trophy", "奖杯", "##### ##### ##### .#### .#### ..### ...## ..### .####"),
    Shape("Arch", "拱门", "..### .#### ##### ##### ##### ##### ####. ###.. ###.."),
    Shape("Boat", "小船", "....# ...## ..### .#### .#### ##### ##### .#### ..###"),
    Shape("Kite", "风筝", "...## ..### .#### ##### ##### .#### .#### ..### ...##"),
    Shape("Blossom", "花朵", "..### ..### ##### ##### ####. ##### ##### ..### ..###"),
    Shape("Robot", "机器人", "..### ..### ##### ##### ##### .#### .#### .###. .###."),
    Shape("Cat", "猫咪", "##... ###.. ##### ##### ##### ##### ##### .#### ..###"),
    Shape("Owl", "猫头鹰", ".##.. .#### .#### ##### ##### ##### ##### .#### ..##."),
    Shape("Ring", "圆环", "..### .#### ##### ##### ###.. ##### ##### .#### ..###"),
    Shape("Star", "星星", "....# ...## ##### ##### .#### ..### .#### ##### ###.."),
    Shape("Rocket", "火箭", "...## ..### ..### .#### .#### .#### ##### ##### ##.##"),
    Shape("Tent", "帐篷", "...## ..### .#### .#### ##### ##### ##### ####."),
    Shape("Acorn", "橡果", "....# .#### ##### ##### .#### .#### .#### ..### ...##"),
    Shape("Crab", "螃蟹", "##... ##... ##.## ##### ##### .#### ##### ##### ##..."),
    Shape("Balloon", "气球", "..### .#### ##### ##### ##### .#### ..### ...## ...##"),
    Shape("Bridge", "石桥", "..### ##### ##### ##### ##### ##### ###.. ##..."),
    Shape("Cottage", "小屋", "...## ..### .#### ##### ##### .#### .#### .#### .####"),
    Shape("Bowl", "汤碗", "##### ##### ##### ##### .#### .#### ..###"),
    Shape("Tulip", "郁金香", "##..# ##.## ##### ##### ##### .#### ..### ...## ...##"),
    Shape("Ghost", "幽灵", "..### .#### ##### ##### ##### ##### ##### ##### ##.##"),
    Shape("Fan", "折扇", "..### .#### ##### ##### ##### .#### ..### ...## ....#"),
    Shape("Rabbit", "兔子", ".##.. .##.. .###. .#### ##### ##### ##### .#### ..###"),
    Shape("Cauldron", "宝鼎", "##... ##### .#### ##### ##### ##### .#### .###. .##.."),
    Shape("Apple", "苹果", "....# .##.# ##### ##### ##### ##### ##### .#### ..##."),
    Shape("Drum", "大鼓", ".#### ##### ##### .#### .#### ##### ##### .####"),
    Shape("Jacket", "外套", ".##.. ##### ##### ##### ..### ..### ..### ..### ..###"),
    Shape("Bow", "蝴蝶结", "###.. ####. ##### ##### ##### ##### ####. ###.."),
    Shape("Turtle", "海龟", "...## ##.## ##### .#### .#### .#### ##### ##### ##..#"),
)


class Place(NamedTuple):
    """Where a cell lies in its shape. Mirrored cells have the same, so patterns are symmetric."""

    #: Columns from the axis, and rows below the shape's middle (above it if negative).
    out: int
    down: int
    #: Cells between it and the nearest edge, and cells beneath it in its column.
    inside: int
    beneath: int

    @property
    def diamond(self) -> int:
        return self.out + abs(self.down)

    @property
    def square(self) -> int:
        return max(self.out, abs(self.down))


#: Gives 0 outside the pattern, 1 inside it, and 2 at its heart, which gets a layer more.
Pattern = Callable[[Place], int]

JELLY_PATTERNS: tuple[Pattern, ...] = (
    lambda at: min(at.inside, 2),  # The shape again, smaller.
    lambda at: (at.diamond <= 3) + (at.diamond <= 1),
    lambda at: (at.diamond in (2, 3)) + (at.diamond == 2),
    lambda at: (at.square == 2) + 2 * (at.square == 0),
    lambda at: (at.square <= 2) + (at.square <= 2 and at.out == abs(at.down)),
    lambda at: (at.square <= 3 and at.out * at.down == 0) + (at.diamond <= 2),  # A star.
    lambda at: at.square <= 3 and abs(at.out - abs(at.down)) <= 1 and at.diamond != 1,  # An X.
    lambda at: (at.down in (-2, 0, 2) and at.inside > 0) + (at.down == 0 and at.inside > 0),
    lambda at: (at.out in (0, 2) and at.inside > 0) + (at.out == 0 and at.inside > 0),
    lambda at: (at.out + at.down in (1, 2, 3)) + (at.out + at.down == 2),  # A chevron.
    lambda at: (at.down > 0) + (at.down == 1),  # Half full.
    lambda at: 2 * (at.inside > 0 and at.diamond % 2 == 0),  # Chequers.
    lambda at: (at.out in (1, 2, 3) and abs(at.down) <= 1) + (at.out == 2 and at.down == 0),
    lambda at: 2 * (at.inside == 1),  # An inner rim.
)
CRATE_PATTERNS: tuple[Pattern, ...] = (
    lambda at: (at.beneath <= 1 and at.down > 0) + (at.beneath == 0 and at.down > 0),
    lambda at: (at.down - at.out >= 1) + (at.down - at.out >= 3),  # A pyramid.
    lambda at: (at.out >= 2 and at.down >= 1) + (at.out >= 2 and at.down >= 3),  # Two banks.
    lambda at: (at.square <= 1) + (at.square == 0),
    lambda at: (at.diamond <= 2) + (at.diamond == 0),
    lambda at: 2 * (at.out == 2 and at.down >= -1),  # Two pillars.
    lambda at: 2 * (at.down == 2 and at.out > 0),  # A wall with a gate.
    lambda at: at.down > 0 and (at.beneath == 0) + (at.beneath <= 1 and at.out % 2 == 0),
    lambda at: 2 * (at.out + at.down == 3 and at.down >= 0),
    lambda at: 2 * (at.down > 0 and at.diamond % 2 == 0),
)
LOCK_PATTERNS: tuple[Pattern, ...] = (
    lambda at: at.diamond == 2,
    lambda at: at.diamond == 3 and at.down >= -1,
    lambda at: at.out == abs(at.down) <= 2,
    lambda at: at.out + at.down == 2 and at.inside > 0,
    lambda at: at.down in (1, 2) and at.diamond % 2 == 0,
    lambda at: at.out == 2 and -1 <= at.down <= 2,
    lambda at: at.square == 2 and at.diamond % 2 == 0,
    lambda at: at.down == 1 and at.out > 0,
    lambda at: at.out * at.down == 0 and at.square <= 2,
)
#: Here 2 is the spreader, and 1 is a wall of crates if the theme has those. The easiest is first.
NEST_PATTERNS: tuple[Pattern, ...] = (
    lambda at: (at.diamond <= 2) + (at.diamond <= 1),
    lambda at: (at.down - at.out >= 1) + (at.down - at.out >= 2),
    lambda at: (at.out + at.down >= 4 and at.out > 0) + (at.out + at.down >= 5 and at.out > 0),
    lambda at: at.down > 0 and (at.beneath <= 1) + (at.beneath == 0),
)
#: Each marks where fuses begin: well inside, where they can be matched.
FUSE_PATTERNS: tuple[Pattern, ...] = (
    lambda at: (at.out, at.down) == (2, -1),
    lambda at: (at.out, at.down) == (1, 0),
    lambda at: (at.out, at.down) in ((2, 0), (0, -1)),
    lambda at: (at.out, at.down) in ((2, -1), (0, 1)),
    lambda at: (at.out, at.down) == (1, -2),
)
WINDOW_PATTERNS: tuple[Pattern, ...] = (
    lambda at: at.diamond == 0,
    lambda at: at.out == 0 and at.down in (0, 1),
    lambda at: at.out == 0 and abs(at.down) == 1,
    lambda at: at.out <= 1 and at.down == 1,
    lambda at: (at.out, at.down) == (2, 0),
    lambda at: (at.out, at.down) in ((1, -1), (0, 1)),
)

#: Each gives the way that a belt runs in the left half, if one does; the right half mirrors it.
BELT_PATTERNS: tuple[Callable[[Place], str], ...] = (
    lambda at: ">" * (at.down == 0 and at.out > 0),
    lambda at: "<" * (at.down == 1 and at.out > 0),
    lambda at: {-1: ">", 1: "<"}.get(at.down, "") * (at.out > 0),
    lambda at: "^" * (at.out == 2 and abs(at.down) <= 3),
    lambda at: {0: "v", 2: "^"}.get(at.out, "") * (abs(at.down) <= 2),
    lambda at: _drawn(at, ">>v", "^ v", "^<<"),
    lambda at: _drawn(at, ">>v", "  v", "  v", "  v"),
)
#: From the columns of the mouths to those of their outlets, counted out from the axis.
PORTAL_PATTERNS = ({3: 1}, {1: 3}, {2: 1, 3: 4}, {3: 1, 4: 2}, {1: 3, 2: 4}, {1: 2, 2: 3})


def _drawn(at: Place, *rows: str) -> str:
    """`rows` are the three columns left of the axis, from just above the middle."""
    is_within = 1 <= at.out <= 3 and -1 <= at.down < len(rows) - 1
    return rows[at.down + 1][3 - at.out].strip() if is_within else ""


@lru_cache(maxsize=len(SHAPES))
def places_in(shape: Shape) -> Mapping[Cell, Place]:
    """In reading order."""
    cells = shape.cells
    middle = (2 * sum(y for _, y in cells) + len(cells)) // (2 * len(cells))
    around = [Cell(x, y) for x in range(-1, 2 * AXIS + 2) for y in range(-1, cells[-1].y + 2)]
    outside = set(around).difference(cells)
    return {
        Cell(x, y): Place(
            out=abs(x - AXIS),
            down=y - middle,
            inside=min(abs(x - far_x) + abs(y - far_y) for far_x, far_y in outside) - 1,
            beneath=sum(other.x == x and other.y > y for other in cells),
        )
        for x, y in cells
    }
