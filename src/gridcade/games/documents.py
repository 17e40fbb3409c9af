"""Files of every game, told apart by their extension or, failing that, by what they hold."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath
from typing import TypeVar

from gridcade.core import recording
from gridcade.core.data import Data, peek
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text, printable
from gridcade.core.formats import Document, FileFormat, Layout, Likeness
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.core.work import Job, MeasuredWork, Work
from gridcade.games import game_at_start, game_ids, load_kit
from gridcade.games.creations import read_creation, text_of

T = TypeVar("T")

#: Several times what the longest real game takes. Only a file made to waste time needs more.
MAX_PLAYING_CPU_S = 20

#: What an editor or a spreadsheet names any text.
_TEXT_SUFFIXES = (".txt", ".csv", ".tsv")
#: How much of a file is looked at to tell what it is.
_TELLING_BYTES, _TELLING_LINES = 1 << 15, 1000


def read_document(name: str, content: bytes, expected: FileFormat | None = None) -> Document:
    """What the file holds. It is read as `expected` if neither its name nor its content tells."""
    check_size(content)
    if not content.strip():
        raise FormatError("“{name}” is empty.", name=printable(name))
    named = _format_named(name)
    if _suffix(name) in _TEXT_SUFFIXES or (expected and not named):
        return _format_by_content(name, content, expected).read(content)
    try:
        if named is None:
            raise _unknown_suffix(name)
        return named.read(content)
    except FormatError as error:
        likeness, alike = _look_alikes(content)
        if likeness < Likeness.LIKELY or alike[1:] or (named and named.name == alike[0].name):
            raise
        raise FormatError(
            "“{name}” looks like {what}. To open it as one, end its name in {suffix}.",
            name=printable(name),
            what=alike[0].name,
            suffix=alike[0].suffix,
        ) from error


def has_known_suffix(name: str) -> bool:
    return _format_named(name) is not None


def write_document(name: str, document: Document) -> bytes:
    suitable = [
        other
        for other in (_RECORDING_FORMAT, *load_kit(document.game).formats)
        if other.write and (isinstance(document, Recording) or not other.holds_replay)
    ]
    for file_format in suitable:
        if file_format.write and file_format.suffix == _suffix(name):
            return file_format.write(document)
    raise FormatError(
        "This cannot be written as “{name}”. Try {others}.",
        name=printable(name),
        others=", ".join(other.suffix for other in suitable),
    )


def layout_of(game: AnyGame) -> Document:
    """The board, maze or level on which `game` is played."""
    return read_creation(game.id, text_of(game))


def describe(document: Document) -> Data:
    """What `gridcade inspect` reports. A replay's figures come from playing it."""
    if isinstance(document, Layout):
        warnings = {"warnings": list(map(str, document.warnings))} if document.warnings else {}
        return {"game": document.game, "kind": document.kind, **document.facts, **warnings}
    game = game_at_start(document)
    within_limit(None for _step in game.follow(document))
    return {
        "game": document.game,
        "kind": "replay",
        "mode": game.options.mode,
        "player": document.player,
        "won": game.won,
        "outcome": game.outcome.value,
        "score": game.score,
        "matches_claim": (game.outcome, game.score) == (document.outcome, document.score),
        "actions": game.action_count,
        "duration_s": game.time_ms / 1000,
        **game.facts(),
    }


def check_playable(document: Document) -> None:
    """Raise `FormatError`, with the cause, unless this can be opened."""
    if isinstance(document, Recording):
        game_at_start(document)
    elif document.options is None:
        raise document.refusal()


def within_limit(work: Work[T] | MeasuredWork[T]) -> T:
    """`finish`, for a command that plays someone else's recording with no way to cancel."""
    job, deadline = Job(work), time.process_time() + MAX_PLAYING_CPU_S
    while not job.step():
        if time.process_time() > deadline:
            raise FormatError(
                "Playing this recording through takes more than the limit of {seconds} seconds.",
                seconds=MAX_PLAYING_CPU_S,
            )
    return job.answer


def _write_recording(document: Document) -> bytes:
    if not isinstance(document, Recording):
        raise FormatError("Only a replay can be written as {suffix}.", suffix=recording.SUFFIX)
    return document.to_bytes()


_RECORDING_FORMAT = FileFormat(
    recording.SUFFIX,
    Phrase("a Gridcade replay"),
    Recording.from_bytes,
    _write_recording,
    holds_replay=True,
    signature=b'{"format":"gridcade-recording"',
)


def _all_formats() -> Iterator[FileFormat]:
    yield _RECORDING_FORMAT
    for game_id in game_ids():
        yield from load_kit(game_id).formats


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _format_named(name: str) -> FileFormat | None:
    return next((each for each in _all_formats() if each.suffix == _suffix(name)), None)


def _unknown_suffix(name: str) -> FormatError:
    suffixes = dict.fromkeys((*(each.suffix for each in _all_formats()), *_TEXT_SUFFIXES))
    return FormatError(
        "The name “{name}” must end in one of {known}.",
        name=printable(name),
        known=", ".join(suffixes),
    )


def _format_by_content(name: str, content: bytes, expected: FileFormat | None) -> FileFormat:
    likeness, alike = _look_alikes(content)
    if expected and (expected in alike or likeness < Likeness.LIKELY):
        return expected
    if not alike:
        raise FormatError(
            "“{name}” holds no mine field (of * and .), position, maze (with walls of # or %),"
            " level or replay.",
            name=printable(name),
        )
    if alike[1:]:
        raise FormatError(
            "“{name}” could be {one} or {other}. To say which, end its name in {suffix} or"
            " {other_suffix}. If it is a mine field, write each mine as *.",
            name=printable(name),
            one=alike[0].name,
            other=alike[1].name,
            suffix=alike[0].suffix,
            other_suffix=alike[1].suffix,
        )
    return alike[0]


def _look_alikes(content: bytes) -> tuple[Likeness, list[FileFormat]]:
    """The formats that `content` looks most like, and how much."""
    start = peek(content) or content
    if signed := [each for each in _all_formats() if start.startswith(each.signature or ())]:
        return Likeness.CERTAIN, signed
    with suppress(FormatError):  # It is not text.
        text = "\n".join(decode_text(_whole_lines(content)).split("\n")[:_TELLING_LINES])
        scores = {each: each.likeness(text) for each in _all_formats() if each.likeness}
        if best := max(scores.values()):
            return best, [each for each, score in scores.items() if score is best]
    return Likeness.NONE, []


def _whole_lines(content: bytes) -> bytes:
    """The start of a long text, cut where it splits no character, in any encoding."""
    if len(content) <= _TELLING_BYTES:
        return content
    start = content[:_TELLING_BYTES]
    return start if 0 in start else start.rpartition(b"\n")[0] or start
