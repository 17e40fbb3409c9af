"""The screen on which a round is played."""

from collections.abc import Sequence
from functools import partial

from gridcade.app.play.board_screen import BoardScreen
from gridcade.app.play.countdown import Countdown
from gridcade.app.play.keeper import Keeper
from gridcade.app.play.layout import room_around_board
from gridcade.app.play.lesson_dialog import LessonDialog
from gridcade.app.play.pause_dialog import PauseDialog
from gridcade.app.play.result_dialog import ResultDialog
from gridcade.app.play.round import Round
from gridcade.app.shell import Shell
from gridcade.app.storage.rounds import RoundState, SavedRound
from gridcade.core.bots import AnyBot
from gridcade.scenes import load_presenter
from gridcade.scenes.hud import Stat, Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import Sound
from gridcade.ui.theme import CARD_RADIUS
from gridcade.ui.translation import _, say


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, state: RoundState) -> None:
        self.round = Round(shell, state)
        self.keeper = Keeper(shell, state)
        super().__init__(shell, self.round)
        self.name = state.game.id
        self._is_offering_return = False
        self._countdown = Countdown(self.round.sound)
        self._has_shown_result = False
        if size := self.scene.comfortable_size():
            width, height = room_around_board()
            shell.platform.grow_window(round(size[0] + width), round(size[1] + height))

    @property
    def subtitle(self) -> str:
        return _("Daily challenge") if self.round.state.daily else super().subtitle

    @property
    def badge(self) -> str:
        state = self.round.state
        return _("Autoplay") if state.is_autoplayed else _("Assisted") if state.is_assisted else ""

    def extra_stats(self) -> Sequence[Stat]:
        best = self.keeper.best
        return () if best is None else (Stat(_("Best"), self.cover.mark_text(best)),)

    def caption(self) -> str:
        if self.round.autoplayer and not self.round.game.is_over:
            return super().caption() or _("The coach is playing. Press Autoplay to take over.")
        return super().caption()

    def tip(self) -> str:
        tips, game = self.scene.tips(), self.round.game
        is_wanted = self.shell.settings[HINTS] and not game.is_over
        return say(tips[game.seed % len(tips)]) if tips and is_wanted else ""

    # Leaving and coming back

    def pause(self) -> None:
        self.shell.push(PauseDialog(self))

    def open_menu(self) -> None:
        if self._has_shown_result:
            self.show_result()
        else:
            self.pause()

    def back(self) -> None:
        if self._has_shown_result:
            self.shell.go_home()
        else:
            self.pause()

    def lose_focus(self) -> None:
        if not self.round.game.is_over:
            self.pause()

    def suspend(self) -> None:
        super().suspend()
        self.scene.let_go()
        self.keeper.save()

    def resume(self) -> None:
        self.controls.focus = None
        if self.scene.counts_down and self.round.game.time_ms and not self.round.game.is_over:
            self._countdown.start()

    def explain(self) -> None:
        presenter, options = load_presenter(self.name), self.round.game.options
        self.shell.push(
            LessonDialog(self.shell, partial(presenter.how_to_play, options, self.shell.ui))
        )

    def introduce(self) -> None:
        introduction = load_presenter(self.name).introduction(self.round.game.options)
        if introduction and self.shell.settings.is_first_time(f"{self.name}.{introduction[0]}"):
            self.shell.push(LessonDialog(self.shell, lambda: introduction[1]))

    def watch(self, bot: AnyBot) -> None:
        """Let `bot` play from the start, with no card in the way."""
        while self.shell.top is not self:
            self.shell.pop()
        self.round.set_bot(bot)

    def offer_return(self, replaced: SavedRound) -> None:
        go_back = partial(self.shell.go.resume, self.name, replaced)
        self.shell.notify(_("This replaces your unfinished game."), (_("Undo"), go_back))
        self._is_offering_return = self.round.game.action_count == 0

    def restart(self) -> None:
        self.round.start(self.scene.next_options())

    def show_result(self) -> None:
        self.keeper.save()
        self.shell.push(ResultDialog(self))

    # The round

    def update(self, elapsed_ms: int) -> None:
        (self._countdown or self.round).update(elapsed_ms)

    def work(self) -> None:
        self.round.work()
        self.keeper.save_if_due(self.scene.is_real_time)
        if self._is_offering_return and self.round.game.action_count:
            # Play has begun, and the notice hides the stats. The pause menu keeps the offer open.
            self._is_offering_return = False
            self.shell.notices.withdraw_offers()
        if not self.round.game.is_over:
            self._has_shown_result = False
        elif not self._has_shown_result and not self.scene.is_busy:
            self._has_shown_result = True
            self.show_result()

    def loops(self) -> Sequence[Sound]:
        return () if self._countdown else self.scene.loops()

    def handle(self, event: Input) -> None:
        used = self._handle_key(event) if isinstance(event, Key) else self.controls.handle(event)
        if not (used or self._is_board_hidden):
            self.scene.handle(event)

    def _handle_key(self, key: Key) -> bool:
        shortcuts = {tool.intent: tool.on_press for tool in self._tools() if tool.intent}
        shortcuts |= {Intent.PAUSE: self.open_menu, Intent.BACK: self.back}
        shortcuts.setdefault(Intent.NEW_GAME, self.restart)
        if key.intent in shortcuts:
            on_press = shortcuts[key.intent]
            if on_press and key.is_down and not key.is_repeat:
                on_press()
            return True
        # The arrows belong to the board; the buttons are reached with Tab.
        if key.code == "Tab" or (key.intent is Intent.CONFIRM and self.controls.shows_focus):
            return self.controls.handle(key)
        self.controls.shows_focus &= not key.is_down or key.code.startswith("Shift")
        return False

    def _tools(self) -> list[Tool]:
        played = self.round
        if self._has_shown_result:
            last = Tool("result", _("Result"), "trophy", self.show_result, Intent.CONFIRM)
        else:
            is_on = played.autoplayer is not None
            toggle = None if played.game.is_over else played.toggle_autoplay
            last = Tool(
                "autoplay", _("Autoplay"), "robot", toggle, Intent.AUTOPLAY, is_on, not is_on
            )
        is_coached = self.shell.settings[HINTS]
        return [tool for tool in (*self.scene.tools(), last) if is_coached or not tool.is_coaching]

    # Drawing

    def draw(self, ui: Ui) -> None:
        layout = self.draw_table(ui, ui.safe_area, self._tools())
        self.draw_header(ui, layout.header, "pause", _("Pause"), self.open_menu)
        if self._countdown and self.shell.top is self:
            self._countdown.draw(ui, layout.board)
        elif (wake_ms := self.round.wake_ms) is not None:
            ui.wake_in(wake_ms)
        if self.round.game.is_over and not self._has_shown_result:
            ui.wake_in(0)

    @property
    def _is_board_hidden(self) -> bool:
        game = self.round.game
        is_paused = self.shell.top is not self or bool(self._countdown)
        has_begun = game.action_count > 0 or (self.scene.is_real_time and game.time_ms > 0)
        return is_paused and has_begun and not game.is_over and self.scene.hides_board_when_paused

    def draw_board(self, ui: Ui, rect: Rect) -> None:
        if self._is_board_hidden:
            ui.canvas.box(rect, ui.theme.well, CARD_RADIUS)
        else:
            self.scene.draw(ui, rect)
