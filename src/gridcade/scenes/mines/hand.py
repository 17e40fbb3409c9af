"""Turns what the player means into the rules' actions."""

from collections.abc import Callable

from gridcade.games.mines import (
    Button,
    CancelButtons,
    Cell,
    Chord,
    ChordRefused,
    Event,
    Mark,
    Mines,
    Open,
    Press,
    Release,
    SetQuestionMarks,
    StartCellMissed,
    Tile,
)
from gridcade.games.mines.observation import OPENABLE
from gridcade.scenes.mines.cover import QUESTION_MARKS
from gridcade.scenes.table import Table


class Hand:
    def __init__(self, table: Table[Mines], on_refused: Callable[[Event], None]) -> None:
        self._table, self._on_refused = table, on_refused
        # The game knows these too, but hears of them late while its board is being dealt.
        self._held: set[Button] = set()

    @property
    def can_play(self) -> bool:
        return self._table.is_interactive and not self._table.game.is_over

    # A finger or a key acts on a cell at once

    def dig(self, cell: Cell) -> None:
        """Open a covered cell, or chord a number."""
        game = self._table.game
        action = Chord(cell) if game.tile(cell).is_open else Open(cell)
        if self._table.is_preparing or game.is_legal(action):
            self._table.play(action)
        elif game.start_cell:
            self._on_refused(StartCellMissed(game.start_cell))
        elif Tile.ZERO < game.tile(cell) < Tile.COVERED and self._touches_covered(cell):
            self._on_refused(ChordRefused(cell))

    def mark(self, cell: Cell) -> None:
        """Mark a covered cell, or chord a number."""
        if self._table.game.tile(cell).is_open:
            self.dig(cell)
        else:
            self._follow_question_marks()
            self._table.play(Mark(cell))

    # The mouse leaves it to the rules' state machine

    def press(self, button: Button, cell: Cell | None) -> None:
        """A click that starts off the board is not the board's, unless a button is already down."""
        if cell is None and not self._held:
            return
        if button is Button.RIGHT:
            self._follow_question_marks()
        self._held.add(Button.LEFT if button is Button.SHIFT_LEFT else button)
        self._table.play(Press(button, cell))

    def release(self, button: Button, cell: Cell | None) -> None:
        if button in self._held:
            self._held.remove(button)
            self._table.play(Release(button, cell))

    def let_go(self) -> None:
        if self._held or not self._table.game.mouse.is_idle:
            self._table.play(CancelButtons())
        self._held.clear()

    def _follow_question_marks(self) -> None:
        """The setting reaches the game as an action, so that a replay marks as the player did."""
        wanted = self._table.settings[QUESTION_MARKS]
        if wanted != self._table.game.question_marks:
            self._table.play(SetQuestionMarks(wanted))

    def _touches_covered(self, cell: Cell) -> bool:
        seen = self._table.game.observe()
        return any(seen.tile(other) in OPENABLE for other in seen.neighbours(cell))
