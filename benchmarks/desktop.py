"""The desktop's figures, measured on the real program in a real window under Xvfb."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psutil

from benchmarks.figure import Figure, percentile
from gridcade.app.gallery import enter
from gridcade.games import GAME_IDS
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.scenes import load_presenter
from gridcade.ui.platform import Platform, Viewport
from tests.desktop.virtual_display import virtual_display

_BUSY_FRAMES = 120
_FRAME_GOALS_MS = {(1280, 800): 4, (1920, 1080): 8}
_MB = 1 << 20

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
    figures = [
        _frame_time(game_id, size, goal_ms, runs=3 if quick else 10)
        for game_id in GAME_IDS
        for size, goal_ms in _FRAME_GOALS_MS.items()
    ]
    with virtual_display() as display:
        figures += [_launch(display, 3 if quick else 15), *_idle_and_input(display)]
        return figures + _memory(display, minute_s=3 if quick else 60)


class _RealTimePlatform(HeadlessPlatform):
    stopwatch_ms = Platform.stopwatch_ms


def _frame_time(game_id: str, size: tuple[int, int], goal_ms: int, runs: int) -> Figure:
    """Each run starts a new app with empty caches, and shows the board before the action."""
    times_ms, first_ms = [], []
    for _ in range(runs):
        headless = Headless(Viewport(*size), platform=_RealTimePlatform())
        pose = load_presenter(game_id).poses()[f"{game_id}-busiest"]
        scene = enter(headless.app, game_id, pose).scene
        headless.step(0)
        for number in range(_BUSY_FRAMES):
            started = time.perf_counter()
            if number == 0:
                pose.stage(scene)
            frame = headless.step()
            if frame.commands is not None:
                (times_ms if number else first_ms).append((time.perf_counter() - started) * 1000)
    p99, median = percentile(times_ms + first_ms, 99), statistics.median(times_ms)
    first, after = statistics.median(first_ms), percentile(times_ms, 99)
    return Figure(
        f"Update and draw, busiest {game_id} scene, {size[0]}x{size[1]}",
        f"p99 {p99:.1f} ms, median {median:.1f} ms. The frame of the action takes "
        f"{first:.1f} ms, and those after it p99 {after:.1f} ms",
        f"p99 under {goal_ms} ms",
        p99 < goal_ms,
    )


@contextmanager
def _running(display: str, program: str, *arguments: str) -> Iterator["subprocess.Popen[str]"]:
    with tempfile.TemporaryDirectory() as home:
        # An installed program starts from compiled bytecode, so let it be written.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        settings = {"DISPLAY": display, "GRIDCADE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        command = [sys.executable, "-c", program, *arguments]
        with subprocess.Popen(
            command, env=os.environ | settings, stdout=subprocess.PIPE, text=True
        ) as process:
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
    return Figure("Launch to first frame", f"{ours:.2f} s", "within 0.35 s", ours <= 0.35, peer)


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


def _memory(display: str, minute_s: int) -> list[Figure]:
    """Bots play all three games at once, for ten minutes."""
    with _running(display, _BARE_WINDOW) as process:
        _next_frame_time(process)
        bare = psutil.Process(process.pid).memory_info().rss / _MB
    with ExitStack() as stack:
        program = "from benchmarks.desktop_soak import soak; soak()"
        players = [stack.enter_context(_running(display, program, each)) for each in GAME_IDS]
        readings = []
        for minutes in (2, 8):
            time.sleep(minutes * minute_s)
            readings.append([psutil.Process(each.pid).memory_info().rss / _MB for each in players])
    figures = []
    for game_id, early, late in zip(GAME_IDS, *readings, strict=True):
        above, drift = max(early, late) - bare, late / early - 1
        figures.append(
            Figure(
                f"Memory, {game_id}, from {2 * minute_s} s to {10 * minute_s} s of play",
                f"{early:.0f} MB, then {late:.0f} MB ({drift:+.0%}); {above:.0f} MB above bare",
                "at most 60 MB above bare; within 10%",
                above <= 60 and abs(drift) <= 0.1,
                f"a bare pygame window: {bare:.0f} MB",
            )
        )
    return figures
