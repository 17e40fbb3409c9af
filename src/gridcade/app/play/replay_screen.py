"""The replay viewer, one for every game."""

from collections.abc import Sequence
from datetime import datetime

from gridcade.app.play.board_screen import BoardScreen
from gridcade.app.play.panels import draw_tools
from gridcade.app.play.shared_table import SharedTable
from gridcade.app.play.tasks import BACKGROUND_MS, THINKING_MS, Tasks
from gridcade.app.play.timeline import Timeline
from gridcade.app.screen import margin
from gridcade.app.shell import Shell
from gridcade.app.storage.rounds import RoundState
from gridcade.core.errors import GridcadeError
from gridcade.core.recording import SUFFIX, Recording
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import art
from gridcade.ui.sound import Sound
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, RADIUS, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _, clock_text, say
from gridcade.ui.widgets import Look, button, card, icon_button, slider

_SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.5)
_LONGEST_FRAME_MS = 100
_POINTER_SIZE = 26
_TOOL_WIDTH = 76


class ReplayScreen(BoardScreen):
    name = "replay"

    def __init__(self, shell: Shell, recording: Recording, *, was_autoplayed: bool = False) -> None:
        self._was_autoplayed = was_autoplayed
        self.timeline = Timeline(recording)
        super().__init__(shell, SharedTable(shell, self.timeline.game))
        self.is_playing = True
        self.controls.focus = "play"
        self._speed = _SPEEDS[0]
        self._owed_ms = 0.0
        self._indexing = Tasks(shell.platform.stopwatch_ms)
        self._indexing.add(self.timeline.index(), lambda _nothing: None)

    @property
    def title(self) -> str:
        return _("Replay")

    @property
    def subtitle(self) -> str:
        return self.timeline.recording.player or super().subtitle

    def update(self, elapsed_ms: int) -> None:
        elapsed_ms = min(elapsed_ms, _LONGEST_FRAME_MS)
        self._owed_ms += elapsed_ms * (self._speed if self.is_playing else 1)
        step_ms = int(self._owed_ms)
        self._owed_ms -= step_ms
        self.scene.update(step_ms)
        if self.is_playing:
            self._play_until(self.timeline.game.time_ms + step_ms)

    def work(self) -> None:
        self.table.pointer = self.timeline.pointer()
        self.table.tasks.run(BACKGROUND_MS)
        try:
            self._indexing.run(THINKING_MS)
        except GridcadeError as error:
            self._give_up(error)

    def lose_focus(self) -> None:
        self.is_playing = False

    def loops(self) -> Sequence[Sound]:
        return self.scene.loops() if self.is_playing else ()

    def handle(self, event: Input) -> None:
        is_scrubbing = self.controls.shows_focus and self.controls.focus == "scrub"
        match event:
            case Key(intent=Intent.PAUSE, is_down=True, is_repeat=False):
                self._toggle()
            case Key(is_down=True, code="ArrowLeft") if not is_scrubbing:
                self._step_back()
            case Key(is_down=True, code="ArrowRight") if not is_scrubbing:
                self._step_forward()
            case _:
                super().handle(event)

    # Transport

    def seek(self, time_ms: int) -> None:
        self.timeline.seek(time_ms)
        self.table.jump_to(self.timeline.game)

    def _play_until(self, time_ms: int) -> None:
        try:
            events = self.timeline.playback.play_until(time_ms)
        except GridcadeError as error:
            self._give_up(error)
            return
        if events:
            self.table.tasks.cancel()
            self.scene.show(events)
        self.is_playing &= not self.timeline.playback.is_finished

    def _give_up(self, error: GridcadeError) -> None:
        if self.shell.top is self:
            self.shell.pop()
            self.shell.notify(say(error.phrase))

    def _toggle(self) -> None:
        if self.timeline.playback.is_finished:
            self.seek(-1)
        self.is_playing = not self.is_playing

    def _step_back(self) -> None:
        self.is_playing = False
        self.seek(self.timeline.previous_stop_ms())

    def _step_forward(self) -> None:
        self.is_playing = False
        self.scene.reset()
        self._play_until(self.timeline.next_stop_ms())

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _take_over(self) -> None:
        game = self.timeline.game.copy()
        self.shell.go.play(RoundState(game, is_assisted=True, is_autoplayed=self._was_autoplayed))

    def _export(self) -> None:
        recording = self.timeline.recording
        name = f"{recording.game}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}"
        self.shell.save_file(name, recording.to_bytes())

    # Drawing

    def draw(self, ui: Ui) -> None:
        is_narrow = ui.safe_area.width < 600 and ui.safe_area.is_portrait
        space = SMALL if margin(ui) == GAP else margin(ui)
        height = (2 if is_narrow else 1) * TOUCH_TARGET + GAP
        bar, area = ui.safe_area.cut_bottom(height + space)
        take_over = None if self.timeline.game.is_over else self._take_over
        tools = (
            Tool("take-over", _("Take over"), "forward", take_over),
            Tool("export", _("Export"), "save", self._export),
        )
        layout = self.draw_table(ui, area, () if is_narrow else tools)
        header = layout.header
        if is_narrow:  # Up beside the title, so that the board keeps its size.
            places, header = header.cut_right(len(tools) * _TOOL_WIDTH, SMALL)
            draw_tools(ui, places, len(tools), tools)
        self.draw_header(ui, header, "back", _("Back"), self.back)
        self._draw_pointer(ui, layout.board)
        self._draw_transport(ui, bar.cut_top(height)[0].inset(space, 0).capped(980, height))
        if self.is_playing or self._indexing or self.table.tasks:
            ui.wake_in(0)

    def _draw_pointer(self, ui: Ui, board: Rect) -> None:
        place = self.table.pointer and self.scene.locate(*self.table.pointer)
        if place and board.contains(*place):
            tip = Rect(*place, _POINTER_SIZE, _POINTER_SIZE).moved(-3, -2)
            ui.canvas.picture(art("icons/pointer"), tip)

    def _draw_transport(self, ui: Ui, rect: Rect) -> None:
        card(ui, rect, RADIUS + 2)
        rect = rect.inset(GAP / 2)
        if rect.height > TOUCH_TARGET + 1:
            track, keys = rect.rows(2)
        else:
            keys, track = rect.cut_left(4 * 58, GAP)
        back, play, forward, speed = keys.columns(4, TIGHT)
        label, picture = (_("Pause"), "pause") if self.is_playing else (_("Playback"), "play")
        icon_button(ui, "step-back", back, _("Step back"), self._step_back, "step-back", Look.QUIET)
        icon_button(ui, "play", play, label, self._toggle, picture, Look.PRIMARY)
        icon_button(
            ui, "step", forward, _("Step forward"), self._step_forward, "step-forward", Look.QUIET
        )
        button(ui, "speed", speed, f"{self._speed:g}x", self._change_speed, look=Look.QUIET)
        now_ms, total_ms = self.timeline.game.time_ms, max(1, self.timeline.duration_ms)
        clock, track = track.cut_right(96, TIGHT)
        words = f"{clock_text(now_ms)} / {clock_text(total_ms)}"
        ui.text(words, clock, FINE + 1, ui.theme.muted, Align.CENTER)
        slider(
            ui,
            "scrub",
            track,
            _("Position"),
            now_ms / total_ms,
            lambda fraction: self.seek(round(fraction * total_ms) or -1),
            step=0.05,
        )
