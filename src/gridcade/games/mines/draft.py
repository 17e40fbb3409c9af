"""A mine field in the making: whether logic clears it, where it sticks, and what would help."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gridcade.core.draft import (
    ERASER,
    BotWin,
    Checking,
    Draft,
    Finding,
    Mark,
    Offer,
    Place,
    Report,
)
from gridcade.core.phrase import Phrase
from gridcade.games.mines.board import Board
from gridcade.games.mines.draft_repair import (
    Attempt,
    attempt,
    best_start,
    find_repair,
    sticking_cells,
)
from gridcade.games.mines.formats.boards import field_text, split_field
from gridcade.games.mines.game import Mines
from gridcade.games.mines.logic_player import LogicPlayer
from gridcade.games.mines.options import CLASSIC, EASY, HARD, MEDIUM, PRESETS, Options
from gridcade.games.proofs import bot_game

MINE, SAFE, START = "*", ".", "S"

_BOT = "solver"
_GRADES = {
    EASY: (Phrase("Easy"), Phrase("Logic clears it, one number at a time.")),
    MEDIUM: (Phrase("Medium"), Phrase("Logic clears it, but numbers must be read in pairs.")),
    HARD: (
        Phrase("Hard"),
        Phrase("Logic clears it, but only with several numbers at once or the mine total."),
    ),
}


@dataclass(frozen=True)
class FieldDraft(Draft):
    SIDES = (2, 64)
    STAMPS = (START,)
    TOGGLES = (MINE,)

    @classmethod
    def blank(cls) -> Self:
        width, height, _mines = PRESETS["beginner"]
        return cls(((SAFE,) * width,) * height).painted(START, [(width // 2, height // 2)])

    @classmethod
    def from_text(cls, text: str) -> Self:
        """A start on a mine or off the board is left out, and the check then asks for one."""
        rows, start = split_field(text)
        draft = cls(tuple(map(tuple, str(Board.from_text(rows)).split("\n"))))
        is_sound = start and draft.contains(start) and draft.at(start) == SAFE
        return draft.with_cells({start: START}) if start and is_sound else draft

    def text(self, name: str = "") -> str:
        return field_text(self._mines_text(), next(iter(self.find(START)), None))

    def _mines_text(self) -> str:
        return "\n".join(map("".join, self.rows)).replace(START, SAFE)

    def painted(self, brush: str, cells: Iterable[Place]) -> Self:
        draft = self.painted(ERASER, self.find(START)) if brush == START else self
        return Draft.painted(draft, brush, cells)

    def brushed(self, symbols: str, brush: str) -> str:
        return START if (symbols, brush) == (START, MINE) else brush or SAFE

    def concealed(self) -> Self:
        return self.painted(ERASER, self.find(MINE))

    def check(self) -> Checking:
        board, starts = Board.from_text(self._mines_text()), self.find(START)
        if not board.mines:
            yield Report(
                Phrase("No mines yet"), (Finding(Phrase("Press cells to lay mines."), Mark.FAULT),)
            )
        elif not starts:
            yield from self._check_without_start(board)
        else:
            yield from self._check_logic(board, 1 << board.grid.index(starts[0]))

    def _check_without_start(self, board: Board) -> Checking:
        fault = Finding(Phrase("Mark the cell that is opened first."), Mark.FAULT)
        report = Report(Phrase("Needs a start"), (fault,))
        yield report
        if found := (yield from best_start(board)):
            cells = board.grid.cells_in(found.start)
            sentence = Phrase("The purple cell is the best start that was found.")
            offer = Offer(Phrase("Start there"), sentence, self.painted(START, cells), cells)
            yield replace(report, offer=offer)

    def _check_logic(self, board: Board, start: int) -> Checking:
        played = yield from attempt(board, start)
        if (player := played.player).has_cleared:
            grade, sentence = _GRADES[player.needed]
            figures = Phrase(
                "Mines: {mines}, 3BV: {bbbv}.", mines=board.mine_count, bbbv=board.bbbv
            )
            report = Report(grade, (Finding(Phrase.joined([sentence, figures])),))
            yield report
            x, y = board.grid.cells_in(start)[0]
            options = Options(CLASSIC, start_x=x, start_y=y, board=str(board))
            if (yield from bot_game(Mines.id, options, 0, _BOT)).won:
                yield replace(report, win=BotWin(_BOT, 0))
            return
        report = _stuck_report(player)
        yield report
        if repair := (yield from find_repair(board, played)):
            yield replace(report, offer=self._offer(board, start, repair))
        else:
            sorry = Finding(Phrase("No repair was found. Try fewer mines."))
            yield replace(report, findings=(*report.findings, sorry))

    def _offer(self, board: Board, start: int, repair: Attempt) -> Offer:
        cells_in = board.grid.cells_in
        mines, new_start = repair.player.mines, repair.start & ~start
        added, removed = mines & ~board.mines, board.mines & ~mines
        draft = self.painted(START, cells_in(repair.start))
        draft = draft.painted(MINE, cells_in(added)).painted(ERASER, cells_in(removed))
        cells = cells_in(added | removed | new_start)
        if len(cells) > 1:
            sentence = Phrase(
                "Changing the {count} purple cells avoids every guess.", count=len(cells)
            )
        elif new_start:
            sentence = Phrase("Starting from the purple cell avoids every guess.")
        elif added:
            sentence = Phrase("A mine on the purple cell avoids every guess.")
        else:
            sentence = Phrase("Without the mine on the purple cell, no guess is needed.")
        return Offer(Phrase("Repair"), sentence, draft, cells)


def _stuck_report(player: LogicPlayer) -> Report:
    if player.gave_up:
        title = Phrase("Too tangled to tell")
        sentence = Phrase("At the yellow cells there are too many layouts to count.")
    else:
        title = Phrase("Needs a guess")
        sentence = Phrase("Logic stops at the yellow cells.")
    cells_in = player.grid.cells_in
    finding = Finding(sentence, Mark.WARNING, cells_in(sticking_cells(player)))
    return Report(title, (finding,), shaded=cells_in(player.undecided & ~player.mines))
