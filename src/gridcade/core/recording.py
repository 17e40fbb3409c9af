"""A game as data: its start and its timed actions. See docs/formats.md for the file."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate, chain, pairwise
from operator import sub
from typing import NamedTuple, Self

from gridcade.core.data import Data, checked, pack, reading, require, unpack
from gridcade.core.errors import FormatError
from gridcade.core.files import MAX_FILE_BYTES, printable
from gridcade.core.phrase import Phrase

SUFFIX = ".gridcade"
FORMAT_VERSION = 1
MAX_ACTIONS = 200_000
MAX_POINTER_POINTS = 300_000
POINTER_UNITS_PER_CELL = 16


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    ENDED = "ended"  # A game with no goal ran out, or the game was stopped.


class TimedAction(NamedTuple):
    time_ms: int
    text: str


class Instant(NamedTuple):
    """How far a game has come. Several actions may share one time, so it takes both."""

    action_count: int
    time_ms: int


class PointerPoint(NamedTuple):
    """Where the pointer was, in `POINTER_UNITS_PER_CELL` from the board's top left."""

    time_ms: int
    x: int
    y: int


@dataclass(frozen=True)
class Recording:
    """Everything needed to play a game again. `outcome` and `score` are claims: play to check."""

    game: str
    rules_version: int
    options: Data
    seed: int
    start: Data
    actions: tuple[TimedAction, ...]
    duration_ms: int
    outcome: Outcome
    score: int
    pointer: tuple[PointerPoint, ...] = field(default=(), repr=False)
    player: str = ""

    def __post_init__(self) -> None:
        _check_lengths(len(self.actions), len(self.pointer))
        times = (0, *(action.time_ms for action in self.actions), self.duration_ms)
        if any(earlier > later for earlier, later in pairwise(times)):
            raise FormatError("The recording's actions are not in time order.")

    @property
    def end(self) -> Instant:
        return Instant(len(self.actions), self.duration_ms)

    def instant_at(self, time_ms: int) -> Instant:
        """Just after every action up to and including `time_ms`."""
        count = bisect_right(self.actions, time_ms, key=lambda action: action.time_ms)
        return Instant(count, max(0, min(time_ms, self.duration_ms)))

    def to_bytes(self) -> bytes:
        return pack(self.to_data())

    @classmethod
    def from_bytes(cls, raw: bytes) -> Self:
        return cls.from_data(unpack(raw, MAX_FILE_BYTES))

    def to_data(self) -> Data:
        # Steps between points are small numbers that repeat, so they compress well.
        numbers = list(chain.from_iterable(self.pointer))
        steps = list(map(sub, numbers, [0, 0, 0, *numbers]))
        return {
            "format": "gridcade-recording",
            "version": FORMAT_VERSION,
            "game": self.game,
            "rules_version": self.rules_version,
            "options": self.options,
            "seed": self.seed,
            "start": self.start,
            "actions": [f"{time_ms} {text}" for time_ms, text in self.actions],
            "duration_ms": self.duration_ms,
            "outcome": self.outcome.value,
            "score": self.score,
            "pointer": steps,
            "player": self.player,
        }

    @classmethod
    def from_data(cls, data: Data) -> Self:
        if data.get("format") != "gridcade-recording":
            raise FormatError("This is not a Gridcade recording.")
        if require(data, "version", int) > FORMAT_VERSION:
            raise FormatError("This was made by a newer Gridcade. Update to open it.")
        actions, steps = require(data, "actions", list), require(data, "pointer", list)
        _check_lengths(len(actions), len(steps) // 3)
        with reading(Phrase("The recording")):
            steps = checked(steps, list[int])
            columns = (accumulate(steps[first::3]) for first in range(3))
            return cls(
                game=require(data, "game", str),
                rules_version=require(data, "rules_version", int),
                options=require(data, "options", dict),
                seed=require(data, "seed", int),
                start=require(data, "start", dict),
                actions=tuple(map(_parse_timed_action, actions)),
                duration_ms=require(data, "duration_ms", int),
                outcome=require(data, "outcome", Outcome),
                score=require(data, "score", int),
                pointer=tuple(map(PointerPoint._make, zip(*columns, strict=True))),
                player=printable(require(data, "player", str)),
            )


def _parse_timed_action(line: str) -> TimedAction:
    time_ms, text = line.split(" ", 1)
    return TimedAction(int(time_ms), text)


def _check_lengths(actions: int, pointer_points: int) -> None:
    if actions > MAX_ACTIONS:
        raise FormatError("The recording has more than {limit} actions.", limit=MAX_ACTIONS)
    if pointer_points > MAX_POINTER_POINTS:
        raise FormatError(
            "The recording has more than {limit} pointer moves.", limit=MAX_POINTER_POINTS
        )
