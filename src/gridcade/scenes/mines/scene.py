"""A round of Minesweeper on the screen."""

from collections.abc import Sequence

from gridcade.games.mines import Cell, Event, Mark, Mines, Open, Tile
from gridcade.scenes.hud import Stat, Tool, Verdict
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.events import Button, Input, Phase, Pointer
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.translation import _, clock_text, seconds_text


class MinesScene(Scene[Mines]):
    hides_board_when_paused = True
    _rect = Rect(0, 0, 0, 0)

    def show(self, events: Sequence[Event]) -> None:
        pass

    def reset(self) -> None:
        pass

    def update(self, elapsed_ms: int) -> None:
        pass

    def handle(self, event: Input) -> None:
        rect = self._rect
        if isinstance(event, Pointer) and event.phase is Phase.UP and rect.width:
            size = rect.width / self.game.width
            cell = Cell(int((event.x - rect.x) // size), int((event.y - rect.y) // size))
            self.table.play(Open(cell) if event.button is Button.LEFT else Mark(cell))

    def board_aspect(self, space: Rect) -> float:
        return self.game.width / self.game.height

    def draw(self, ui: Ui, rect: Rect) -> None:
        self._rect, size = rect, rect.width / self.game.width
        for (x, y), tile in zip(self.game.grid.cells, self.game.tiles, strict=True):
            place = Rect(rect.x + x * size, rect.y + y * size, size, size).inset(1)
            ui.canvas.box(place, ui.theme.card if tile < Tile.COVERED else ui.accent, 4)
            if Tile.ZERO < tile < Tile.COVERED:
                ui.heading(str(tile), place, size / 2, align=Align.CENTER)

    def stats(self) -> Sequence[Stat]:
        return (
            Stat(_("Mines left"), str(self.game.mines_left)),
            Stat(_("Time"), clock_text(self.game.play_time_ms)),
        )

    def tools(self) -> Sequence[Tool]:
        return ()

    def verdict(self) -> Verdict:
        title = _("Field cleared!") if self.game.won else _("Boom!")
        return Verdict(title, (_("Time"), seconds_text(self.game.play_time_ms)))
