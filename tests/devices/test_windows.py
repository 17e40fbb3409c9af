"""Windows as other systems make them: on Wayland at 2x, and with macOS's alpha channel."""

import re
import subprocess
from contextlib import contextmanager

import pytest
from PIL import Image

from tests.desktop.real_window import FROM_SOURCE, RealWindow, running, window_environment
from tests.desktop.virtual_display import virtual_display
from tests.devices.window_journey import SIZE, travel
from tests.driver import Driver
from tests.pictures.likeness import differences
from tests.pictures.shots import SHOTS, take
from tests.waiting import eventually


def test_the_journey_on_wayland_at_2x(data_folder, tmp_path_factory):
    sockets = tmp_path_factory.mktemp("run")
    weston = "weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config"
    weston += f" --log={sockets}/log --idle-time=0 --socket=wayland"
    weston += f" --scale=2 --width={SIZE[0]} --height={SIZE[1]}"

    @contextmanager
    def launch():
        wayland = {"SDL_VIDEODRIVER": "wayland", "WAYLAND_DISPLAY": "wayland", "PATH": ""}
        with running([*FROM_SOURCE, "--lang", "zh"], env=environment | wayland) as process:
            yield RealWindow(display, process, ("--class", "Weston"))

    with virtual_display(f"{2 * SIZE[0]}x{2 * SIZE[1]}") as display:
        environment = window_environment(display) | {"XDG_RUNTIME_DIR": str(sockets)}
        with running(weston.split(), env=environment):
            eventually((sockets / "wayland").exists)
            travel(launch, data_folder, ratio=2)


def test_a_real_window_with_an_alpha_channel_has_no_black_slabs(display):
    environment = window_environment(display)
    visuals = subprocess.check_output(["xdpyinfo"], env=environment, text=True)
    deep = re.search(r"visual id: +(\w+)\n.*TrueColor\n +depth: +32 planes", visuals)
    environment["SDL_VIDEO_X11_VISUALID"] = deep[1]
    for game_id in (None, "match3", "mines"):
        twin, arguments = Driver(paints=True), []
        if game_id:
            twin.play(game_id, seed=7)
            arguments = ["play", game_id, "--seed=7"]
        twin.wait(1000)
        with running([*FROM_SOURCE, *arguments], env=environment) as process:
            RealWindow(display, process).wait_to_match(twin)


@pytest.mark.parametrize("shot", SHOTS, ids=lambda shot: shot.name)
def test_every_stored_picture_on_a_surface_with_an_alpha_channel(shot):
    assert differences(Image.open(shot.path), take(shot, alpha=True)) == []
