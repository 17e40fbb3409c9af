"""The pause menu. It also says so when another window has taken the round."""

from collections.abc import Sequence

from gridcade.app import routes
from gridcade.app.board.round_runner import RoundRunner
from gridcade.app.board.tools import draw_buttons, in_pairs, way_to_modes
from gridcade.app.screen import Dialog
from gridcade.player.saved_rounds import SavedRound
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.text import Align
from gridcade.ui.theme import BUTTON_HEIGHT, GAP, SMALL
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look

_WIDTH = 380
_NOTE_HEIGHT = 72


class PauseDialog(Dialog):
    name = "pause"

    def __init__(self, go: routes.Go, runner: RoundRunner, others: Sequence[SavedRound]) -> None:
        super().__init__(go)
        self._runner, self._round, self._others = runner, runner.round, others
        self.controls.focus = "resume"

    @property
    def title(self) -> str:
        return _("Paused")

    @property
    def announcement(self) -> str:
        return f"{self.title} {self._note()}".strip()

    def back(self) -> None:
        self.go(routes.Back() if self._round.check_owner() else routes.Home())

    def go_up(self) -> None:
        self.go(routes.Home())

    def handle(self, event: Input) -> None:
        match event:
            case Key(intent=Intent.PAUSE, is_down=True, is_repeat=False):
                self._resume()
            case Key(intent=Intent.NEW_GAME, is_down=True, is_repeat=False):
                self._runner.restart()
            case _:
                super().handle(event)

    def _resume(self) -> None:
        is_here = self._round.check_owner()
        self.go(routes.Back() if is_here else routes.Continue(self._round.game.id, self._round.id))

    def work(self) -> None:
        """A continued round opens paused, and its challenger has to be brought level."""
        if rival := self._runner.rival:
            rival.work()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if (rival := self._runner.rival) and rival.is_catching_up:
            ui.wake_in(0)

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        note_height = _NOTE_HEIGHT + GAP if self._note() else 0
        return _WIDTH, note_height + len(self._rows(ui)) * (BUTTON_HEIGHT + SMALL) - SMALL

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        if note := self._note():
            words, rect = rect.cut_top(_NOTE_HEIGHT, GAP)
            ui.paragraph(note, words, align=Align.CENTER)
        rows = self._rows(ui)
        for tools, place in zip(rows, rect.rows(len(rows), SMALL), strict=True):
            draw_buttons(ui, place, tools, Look.PRIMARY if tools is rows[0] else Look.PLAIN)

    def _note(self) -> str:
        if not self._round.has_moved_away:
            return ""
        if self._round.is_finished_elsewhere:
            return _("This game was finished in another window. Its result is in Records.")
        return _("This game has gone on in another window. You can bring it back here.")

    def _rows(self, ui: Ui) -> list[Sequence[Tool]]:
        home = self.link("home", _("Home"), "home", routes.Home())
        if not self._round.has_moved_away:
            resume = Tool("resume", _("Resume"), "play", self._resume)
            return [[resume], *in_pairs(self._choices(ui, home))]
        if self._round.is_finished_elsewhere:
            self.controls.focus = self.controls.focus if self.controls.focused else home.id
            return [[home]]
        return [[Tool("resume", _("Continue here"), "play", self._resume)], [home]]

    def _choices(self, ui: Ui, home: Tool) -> list[Tool]:
        game, link = self._round.game, self.link
        choices = [
            Tool("restart", _("Restart"), "restart", self._runner.restart),
            way_to_modes(self.go, game),
            link("help", _("How to play"), "help", routes.HowToPlay(game.id, game.options)),
            link("share", _("Share"), "share", routes.Share(game)),
            link("settings", _("Settings"), "settings", routes.Settings()),
            home,
        ]
        if not ui.is_touch:
            # A controller has no other way to the tools that have no key.
            choices += [
                self.closing(tool) for tool in self._runner.scene.tools() if not tool.intent
            ]
        if self._others:
            previous = routes.Continue(game.id, self._others[0].id)
            choices.append(link("previous", _("Previous game"), "undo", previous))
        if len(self._others) > 1:
            choices.append(link("others", _("Unfinished games"), "clock", routes.OtherRounds()))
        return choices
