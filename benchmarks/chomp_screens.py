"""Whether a frame is held up when Rush redraws a half, and what a table of the ten best costs."""

import gc
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.figure import Figure, percentile
from gridcade.app import routes
from gridcade.core.data import to_json
from gridcade.core.recording import Recording
from gridcade.games.chomp import Rush
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.ui.platform import Platform, Viewport
from tests.sample_games import played, records_of, result

_FRAME_MS = 1000 / 60
#: The frame of the fruit, and the sixteen bands of the sweep after it.
_SWEEP_FRAMES = 17
_STORED_GAMES = 100_000


class _RealTimePlatform(HeadlessPlatform):
    stopwatch_ms = Platform.stopwatch_ms


def measure(quick: bool) -> list[Figure]:
    recording = played("chomp", turns=600 if quick else 10_000, mode="rush").record()
    redraws = [_redraw(recording, size) for size in ((1280, 800), (1920, 1080))]
    return [*redraws, _top_ten(_STORED_GAMES // 100 if quick else _STORED_GAMES)]


def _redraw(recording: Recording, size: tuple[int, int]) -> Figure:
    """The autopilot's game is played again as a round: rules, saving, drawing and painting."""
    headless = Headless(Viewport(*size), platform=_RealTimePlatform())
    game = Rush.at_start_of(recording)
    runner = headless.app.navigator.show_round(headless.app.player.deal(game))
    headless.step(0)
    gc.freeze()  # As the window's own loop does after its first frame.
    sweeping_ms, other_ms, frames_left = list[float](), list[float](), 0
    actions = list(reversed(recording.actions))
    while game.time_ms < recording.duration_ms:
        redraws, started = game.redraws, time.process_time()
        while actions and actions[-1].time_ms <= game.time_ms:
            runner.play(game.parse_action(actions.pop().text))
        headless.step(min(17, actions[-1].time_ms - game.time_ms) if actions else 17)
        frames_left = _SWEEP_FRAMES if game.redraws > redraws else max(0, frames_left - 1)
        (sweeping_ms if frames_left else other_ms).append((time.process_time() - started) * 1000)
    gc.unfreeze()
    return Figure(
        f"Frames of Rush's {game.redraws} redraws, {size[0]}x{size[1]}, CPU time",
        f"median {statistics.median(sweeping_ms):.1f} ms, at most {max(sweeping_ms):.1f} ms",
        "every frame under 17 ms",
        max(sweeping_ms) < _FRAME_MS,
        f"its other frames: median {statistics.median(other_ms):.1f} ms, "
        f"p99 {percentile(other_ms, 99):.1f} ms",
    )


def _top_ten(count: int) -> Figure:
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder))) as store:
        for number in range(count):
            old = result("chomp", mode="arcade", preset="standard", score=number * 7919 % count)
            store.write({f"result/chomp/{old.id}": to_json(old)})
        store.flush()
        started = time.process_time()
        assert len(records_of(store, "chomp").top_ten("arcade ")) == 10
        counting_s = time.process_time() - started
        headless, times_ms = Headless(Viewport(1280, 800), platform=_RealTimePlatform(store)), []
        for _ in range(5):
            headless.app.go(routes.Home())
            started = time.process_time()
            headless.app.go(routes.HighScores("chomp", "arcade"))
            headless.step(0)
            times_ms.append((time.process_time() - started) * 1000)
    opening_ms = statistics.median(times_ms)
    return Figure(
        f"Opening the top ten of {count:,} games, CPU time",
        f"{opening_ms:.0f} ms, after one count of {counting_s:.1f} s",
        "within 50 ms",
        opening_ms < 50,
    )
