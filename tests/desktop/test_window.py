"""The installed program in a real window."""

import os
import shutil
import sys
from contextlib import closing, contextmanager

import pytest

from gridcade.games.match3 import hint
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.saved_rounds import SavedRounds
from tests.desktop.real_window import FROM_SOURCE, RealWindow, running, window_environment
from tests.desktop.virtual_display import virtual_display
from tests.driver import Driver
from tests.sample_games import records_of
from tests.waiting import eventually


@pytest.fixture(scope="module")
def launch():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        is_required = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if is_required else pytest.skip)("needs Xvfb and xdotool")

    @contextmanager
    def launched(*arguments):
        with running([*FROM_SOURCE, *arguments], env=window_environment(display)) as process:
            yield RealWindow(display, process)

    with virtual_display() as display:
        yield launched


def test_the_window_switches_language_remembers_its_size_and_quits(launch):
    with launch() as window:
        window.click(*Driver().controls["language"].rect.center)
        eventually(lambda: window.title == "格子游戏厅")
        window.xdotool("windowsize", "--sync", window.id, 500, 900)
        twin = Driver((500, 900), "zh", paints=True)
        twin.wait(1000)
        window.wait_to_match(twin)
        window.click(*twin.controls["quit"].rect.center)
        assert window.process.wait(30) == 0
    with launch() as window:
        assert (window.size, window.title) == ("500x900", "格子游戏厅")


def test_a_game_survives_kill_9_and_is_finished_after_it(launch, data_folder):
    flags = {"mode": "classic", "seed": 3, "target": 90}
    twin = Driver(paints=True).play("match3", **flags)
    twin.wait(3000)

    def swap_in(window):
        window.wait_to_match(twin)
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
