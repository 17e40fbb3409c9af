"""The program in a real window, driven by xdotool and watched from outside."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

from tests.waiting import eventually

FROM_SOURCE = (sys.executable, "-m", "gridcade")
# A clock, a notice or a turning piece may differ. A black slab or a missing panel is larger.
_SHARE_THAT_MAY_DIFFER = 0.01


def xdotool(display, *arguments):
    environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
    command = ["xdotool", *map(str, arguments)]
    return subprocess.check_output(command, env=environment, text=True, timeout=60).strip()


def find_window(display, *description):
    def search():
        # It fails if there is none, and also if any other window closes meanwhile.
        with suppress(subprocess.CalledProcessError):
            return xdotool(display, "search", "--onlyvisible", *description).split()[0]

    return eventually(search)


@contextmanager
def running(command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.kill()


def window_environment(display):
    return os.environ | {
        "DISPLAY": display,
        "LANGUAGE": "en",
        "SDL_AUDIODRIVER": "no-such-device",
        "SDL_VIDEODRIVER": "x11",
    }


class RealWindow:
    """With no window manager, it is put in the display's corner and given the keys."""

    def __init__(self, display, process, description=("--class", "gridcade")):
        self.display, self.process = display, process
        self.id = find_window(display, *description)
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)
        self.xdotool("mousemove", 0, 0)

    def xdotool(self, *arguments):
        return xdotool(self.display, *arguments)

    @property
    def size(self):
        return self.xdotool("getwindowgeometry", self.id).split()[-1]

    @property
    def title(self):
        return self.xdotool("getwindowname", self.id)

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1)

    def picture(self, size):
        return ImageGrab.grab((0, 0, *size), xdisplay=self.display)

    def wait_to_match(self, twin, box=None):
        """Until it shows what `twin`, the same app with no display, has painted in that box."""
        expected = Image.frombytes("RGB", twin.surface.size, twin.rgb())

        def is_alike():
            difference = ImageChops.difference(expected, self.picture(expected.size)).crop(box)
            far_apart = sum(difference.convert("L").histogram()[12:])
            return far_apart < _SHARE_THAT_MAY_DIFFER * difference.width * difference.height

        try:
            eventually(is_alike)
        except AssertionError:
            folder = Path(tempfile.mkdtemp(prefix="gridcade-window-"))
            expected.save(folder / "expected.png")
            self.picture(expected.size).save(folder / "actual.png")
            raise AssertionError(f"the window looks otherwise: see {folder}") from None
