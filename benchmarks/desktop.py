"""The desktop's figures, measured on the real program in a real window under Xvfb."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path

import psutil

from benchmarks import release
from benchmarks.figure import Figure
from benchmarks.release import TODAY
from gridcade.games import GAME_IDS
from tests.desktop.virtual_display import virtual_display

_SIZES = ((1280, 800), (1920, 1080))
_MB = 1 << 20

# It runs in both checkouts. The app is new, with empty caches, and shows the board first.
_BUSY_FRAMES = """
import sys, time
try:
    from gridcade.app.gallery.staging import enter
except ImportError:
    from gridcade.app.gallery import enter
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.scenes import load_presenter
from gridcade.ui.platform import Platform, Viewport
game_id, width, height = sys.argv[1], *map(int, sys.argv[2:])
HeadlessPlatform.stopwatch_ms = Platform.stopwatch_ms
times_ms = []
for _run in range(2):
    headless = Headless(Viewport(width, height))
    pose = load_presenter(game_id).poses()[f"{game_id}-busiest"]
    scene = enter(getattr(headless, "shell", headless.app), game_id, pose).scene
    headless.step(0)
    headless.step(0)  # An app's first frame leaves the music to its second.
    for number in range(120):
        started = time.perf_counter()
        if number == 0:
            pose.stage(scene)
        if headless.step().commands is not None:
            times_ms.append((time.perf_counter() - started) * 1000)
print(times_ms)
"""
# Run before the program, to print the time just after each picture reaches the window.
_REPORT_FRAMES = """
import sys, time
from gridcade.platforms.desktop.window import Window
show = Window.show
Window.show = lambda *arguments: (show(*arguments), print(time.time(), flush=True))
from gridcade.cli import main
main()
"""
_BARE_WINDOW = """
import os, time
os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
import pygame
pygame.display.init()
window = pygame.Window("gridcade", (1280, 800))
window.get_surface().fill("navy")
window.flip()
print(time.time(), flush=True)
time.sleep(3600)
"""


def measure(quick: bool) -> list[Figure]:
    with release.released() as old, virtual_display() as display:
        return [
            *(_frames(old, *each, runs=1 if quick else 7) for each in product(GAME_IDS, _SIZES)),
            _launch(display, 3 if quick else 15),
            *_idle_and_input(display),
            *_memory(old, minute_s=3 if quick else 60),
        ]


def _frames(old: Path, game_id: str, size: tuple[int, int], runs: int) -> Figure:
    times_ms: dict[Path, list[float]] = {TODAY: [], old: []}
    for _run, checkout in product(range(runs), times_ms):
        with release.start(checkout, _BUSY_FRAMES, game_id, *map(str, size)) as process:
            times_ms[checkout] += release.answer_of(process)
    name = f"Update and draw, busiest {game_id} scene, {size[0]}x{size[1]}"
    return release.frame_figure(name, *times_ms.values())


@contextmanager
def _running(
    display: str, *arguments: str, checkout: Path = TODAY
) -> Iterator["subprocess.Popen[str]"]:
    with tempfile.TemporaryDirectory() as home:
        settings = {"DISPLAY": display, "GRIDCADE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        with release.start(checkout, *arguments, **settings) as process:
            try:
                yield process
            finally:
                process.kill()


def _next_frame_time(process: "subprocess.Popen[str]") -> float:
    assert process.stdout is not None
    return float(process.stdout.readline())


def _launch(display: str, runs: int) -> Figure:
    def seconds(program: str) -> float:
        started = time.time()
        with _running(display, program) as process:
            return _next_frame_time(process) - started

    pairs = [(seconds(_REPORT_FRAMES), seconds(_BARE_WINDOW)) for _ in range(runs)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    peer = f"a bare pygame window: {bare:.2f} s"
    measured = f"{ours:.2f} s ({ours / bare:.1f}x)"
    return Figure("Launch to first frame", measured, "2x", ours <= 2 * bare, peer)


def _idle_and_input(display: str) -> list[Figure]:
    with _running(display, _REPORT_FRAMES) as process:
        _next_frame_time(process)
        time.sleep(5)
        watched = psutil.Process(process.pid)
        watched.cpu_percent()
        time.sleep(20)
        idle = watched.cpu_percent()
        delays_ms = [_key_to_frame_ms(display, process) for _ in range(40)]
    worst, median = max(delays_ms[1:]), statistics.median(delays_ms)
    return [
        Figure("A still screen, music playing", f"{idle:.2f}% of a core", "under 1%", idle < 1),
        Figure(
            "Key to picture, including xdotool's own start",
            f"median {median:.0f} ms, worst {worst:.0f} ms",
            "the next frame (17 ms)",
            median < 17,
        ),
    ]


def _key_to_frame_ms(display: str, process: "subprocess.Popen[str]") -> float:
    """Tab moves the focus ring, which takes exactly one frame."""
    time.sleep(0.1)
    pressed = time.time()
    command = ["xdotool", "key", "--delay", "0", "Tab"]
    subprocess.run(command, env=os.environ | {"DISPLAY": display}, check=True)
    while (shown := _next_frame_time(process)) < pressed:
        pass
    return (shown - pressed) * 1000


def _memory(old: Path, minute_s: int) -> Iterator[Figure]:
    """Bots play all three games at once, in both checkouts, for ten minutes."""
    program = "from benchmarks.desktop_soak import soak; soak()"
    with ExitStack() as stack:
        windows = {}
        for game_id, each in product(GAME_IDS, (TODAY, old)):
            # A display of its own, since a window that loses the focus plays no music.
            display = stack.enter_context(virtual_display())
            running = _running(display, program, game_id, checkout=each)
            windows[game_id, each] = stack.enter_context(running)
        time.sleep(10 * minute_s)
        for game_id in GAME_IDS:
            processes = (psutil.Process(windows[game_id, each].pid) for each in (TODAY, old))
            weights = (process.memory_info().rss / _MB for process in processes)
            yield release.memory_figure(f"Memory after {10 * minute_s} s of {game_id}", *weights)
