"""A level, mine field or maze in the making, and what checking it finds.

A draft is a value: every edit gives a new one, so undo is a list of them. Each cell is a string of
symbols, as a rule those of the game's own file. A brush is the symbol that it paints.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Self

from gridcade.core.cell import Cell
from gridcade.core.errors import FormatError
from gridcade.core.phrase import Phrase

Rows = tuple[tuple[str, ...], ...]
#: Any game's own pair of column and row will do.
Place = tuple[int, int]

ERASER = ""


class Mark(Enum):
    """How a finding shows on its cells."""

    #: It cannot be played like this.
    FAULT = auto()
    #: It can be played, but hardly as its maker meant.
    WARNING = auto()
    #: What an offer would change.
    CHANGE = auto()
    #: Nothing is wrong here, but it is worth seeing.
    SHADE = auto()


class Finding(NamedTuple):
    sentence: Phrase
    #: None for a remark on the whole.
    mark: Mark | None = None
    cells: Collection[Place] = ()


class Offer(NamedTuple):
    """An improvement that one press makes."""

    label: Phrase
    sentence: Phrase
    draft: "Draft"
    cells: Collection[Place] = ()


class BotWin(NamedTuple):
    bot: str
    seed: int


@dataclass(frozen=True)
class Report:
    """What is known of a draft so far."""

    title: Phrase
    findings: tuple[Finding, ...] = ()
    shaded: Collection[Place] = ()
    offer: Offer | None = None
    win: BotWin | None = None

    @classmethod
    def of_faults(cls, findings: Iterable[Finding], offer: Offer | None = None) -> Self:
        return cls(Phrase("Not playable yet"), tuple(findings), offer=offer)

    def has(self, mark: Mark) -> bool:
        return any(finding.mark is mark for finding in self.findings)


#: Long work that yields a fuller report whenever it has one, and otherwise None.
Checking = Iterator[Report | None]


@dataclass(frozen=True)
class Draft(ABC):
    """A grid of cells being edited. Even with faults, `from_text(text())` gives it back."""

    rows: Rows

    #: The shortest side and the longest.
    SIDES: ClassVar[tuple[int, int]]
    #: Brushes that place a single thing: a drag moves it, and no fill or mirror repeats it.
    STAMPS: ClassVar[Collection[str]] = ()
    #: Brushes with which a tap on a cell that already has them erases it.
    TOGGLES: ClassVar[Collection[str]] = ()

    def __post_init__(self) -> None:
        if max(self.width, self.height) > self.SIDES[1]:
            raise FormatError(
                "This is {width} by {height} cells, and the editor takes {limit} a side at most.",
                width=self.width,
                height=self.height,
                limit=self.SIDES[1],
            )

    @classmethod
    @abstractmethod
    def blank(cls) -> Self: ...

    @classmethod
    @abstractmethod
    def from_text(cls, text: str) -> Self:
        """From the game's own file text. A name in it is left out."""

    @classmethod
    def name_in(cls, text: str, language: str) -> str:
        """The name that a file's text gives, if it does."""
        return ""

    @classmethod
    def text_of_faulty_file(cls, content: bytes) -> str | None:
        """For a game whose reader refuses a file with faults: the text to try instead."""
        return None

    @abstractmethod
    def text(self, name: str = "") -> str: ...

    @abstractmethod
    def check(self) -> Checking:
        """The faults first and, if there are none, what a bot makes of it."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, cell: Place) -> str:
        return self.rows[cell[1]][cell[0]]

    def contains(self, cell: Place) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def find(self, symbol: str) -> list[Cell]:
        """The cells that have it, in reading order."""
        rows = ((y, row) for y, row in enumerate(self.rows) if symbol in "".join(row))
        return [Cell(x, y) for y, row in rows for x, symbols in enumerate(row) if symbol in symbols]

    def area_round(self, start: Place) -> list[Place]:
        """The cells just like `start` that are joined to it side by side."""
        symbols, area = self.at(start), [start]
        alike = {
            (x, y) for y, row in enumerate(self.rows) for x, c in enumerate(row) if c == symbols
        }
        alike.remove(start)
        for x, y in area:
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if near in alike:
                    alike.remove(near)
                    area.append(near)
        return area

    # Edits. One that passes a limit of the game raises `FormatError`.

    def painted(self, brush: str, cells: Iterable[Place]) -> Self:
        rows = self.rows
        under = {cell: rows[cell[1]][cell[0]] for cell in cells}
        brushed = {symbols: self.brushed(symbols, brush) for symbols in set(under.values())}
        return self.with_cells({cell: brushed[symbols] for cell, symbols in under.items()})

    def with_cells(self, changes: Mapping[Place, str]) -> Self:
        changed: dict[int, list[str]] = {y: list(self.rows[y]) for y in {y for _x, y in changes}}
        for (x, y), symbols in changes.items():
            changed[y][x] = symbols
        rows = (tuple(changed[y]) if y in changed else row for y, row in enumerate(self.rows))
        return replace(self, rows=tuple(rows))

    def resized(self, width: int, height: int) -> Self:
        """Cut or filled up at the right and at the bottom."""
        empty = (self.brushed(self.rows[0][0], ERASER),) * width
        rows = (*self.rows, *[empty] * height)[:height]
        return replace(self, rows=tuple((row + empty)[:width] for row in rows))

    def mirrored(self) -> Self:
        """The right half becomes the left one's mirror image. Stamps stay, and are not copied."""
        last, changes = self.width - 1, {}
        for y, row in enumerate(self.rows):
            for x in range(self.width // 2):
                if not any(symbol in self.STAMPS for symbol in row[last - x]):
                    changes[last - x, y] = self.reflected(self.unstamped(row[x]), is_across=True)
        return self.with_cells(changes)

    # What each game fills in

    @abstractmethod
    def brushed(self, symbols: str, brush: str) -> str:
        """What a cell becomes under a brush, or under the `ERASER`."""

    def concealed(self) -> Self:
        """Without what a player must not see."""
        return self

    def unstamped(self, symbols: str) -> str:
        """The cell without its stamps."""
        rest = "".join(symbol for symbol in symbols if symbol not in self.STAMPS)
        return rest or self.brushed(symbols, ERASER)

    def reflected(self, symbols: str, *, is_across: bool) -> str:
        """A cell or a brush as it looks in a mirror that swaps left and right, or up and down."""
        return symbols
