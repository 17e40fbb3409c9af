"""The rules of Minesweeper."""

from dataclasses import replace
from typing import Self

from gridcade.core.data import COUNT, Data, checked, reading, require
from gridcade.core.errors import FormatError, IllegalActionError
from gridcade.core.files import printable
from gridcade.core.game import Game
from gridcade.core.options import is_whole_number
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome, Recording
from gridcade.core.rng import Rng
from gridcade.core.work import Work, finish
from gridcade.games.mines.actions import (
    Action,
    Button,
    CancelButtons,
    Chord,
    Click,
    Mark,
    Open,
    Press,
    Release,
    SetClickChords,
    SetQuestionMarks,
    parse_action,
)
from gridcade.games.mines.board import Board
from gridcade.games.mines.dealing import deal
from gridcade.games.mines.events import ChordRefused, Event, Opened, StartCellMissed
from gridcade.games.mines.grid import Cell, Grid, grid_of
from gridcade.games.mines.metrics import Clicks, Metrics
from gridcade.games.mines.minefield import Minefield, read_tiles
from gridcade.games.mines.mouse import Effect, Held, Mouse
from gridcade.games.mines.observation import OPENABLE, Observation, Tile
from gridcade.games.mines.options import Options


class Mines(Game[Options, Action, Event, Observation]):
    """A game of Minesweeper. The first cell opened deals the board and starts the clock.

    `score` is the 3BV solved.
    """

    id = "mines"
    options_type = Options

    def __init__(
        self, options: Options | None = None, seed: int = 0, start: Data | None = None
    ) -> None:
        options = options or Options()
        super().__init__(options, seed, start)
        self.width, self.height, self.mine_count = options.size
        self.grid = grid_of(self.width, self.height)
        self.question_marks = options.question_marks
        self.click_chords = options.click_chords
        self.mouse = Mouse()
        self.clicks = Clicks()
        #: Whether the player has placed no flag. Rankings list such games apart.
        self.is_no_flag = True
        #: The cell that was opened first.
        self.first_cell: Cell | None = None
        #: What the player saw when making the click that lost.
        self.before_loss: Observation | None = None
        #: Whether the player could know the mines beforehand, so that no record counts.
        self.is_known_board = bool(options.board)
        self._started_ms = 0
        self._prepared: tuple[Cell, Board] | None = None
        self._field = Minefield(self.grid)
        if board := options.literal_board if start is None else self._read_start(start):
            self._field.lay(board)

    # What shows

    @property
    def tiles(self) -> bytes:
        """A `Tile` value for each cell, row by row."""
        return bytes(self._field.tiles)

    def tile(self, cell: Cell) -> Tile:
        return Tile(self._field.tiles[_index_of(self.grid, cell)])

    @property
    def board(self) -> Board | None:
        """The hidden mines, once they are dealt."""
        return self._field.board

    @property
    def has_started(self) -> bool:
        return self.first_cell is not None

    @property
    def start_cell(self) -> Cell | None:
        """The marked cell, for as long as it has to be opened first."""
        return None if self.first_cell else self.options.start_cell

    @property
    def mines_left(self) -> int:
        """Mines less flags, so it can fall below zero."""
        return self.mine_count - self._field.flag_count

    def pressed_cells(self, pointer: Cell | None) -> list[Cell]:
        """The cells that the held buttons push in while the pointer is over `pointer`."""
        if pointer is None or self.is_over:
            return []
        index, holds_left = _index_of(self.grid, pointer), self.mouse.held is Held.LEFT
        under = [index] if self._field.tiles[index] in OPENABLE else []
        if self.mouse.will_chord or (holds_left and self._click_chords(index)):
            under += self._field.openable_around(index)
        elif not holds_left:
            return []
        return [self.grid.cells[index] for index in sorted(under)]

    def observe(self) -> Observation:
        options, start = self.options, self.start_cell
        is_blind = options.board and self.is_known_board and not (start or self.first_cell)
        return Observation(*options.size, self.tiles, options.mode, start, not is_blind)

    def legal_actions(self) -> list[Action]:
        return [] if self.is_over else self.observe().legal_actions

    # Figures

    @property
    def play_time_ms(self) -> int:
        return self.time_ms - self._started_ms if self.first_cell else 0

    @property
    def bot_move_ms(self) -> int:
        return 200

    @property
    def metrics(self) -> Metrics:
        bbbv = self.board.bbbv if self.board else 0
        return Metrics(self.play_time_ms, bbbv, self.score, self.clicks)

    def facts(self) -> Data:
        undealt = self.options.size._asdict() | dict.fromkeys(
            ("bbbv", "openings", "islands", "zini"), 0
        )
        metrics = self.metrics
        return (self.board.facts() if self.board else undealt) | {
            "time_s": metrics.time_ms / 1000,
            **self.clicks._asdict(),
            "bbbv_per_s": metrics.bbbv_per_s,
            "ioe": metrics.ioe,
            "no_flag": self.is_no_flag,
            "known_board": self.is_known_board,
        }

    # The same board again

    def shared_options(self) -> Options:
        """Marks the first cell opened as the start or, before that, the middle one."""
        options = replace(self.options, question_marks=False, click_chords=True)
        if options.board:
            return options
        x, y = self.first_cell or self.start_cell or (self.width // 2, self.height // 2)
        return replace(options, start_x=x, start_y=y)

    def retry_options(self) -> Options:
        """Options for another try at these very mines, from the same first cell."""
        if self.board is None:
            return self.options
        start = self.first_cell if self.first_cell not in self.board.mine_cells else None
        x, y = start or self.options.start_cell or (None, None)
        return Options(
            self.options.mode,
            board=str(self.board),
            start_x=x,
            start_y=y,
            question_marks=self.question_marks,
        )

    def take_over(self, recording: Recording) -> Self:
        """The mines were laid to suit the recording's first cell, so that becomes the start."""
        game, ahead = self.copy(), self.copy()
        for _step in () if self.has_started else ahead.follow(recording):
            if first := ahead.first_cell:
                if ahead.tile(first).is_open:
                    game.options = replace(self.options, start_x=first.x, start_y=first.y)
                break
        return game

    # Playing

    def prepare(self, action: Action) -> Work[None]:
        """Deal the board, if `action` opens the first cell."""
        if self.board is None and (cell := self._cell_opened_by(action)):
            yield from self._deal(cell)

    def _apply(self, action: Action) -> list[Event]:
        events = self._carry_out(action)
        # As in ms_toollib, clicks before the first opening count only while a flag stands.
        if not (self.first_cell or self.question_marks or Tile.FLAG in self._field.tiles):
            self.clicks, self.is_no_flag = Clicks(), True
        return events

    def _carry_out(self, action: Action) -> list[Event]:
        match action:
            case Open(cell):
                return self._open(cell)
            case Mark(cell):
                return self._mark(cell)
            case Chord(cell):
                return self._chord(cell)
            case Press(button, pointer):
                can_mark = pointer is not None and not self._field.is_open(
                    _index_of(self.grid, pointer)
                )
                return self._use_mouse(*self.mouse.press(button, can_mark), pointer)
            case Release(button, pointer):
                return self._use_mouse(*self.mouse.release(button), pointer)
            case CancelButtons():
                self.mouse = Mouse()
            case SetQuestionMarks(enabled):
                self.question_marks = bool(enabled)
            case SetClickChords(enabled):
                self.click_chords = bool(enabled)
        return []

    def _check(self, action: Action) -> None:
        _check_legal(action, self._field, self.start_cell)

    def _use_mouse(self, mouse: Mouse, effect: Effect | None, cell: Cell | None) -> list[Event]:
        self.mouse = mouse
        if effect is None:
            return []
        if effect is Effect.CHORD_FROM_IDLE_RIGHT and self.clicks.right:
            self.clicks = self.clicks.plus(right=-1)
        if cell is None:
            # Off the board, a single click is still counted and a chord is not.
            self.clicks = self.clicks.plus(effect is Effect.OPEN, effect is Effect.MARK)
            return []
        if effect is Effect.MARK:
            return self._mark(cell)
        if effect is Effect.OPEN and not self._click_chords(_index_of(self.grid, cell)):
            return self._open(cell)
        return self._chord(cell)

    def _click_chords(self, index: int) -> bool:
        return self.click_chords and Tile.ZERO < self._field.tiles[index] < Tile.COVERED

    def _cell_opened_by(self, action: Action) -> Cell | None:
        if isinstance(action, Release) and action.cell and self.is_legal(action):
            _, effect = self.mouse.release(action.button)
            action = Open(action.cell) if effect is Effect.OPEN else action
        if isinstance(action, Open) and self.is_legal(action):
            return self.grid.cells[_index_of(self.grid, action.cell)]
        return None

    def _open(self, cell: Cell) -> list[Event]:
        if (start := self.start_cell) and cell != start:
            return [StartCellMissed(start)]
        index = self.grid.index(cell)
        opens = self._field.tiles[index] in OPENABLE
        if opens and self.first_cell is None:
            self._start(self.grid.cells[index])
        self.clicks = self.clicks.plus(left=1)
        return self._uncover([index], by_chord=False) if opens else []

    def _mark(self, cell: Cell) -> list[Event]:
        self.clicks = self.clicks.plus(right=1)
        index = self.grid.index(cell)
        if self._field.is_open(index):
            return []
        self.is_no_flag = False
        return [self._field.mark(index, self.question_marks)]

    def _chord(self, cell: Cell) -> list[Event]:
        self.clicks = self.clicks.plus(chords=1)
        index = self.grid.index(cell)
        targets = self._field.openable_around(index)
        if not (targets and self._field.is_open(index)):
            return []
        if not self._field.has_its_flags(index):
            return [ChordRefused(self.grid.cells[index])]
        return self._uncover(targets, by_chord=True)

    def _start(self, cell: Cell) -> None:
        if self.board is None:
            self._field.lay(finish(self._deal(cell)))
        self.first_cell = cell
        self._started_ms = self.time_ms

    def _deal(self, first: Cell) -> Work[Board]:
        if self._prepared is None or self._prepared[0] != first:
            options, rng = self.options, Rng(self.seed)
            board = yield from deal(options.mode, options.size, first, rng, options.difficulty)
            self._prepared = first, board
        return self._prepared[1]

    def _uncover(self, targets: list[int], by_chord: bool) -> list[Event]:
        field = self._field
        if mines := [index for index in targets if field.is_mine(index)]:
            self.before_loss = self.observe()
            targets = [index for index in targets if index not in mines]
        events: list[Event] = [Opened(field.open(targets), by_chord)] if targets else []
        self.score = field.solved_bbbv
        if mines:
            self.outcome = Outcome.LOST
            events.append(field.explode(mines))
        elif field.is_cleared:
            self.outcome = Outcome.WON
            events.append(field.flag_the_rest())
        return events

    # Recording

    @classmethod
    def parse_action(cls, text: str) -> Action:
        return parse_action(text)

    def literal_start(self) -> Data:
        return {"board": str(self.board or ""), "known": self.is_known_board}

    def _read_start(self, start: Data) -> Board | None:
        with reading(Phrase("The recording")):
            self.is_known_board = require(start, "known", bool)
            if not (text := require(start, "board", str)):
                return self.options.literal_board
        board = Board.from_text(text)
        if (board.grid.width, board.grid.height, board.mine_count) != self.options.size:
            raise FormatError("The board does not have the size and mines that are stated.")
        return board

    def _unshare(self) -> None:
        self._field = self._field.copy()

    def _save_state(self) -> Data:
        return {
            "tiles": self._field.tiles.hex(),
            "before_loss": self.before_loss.tiles.hex() if self.before_loss else "",
            "first_cell": list(self.first_cell or ()),
            "started_ms": self._started_ms,
            "clicks": list(self.clicks),
            "held": self.mouse.held.value,
            "middle": self.mouse.middle,
            "question_marks": self.question_marks,
            "click_chords": self.click_chords,
            "no_flag": self.is_no_flag,
        }

    def _load_state(self, state: Data) -> None:
        self._field.tiles = read_tiles(self.grid, require(state, "tiles", str))
        if first := require(state, "first_cell", list):
            self.first_cell = self.grid.cells[_index_of(self.grid, Cell(*first))]
        if self.board:
            self._field.lay(self.board)
        elif first or min(self._field.tiles) < Tile.COVERED:
            raise ValueError("cells are open, but there is no board")
        if before_loss := require(state, "before_loss", str):
            self.before_loss = replace(
                self.observe(), tiles=bytes(read_tiles(self.grid, before_loss))
            )
        self._started_ms = require(state, "started_ms", range(self.time_ms + 1))
        self.clicks = Clicks(*(checked(count, COUNT) for count in state["clicks"]))
        self.mouse = Mouse(Held(state["held"]), require(state, "middle", bool))
        self.question_marks = require(state, "question_marks", bool)
        # A game saved by Gridcade 1.0 has neither of these.
        state = {"click_chords": self.click_chords, "no_flag": not self.clicks.right} | state
        self.click_chords = require(state, "click_chords", bool)
        self.is_no_flag = require(state, "no_flag", bool)


def _check_legal(action: object, field: Minefield, start_cell: Cell | None) -> None:
    match action:
        case Open() | Mark() | Chord():
            _check_click(action, field, start_cell)
        case Press(Button(), pointer) | Release(Button(), pointer):
            if pointer is not None:
                _index_of(field.grid, pointer)
        case CancelButtons() | SetQuestionMarks() | SetClickChords():
            pass
        case _:
            raise IllegalActionError(
                "“{text}” is not a Minesweeper action.", text=printable(repr(action))
            )


def _index_of(grid: Grid, cell: Cell) -> int:
    """The index of what a caller gave as a cell, which may be any object."""
    is_pair = isinstance(cell, tuple) and len(cell) == 2
    if not (is_pair and all(map(is_whole_number, cell)) and grid.contains(cell)):
        raise IllegalActionError(
            "There is no cell {cell} on this board.", cell=printable(str(cell))
        )
    return grid.index(cell)


def _check_click(click: Click, field: Minefield, start_cell: Cell | None) -> None:
    index = _index_of(field.grid, click.cell)
    cell = field.grid.cells[index]
    if isinstance(click, Chord):
        if not (field.has_its_flags(index) and field.openable_around(index)):
            raise IllegalActionError("A chord on {cell} would open nothing.", cell=cell)
    elif field.is_open(index):
        raise IllegalActionError("Cell {cell} is already open.", cell=cell)
    elif isinstance(click, Open) and field.tiles[index] not in OPENABLE:
        raise IllegalActionError("Cell {cell} has a flag on it.", cell=cell)
    elif isinstance(click, Open) and start_cell not in (None, cell):
        raise IllegalActionError("Open the marked cell {cell} first.", cell=start_cell)
