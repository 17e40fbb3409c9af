"""A replay as other programs keep it, a board and mouse events, and the way to our recordings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice
from operator import countOf, itemgetter
from typing import NamedTuple

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.recording import (
    MAX_POINTER_POINTS,
    POINTER_UNITS_PER_CELL,
    Outcome,
    PointerPoint,
    Recording,
)
from gridcade.games.mines.actions import Action, Button, Mark, Press, Release, SetQuestionMarks
from gridcade.games.mines.board import Board
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell
from gridcade.games.mines.options import CLASSIC, NO_GUESS, OPENING, Options

MAX_EVENTS = MAX_POINTER_POINTS
MAX_BUTTON_EVENTS = 100_000

# EVF and RMV number their modes alike.
_MODES = {4: OPENING, 5: NO_GUESS, 6: NO_GUESS, 9: NO_GUESS}
_KNOWN_BOARD_MODES = (1, 2)
_RECURSIVE_MODES = range(11, 17)
_MIN_CELL_PIXELS = 5


class Code(StrEnum):
    """Kinds of mouse event, spelt as in RAWVF and the EVF standard."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    BOTH_DOWN = "cc"
    LEFT_CHANGED = "l"
    RIGHT_CHANGED = "r"
    MIDDLE_CHANGED = "m"
    EARLIER_FLAG = "pf"
    SWITCH_QUESTION_MARKS = "mt"


DOWN = {
    Button.LEFT: Code.LEFT_DOWN,
    Button.RIGHT: Code.RIGHT_DOWN,
    Button.MIDDLE: Code.MIDDLE_DOWN,
    Button.SHIFT_LEFT: Code.SHIFT_LEFT_DOWN,
    Button.BOTH: Code.BOTH_DOWN,
}
UP = {Button.LEFT: Code.LEFT_UP, Button.RIGHT: Code.RIGHT_UP, Button.MIDDLE: Code.MIDDLE_UP}
_PRESSED = {code: button for button, code in DOWN.items()}
_RELEASED = {code: button for button, code in UP.items()}
_CHANGED = {
    Code.LEFT_CHANGED: Button.LEFT,
    Code.RIGHT_CHANGED: Button.RIGHT,
    Code.MIDDLE_CHANGED: Button.MIDDLE,
}


class MouseEvent(NamedTuple):
    """`x` and `y` are pixels from the board's top left."""

    time_ms: int
    code: Code
    x: int
    y: int


#: The fields of a `MouseEvent`. Readers yield these, which are several times quicker to make.
RawEvent = tuple[int, Code, int, int]


@dataclass(frozen=True)
class Replay:
    board: Board
    events: list[MouseEvent]
    player: str = ""
    cell_size: int = POINTER_UNITS_PER_CELL
    mode: str = CLASSIC
    question_marks: bool = False
    is_known_board: bool = False
    #: Whether a left click on a number chords.
    click_chords: bool = False

    def in_numbered_mode(self, number: int) -> "Replay":
        if number in _RECURSIVE_MODES:
            raise FormatError("Replays with recursive chords or flags are not supported.")
        is_known = number in _KNOWN_BOARD_MODES
        return replace(self, mode=_MODES.get(number, CLASSIC), is_known_board=is_known)

    def ending_in(self, outcome: Outcome) -> "Replay":
        """With left clicks that chord, if only they lead to `outcome`.

        Viennasweeper has that setting, and its files do not say whether it was on.
        """
        choices = (self, replace(self, click_chords=True))
        return next((each for each in choices if each.play()[0].outcome is outcome), self)

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = Cell(x // self.cell_size, y // self.cell_size)
        return cell if self.board.grid.contains(cell) else None

    def play(self) -> tuple[Mines, list[PointerPoint]]:
        """The game as the events leave it, and the pointer's track up to then."""
        if self.board.mine_count == self.board.grid.area:
            raise FormatError("The board has no safe cell.")
        options = Options(
            self.mode,
            board=str(self.board),
            question_marks=self.question_marks,
            click_chords=self.click_chords,
        )
        game = Mines(options, start={"board": options.board, "known": self.is_known_board})
        track: list[PointerPoint] = []
        for time_ms, code, x, y in self.events:
            game.advance(time_ms - self.events[0].time_ms - game.time_ms)
            if game.is_over:
                break
            if code is not Code.SWITCH_QUESTION_MARKS:
                point = PointerPoint(game.time_ms, self._to_units(x), self._to_units(y))
                track += [point] if [point] != track[-1:] else []
            if code is not Code.MOVE:
                for action in _actions(game, code, self.cell_at(x, y)):
                    game.apply(action)
        game.stop()
        return game, track

    def to_recording(self) -> Recording:
        game, track = self.play()
        return replace(game.record(), pointer=tuple(track), player=printable(self.player))

    def _to_units(self, pixels: int) -> int:
        return pixels * POINTER_UNITS_PER_CELL // self.cell_size


def within_limits(events: Iterable[RawEvent]) -> list[MouseEvent]:
    """All of `events`, read no further than it takes to see that there are too many."""
    listed = list(islice(events, MAX_EVENTS + 1))
    check_event_counts(len(listed), moves=countOf(map(itemgetter(1), listed), Code.MOVE))
    return list(map(MouseEvent._make, listed))


def check_event_counts(events: int, moves: int) -> None:
    if events > MAX_EVENTS:
        raise too_many_events()
    if events - moves > MAX_BUTTON_EVENTS:
        raise FormatError(
            "The replay has more than {limit} button events.", limit=MAX_BUTTON_EVENTS
        )


def too_many_events() -> FormatError:
    return FormatError("The replay has more than {limit} events.", limit=MAX_EVENTS)


def check_cell_size(pixels: int) -> None:
    if pixels < _MIN_CELL_PIXELS:
        raise FormatError("A cell cannot be {size} pixels wide.", size=pixels)


def check_mine_count(board: Board, stated: int) -> None:
    if board.mine_count != stated:
        raise FormatError(
            "The file states {stated} mines, but its board has {found}.",
            stated=stated,
            found=board.mine_count,
        )


def _actions(game: Mines, code: Code, cell: Cell | None) -> Iterator[Action]:
    if button := _CHANGED.get(code):
        code = UP[button] if game.mouse.is_down(button) else DOWN[button]
    if code is Code.MIDDLE_UP and not game.mouse.middle:
        yield Press(Button.MIDDLE, cell)  # Files lose presses, and the release chords regardless.
    if code in _PRESSED:
        yield Press(_PRESSED[code], cell)
    elif code in _RELEASED:
        yield Release(_RELEASED[code], cell)
    elif code is Code.SWITCH_QUESTION_MARKS:
        yield SetQuestionMarks(not game.question_marks)
    elif cell and game.is_legal(Mark(cell)):
        yield Mark(cell)
