"""Whether the map, the music and the making of endless levels leave the frames alone.

Times are this process's processor time, painting included.
"""

import gc
import statistics
import time
from collections.abc import Callable

from benchmarks.figure import Figure, percentile
from gridcade.app import routes
from gridcade.app.gallery import exhibits
from gridcade.core.work import Job
from gridcade.games.match3 import Options
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.platforms.desktop.synth import synthesising
from gridcade.ui.events import Wheel
from gridcade.ui.picture import ASSETS
from gridcade.ui.platform import Viewport
from gridcade.ui.tunes import tune

_FRAME_MS = 1000 / 60
_NOTCHES_A_FRAME = 0.25


class _ProcessorTimePlatform(HeadlessPlatform):
    def stopwatch_ms(self) -> float:
        return time.process_time() * 1000


def measure(quick: bool) -> list[Figure]:
    return [_scrolling(100 if quick else 600), _music(quick), _making_ahead(2 if quick else 10)]


def _timed_ms(act: Callable[[], object]) -> float:
    started = time.process_time()
    act()
    return (time.process_time() - started) * 1000


def _window() -> Headless:
    window = Headless(Viewport(1280, 800), platform=_ProcessorTimePlatform())
    gc.freeze()  # As both platforms do once they have started.
    return window


def _spread(times_ms: list[float]) -> str:
    median, p99 = statistics.median(times_ms), percentile(times_ms, 99)
    return f"median {median:.1f} ms, p99 {p99:.1f} ms, longest {max(times_ms):.1f} ms"


def _scrolling(frames: int) -> Figure:
    window = _window()
    window.wait(exhibits()["match3-map"](window.app))
    wheel = [Wheel(0, 200, 400, 0, -_NOTCHES_A_FRAME)]
    times_ms = [_timed_ms(lambda: window.step(events=wheel)) for _ in range(frames)]
    name = "A frame of the map, scrolling 960 pixels a second through new lands, 1280x800"
    met = percentile(times_ms, 99) < _FRAME_MS
    return Figure(name, _spread(times_ms), "p99 within a frame", met)


def _music(quick: bool) -> Figure:
    names = sorted(path.stem for path in (ASSETS / "tunes").iterdir())[: 1 if quick else None]
    slices_ms: list[float] = []
    for name in names:
        job = Job(synthesising(tune(name)))
        while not job.is_done:
            slices_ms.append(_timed_ms(job.step))
    return Figure(
        "Synthesising a tune on the desktop, between frames",
        f"{sum(slices_ms) / len(names) / 1000:.1f} s in slices of {_spread(slices_ms)}",
        "no slice over half a frame",
        max(slices_ms) < _FRAME_MS / 2,
    )


def _making_ahead(levels: int) -> Figure:
    window, times_ms = _window(), []
    for level in range(500, 500 + 2 * levels, 2):
        window.app.go(routes.NewRound("match3", Options(level=level)))
        while window.step().screen != "match3":
            if window.app.top.name == "help":
                window.app.go(routes.Back())
        while (runner := window.app.navigator.playing) and runner.wake_ms == 0:
            times_ms.append(_timed_ms(window.step))
    return Figure(
        "A frame of a round while the next endless level is made",
        f"{_spread(times_ms)}; {len(times_ms) // levels} frames a level",
        "p99 within a frame",
        percentile(times_ms, 99) < _FRAME_MS,
    )
