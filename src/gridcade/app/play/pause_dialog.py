"""The pause menu."""

from functools import partial
from typing import TYPE_CHECKING

from gridcade.app.play.buttons import draw_buttons, in_pairs
from gridcade.app.screen import Dialog
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.theme import BUTTON_HEIGHT, SMALL
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look

if TYPE_CHECKING:
    from gridcade.app.play.play_screen import PlayScreen


class PauseDialog(Dialog):
    name = "pause"

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.shell)
        self._play = play
        self._replaced = play.shell.rounds(play.name).to_go_back_to(play.round.state)
        self.controls.focus = "resume"

    @property
    def title(self) -> str:
        return _("Paused")

    def go_up(self) -> None:
        self.shell.go_home()

    def handle(self, event: Input) -> None:
        match event:
            case Key(intent=Intent.PAUSE, is_down=True, is_repeat=False):
                self.back()
            case Key(intent=Intent.NEW_GAME, is_down=True, is_repeat=False):
                self._play.restart()
            case _:
                super().handle(event)

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        return 380, (1 + len(in_pairs(self._choices()))) * (BUTTON_HEIGHT + SMALL) - SMALL

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        pairs = in_pairs(self._choices())
        first, *rows = rect.rows(1 + len(pairs), SMALL)
        draw_buttons(ui, first, [Tool("resume", _("Resume"), "play", self.back)], Look.PRIMARY)
        for row, pair in zip(rows, pairs, strict=True):
            draw_buttons(ui, row, pair)

    def _choices(self) -> list[Tool]:
        play, go = self._play, self.shell.go
        game = play.round.game
        choices = [
            Tool("restart", _("Restart"), "restart", play.restart),
            Tool("modes", _("Modes"), "grid", partial(go.modes, game.id, game.options.mode)),
            Tool("help", _("How to play"), "help", play.explain),
            Tool("share", _("Share"), "share", partial(go.share, game)),
            Tool("settings", _("Settings"), "settings", go.settings),
            Tool("home", _("Home"), "home", self.shell.go_home),
        ]
        if not self.shell.ui.is_touch:
            # A controller has no other way to the tools that have no key.
            choices += [self.closing(tool) for tool in play.scene.tools() if not tool.intent]
        if self._replaced:
            go_back = partial(go.resume, game.id, self._replaced)
            choices.append(Tool("previous", _("Previous game"), "undo", go_back))
        return choices
