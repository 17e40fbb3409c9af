"""What refusing a file costs, and how the cost of reading one grows with its size. Linux only."""

import gzip
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.figure import Figure
from gridcade.cli.mines import MAX_CLUES
from gridcade.core.data import pack
from gridcade.core.recording import MAX_ACTIONS
from gridcade.games.documents import describe, read_document
from gridcade.games.mines import Mines
from gridcade.games.mines.board import Board
from gridcade.games.mines.formats.replay import MAX_BUTTON_EVENTS, MAX_EVENTS
from gridcade.games.mines.grid import grid_of
from tests.games.mines.test_formats import avf_file, evf_file, mvf_file, rawvf_text, rmv_file

_MEMORY_CAP_BYTES = 1 << 30
_CPU_CAP_S = 60
_MOST_MB = 200
# A child's own `ru_maxrss` starts from its parent's, so it reports its peak itself.
_PROGRAM = """
import atexit, re, sys
from gridcade.cli import main
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print("\\n" + peak(), file=sys.stderr))
main()
"""
_RAWVF_HEAD = b"Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n"
_EVF_HEAD = evf_file(4, [])[:-3]
_RMV_HEAD = rmv_file(2, [])[:-22]


class _Cost(NamedTuple):
    cpu_s: float
    megabytes: int
    status: int


