"""Two monitors of different speeds, on an X server with no graphics card, under Openbox."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.desktop.real_window import find_window, running, window_environment, xdotool
from tests.waiting import eventually

XORG = """
Section "Device"
  Identifier "none"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
"""
# The program, saying after each picture how long it leaves between frames.
TELLING_ITS_PACE = """
from gridcade.cli import main
from gridcade.platforms.desktop.window import Window
show = Window.show
Window.show = lambda self, title: (show(self, title), print(round(self.frame_ms, 1), flush=True))
main()
"""


@pytest.fixture
def environment(tmp_path):
    (tmp_path / "xorg.conf").write_text(XORG)
    reading, writing = os.pipe()
    command = ["/usr/lib/xorg/Xorg", "-config", "xorg.conf", "-logfile", "xorg.log", "-noreset"]
    command += ["-nolisten", "tcp", "-displayfd", str(writing)]
    with subprocess.Popen(command, cwd=tmp_path, pass_fds=[writing]) as server:
        os.close(writing)
        try:
            with os.fdopen(reading) as pipe:
                environment = window_environment(f":{pipe.readline().strip()}")
            for number, hertz in enumerate((60, 144)):
                mode, output = f"{hertz}Hz", f"DUMMY{number}"
                for change in (
                    f"--newmode {mode} {hertz * 2} 1600 1700 1800 2000 900 920 940 1000",
                    f"--addmode {output} {mode}",
                    f"--output {output} --mode {mode} --pos {1600 * number}x0",
                    "--query",  # Only this makes the server see that it is plugged in.
                ):
                    subprocess.run(["xrandr", *change.split()], env=environment, check=True)
            with running(["openbox"], env=environment):
                yield environment
        finally:
            server.terminate()


def test_the_window_keeps_to_its_monitor_and_to_that_monitors_pace(environment, tmp_path):
    display, log = environment["DISPLAY"], tmp_path / "pace"

    @contextmanager
    def launch():
        command = [sys.executable, "-c", TELLING_ITS_PACE, "play", "chomp"]
        with log.open("w") as file, running(command, env=environment, stdout=file) as process:
            yield find_window(display, "--class", "gridcade")
            process.terminate()  # SDL takes this for Quit.
            assert process.wait(60) == 0

    def left_of(window):
        return int(xdotool(display, "getwindowgeometry", "--shell", window).split()[1][2:])

    def wait_for_pace(frame_ms):
        def has_it():
            xdotool(display, "key", "Escape")  # Only a new picture tells.
            return log.read_text().split()[-1:] == [frame_ms]

        eventually(has_it)

    with launch() as window:
        wait_for_pace("16.7")
        assert left_of(window) < 1600
        xdotool(display, "windowmove", window, 1700, 40)
        wait_for_pace("13.9")
    with launch() as window:
        wait_for_pace("13.9")
        assert left_of(window) > 1600
    subprocess.run(["xrandr", "--output", "DUMMY1", "--off"], env=environment, check=True)
    with launch() as window:
        wait_for_pace("16.7")
        assert left_of(window) < 1600
