"""A challenge: one player's game, for another to beat on the same board."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from gridcade.core.data import pack, peek, require, unpack
from gridcade.core.files import MAX_FILE_BYTES, printable
from gridcade.core.game import AnyGame
from gridcade.core.recording import Outcome, Recording
from gridcade.core.work import MeasuredWork
from gridcade.games import game_at_start
from gridcade.games.replaying import from_text, played_as_dealt, played_out, to_text

MAX_NAME_LENGTH = 24

_FILE_KEY = "challenge"


class Manner(StrEnum):
    """How a game was played. A recording shows boosters; the rest is the sender's word."""

    UNAIDED = "unaided"
    KNOWN_BOARD = "known-board"
    ASSISTED = "assisted"
    AUTOPLAY = "autoplay"


@dataclass(frozen=True)
class Tally:
    """How a game came out."""

    outcome: Outcome
    score: int
    time_ms: int
    manner: Manner = Manner.UNAIDED

    @classmethod
    def of(cls, game: AnyGame, manner: Manner = Manner.UNAIDED) -> Self:
        if game.is_assisted and manner is not Manner.AUTOPLAY:
            manner = Manner.ASSISTED
        return cls(game.outcome, game.score, game.play_time_ms, manner)

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def label(self) -> str:
        """Tells one player's games on one board apart."""
        return f"{self.score}/{self.time_ms}"

    def rank(self, *, by_time: bool) -> tuple[bool, int]:
        """The higher is the better: a win, and then the time or the score."""
        return self.won, -self.time_ms if by_time and self.won else self.score


class SentChallenge(NamedTuple):
    """A challenge as it comes in a link or a file, before it has been played through."""

    recording: Recording
    manner: Manner = Manner.UNAIDED
    #: In a reply, the `label` of the result that it was played against.
    answers: str = ""
    #: The name of the creation that it was played on, if any.
    title: str = ""

    def to_bytes(self) -> bytes:
        """A recording file, with more keys near its start."""
        data = self.recording.to_data()
        more = {_FILE_KEY: self.manner, "answers": self.answers, "title": self.title}
        return pack({"format": data["format"]} | more | data)

    @classmethod
    def in_file(cls, content: bytes) -> Self | None:
        if f'"{_FILE_KEY}":'.encode() not in peek(content):
            return None
        data = {"answers": "", "title": ""} | unpack(content, MAX_FILE_BYTES)
        answers, title = (printable(require(data, key, str)) for key in ("answers", "title"))
        return cls(Recording.from_data(data), require(data, _FILE_KEY, Manner), answers, title)


@dataclass(frozen=True)
class Challenge:
    """A challenge that this device has played through, as plain data to save with a round."""

    name: str
    tally: Tally
    #: The challenger's recording, as `to_text` gives it.
    moves: str
    title: str = ""
    #: False if its board is not the one that its options deal here, and so may be an easier one.
    is_dealt: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", printable(self.name, MAX_NAME_LENGTH))

    def recording(self) -> Recording:
        return replace(from_text(self.moves), player=self.name)


def accept(sent: SentChallenge) -> MeasuredWork[Challenge]:
    """The result is what playing the recording gives, whatever it claims."""
    dealt = yield from played_as_dealt(sent.recording)
    game = dealt or (yield from played_out(sent.recording))
    game.stop()
    tally, moves = Tally.of(game, sent.manner), to_text(game.record())
    return Challenge(sent.recording.player, tally, moves, sent.title, is_dealt=dealt is not None)


def same_board(recording: Recording) -> AnyGame:
    """A new game on the recording's board, from the same first cell if there is one."""
    start = game_at_start(recording)
    return type(start)(start.take_over(recording).shared_options(), start.seed, recording.start)
