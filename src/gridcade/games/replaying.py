"""Playing someone else's recording through a slice at a time, and keeping one as text."""

import base64
from contextlib import suppress
from dataclasses import replace

from gridcade.core.data import Data, reading
from gridcade.core.errors import GridcadeError
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Instant, Recording
from gridcade.core.work import MeasuredWork, Work
from gridcade.games import game_at_start, load_kit

_STEP_MS = 250


def played_out(recording: Recording) -> MeasuredWork[AnyGame]:
    """The game as the recording leaves it. Raises `FormatError` if it cannot be played."""
    game = game_at_start(recording)
    for _slice in following(game, recording):
        yield game.time_ms / max(1, recording.duration_ms)
    return game


def dealt_start(game_id: str, options: GameOptions, seed: int) -> MeasuredWork[Data]:
    """The `start` of a recording whose level, maze or mines are dealt on this device."""
    yield from options.prepare()
    return load_kit(game_id).game_type(options, seed).literal_start()


def played_as_dealt(recording: Recording) -> MeasuredWork[AnyGame | None]:
    """`played_out`, if the recording's start is what its options and seed deal here."""
    options = game_at_start(recording).options
    start = yield from dealt_start(recording.game, options, recording.seed)
    try:
        game = yield from played_out(replace(recording, start=start))
    except GridcadeError:
        return None
    return game if game.literal_start() == recording.start else None


def following(game: AnyGame, recording: Recording) -> Work[None]:
    """`Game.follow`, with the long work of an action, such as dealing a board, in slices too."""
    step_ms = _STEP_MS if game.is_real_time else game.max_duration_ms
    for count, (time_ms, text) in enumerate(recording.actions):
        for _step in game.follow(recording, Instant(count, time_ms), step_ms):
            yield
        if game.is_over:
            break
        with suppress(GridcadeError):  # `follow` meets the fault too, and says at which action.
            yield from game.prepare(game.parse_action(text))
    for _step in game.follow(recording, None, step_ms):
        yield


def to_text(recording: Recording) -> str:
    """The recording in base 64, without the pointer's track and the player's name."""
    return base64.b64encode(replace(recording, pointer=(), player="").to_bytes()).decode()


def from_text(text: str) -> Recording:
    with reading(Phrase("The recording")):
        return Recording.from_bytes(base64.b64decode(text))
