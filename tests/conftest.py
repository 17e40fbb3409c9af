import os
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from gridcade.games import MORE_GAMES
from gridcade.platforms.desktop.lettering import Lettering
from gridcade.player import player
from gridcade.ui.canvas import Canvas
from gridcade.ui.translation import set_language
from tests.player.fixed_clock import FixedClock

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile(
    "gridcade",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("gridcade")


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures", action="store_true", help="Store the screens that look different."
    )


@pytest.fixture(autouse=True, scope="session")
def measure_each_text_once():
    """Hundreds of tests open the same screens, and would spend a fifth of their time on this."""
    measure, widths = Lettering.measure, {}

    def remembered(lettering, *arguments):
        if arguments not in widths:
            widths[arguments] = measure(lettering, *arguments)
        return widths[arguments]

    with mock.patch.object(Lettering, "measure", remembered):
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    monkeypatch.setenv("GRIDCADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    """The language is global, so no test may leave it changed."""
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def same_day_and_luck(monkeypatch):
    """The daily boards and the fresh seeds are the same on every run. The clock still runs."""
    now_ns, shift_ns = time.time_ns, FixedClock().now_ms() * 10**6 - time.time_ns()
    monkeypatch.setattr(time, "time_ns", lambda: now_ns() + shift_ns)
    monkeypatch.setattr(player, "os", SimpleNamespace(urandom=Random(0).randbytes))


@pytest.fixture
def fourth_game(monkeypatch):
    """The example game is plugged in. Gives its id."""
    monkeypatch.setenv(MORE_GAMES, str(Path(__file__).parents[1] / "examples" / "lights.py"))
    return "lights"


@pytest.fixture
def checked_repeats(monkeypatch):
    """Whatever a frame repeats is drawn afresh as well, and must come out the same."""
    repeat = Canvas.repeat

    def checked(canvas, name, stamp, draw):
        first, draws = len(canvas._commands), []
        repeat(canvas, name, stamp, lambda: draws.append(draw()))
        if not draws:
            repeated, canvas._commands[first:] = canvas._commands[first:], []
            draw()
            assert canvas._commands[first:] == repeated, f"the stamp of {name} lacks something"

    monkeypatch.setattr(Canvas, "repeat", checked)


@pytest.fixture
def samples():
    """Files made by other programs. They are not ours to ship, so they lie beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("the sample files are not beside this checkout")
    return folder
