"""Files of every game, told apart by their extension."""

import time
from collections.abc import Iterator
from pathlib import PurePath

from gridcade.core import recording
from gridcade.core.data import Data
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, printable
from gridcade.core.formats import Document, FileFormat, Layout
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.games import GAME_IDS, load_kit

#: Several times what the longest real game takes. Only a file made to waste time needs more.
MAX_PLAYING_CPU_S = 20


def read_document(name: str, content: bytes) -> Document:
    check_size(content)
    return _format_of(name).read(content)


def write_document(name: str, document: Document) -> bytes:
    file_format = _format_of(name)
    suitable = [
        other
        for other in (_RECORDING_FORMAT, *load_kit(document.game).formats)
        if other.write and (isinstance(document, Recording) or not other.holds_replay)
    ]
    if file_format.write is None or file_format not in suitable:
        raise FormatError(
            "This cannot be written as {suffix}. Try {others}.",
            suffix=file_format.suffix,
            others=", ".join(other.suffix for other in suitable),
        )
    return file_format.write(document)


def describe(document: Document) -> Data:
    """What `gridcade inspect` reports. A replay's figures come from playing it."""
    if isinstance(document, Layout):
        return {"game": document.game, "kind": document.kind, **document.facts}
    game = _play_within_limit(document)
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
        load_kit(document.game).game_type.at_start_of(document)
    elif document.options is None:
        raise FormatError("This cannot be played: {why}", why=Phrase.joined(document.problems))


def _play_within_limit(document: Recording) -> AnyGame:
    game = load_kit(document.game).game_type.at_start_of(document)
    deadline = time.process_time() + MAX_PLAYING_CPU_S
    for _step in game.follow(document):
        if time.process_time() > deadline:
            raise FormatError(
                "Playing this recording through takes more than the limit of {seconds} seconds.",
                seconds=MAX_PLAYING_CPU_S,
            )
    return game


def _write_recording(document: Document) -> bytes:
    if not isinstance(document, Recording):
        raise FormatError("Only a replay can be written as {suffix}.", suffix=recording.SUFFIX)
    return document.to_bytes()


_RECORDING_FORMAT = FileFormat(
    recording.SUFFIX, Recording.from_bytes, _write_recording, holds_replay=True
)


def _all_formats() -> Iterator[FileFormat]:
    yield _RECORDING_FORMAT
    for game_id in GAME_IDS:
        yield from load_kit(game_id).formats


def _format_of(name: str) -> FileFormat:
    suffix = PurePath(name).suffix.lower()
    for file_format in _all_formats():
        if file_format.suffix == suffix:
            return file_format
    raise FormatError(
        "The name “{name}” must end in one of {known}.",
        name=printable(name),
        known=", ".join(file_format.suffix for file_format in _all_formats()),
    )
