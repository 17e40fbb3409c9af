"""The screen on which a round is played."""

from collections.abc import Sequence

from gridcade.app import routes
from gridcade.app.board.board_screen import BoardScreen
from gridcade.app.board.countdown import Countdown
from gridcade.app.board.layout import room_around_board
from gridcade.app.board.round_runner import RoundRunner
from gridcade.app.board.tools import shortcuts_of, take_shortcut
from gridcade.app.creation_cards import Status, title_of
from gridcade.app.notices import Notices
from gridcade.scenes.hud import Stat, Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import Sound
from gridcade.ui.theme import CARD_RADIUS
from gridcade.ui.translation import _, say


class PlayScreen(BoardScreen):
    def __init__(self, go: routes.Go, runner: RoundRunner, ui: Ui, notices: Notices) -> None:
        super().__init__(go, runner.scene)
        self.name = runner.game.id
        self._runner, self._round, self._notices = runner, runner.round, notices
        self._countdown = Countdown(runner.context.sound)
        self._is_covered = self._has_shown_result = False
        if size := self.scene.comfortable_size():
            width, height = room_around_board()
            ui.platform.grow_window(round(size[0] + width), round(size[1] + height))
        self._is_offering_return = self.game.action_count == 0

    @property
    def subtitle(self) -> str:
        if creation := self._round.creation:
            return " · ".join((title_of(creation), Status.of(creation).label))
        if not self._round.daily:
            return super().subtitle
        is_today = self._round.is_todays_daily
        return _("Daily challenge") if is_today else _("Daily of {day}", day=self._round.daily[5:])

    @property
    def badge(self) -> str:
        if self._round.is_autoplayed:
            return _("Autoplay")
        # What follows five more moves is practice too, but the player thinks of it as helped.
        if self._round.is_practice and not self.game.is_assisted:
            return _("Practice")
        return _("Assisted") if self._round.sets_no_best else ""

    def extra_stats(self) -> Sequence[Stat]:
        best = self._round.best
        return () if best is None else (Stat(_("Best"), self.info.mark_text(best)),)

    def caption(self) -> str:
        if self._runner.bot and not self.game.is_over:
            return super().caption() or _("A bot is playing. Press Autoplay to take over.")
        return super().caption()

    def tip(self) -> str:
        tips = self.scene.tips()
        is_wanted = self._is_coached and not self.game.is_over
        return say(tips[self.game.seed % len(tips)]) if tips and is_wanted else ""

    @property
    def _is_coached(self) -> bool:
        return self.scene.context.settings[HINTS]

    # Leaving and coming back

    def _open_menu(self) -> None:
        self.go(routes.ShowResult() if self._has_shown_result else routes.Pause())

    def back(self) -> None:
        self.go(routes.Home() if self._has_shown_result else routes.Pause())

    def lose_focus(self) -> None:
        if not self.game.is_over:
            self.go(routes.Pause())

    def suspend(self) -> None:
        super().suspend()
        self._is_covered = True
        self.scene.let_go()
        self._round.save()

    def resume(self) -> None:
        self._is_covered, self.controls.focus = False, None
        is_under_way = self.game.time_ms > 0 and not self.game.is_decided
        if self.scene.counts_down and is_under_way and self._runner.bot is None:
            self._countdown.start()

    def refresh(self) -> None:
        self._round.check_owner()

    # The round

    def update(self, elapsed_ms: int) -> None:
        if not self._round.has_moved_away:
            (self._countdown if self._is_counting_down else self._runner).update(elapsed_ms)

    @property
    def _is_counting_down(self) -> bool:
        return bool(self._countdown) and not self.scene.is_waiting

    def work(self) -> None:
        self._runner.work()
        if self._is_offering_return and self.game.action_count:
            # Play has begun, and an offer to go back hides the stats. The pause menu keeps it open.
            self._is_offering_return = False
            self._notices.withdraw_fleeting()
        if self._round.has_moved_away:
            self.go(routes.Pause())
        elif not self.game.is_over:
            self._has_shown_result = False
        elif not self._has_shown_result and not self.scene.is_busy:
            self._has_shown_result = True
            self.go(routes.ShowResult())

    def loops(self) -> Sequence[Sound]:
        return () if self._countdown else self.scene.loops()

    def handle(self, event: Input) -> None:
        used = (isinstance(event, Key) and self._take_shortcut(event)) or self.controls_take(event)
        may_swipe = isinstance(event, Pointer) and event.is_touch and self.scene.is_swiped_anywhere
        if (may_swipe or not used) and not self._is_board_hidden:
            self.scene.handle(event)

    def _take_shortcut(self, key: Key) -> bool:
        shortcuts = shortcuts_of(self.tools())
        shortcuts |= {Intent.PAUSE: self._open_menu, Intent.BACK: self.back}
        shortcuts.setdefault(Intent.NEW_GAME, self._runner.restart)
        return take_shortcut(key, shortcuts)

    def tools(self) -> list[Tool]:
        if self._has_shown_result:
            show = self.going(routes.ShowResult())
            last = Tool("result", _("Result"), "trophy", show, Intent.CONFIRM)
        else:
            is_on = self._runner.bot is not None
            toggle = None if self.game.is_decided else self._toggle_autoplay
            last = Tool(
                "autoplay", _("Autoplay"), "robot", toggle, Intent.AUTOPLAY, is_on, not is_on
            )
        tools = (*self.scene.tools(), last)
        return [tool for tool in tools if self._is_coached or not tool.is_coaching]

    def _toggle_autoplay(self) -> None:
        if self._runner.bot:
            self._runner.set_bot(None)
        elif self._round.has_stakes:
            self.go(routes.AskAutoplay())
        else:
            self._runner.start_autoplay()

    # Drawing

    def draw(self, ui: Ui) -> None:
        rival = self._runner.rival
        area = rival.draw_strip(ui, ui.safe_area) if rival else ui.safe_area
        layout = self.draw_board_and_panels(ui, area, self.tools())
        if rival:
            rival.draw_bars(ui)
        self.draw_header(ui, layout.header, "pause", _("Pause"), self._open_menu)
        if self._is_counting_down and not self._is_covered:
            self._countdown.draw(ui, layout.board)
        elif (wake_ms := self._runner.wake_ms) is not None:
            ui.wake_in(wake_ms)
        if self.game.is_over and not self._has_shown_result:
            ui.wake_in(0)

    @property
    def _is_board_hidden(self) -> bool:
        game = self.game
        is_paused = self._is_covered or bool(self._countdown)
        has_begun = game.action_count > 0 or (game.is_real_time and game.time_ms > 0)
        return is_paused and has_begun and not game.is_over and self.scene.hides_board_when_paused

    def draw_board(self, ui: Ui, rect: Rect) -> None:
        if self._is_board_hidden:
            ui.canvas.box(rect, ui.theme.well, CARD_RADIUS)
        else:
            self.scene.draw(ui, rect)
            if self._runner.rival:
                self._runner.rival.draw_runner(ui)
