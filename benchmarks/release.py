"""The first release, as the peer of the frame and memory figures."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.figure import Figure, percentile

RELEASE = "f24bf8f"
TODAY = Path(__file__).parents[1]

_FRAME_GOAL = 0.6
_MEMORY_GOAL = 1.1


@contextmanager
def released() -> Iterator[Path]:
    """A checkout of it, from this one's history."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=TODAY)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


def start(checkout: Path, *arguments: str, **settings: str) -> "subprocess.Popen[str]":
    """Start Python with that checkout's Gridcade and benchmarks."""
    # An installed program starts from compiled bytecode, so let it be written.
    environment = os.environ | {"PYTHONPATH": str(checkout / "src"), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, cwd=checkout, env=environment | settings, stdin=pipe, stdout=pipe, text=True
    )


def ask(process: "subprocess.Popen[str]", question: str) -> None:
    print(question, file=process.stdin, flush=True)


def answer_of(process: "subprocess.Popen[str]") -> Any:
    """Its next line that is a JSON list or string."""
    return json.loads(next(line for line in process.stdout or () if line[0] in '["'))


def frame_figure(name: str, ours: list[float], theirs: list[float]) -> Figure:
    def summary(times_ms: list[float]) -> Sequence[float]:
        return median(times_ms), percentile(times_ms, 99)

    ratios = [new / old for new, old in zip(summary(ours), summary(theirs), strict=True)]
    return Figure(
        name,
        "median {:.2f} ms, p99 {:.1f} ms ({:.2f}x, {:.2f}x)".format(*summary(ours), *ratios),
        f"{_FRAME_GOAL}x",
        max(ratios) <= _FRAME_GOAL,
        "release {:.2f} ms, {:.1f} ms".format(*summary(theirs)),
    )


def memory_figure(name: str, ours_mb: float, theirs_mb: float) -> Figure:
    ratio = ours_mb / theirs_mb
    return Figure(
        name,
        f"{ours_mb:.0f} MB ({ratio:.2f}x)",
        f"at most {_MEMORY_GOAL}x",
        ratio <= _MEMORY_GOAL,
        f"release {theirs_mb:.0f} MB",
    )
