"""A level: a board, its goals and its limit. Classic, timed and zen use a plain one."""

from dataclasses import dataclass
from enum import StrEnum

from gridcade.games.match3.events import Blocker
from gridcade.games.match3.goals import Goal
from gridcade.games.match3.view import BoardView


class Mechanic(StrEnum):
    """A feature of the game that a level can introduce with a card."""

    SWAP = "swap"
    COLLECT = "collect"
    LINE = "line"
    BOMB = "bomb"
    PRISM = "prism"
    COMBINATION = "combination"
    JELLY = "jelly"
    HOLES = "holes"
    CRATE = "crate"
    ITEM = "item"
    LOCK = "lock"
    SPREADER = "spreader"
    TIME = "time"
    GRAVITY = "gravity"
    PORTAL = "portal"
    BELT = "belt"
    FUSE = "fuse"


@dataclass(frozen=True)
class Level:
    #: As drawn: a piece that the deal will colour has no colour yet.
    board: BoardView
    kinds: int
    goals: tuple[Goal, ...] = ()
    #: At most one of the two limits is set.
    moves: int | None = None
    seconds: int | None = None
    #: The scores that earn a second and a third star, if the level names them.
    star_scores: tuple[int, ...] = ()
    name: str = ""
    name_zh: str = ""
    introduces: Mechanic | None = None
    is_hard: bool = False
    #: Classic plays without specials, at a flat rate for each piece and with no end bonus.
    has_specials: bool = True

    @property
    def mechanics(self) -> tuple[Mechanic, ...]:
        """Those that are drawn on its board."""
        board = self.board
        drawn = {Mechanic(blocker): bool(board.blockers[blocker]) for blocker in Blocker}
        drawn |= {Mechanic.ITEM: bool(board.exits), Mechanic.PORTAL: bool(board.portals)}
        drawn |= {Mechanic.BELT: bool(board.belts), Mechanic.FUSE: bool(board.fuses)}
        return tuple(mechanic for mechanic, is_there in drawn.items() if is_there)

    def name_in(self, language: str) -> str:
        """The name for "en" or "zh". It may be empty, and it is a user's text: show it as it is."""
        return (self.name_zh or self.name) if language == "zh" else (self.name or self.name_zh)

    def stars_for(self, score: int) -> int:
        """The stars for a win with this score."""
        return 1 + sum(score >= threshold for threshold in self.star_scores)
