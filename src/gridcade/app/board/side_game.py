"""A game that is played but is no round: nothing of it is saved or counted."""

from collections.abc import Sequence

from gridcade.app import routes
from gridcade.app.board.board_screen import BoardScreen
from gridcade.app.board.countdown import Countdown
from gridcade.app.board.runner import GameRunner
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer, PointerPhase
from gridcade.ui.keymap import Intent
from gridcade.ui.sound import Sound
from gridcade.ui.translation import _


class SideGameScreen(BoardScreen):
    """It has no pause menu: a game that runs by itself stops until the next press."""

    def __init__(self, go: routes.Go, runner: GameRunner) -> None:
        super().__init__(go, runner.scene)
        self.runner = runner
        self._countdown = Countdown(runner.context.sound)
        self._is_paused = False

    @property
    def is_done(self) -> bool:
        return self.game.is_over

    def tools(self) -> list[Tool]:
        return [tool for tool in self.scene.tools() if tool.is_handling]

    def caption(self) -> str:
        return _("Paused. Press anywhere to go on.") if self._is_paused else ""

    def lose_focus(self) -> None:
        self.scene.let_go()
        self._is_paused = self.game.is_real_time and not self.is_done

    def get_ready(self) -> None:
        self._is_paused = False
        self.scene.let_go()
        if self.scene.counts_down:
            self._countdown.start()

    def update(self, elapsed_ms: int) -> None:
        if not self._is_paused:
            (self._countdown or self.runner).update(elapsed_ms)

    def work(self) -> None:
        self.runner.work()

    def loops(self) -> Sequence[Sound]:
        return () if self._countdown or self._is_paused or self.is_done else self.scene.loops()

    def handle(self, event: Input) -> None:
        match event:
            case Key(intent=Intent.BACK):
                super().handle(event)
            case Key(is_down=True, is_repeat=False) | Pointer(phase=PointerPhase.DOWN) if (
                self._is_paused
            ):
                self.get_ready()
            case Key(intent=Intent.PAUSE, is_down=True, is_repeat=False):
                self.lose_focus()
            case _ if not self.controls_take(event):
                if not (self._countdown and self.scene.hides_board_when_paused):
                    self.scene.handle(event)

    def draw(self, ui: Ui) -> None:
        layout = self.draw_board_and_panels(ui, ui.safe_area, self.tools())
        self.draw_header(ui, layout.header, "back", _("Back"), self.back)
        if self._is_paused:
            return
        if self._countdown:
            # On the board it would hide what is at stake.
            self._countdown.draw_over_card(ui, self.spared[0])
        elif (wake_ms := self.runner.wake_ms) is not None:
            ui.wake_in(wake_ms)
