"""A position with something to find in it, and a player's attempt at it."""

from dataclasses import dataclass
from typing import Self

from gridcade.core.phrase import Phrase
from gridcade.core.work import finish
from gridcade.games.mines.board import Board, split_rows
from gridcade.games.mines.coach import percent
from gridcade.games.mines.events import ChordRefused, Event
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell, first_index, grid_of, indices, mask_where
from gridcade.games.mines.observation import OPENABLE, Observation, Tile
from gridcade.games.mines.options import CLASSIC, Options
from gridcade.games.mines.solver.odds import probabilities

_NUMBERS = "12345678"


@dataclass(frozen=True)
class Exercise:
    """Sets of cells are masks."""

    board: Board
    opened: int
    flags: int
    task: Phrase
    #: The cells to open or to flag.
    goal: int
    #: The numbers that prove the goal, and the cells that they are known to put mines in.
    ringed: int = 0
    shaded: int = 0
    #: Where nothing is certain, the cells that are worth a try. One of them is enough.
    guesses: int = 0
    most_clicks: int | None = None
    #: Set only in a drill, which hides its rings until this shows, and ends on any proven move.
    explanation: Phrase | None = None

    @classmethod
    def drawn(cls, drawing: str, task: Phrase, most_clicks: int | None = None) -> Self:
        """Open cells are `.`, or their number if ringed, and a flag is `F`. Covered ones are:

        |      | plain | to find | shaded | worth a guess |
        | safe |   #   |    o    |   s    |       g       |
        | mine |   *   |    x    |   S    |       G       |
        """
        rows = split_rows(drawing, _NUMBERS + ".F#*oxsSgG")

        def mask(signs: str) -> int:
            return mask_where("".join(rows).encode(), signs.encode())

        return cls(
            Board(grid_of(len(rows[0]), len(rows)), mines=mask("F*xSG")),
            opened=mask(_NUMBERS + "."),
            flags=mask("F"),
            task=task,
            goal=mask("ox"),
            ringed=mask(_NUMBERS),
            shaded=mask("sS"),
            guesses=mask("gG"),
            most_clicks=most_clicks,
        )


def view_of(board: Board, opened: int, flags: int) -> Observation:
    grid, numbers = board.grid, board.numbers
    tiles = bytearray([Tile.COVERED]) * grid.area
    for index in indices(opened):
        tiles[index] = numbers[index]
    for index in indices(flags):
        tiles[index] = Tile.FLAG
    return Observation(grid.width, grid.height, board.mine_count, bytes(tiles))


class Attempt(Mines):
    """Minesweeper by its own rules, but for one: a move that is not proven is refused.

    What lies under a cell has no say in that, so luck gets a player nowhere.
    """

    def __init__(self, exercise: Exercise) -> None:
        board = exercise.board
        super().__init__(Options(CLASSIC, board=str(board)))
        self.exercise = exercise
        self.first_cell = self.grid.cells[first_index(exercise.opened)]
        self._field.tiles = bytearray(view_of(board, exercise.opened, exercise.flags).tiles)
        self._field.lay(board)
        self.moves = self.slips = 0
        #: Why the last move was refused, if it was.
        self.refusal: Phrase | None = None

    @property
    def left_to_find(self) -> int:
        """The cells of the goal that are neither open nor flagged."""
        return self.exercise.goal & mask_where(self.tiles, OPENABLE)

    @property
    def is_solved(self) -> bool:
        if self.exercise.guesses or self.exercise.explanation:
            return self.moves > 0
        return not self.left_to_find

    @property
    def is_out_of_clicks(self) -> bool:
        return self.moves == self.exercise.most_clicks and not self.is_solved

    def _click_chords(self, index: int) -> bool:
        """The lessons say that a click chords, whatever the player has set."""
        return Tile.ZERO < self.tiles[index] < Tile.COVERED

    def _uncover(self, targets: list[int], by_chord: bool) -> list[Event]:
        # Every flag is proven, and so is every chord.
        if not (by_chord or self.exercise.guesses >> targets[0] & 1):
            cell = self.grid.cells[targets[0]]
            if risk := self._risk(cell):
                return self._refuse(cell, risk)
        self.moves, self.refusal = self.moves + 1, None
        return super()._uncover(targets, by_chord)

    def _mark(self, cell: Cell) -> list[Event]:
        if self.tile(cell) is not Tile.COVERED:
            return []
        if (risk := self._risk(cell)) < 1:
            return self._refuse(cell, risk)
        self.moves, self.refusal = self.moves + 1, None
        return super()._mark(cell)

    def _risk(self, cell: Cell) -> float:
        return finish(probabilities(self.observe())).at(cell) or 0

    def _refuse(self, cell: Cell, risk: float) -> list[Event]:
        self.slips += 1
        if risk == 0:
            self.refusal = Phrase("That cell is certainly safe.")
        elif risk == 1:
            self.refusal = Phrase("That cell is certainly a mine.")
        else:
            self.refusal = Phrase(
                "That cell is not certain. Its chance of a mine is {risk}%.", risk=percent(risk)
            )
        return [ChordRefused(cell)]
