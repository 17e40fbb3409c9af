"""Where the program that build_program.py makes starts.

In it `sys.executable` is the program itself. So when the file dialog, `simulate` or `compare`
starts "another Python", that arrives here, and is given what Python would have run.
"""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path

RUN_APART = ("gridcade.platforms.desktop.file_dialog", "gridcade.simulation.referee")


def restore_library_path() -> None:
    """Our copies of the system's libraries would break the browser or dialog that we start."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # A copy of this program then finds them for itself.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def start() -> None:
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if arguments in (["-m", module] for module in RUN_APART):
        runpy.run_module(arguments[1], run_name="__main__")
        return
    # A file that is dropped on the program's icon.
    if len(arguments) == 1 and Path(arguments[0]).suffix and Path(arguments[0]).is_file():
        sys.argv.insert(1, "open")
    from gridcade.cli import main

    main()


if __name__ == "__main__":
    restore_library_path()
    start()
