"""The kinds of moment in a review of Chomp, their grades, and what shows why."""

from dataclasses import dataclass
from typing import NamedTuple

from gridcade.core.judge import Moment, Verdict
from gridcade.core.phrase import Phrase
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, Direction, Tile, Tiles
from gridcade.games.chomp.maze import GHOST_NAMES
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.review.trail import Visit

CAUGHT, TRAPPED, BAD_LUCK, GAMBLE = "caught", "trapped", "bad-luck", "gamble"
PELLET_WASTED, GHOST_LEFT, FRUIT_LEFT, IDLE = "pellet-wasted", "ghost-left", "fruit-left", "idle"
CHAIN_DROPPED = "chain-dropped"

_AMPLE_ROOM_TILES = 10

WAYS = {
    Direction.UP: Phrase("up"),
    Direction.LEFT: Phrase("left"),
    Direction.DOWN: Phrase("down"),
    Direction.RIGHT: Phrase("right"),
}


class Grade(NamedTuple):
    """The fields of a `Moment` that go together."""

    verdict: Verdict
    credit: int | None
    cost: int = 0
    kind: str = ""


BEST = Grade(Verdict.BEST, 100)
GOOD = Grade(Verdict.GOOD, 100)


@dataclass(frozen=True, slots=True)
class Evidence:
    """What the scene draws for a moment. Each way starts on the tile where its actor stands."""

    taken: Tiles = ()
    better: Tiles = ()
    #: Whether `taken` ends where the player was caught.
    is_caught: bool = False
    #: The index of the ghost that the reason speaks of, and its way to the catch.
    ghost: int | None = None
    ghost_way: Tiles = ()
    #: The fruit or the pellet that the reason speaks of.
    prize: Tile | None = None
    #: How long after the moment a second try can be judged.
    try_ticks: int = 2 * TICKS_PER_SECOND


def moment_at(
    visit: Visit, grade: Grade, reason: Phrase, evidence: Evidence, better: Direction | None = None
) -> Moment:
    seen = visit.seen
    dangers = (ghost.tile for ghost in seen.ghosts if ghost.is_dangerous)
    room = min(map(visit.tile.manhattan_distance, dangers), default=_AMPLE_ROOM_TILES)
    progress = {"pace": seen.pace} if seen.pace else {"level": seen.level}
    return Moment(
        time_ms=visit.time_ms,
        action_count=visit.action_count,
        action=str(visit.way) if visit.way else None,
        better=str(better) if better else None,
        reason=reason,
        standing=standing_of(seen, room),
        facts={**progress, "tile": str(visit.tile)},
        evidence=evidence,
        **grade._asdict(),
    )


def standing_of(seen: Observation, room_tiles: int) -> int:
    """20 for each life, or in a rush 8 for each pace, and up to 20 for room from the ghosts."""
    reserve = 8 * seen.pace if seen.pace else 20 * seen.lives
    return reserve + 2 * min(_AMPLE_ROOM_TILES, room_tiles)


def ghost_name(seen: Observation, index: int) -> Phrase:
    return GHOST_NAMES[seen.ghosts[index].personality]


def tiles_text(count: int) -> Phrase:
    return Phrase("1 tile") if count == 1 else Phrase("{count} tiles", count=count)
