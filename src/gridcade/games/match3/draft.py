"""A level in the making: its cells, goals and limit, and the faults that its file would have."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from gridcade.core.draft import ERASER, Checking, Draft, Finding, Mark, Offer, Place, Report
from gridcade.core.errors import FormatError
from gridcade.core.files import decode_text
from gridcade.core.phrase import Phrase
from gridcade.games.match3.draft_trial import Tuning, try_level
from gridcade.games.match3.goals import BLOCKER_OF, GOAL_NAMES, Aim
from gridcade.games.match3.grid import MAX_SIDE, Gravity
from gridcade.games.match3.grid_text import MAX_FUSE_MOVES, fits, read_grid
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_checks import Flaw, deal_flaws, drawn_flaws, without_ways
from gridcade.games.match3.level_file import (
    DEFAULT_KINDS,
    MIN_SIDE,
    TomlTable,
    drawn_cells,
    level_from,
)
from gridcade.games.match3.level_writer import level_toml
from gridcade.games.match3.symbols import (
    ANY_PIECE,
    COLOUR_SYMBOLS,
    EXIT,
    FORM_SYMBOLS,
    FUSE,
    HOLE,
    PORTAL_SYMBOLS,
    SYMBOLS,
    grid_text,
)
from gridcade.games.match3.view import DEFAULT_FUSE_MOVES, BoardView

ITEM = "I"
#: Brushes that are no symbol: the next end of a portal, and a move more or less on a fuse.
PORTAL, LONGER, SHORTER = "portal", "longer", "shorter"
#: A goal's key in the file, and its count. None is all that the board has.
Goals = tuple[tuple[str, int | None], ...]

_PART = re.compile(f"{FUSE}[0-9]*|.")
_ACROSS, _UP_AND_DOWN = str.maketrans("<>", "><"), str.maketrans("^v", "v^")
#: These do nothing without their goal, so the first one painted brings it along.
_GOAL_OF = {"j": ("jelly", None), "J": ("jelly", None), ITEM: ("items", 1)}


@dataclass(frozen=True)
class LevelDraft(Draft):
    goals: Goals = (("score", 5000),)
    limit: int = 20
    is_timed: bool = False
    kinds: int = DEFAULT_KINDS
    stars: tuple[int, ...] = ()
    gravity: Gravity = Gravity.DOWN
    fuse: int = DEFAULT_FUSE_MOVES
    introduces: str = ""
    is_hard: bool = False

    SIDES = (MIN_SIDE, MAX_SIDE)
    STAMPS = (PORTAL, LONGER, SHORTER, *PORTAL_SYMBOLS)

    @classmethod
    def blank(cls) -> Self:
        return cls(((ANY_PIECE,) * 8,) * 8)

    @classmethod
    def from_text(cls, text: str) -> Self:
        level = level_from(table := TomlTable.parse(text))
        written = table.table("goals").values
        return cls(
            tuple(
                tuple(_joined(_PART.findall(cell)) for cell in row) for row in drawn_cells(table)
            ),
            tuple(
                (goal.key, None if isinstance(written[goal.key], str) else goal.needed)
                for goal in level.goals
            ),
            level.moves or level.seconds or 0,
            level.seconds is not None,
            level.kinds,
            level.star_scores,
            level.board.gravity,
            level.board.fuse_moves,
            level.introduces or "",
            level.is_hard,
        )

    @classmethod
    def name_in(cls, text: str, language: str) -> str:
        return level_from(TomlTable.parse(text)).name_in(language)

    @classmethod
    def text_of_faulty_file(cls, content: bytes) -> str:
        return decode_text(content)

    def text(self, name: str = "") -> str:
        settings = {
            "name": name,
            "introduces": self.introduces,
            "hard": self.is_hard,
            "kinds": self.kinds,
            "seconds" if self.is_timed else "moves": self.limit,
            "stars": self.stars,
            "gravity": self.gravity is not Gravity.DOWN and self.gravity,
            "fuse": self.fuse != DEFAULT_FUSE_MOVES and self.fuse,
        }
        return level_toml(settings, grid_text(self.rows), self.goals)

    @cached_property
    def board(self) -> BoardView:
        return read_grid(list(map(list, self.rows)), [0] * self.height, self.gravity, self.fuse)

    def level(self) -> Level:
        return level_from(TomlTable.parse(self.text()))

    # Cells

    def painted(self, brush: str, cells: Iterable[Place]) -> Self:
        if brush == PORTAL:
            cells = [cell for cell in cells if set(self.at(cell)).isdisjoint(PORTAL_SYMBOLS)]
            return Draft.painted(self, self._next_portal(), cells) if cells else self
        draft = Draft.painted(self, brush, cells)
        if brush in COLOUR_SYMBOLS:
            draft = replace(draft, kinds=max(self.kinds, COLOUR_SYMBOLS[brush] + 1))
        if brush in _GOAL_OF:
            key, count = _GOAL_OF[brush]
            is_first = not any(self.find(each) for each, (k, _) in _GOAL_OF.items() if k == key)
            if is_first and key not in dict(self.goals):
                draft = draft.with_goal(key, count)
        return draft

    def brushed(self, symbols: str, brush: str) -> str:
        """A cell keeps whatever may share it with the new symbol."""
        parts = _PART.findall(symbols)
        if brush in (ERASER, HOLE):
            return brush or ANY_PIECE
        if brush in (LONGER, SHORTER):
            return _joined(self._recounted(part, 1 if brush == LONGER else -1) for part in parts)
        if brush == ANY_PIECE:
            # Whatever stands in the place of a red piece, or could not hold one, goes.
            return _joined(p for p in parts if p[0] not in FORM_SYMBOLS and fits(f"R{p}"))
        kept = [brush]
        for part in parts:
            # Held apart, or a crate's digit would read as a fuse's count.
            if part != brush and fits(ANY_PIECE.join([part, *kept])):
                kept.append(part)
        return _joined(kept)

    def reflected(self, symbols: str, *, is_across: bool) -> str:
        return symbols.translate(_ACROSS if is_across else _UP_AND_DOWN)

    def _next_portal(self) -> str:
        """The letter that lacks its other end, or else the first that is free."""
        ends = {letter: len(self.find(letter)) for letter in PORTAL_SYMBOLS}
        if min(ends.values()) > 1:
            raise FormatError("A level has room for {limit} portals at most.", limit=len(ends))
        return next(letter for count in (1, 0) for letter in ends if ends[letter] == count)

    def _recounted(self, part: str, step: int) -> str:
        if part[0] != FUSE:
            return part
        moves = max(1, min(MAX_FUSE_MOVES, int(part[1:] or self.fuse) + step))
        return FUSE if moves == self.fuse else f"{FUSE}{moves}"

    # Goals and the limit

    def drawn_for(self, key: str) -> int | None:
        """For a goal of clearing blockers, how many the board has."""
        aim = next((aim for aim in BLOCKER_OF if aim == key), None)
        return None if aim is None else len(self.board.blockers[BLOCKER_OF[aim]])

    def with_goal(self, key: str, count: int | None) -> Self:
        """To ask for as many as are drawn is to ask for all, however many there come to be."""
        is_all = key == Aim.SPREADER or count == self.drawn_for(key)
        return replace(
            self, goals=tuple({**dict(self.goals), key: None if is_all else count}.items())
        )

    def without_goal(self, key: str) -> Self:
        if not (goals := tuple(goal for goal in self.goals if goal[0] != key)):
            raise FormatError("A level needs a goal. Choose another one first.")
        return replace(self, goals=goals)

    def with_star(self, index: int, score: int) -> Self:
        """The second star's score, at index 0, never lies above the third's."""
        two, three = self.stars
        return replace(
            self, stars=(min(two, score), score) if index else (score, max(three, score))
        )

    # Checking

    def check(self) -> Checking:
        level = self.level()
        yield None
        flaws = list(drawn_flaws(level)) or (yield from deal_flaws(level))
        if flaws:
            offer = self._offer_exits() or self._offer_to_drop_goal(flaws[0])
            yield Report.of_faults(map(_finding, flaws), offer)
        else:
            yield from try_level(level, self.text(), self._tuned)

    def _tuned(self, tuning: Tuning) -> Self:
        return replace(self, limit=tuning.limit, stars=tuning.stars)

    def _offer_to_drop_goal(self, flaw: Flaw) -> Offer | None:
        if not (isinstance(flaw.place, str) and flaw.place in GOAL_NAMES):
            return None
        goals = tuple(goal for goal in self.goals if goal[0] != flaw.place) or LevelDraft.goals
        sentence = Phrase("Change the board, or drop the goal.")
        return Offer(Phrase("Drop it"), sentence, replace(self, goals=goals))

    def _offer_exits(self) -> Offer | None:
        if self.board.exits or not self.find(ITEM):
            return None
        grid = without_ways(self.board).grid
        ends = [grid.cell_at[lane.spots[0]] for lane in grid.lanes]
        ends = [
            cell for cell in ends if ITEM not in self.at(cell) and cell not in self.board.portals
        ]
        sentence = Phrase("Exits can go on the purple cells.")
        return (
            Offer(Phrase("Add exits"), sentence, self.painted(EXIT, ends), ends) if ends else None
        )


def _finding(flaw: Flaw) -> Finding:
    """A file's message names the goal's line, so here the goal is named instead."""
    goal = GOAL_NAMES.get(flaw.place) if isinstance(flaw.place, str) else None
    why = Phrase("Goal: {goal}. {why}", goal=goal, why=flaw.why) if goal else flaw.why
    return Finding(why, Mark.FAULT, flaw.cells)


def _joined(parts: Iterable[str]) -> str:
    """Each symbol once and in one order, so that cells which are alike are equal."""
    kept = set(parts) - {ANY_PIECE}
    return "".join(sorted(kept, key=lambda part: SYMBOLS.index(part[0]))) or ANY_PIECE
