"""Modes, sizes, difficulties and their limits."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gridcade.core.data import Data
from gridcade.core.errors import OptionError
from gridcade.core.options import Flag, GameOptions, check_choice, check_range
from gridcade.core.phrase import Phrase
from gridcade.games.mines.board import Board
from gridcade.games.mines.grid import Cell

NO_GUESS, CLASSIC, OPENING = "no-guess", "classic", "opening"

DIFFICULTIES = EASY, MEDIUM, HARD = "easy", "medium", "hard"

MAX_WIDTH, MAX_HEIGHT = 64, 32
MAX_NO_GUESS_PERCENT = 40
_OPENING_CELLS = 9
# With fewer cells or mines than these, medium and hard boards are too rare to deal, or none exist.
_MIN_GRADED_CELLS, _MIN_GRADED_MINES, _MIN_GRADED_PERCENT = 20, 4, 4


class BoardSize(NamedTuple):
    width: int
    height: int
    mines: int


PRESETS = {
    "beginner": BoardSize(9, 9, 10),
    "beginner-8x8": BoardSize(8, 8, 10),
    "intermediate": BoardSize(16, 16, 40),
    "expert": BoardSize(30, 16, 99),
    "master": BoardSize(30, 20, 130),
}


def min_side(mode: str) -> int:
    """A narrower board has no room for an opening and for mines that logic can find."""
    return 2 if mode == CLASSIC else 4


def max_mines(mode: str, width: int, height: int) -> int:
    """The most mines that `mode` can deal, wherever the first click falls."""
    area = width * height
    if mode == NO_GUESS:
        return area * MAX_NO_GUESS_PERCENT // 100
    return area - (_OPENING_CELLS if mode == OPENING else 1)


def min_mines(difficulty: str | None, width: int, height: int) -> int:
    if difficulty in (None, EASY):
        return 1
    return max(_MIN_GRADED_MINES, (width * height * _MIN_GRADED_PERCENT + 99) // 100)


@dataclass(frozen=True)
class Options(GameOptions):
    """`width`, `height` and `mines` override the preset. Read the result from `size`.

    >>> Options(preset="expert", mines=120).size
    BoardSize(width=30, height=16, mines=120)
    """

    MODES = (NO_GUESS, CLASSIC, OPENING)
    FLAGS = (
        Flag("preset", "NAME", "beginner, beginner-8x8, intermediate, expert or master."),
        Flag("width", "N", f"Columns of a custom board, up to {MAX_WIDTH}."),
        Flag("height", "N", f"Rows of a custom board, up to {MAX_HEIGHT}."),
        Flag("mines", "N", "Mines of a custom board; as dense as the preset if left out."),
        Flag("difficulty", "NAME", "The logic that a no-guess board needs: easy, medium or hard."),
    )

    mode: str = NO_GUESS
    preset: str = "beginner"
    width: int | None = None
    height: int | None = None
    mines: int | None = None
    #: A marked cell that must be opened first. With the seed, it fixes the board.
    start_x: int | None = None
    start_y: int | None = None
    #: Rows of `*` and `.` to play as they are, in place of a dealt board.
    board: str = ""
    #: Whether marking a flag turns it into a question mark. `SetQuestionMarks` changes it later.
    question_marks: bool = False
    #: Whether a left click on a number chords. `SetClickChords` changes it later.
    click_chords: bool = True
    #: The logic that a no-guess board needs. Easy: single numbers. Medium: pairs of them. Hard:
    #: three or more together, or the mine total. None: whichever the deal happens to need.
    difficulty: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice(Phrase("preset"), self.preset, PRESETS)
        if not self.board:
            self._check_size()
        elif (self.width, self.height, self.mines) != (None, None, None):
            raise OptionError("A given board has its own width, height and mines.")
        elif self.size.mines == self.size.width * self.size.height:
            raise OptionError("The board has no safe cell.")
        self._check_start()
        if self.difficulty is not None:
            self._check_difficulty(self.difficulty)

    @cached_property
    def literal_board(self) -> Board | None:
        return Board.from_text(self.board) if self.board else None

    @cached_property
    def size(self) -> BoardSize:
        if board := self.literal_board:
            return BoardSize(board.grid.width, board.grid.height, board.mine_count)
        preset = PRESETS[self.preset]
        width = preset.width if self.width is None else self.width
        height = preset.height if self.height is None else self.height
        as_dense = max(1, preset.mines * width * height // (preset.width * preset.height))
        return BoardSize(width, height, as_dense if self.mines is None else self.mines)

    @cached_property
    def start_cell(self) -> Cell | None:
        if self.start_x is None or self.start_y is None:
            return None
        return Cell(self.start_x, self.start_y)

    @cached_property
    def preset_key(self) -> str:
        """`expert`, `20x10-30` for a custom size, `expert-hard` if graded, or `known-board`."""
        if self.board:
            return "known-board"
        # Master's records began as those of a custom size, and a key never changes.
        names = (name for name, size in PRESETS.items() if size == self.size and name != "master")
        key = next(names, "{}x{}-{}".format(*self.size))
        return f"{key}-{self.difficulty}" if self.difficulty else key

    def to_data(self) -> Data:
        """A difficulty of None is left out, so that Gridcade 1.0 can still read the data."""
        data = super().to_data()
        if self.difficulty is None:
            del data["difficulty"]
        return data

    def _check_size(self) -> None:
        width, height, mines = self.size
        check_range(Phrase("width"), width, min_side(self.mode), MAX_WIDTH)
        check_range(Phrase("height"), height, min_side(self.mode), MAX_HEIGHT)
        limit = max_mines(self.mode, width, height)
        if self.mode == NO_GUESS and mines > limit:
            raise OptionError(
                "A no-guess board of {width}x{height} holds at most {limit} mines, not {mines}.",
                width=width,
                height=height,
                limit=limit,
                mines=mines,
            )
        check_range(Phrase("number of mines"), mines, 1, limit)

    def _check_difficulty(self, difficulty: str) -> None:
        check_choice(Phrase("difficulty"), difficulty, DIFFICULTIES)
        if self.mode != NO_GUESS or self.board:
            raise OptionError("Only a board that is dealt in no-guess mode has a difficulty.")
        width, height, mines = self.size
        if difficulty != EASY and width * height < _MIN_GRADED_CELLS:
            raise OptionError(
                "A medium or hard board needs at least {fewest} cells, as the first opening "
                "leaves little of a smaller one.",
                fewest=_MIN_GRADED_CELLS,
            )
        if mines < (fewest := min_mines(difficulty, width, height)):
            raise OptionError(
                "A medium or hard board of {width}x{height} needs at least {fewest} mines, as "
                "single numbers nearly always find fewer.",
                width=width,
                height=height,
                fewest=fewest,
            )

    def _check_start(self) -> None:
        if (self.start_x is None) != (self.start_y is None):
            raise OptionError("A start cell needs both its column and its row.")
        if (start := self.start_cell) is None:
            return
        width, height, _ = self.size
        if not (0 <= start.x < width and 0 <= start.y < height):
            raise OptionError(
                "The first cell must be from 0,0 to {last}, not {cell}.",
                last=Cell(width - 1, height - 1),
                cell=start,
            )
        if self.literal_board and start in self.literal_board.mine_cells:
            raise OptionError("The start cell {cell} holds a mine.", cell=start)
