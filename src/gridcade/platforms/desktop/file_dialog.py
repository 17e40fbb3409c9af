"""A file dialog, which SDL 2 lacks. It runs as another process, so the window keeps drawing."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from os import fsdecode
from pathlib import Path

_TK_DIALOG = (
    "import os, sys, tkinter, tkinter.filedialog as dialog; tkinter.Tk().withdraw();"
    "sys.stdout.buffer.write(os.fsencode(dialog.askopenfilename() or ''))"
)


class FileDialog:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def show(self) -> bool:
        if self._process is None and (command := _dialog_command()):
            self._process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        return self._process is not None

    def take_choice(self) -> Path | None:
        if self._process is None or self._process.poll() is None:
            return None
        chosen = self._process.communicate()[0].rstrip(b"\r\n")
        self._process = None
        return Path(fsdecode(chosen)) if chosen else None

    def close(self) -> None:
        if self._process is not None:
            self._process.terminate()


def _dialog_command() -> list[str] | None:
    for command in (["zenity", "--file-selection"], ["kdialog", "--getopenfilename"]):
        if shutil.which(command[0]):
            return command
    return [sys.executable, "-c", _TK_DIALOG] if find_spec("_tkinter") else None
