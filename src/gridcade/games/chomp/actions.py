"""What a player can do. Key presses and releases are actions, so a replay turns as play did."""

from dataclasses import dataclass

from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase
from gridcade.games.chomp.geometry import DIRECTIONS, Direction


@dataclass(frozen=True)
class Steer:
    """A swipe, or a bot's move: go this way as soon as possible, unless told otherwise first."""

    direction: Direction

    def __str__(self) -> str:
        return _name(self.direction)


@dataclass(frozen=True)
class Hold:
    """A key goes down: go this way whenever possible. The newest held key wins."""

    direction: Direction

    def __str__(self) -> str:
        return f"+{_name(self.direction)}"


@dataclass(frozen=True)
class Release:
    """A key comes up. A turn not yet taken is remembered for a quarter of a second."""

    direction: Direction

    def __str__(self) -> str:
        return f"-{_name(self.direction)}"


@dataclass(frozen=True)
class LetGo:
    """Forget every key and swipe, as on a pause, during which no release is reported."""

    def __str__(self) -> str:
        return "let-go"


SeatAction = Steer | Hold | Release | LetGo


@dataclass(frozen=True)
class PerSeat:
    """What each of two players does at one instant. An action by itself is the first player's."""

    first: SeatAction | None = None
    second: SeatAction | None = None

    def __str__(self) -> str:
        return f"{self.first or ''}|{self.second or ''}"


Action = Steer | Hold | Release | LetGo | PerSeat

#: A bot decides every third tick, which is often enough to take any turn at any speed.
BOT_MOVE_TICKS = 3

_NAMES = tuple(map(str, DIRECTIONS))
STEERS = tuple(map(Steer, DIRECTIONS))
ALL_ACTIONS: tuple[SeatAction, ...] = (
    *STEERS,
    *map(Hold, DIRECTIONS),
    *map(Release, DIRECTIONS),
    LetGo(),
)


def for_seat(seat: int, action: SeatAction) -> Action:
    """`action` as taken by the player in seat 0 or 1."""
    check_range(Phrase("seat"), seat, 0, 1)
    return PerSeat(second=action) if seat else action


def _name(direction: Direction) -> str:
    # This lets a bot give a direction as its number, as `argmax` would.
    return _NAMES[DIRECTIONS.index(direction)] if direction in DIRECTIONS else str(direction)
