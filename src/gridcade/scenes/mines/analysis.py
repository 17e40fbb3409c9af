"""A position from a file on the screen: its odds, the next step, and a mine total to change."""

from collections.abc import Sequence
from dataclasses import replace

from gridcade.core.errors import GridcadeError
from gridcade.core.formats import Layout
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines import Tile, probabilities
from gridcade.games.mines.analysis import Study, likely_total
from gridcade.games.mines.formats.positions import observation_of
from gridcade.games.mines.observation import OPENABLE
from gridcade.player.settings import Settings
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Stat, Tool
from gridcade.scenes.mines.scene import MinesScene
from gridcade.ui.context import Ui
from gridcade.ui.fields import NumberField
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.theme import GAP
from gridcade.ui.translation import _, say

_FIELD_WIDTH = 180


class AnalysisScene(MinesScene):
    def __init__(self, position: Layout, settings: Settings, ui: Ui) -> None:
        stated = position.facts["mines"]
        self._study = Study(observation_of(position, stated or 0))
        super().__init__(SceneContext(self._study, settings, ui))
        self._total = NumberField(self._study.mine_count, 0, len(self._study.tiles))
        #: Whether the total is our guess, as the file gave none.
        self._is_assumed = stated is None
        #: How many covered cells are certainly safe, and certainly mines. None until counted.
        self._certain: tuple[int, int] | None = None
        self._problem: Phrase | None = None
        self._shows_hint = False
        self._start_over()

    def update(self, elapsed_ms: int) -> None:
        super().update(elapsed_ms)
        if self._total.value != self._study.mine_count:
            self._study.mine_count, self._is_assumed = self._total.value, False
            self._start_over()

    def _start_over(self) -> None:
        self.context.tasks.cancel()
        self._certain = self._problem = None
        self.coach.shows_odds = False
        self.coach.reset()
        self.context.run(self._count(), lambda _nothing: self._show(self._shows_hint))

    def _count(self) -> Work[None]:
        study = self._study
        if self._is_assumed:
            study.mine_count = self._total.value = yield from likely_total(study.observe())
        try:
            odds = yield from probabilities(study.observe())
        except GridcadeError as error:
            self._problem = error.phrase
        else:
            shown = zip(study.grid.cells, study.tiles, strict=True)
            chances = [odds.at(cell) for cell, tile in shown if tile in (*OPENABLE, Tile.FLAG)]
            self._certain = chances.count(0), chances.count(1)

    def _show(self, shows_hint: bool) -> None:
        """The odds or the next step. Together, each would hide the other."""
        self._shows_hint = shows_hint and self._has_next_step
        if self._certain:
            self.context.tasks.cancel()
            self.coach.shows_odds = not self._shows_hint
            self.coach.reset()
            if self._shows_hint:
                self.coach.ask_for_hint()

    @property
    def _has_next_step(self) -> bool:
        covered = self._study.observe().mask_of(*OPENABLE, Tile.FLAG).bit_count()
        return self._certain is not None and self._certain[1] < covered

    def caption(self) -> str:
        if self._problem:
            return say(self._problem)
        return super().caption() if self._certain else _("Working it out…")

    def stats(self) -> Sequence[Stat]:
        safe, mines = self._certain or ("-", "-")
        return Stat(_("Certainly safe"), str(safe)), Stat(_("Certain mines"), str(mines))

    def tools(self) -> Sequence[Tool]:
        odds = Tool("odds", _("Odds"), "mines/tool-odds", None, Intent.COACH)
        hint = Tool("hint", _("Next step"), "hint", None, Intent.HINT)
        if self._certain:
            odds = replace(odds, on_press=lambda: self._show(False), is_on=not self._shows_hint)
        if self._has_next_step:
            hint = replace(hint, on_press=lambda: self._show(True), is_on=self._shows_hint)
        return odds, hint

    def draw_pad(self, ui: Ui, rect: Rect) -> None:
        label = _("Mines (assumed)") if self._is_assumed else _("Mines in all")
        field, words = rect.cut_right(_FIELD_WIDTH, GAP)
        ui.text(label, words)
        self._total.draw(ui, "total", field, label)
