"""What a full store and saving cost."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.figure import Figure, percentile
from gridcade.app.menus.records import RecordsScreen
from gridcade.app.play.keeper import Keeper
from gridcade.app.storage.pointer_track import PointerTrack
from gridcade.app.storage.records import Records
from gridcade.app.storage.rounds import RoundState
from gridcade.core.data import to_json
from gridcade.core.recording import PointerPoint
from gridcade.games import GAME_IDS
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.ui.platform import Viewport
from tests.sample_games import keep, played, result

_STORED_GAMES = 10_000
_FRAME_MS = 1000 / 60
# Each is a long round, which is the most there is to save.
_LONG_ROUNDS = {
    "match3": {"turns": 500, "mode": "zen"},
    "mines": {"turns": 500, "width": 64, "height": 32, "mines": 410},
    "chomp": {"turns": 6000},
}


def measure(quick: bool) -> list[Figure]:
    runs = 3 if quick else 15
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        _fill(Path(full))
        pairs = [(_open(Path(empty)), _open(Path(full))) for _ in range(runs)]
        figures = [_saving(Path(full), game_id, runs) for game_id in GAME_IDS]
    for index, name in enumerate(("Start", "Records screen")):
        bare, ours = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        is_met = ours <= max(bare * 1.2, bare + 50)
        goal, peer = "at most 20% or 50 ms slower", f"with none: {bare:.0f} ms"
        figures.append(Figure(f"{name} with 10,000 games", f"{ours:.0f} ms", goal, is_met, peer))
    return figures


def _fill(folder: Path) -> None:
    """All in one game, which is the worst case."""
    recording = played("mines", preset="expert").record()
    with closing(SqliteStore(folder)) as store:
        old = (result("mines", preset="expert", time_ms=n) for n in range(_STORED_GAMES - 200))
        store.write({f"result/mines/{each.id}": to_json(each.to_data()) for each in old})
        for _ in range(200):
            keep(store, recording, preset="expert")
        assert Records(store, "mines").standings().results_counted == _STORED_GAMES


def _open(folder: Path) -> tuple[float, float]:
    """Milliseconds from opening the store to home's first picture, and then to the records'."""
    started = time.perf_counter()
    with closing(SqliteStore(folder)) as store:
        headless = Headless(Viewport(1280, 800), platform=HeadlessPlatform(store))
        headless.step(0)
        at_home = time.perf_counter()
        headless.shell.push(RecordsScreen(headless.shell))
        headless.step(0)
        return (at_home - started) * 1000, (time.perf_counter() - at_home) * 1000


def _saving(folder: Path, game_id: str, runs: int) -> Figure:
    game = played(game_id, **_LONG_ROUNDS[game_id])
    assert not game.is_over
    moves_ms, endings_ms, track = [], [], PointerTrack()
    if game_id == "mines":  # A pointer that never rests.
        for time_ms in range(0, game.time_ms, 8):
            track.add(PointerPoint(time_ms, time_ms * 7 % 1024, time_ms * 3 % 512))
    with closing(SqliteStore(folder)) as store:
        shell = Headless(Viewport(1280, 800), platform=HeadlessPlatform(store)).shell
        for _ in range(runs):
            state = RoundState(game.copy(), pointer=PointerTrack(track.text))
            keeper = Keeper(shell, state)
            for is_last in [False] * 10 + [True]:
                state.game.advance(1)
                if is_last:
                    state.game.stop()
                store.flush()
                started = time.perf_counter()
                keeper.save()
                (endings_ms if is_last else moves_ms).append((time.perf_counter() - started) * 1000)
    move_ms, ending_ms = percentile(moves_ms, 99), max(endings_ms)
    return Figure(
        f"Saving a {game_id} round of {game.action_count} actions",
        f"p99 {move_ms:.1f} ms; its result at most {ending_ms:.1f} ms",
        "within a frame (17 ms)",
        max(move_ms, ending_ms) < _FRAME_MS,
    )
