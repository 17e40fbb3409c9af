"""The installed program in a real window, driven by xdotool and watched from outside."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from functools import partial

import pytest
from PIL import ImageGrab

from gridcade.games.match3 import hint
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.saved_rounds import SavedRounds
from tests.desktop.virtual_display import virtual_display
from tests.driver import Driver
from tests.sample_games import records_of


class RealWindow:
    def __init__(self, display, process):
        self.display, self.process = display, process
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--class", "gridcade").split()[
            0
        ]
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)

    def xdotool(self, *arguments):
        environment = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=environment, text=True, timeout=20).strip()

    @property
    def size(self):
        return self.xdotool("getwindowgeometry", self.id).split()[-1]

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1)

    def wait_to_match(self, twin, x, y):
        """Until this pixel is what the same app paints with no display."""
        x, y = round(x), round(y)
        grab = partial(ImageGrab.grab, (x, y, x + 1, y + 1), xdisplay=self.display)
        eventually(lambda: grab().getpixel((0, 0)) == tuple(twin.surface.get_at((x, y)))[:3])


def eventually(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


@pytest.fixture(scope="module")
def launch():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")

    @contextmanager
    def launched(*arguments):
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "LANGUAGE": "en"}
        environment["SDL_AUDIODRIVER"] = "no-such-device"
        command = [sys.executable, "-m", "gridcade", *arguments]
        with subprocess.Popen(command, env=environment) as process:
            try:
                yield RealWindow(display, process)
            finally:
                process.kill()

    with virtual_display() as display:
        yield launched


def test_the_window_switches_language_remembers_its_size_and_quits(launch):
    with launch() as window:
        window.click(*Driver().controls["language"].rect.center)
        eventually(lambda: window.xdotool("getwindowname", window.id) == "格子游戏厅")
        window.xdotool("windowsize", "--sync", window.id, 500, 900)
        twin = Driver((500, 900), "zh", paints=True)
        window.wait_to_match(twin, *twin.controls["chomp.play"].rect.inset(12)[:2])
        window.click(*twin.controls["quit"].rect.center)
        assert window.process.wait(30) == 0
    with launch() as window:
        assert (window.size, window.xdotool("getwindowname", window.id)) == (
            "500x900",
            "格子游戏厅",
        )


def test_a_game_survives_kill_9_and_is_finished_after_it(launch, data_folder):
    flags = {"mode": "classic", "seed": 3, "target": 90}
    twin = Driver(paints=True).play("match3", **flags)
    twin.step()

    def swap_in(window):
        window.wait_to_match(twin, *twin.scene.locate(3.5, 3.5))
        swap = hint(twin.game.observe()).swap
        for x, y in swap:
            window.click(*twin.scene.locate(x + 0.5, y + 0.5))
        twin.runner.play(swap)
        twin.wait(3000)

    arguments = [f"--{name}={value}" for name, value in flags.items()]
    with closing(SqliteStore(data_folder)) as store:
        with launch("play", "match3", *arguments) as window:
            swap_in(window)
            eventually(lambda: [each for each in SavedRounds(store, "match3").all() if each.score])
        with launch() as window:
            window.xdotool("key", "Return", "Escape")
            swap_in(window)
            (result,) = eventually(lambda: records_of(store, "match3").latest(2))
    assert (result.won, result.score) == (True, twin.game.score)
