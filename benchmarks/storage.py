"""What a full store, saving and a backup cost."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.figure import Figure, percentile
from gridcade.app import routes
from gridcade.core.data import to_json
from gridcade.core.recording import PointerPoint
from gridcade.core.work import finish
from gridcade.games import GAME_IDS
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.backup import export_backup
from gridcade.player.clock import Clock
from gridcade.ui.events import FileOpened
from gridcade.ui.platform import Platform, Viewport
from tests.sample_games import keep, played, records_of, result

_STORED_GAMES = 100_000
_FRAME_MS = 1000 / 60
# Each is a long round, which is the most there is to save.
_LONG_ROUNDS = {
    "match3": {"turns": 500, "mode": "zen"},
    "mines": {"turns": 500, "width": 64, "height": 32, "mines": 410},
    "chomp": {"turns": 6000},
}


class _RealTimePlatform(HeadlessPlatform):
    stopwatch_ms = Platform.stopwatch_ms


def measure(quick: bool) -> list[Figure]:
    runs = 3 if quick else 15
    with tempfile.TemporaryDirectory() as scratch:
        empty, full, imported = (Path(scratch, name) for name in ("empty", "full", "imported"))
        backup = _fill(full)
        pairs = [(_open(empty), _open(full)) for _ in range(runs)]
        figures = [_saving(full, game_id, runs) for game_id in GAME_IDS]
        figures.append(_importing(imported, backup))
    for index, name in enumerate(("Start", "Start and Records")):
        bare, ours = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        measured, peer = f"{ours:.0f} ms ({ours / bare:.2f}x)", f"with none: {bare:.0f} ms"
        name = f"{name} with {_STORED_GAMES:,} games"
        figures.append(Figure(name, measured, "at most 1.5x", ours <= bare * 1.5, peer))
    return figures


def _fill(folder: Path) -> bytes:
    """All in one game, which is the worst case. Returns its backup."""
    recording, clock = played("mines", preset="expert").record(), Clock()
    with closing(SqliteStore(folder)) as store:
        for number in range(_STORED_GAMES - 200):
            old = result("mines", preset="expert", time_ms=number, round_id=clock.new_id())
            store.write(
                {
                    f"result/mines/{old.id}": to_json(vars(old)),
                    f"finished/mines/{old.round_id}": old.id,
                    f"known/mines/{number:016x}": "true",
                }
            )
        store.flush()
        for _ in range(200):
            keep(store, recording, preset="expert")
        assert records_of(store, "mines").standings().results_read == _STORED_GAMES
        return finish(export_backup(store))


def _app_on(store: SqliteStore) -> Headless:
    return Headless(Viewport(1280, 800), platform=_RealTimePlatform(store))


def _open(folder: Path) -> tuple[float, float]:
    """Milliseconds from opening the store to home's first picture, and to the records'."""
    started = time.perf_counter()
    with closing(SqliteStore(folder)) as store:
        headless = _app_on(store)
        assert headless.step(0).screen == "home"
        at_home = time.perf_counter()
        headless.app.go(routes.Records())
        headless.step(0)
        return (at_home - started) * 1000, (time.perf_counter() - started) * 1000


def _importing(folder: Path, backup: bytes) -> Figure:
    """The import is followed by the recount, which a first start with these results also needs."""
    frames_ms, started = [], time.perf_counter()
    with closing(SqliteStore(folder)) as store:
        headless = _app_on(store)
        headless.step(0, [FileOpened(0, "all.gridcade-data", backup)])
        while headless.app.top.name == "wait":
            before = time.perf_counter()
            headless.step()
            frames_ms.append((time.perf_counter() - before) * 1000)
        assert headless.app.player.records("mines").standings().results_read == _STORED_GAMES
    return Figure(
        f"Importing and recounting {_STORED_GAMES:,} games ({len(backup) / 1e6:.1f} MB)",
        f"{time.perf_counter() - started:.1f} s; frames {statistics.median(frames_ms):.0f} ms,"
        f" at most {max(frames_ms):.0f} ms",
        "no frame over 200 ms",
        max(frames_ms) <= 200,
    )


def _saving(folder: Path, game_id: str, runs: int) -> Figure:
    game = played(game_id, **_LONG_ROUNDS[game_id])
    assert not game.is_over
    moves_ms, endings_ms = [], []
    with closing(SqliteStore(folder)) as store:
        player = _app_on(store).app.player
        for _ in range(runs):
            dealt = player.deal(game.copy())
            if game_id == "mines":  # A pointer that never rests.
                for time_ms in range(0, game.time_ms, 8):
                    dealt.pointer.add(PointerPoint(time_ms, time_ms * 7 % 1024, time_ms * 3 % 512))
            for is_last in [False] * 10 + [True]:
                dealt.game.advance(1)
                if is_last:
                    dealt.game.stop()
                store.flush()
                started = time.perf_counter()
                dealt.save()
                (endings_ms if is_last else moves_ms).append((time.perf_counter() - started) * 1000)
    move_ms, ending_ms = percentile(moves_ms, 99), max(endings_ms)
    return Figure(
        f"Saving a {game_id} round of {game.action_count} actions",
        f"p99 {move_ms:.1f} ms; its result at most {ending_ms:.1f} ms",
        "within a frame (17 ms)",
        max(move_ms, ending_ms) < _FRAME_MS,
    )
