"""The built program, unpacked in a new folder and run with no Python on the path."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridcade.cli import gridcade
from gridcade.platforms.web import runtime
from gridcade.platforms.web.export import write_files
from gridcade.platforms.web.site import build_site
from tests.desktop.real_window import RealWindow, running
from tests.devices.window_journey import travel

DIST = Path(__file__).parents[2] / "dist"
EXECUTABLES = {"win32": "Gridcade/Gridcade.exe", "darwin": "Gridcade.app/Contents/MacOS/Gridcade"}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    packed = max(DIST.glob("Gridcade-*"), key=os.path.getmtime, default=None)
    assert packed, "run tools/build_program.py first"
    folder = tmp_path_factory.mktemp("program") / "我的 游戏"
    shutil.unpack_archive(packed, folder)
    return folder / EXECUTABLES.get(sys.platform, "Gridcade/Gridcade")


@pytest.fixture
def bare(tmp_path, data_folder):
    """How to run it: in an empty folder, with next to nothing in its environment."""
    (home := tmp_path / "user").mkdir()
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    own = {"PATH": "", "HOME": str(home), "USERPROFILE": str(home)}
    return {"cwd": home, "env": needed | own | {"GRIDCADE_HOME": str(data_folder)}}


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 is driven")
def test_the_journey(program, bare, display, data_folder):
    bare["env"] |= {"DISPLAY": display, "LANG": "zh_CN.UTF-8", "SDL_AUDIODRIVER": "dummy"}

    @contextmanager
    def launch():
        with running([program], **bare) as process:
            yield RealWindow(display, process)

    travel(launch, data_folder)


def test_it_draws_chinese_as_the_source_does(program, bare, tmp_path):
    arguments = ["screenshot", "mines", "--lang", "zh", "--out"]
    subprocess.run([program, *arguments, tmp_path / "built.png"], check=True, timeout=300, **bare)
    CliRunner().invoke(gridcade, [*arguments, str(tmp_path / "source.png")])
    assert (tmp_path / "built.png").read_bytes() == (tmp_path / "source.png").read_bytes()


def test_its_workers_play_the_same_games(program, bare):
    arguments = ["simulate", "mines", "--games", "8", "--seed", "1", "--json", "--jobs"]
    built = subprocess.run([program, *arguments, "2"], capture_output=True, timeout=300, **bare)
    assert (built.returncode, built.stderr) == (0, b"")
    reports = map(
        json.loads, (built.stdout, CliRunner().invoke(gridcade, [*arguments, "1"]).stdout)
    )
    ours, theirs = ((each["games"], each["wins"], each["mean_score"]) for each in reports)
    assert ours == theirs


def test_it_exports_the_same_site(program, bare, pyodide_files, tmp_path, monkeypatch):
    # Neither may find Node or its bytecode.
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    site = build_site(pyodide_files)
    write_files(pyodide_files, tmp_path / "pyodide")
    arguments = ["web", "--export", tmp_path / "site", "--pyodide", tmp_path / "pyodide"]
    subprocess.run([program, *arguments], check=True, timeout=300, **bare)
    # The page names the hash of everything else.
    assert (tmp_path / "site" / "index.html").read_bytes() == site["index.html"]
