"""What a bot did to forfeit a game, and at which line of its own code."""

import site
import sysconfig
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridcade.core.data import Data
from gridcade.core.files import printable

_LONGEST_MESSAGE = 300
_PACKAGE_FOLDER = Path(__file__).parents[1]


class FaultKind(StrEnum):
    RAISED = "raised"
    EXITED = "exited"
    PRINTED = "printed"
    ILLEGAL = "illegal"
    #: It thought too long over one move.
    SLOW = "slow"
    #: Running its file, or making its class, took too long.
    SLOW_START = "slow-start"
    #: Its file has no bot of that name.
    MISSING = "missing"


class SourceLine(NamedTuple):
    file: str
    number: int

    def __str__(self) -> str:
        return f"{printable(self.file, _LONGEST_MESSAGE)}, line {self.number}"


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    #: One line that is safe to print, whatever the bot put in it.
    message: str
    line: SourceLine | None = None

    def __post_init__(self) -> None:
        one_line = " ".join(self.message[: 4 * _LONGEST_MESSAGE].split())
        object.__setattr__(self, "message", printable(one_line, _LONGEST_MESSAGE))

    def __str__(self) -> str:
        return f"{self.message} ({self.line})" if self.line else self.message

    def to_data(self) -> Data:
        file, line = self.line or (None, None)
        return {"kind": self.kind.value, "message": self.message, "file": file, "line": line}


def fault_of(error: BaseException) -> Fault:
    told = traceback.TracebackException.from_exception(error, lookup_lines=False)
    lines = lines_of(told.stack)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        lines.append(SourceLine(error.filename, error.lineno))
    words = error.msg if isinstance(error, SyntaxError) else str(told)
    kind = FaultKind.EXITED if isinstance(error, SystemExit) else FaultKind.RAISED
    return Fault(kind, ": ".join(filter(None, (type(error).__name__, words))), own_line(lines))


def lines_of(stack: traceback.StackSummary) -> list[SourceLine]:
    return [SourceLine(frame.filename, frame.lineno or 0) for frame in stack]


def own_line(calls: Iterable[SourceLine]) -> SourceLine | None:
    """The innermost call in the user's code, or else in a library. `calls` run from the outside."""
    theirs = [call for call in calls if not _is_ours(call.file)]
    written = [call for call in theirs if not _is_installed(call.file)]
    return (written or theirs)[-1] if theirs else None


def _is_ours(file: str) -> bool:
    """Code with no file, such as "<frozen runpy>", is what starts ours."""
    return file.startswith("<frozen") or _PACKAGE_FOLDER in Path(file).parents


def _is_installed(file: str) -> bool:
    return file.startswith("<") or not _library_folders().isdisjoint(Path(file).parents)


@cache
def _library_folders() -> frozenset[Path]:
    paths = sysconfig.get_paths()
    folders = (paths["stdlib"], paths["purelib"], paths["platlib"], site.USER_SITE)
    return frozenset(Path(folder) for folder in folders if folder)