def measure(quick: bool) -> list[Figure]:
    runs = 1 if quick else 3
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def cost(command: str, file_name: str, content: bytes) -> _Cost:
            (folder / file_name).write_bytes(content)
            return min(_run([*command.split(), file_name], folder) for _ in range(runs))

        figures = []
        for what, (command, file_name, content) in _refused_files().items():
            small = cost("inspect", "small.rawvf", rawvf_text().encode())
            figures.append(_refusal(what, cost(command, file_name, content), small))
        tenth, whole = (
            cost("mines analyse", "a.mine", _lattice(clues))
            for clues in (MAX_CLUES // 10, MAX_CLUES)
        )
    figures.append(
        Figure(
            f"Analyse a lattice of {MAX_CLUES:,} numbers on 255x255",
            f"{whole.cpu_s:.1f} s, {whole.megabytes} MB",
            f"at most 10 times a tenth, under {_MOST_MB} MB",
            whole.status == 0 and whole.cpu_s <= 10 * tenth.cpu_s and whole.megabytes < _MOST_MB,
            f"a tenth: {tenth.cpu_s:.1f} s",
        )
    )
    return figures + [_growth(what, *case, runs) for what, case in _growing_files().items()]


# Refusals


def _refused_files() -> dict[str, tuple[str, str, bytes]]:
    noise = random.Random(0).randbytes(8 << 20)
    too_many = MAX_EVENTS + 1
    backup = b'{"format":"gridcade-data","version":1,"values":{"a":['
    return {
        "a file of 9 MB": ("inspect", "a.avf", bytes(9 << 20)),
        "8 MB of noise as .txt": ("inspect", "a.txt", noise),
        "8 MB of noise as .rawvf": ("inspect", "a.rawvf", noise),
        "8 MB of noise as .avf": ("inspect", "a.avf", noise),
        "a recording that unpacks to 500 MB": ("inspect", "a.gridcade", _packed(b" ", 500 << 20)),
        "a recording of too many actions": ("inspect", "a.gridcade", _recording(MAX_ACTIONS + 1)),
        "a backup of 10 million numbers": ("data import", "a", _packed(b"0.5,", 30 << 20, backup)),
        "a backup of 6 million strings": ("data import", "a", _packed(b'"ab",', 30 << 20, backup)),
        "RAWVF with too many events": ("inspect", "a.rawvf", _rawvf(too_many)),
        "RAWVF with too many clicks": (
            "inspect",
            "a.rawvf",
            _RAWVF_HEAD + b"1.00 rc (8 8)\n" * (MAX_BUTTON_EVENTS + 1),
        ),
        "RAWVF with a header of 8 MB": ("inspect", "a.rawvf", b"Player: someone\n" * 500_000),
        "EVF with too many events": ("inspect", "a.evf", _evf(too_many)),
        "RMV with too many events": ("inspect", "a.rmv", _rmv(too_many)),
        "AVF with too many events": ("inspect", "a.avf", _avf(too_many)),
        "MVF with too many events": ("inspect", "a.mvf", mvf_file("5")[:-38] + b"\xff" * 9999),
        "a mine field 30,000 rows high": ("inspect", "a.txt", b"*.........\n" * 30_000),
        "a mine field of one 1 MB row": ("inspect", "a.txt", b"* . " * 250_000),
        "a maze 30,000 rows high": ("inspect", "a.txt", b"%.\n" * 30_000),
        "a level of 8 MB": ("inspect", "a.toml", b"a." * 4_000_000),
        "a 255x255 lattice to analyse": ("mines analyse", "a.mine", _lattice(127 * 127)),
    }


def _refusal(what: str, cost: _Cost, small: _Cost) -> Figure:
    times = cost.cpu_s / small.cpu_s
    return Figure(
        f"Refuse {what}",
        f"{cost.cpu_s:.2f} s ({times:.1f}x), {cost.megabytes} MB",
        f"3 x peer, under {_MOST_MB} MB",
        cost.status == 2 and times <= 3 and cost.megabytes < _MOST_MB,
        f"inspect a small replay: {small.cpu_s:.2f} s",
    )


def _run(arguments: list[str], folder: Path) -> _Cost:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_CAP_BYTES,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (_CPU_CAP_S,) * 2)

    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(
        [sys.executable, "-c", _PROGRAM, *arguments],
        cwd=folder,
        env=os.environ | {"GRIDCADE_HOME": str(folder / "home")},
        capture_output=True,
        preexec_fn=cap,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu_s = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return _Cost(cpu_s, int(result.stderr.split()[-1]) >> 10, result.returncode)


# Growth


def _growing_files() -> dict[str, tuple[str, Callable[[int], bytes], int]]:
    """For each kind of file: its name, how to make one of a size, and a size near its limit."""
    return {
        "recorded actions": ("a.gridcade", _recording, 150_000),
        "RAWVF events": ("a.rawvf", _rawvf, 250_000),
        "EVF events": ("a.evf", _evf, 250_000),
        "RMV events": ("a.rmv", _rmv, 250_000),
        "AVF events": ("a.avf", _avf, 250_000),
        "rows of a mine field 255 wide": ("a.txt", lambda rows: (b"*.." * 85 + b"\n") * rows, 250),
        "mine fields in a file": ("a.txt", lambda count: b"Board\n*...\n....\n" * count, 9000),
        "rows of a maze 128 wide": (
            "a.lay",
            lambda rows: b"%P" + (b"." * 126 + b"\n%.") * rows,
            120,
        ),
    }


def _growth(what: str, name: str, make: Callable[[int], bytes], size: int, runs: int) -> Figure:
    def cpu_s(content: bytes) -> float:
        started = time.process_time()
        describe(read_document(name, content))
        return time.process_time() - started

    contents = make(size // 10), make(size)
    pairs = [tuple(map(cpu_s, contents)) for _ in range(runs + 1)]
    tenth, whole = map(min, zip(*pairs, strict=True))
    return Figure(
        f"Inspect {size:,} {what}",
        f"{whole * 1000:,.0f} ms ({whole / tenth:.1f}x)",
        "about 10 x peer (13 at most)",
        whole <= 13 * tenth,
        f"a tenth: {tenth * 1000:,.1f} ms",
    )


# The files


def _packed(filling: bytes, length: int, start: bytes = b"") -> bytes:
    return gzip.compress(start + filling * (length // len(filling)) + b"0]}}", compresslevel=1)


def _recording(actions: int) -> bytes:
    marks = [f"{time_ms} mark 0,0" for time_ms in range(actions)]
    return pack(Mines().record().to_data() | {"actions": marks, "duration_ms": actions})


def _rawvf(events: int) -> bytes:
    lines = (b"%.3f mv (%d 8)\n" % (number / 1000, number % 40) for number in range(events))
    return _RAWVF_HEAD + b"".join(lines)


def _evf(events: int) -> bytes:
    return _EVF_HEAD + b"\x01\x01\0\0\0\0" * events + bytes(3)


def _rmv(events: int) -> bytes:
    return _RMV_HEAD + b"\x1c\x01\0" * events + b"\x11"


def _avf(events: int) -> bytes:
    head, _, _ = avf_file().partition(b"]")
    return head + b"]" + b"\x01\0\x01\x08\0\0\0\x08" * events + bytes(8)


def _lattice(clues: int) -> bytes:
    """Every other number of every other row: all linked, and the hardest kind to count."""
    grid, chance = grid_of(255, 255), random.Random(0).random
    shown = set([cell for cell in grid.cells if cell.x % 2 and cell.y % 2][:clues])
    mines = [cell for cell in grid.cells if cell not in shown and chance() < 0.3]
    numbers = zip(grid.cells, Board.from_cells(255, 255, mines).numbers, strict=True)
    signs = "".join(str(number) if cell in shown else "H" for cell, number in numbers)
    rows = (signs[start : start + 255] for start in range(0, len(signs), 255))
    return "\n".join([f"255x255x{len(mines)}", *rows]).encode()
