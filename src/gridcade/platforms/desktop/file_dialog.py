"""A file dialog, which SDL 2 lacks. It runs as another process, so the window keeps drawing."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

# Each prints the chosen path: macOS's, GNOME's and KDE's. Elsewhere this module shows Tk's.
_SYSTEM_DIALOGS = (
    ["osascript", "-e", "activate", "-e", "POSIX path of (choose file)"],
    ["zenity", "--file-selection"],
    ["kdialog", "--getopenfilename"],
)


class FileDialog:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def show(self) -> bool:
        if self._process is None and (command := _dialog_command()):
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        return self._process is not None

    def take_choice(self) -> Path | None:
        if self._process is None or self._process.poll() is None:
            return None
        chosen = self._process.communicate()[0].rstrip(b"\r\n")
        self._process = None
        return Path(os.fsdecode(chosen)) if chosen else None

    def close(self) -> None:
        if self._process is not None:
            self._process.terminate()


def _dialog_command() -> list[str] | None:
    for command in _SYSTEM_DIALOGS:
        if shutil.which(command[0]):
            return command
    return [sys.executable, "-m", __name__] if find_spec("_tkinter") else None


def _ask_with_tk() -> None:
    import tkinter
    from tkinter import filedialog

    root = tkinter.Tk()
    root.withdraw()
    root.attributes("-topmost", True)  # Or Windows opens it behind the game.
    sys.stdout.buffer.write(os.fsencode(filedialog.askopenfilename() or ""))


if __name__ == "__main__":
    _ask_with_tk()
