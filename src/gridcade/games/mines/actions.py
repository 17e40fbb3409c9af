"""What a player can do.

Bots, touch and the keyboard act on cells: `Open`, `Mark`, `Chord`. These are illegal where they
would do nothing. A mouse sends `Press` and `Release`, which are always legal; `mouse.py` says
what they mean.
"""

import re
from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.games.mines.grid import Cell


class Button(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    MIDDLE = "middle"
    #: Only pressed: the left button with Shift held, whose release chords.
    SHIFT_LEFT = "shift-left"
    #: Only pressed: the second of the two buttons, where a file does not say which.
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Open:
    """Open a covered cell that has no flag."""

    cell: Cell

    def __str__(self) -> str:
        return f"open {_cell_text(self.cell)}"


@dataclass(frozen=True, slots=True)
class Mark:
    """Step a covered cell through blank, flag and, if they are on, question mark."""

    cell: Cell

    def __str__(self) -> str:
        return f"mark {_cell_text(self.cell)}"


@dataclass(frozen=True, slots=True)
class Chord:
    """Open the other neighbours of a number that has all its flags."""

    cell: Cell

    def __str__(self) -> str:
        return f"chord {_cell_text(self.cell)}"


@dataclass(frozen=True, slots=True)
class Press:
    """A mouse button goes down over `cell`, which is None off the board."""

    button: Button
    cell: Cell | None

    def __str__(self) -> str:
        return f"press {self.button} {_cell_text(self.cell)}"


@dataclass(frozen=True, slots=True)
class Release:
    """A mouse button comes up over `cell`, which is None off the board."""

    button: Button
    cell: Cell | None

    def __str__(self) -> str:
        return f"release {self.button} {_cell_text(self.cell)}"


@dataclass(frozen=True, slots=True)
class CancelButtons:
    """Forget the held buttons without a click, as when the game is paused."""

    def __str__(self) -> str:
        return "cancel"


@dataclass(frozen=True, slots=True)
class SetQuestionMarks:
    """Switch question marks on or off. Those on the board stay."""

    enabled: bool

    def __str__(self) -> str:
        return f"question-marks {'on' if self.enabled else 'off'}"


@dataclass(frozen=True, slots=True)
class SetClickChords:
    """Say whether a left click on a number chords."""

    enabled: bool

    def __str__(self) -> str:
        return f"click-chords {'on' if self.enabled else 'off'}"


Click = Open | Mark | Chord
Action = Click | Press | Release | CancelButtons | SetQuestionMarks | SetClickChords

_OUTSIDE = "outside"
_CLICKS: dict[str, type[Click]] = {"open": Open, "mark": Mark, "chord": Chord}


def parse_action(text: str) -> Action:
    match text.split(" ", 3):
        case [("open" | "mark" | "chord") as verb, place] if cell := parse_cell(place):
            return _CLICKS[verb](cell)
        case [("press" | "release") as verb, button, place] if button in list(Button) and (
            (cell := parse_cell(place)) or place == _OUTSIDE
        ):
            return (Press if verb == "press" else Release)(Button(button), cell)
        case ["cancel"]:
            return CancelButtons()
        case ["question-marks", ("on" | "off") as setting]:
            return SetQuestionMarks(setting == "on")
        case ["click-chords", ("on" | "off") as setting]:
            return SetClickChords(setting == "on")
    raise FormatError("“{text}” is not a Minesweeper action.", text=printable(text))


def parse_cell(text: str) -> Cell | None:
    """The cell written `X,Y`, or None if `text` is anything else."""
    found = re.fullmatch(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*", text)
    return Cell(int(found[1]), int(found[2])) if found else None


def _cell_text(cell: Cell | None) -> str:
    # Indexing lets a bot name a cell with a plain (x, y).
    return _OUTSIDE if cell is None else f"{cell[0]},{cell[1]}"
