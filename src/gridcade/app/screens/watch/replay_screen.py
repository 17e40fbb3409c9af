"""The replay viewer, one for every game."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from itertools import groupby

from gridcade.app import routes
from gridcade.app.board.board_screen import BoardScreen, viewer_scene
from gridcade.app.board.replayer import START, Replayer
from gridcade.app.board.tools import draw_tools, shortcuts_of, take_shortcut
from gridcade.app.notices import Notices
from gridcade.app.screen import margin
from gridcade.core.errors import GridcadeError
from gridcade.core.recording import POINTER_UNITS_PER_CELL, SUFFIX, Instant, PointerPoint
from gridcade.games import game_at_start, load_kit
from gridcade.player.settings import Settings
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import art
from gridcade.ui.sound import Sound
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, RADIUS, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _, clock_text
from gridcade.ui.widgets import Look, button, card, icon_button, slider

_SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.5)
_LONGEST_FRAME_MS = 100
_LEAD_IN_MS = 1500
_POINTER_SIZE = 26
_TOOL_WIDTH = 60
_KEY_WIDTH = 52
_COUNTERS_HEIGHT = 38
_CAPTION_ROOM = 54
_PATH_COLOR = "#ff8a1f"
# A line costs its whole bounding box whenever it changes, so the path grows a piece at a time.
_PATH_PIECE, _MOST_PATH_PIECES = 12, 40


class ReplayScreen(BoardScreen):
    name = "replay"

    def __init__(
        self, go: routes.Go, settings: Settings, ui: Ui, notices: Notices, route: routes.Replay
    ) -> None:
        self.recording, self._result, self._notices = route.recording, route.result, notices
        game = game_at_start(self.recording)
        super().__init__(go, viewer_scene(game, settings, ui))
        self._replayer = Replayer(self.recording, self.scene)
        self.is_playing = True
        self.controls.focus = "play"
        self._speed = _SPEEDS[0]
        self._owed_ms = 0.0
        self._shows_path = self._is_narrow = False
        if start_ms := route.start_ms or self._idle_ms:
            self._replayer.jump_to(self.recording.instant_at(start_ms))

    @property
    def _idle_ms(self) -> int:
        """The wait before the first move, less a lead-in. It holds nothing to watch."""
        actions = self.recording.actions
        if self.game.is_real_time or not actions:
            return 0
        return max(0, actions[0].time_ms - _LEAD_IN_MS)

    @property
    def title(self) -> str:
        return _("Replay")

    @property
    def subtitle(self) -> str:
        return self.recording.player or super().subtitle

    def update(self, elapsed_ms: int) -> None:
        elapsed_ms = min(elapsed_ms, _LONGEST_FRAME_MS)
        self._owed_ms += elapsed_ms * (self._speed if self.is_playing else 1)
        step_ms = int(self._owed_ms)
        self._owed_ms -= step_ms
        self.scene.update(step_ms)
        if self.is_playing and not self._replayer.is_jumping:
            self._replayer.play_to(
                self.recording.instant_at(self._replayer.target.time_ms + step_ms)
            )

    def work(self) -> None:
        try:
            self._replayer.work()
        except GridcadeError as error:
            self._notices.report(error)
            self.back()
        self.is_playing &= not self._replayer.is_finished

    def lose_focus(self) -> None:
        self.is_playing = False

    def loops(self) -> Sequence[Sound]:
        return self.scene.loops() if self.is_playing else ()

    def handle(self, event: Input) -> None:
        is_scrubbing = self.controls.shows_focus and self.controls.focus == "scrub"
        shortcuts = shortcuts_of(self.scene.replay_tools()) | {Intent.PAUSE: self._toggle}
        if take_shortcut(event, shortcuts):
            return
        match event:
            case Key(is_down=True, code="ArrowLeft") if not is_scrubbing:
                self._step_back()
            case Key(is_down=True, code="ArrowRight") if not is_scrubbing:
                self._step_forward()
            case _:
                super().handle(event)

    # Transport

    def _scrub(self, fraction: float) -> None:
        time_ms = round(fraction * self._replayer.end.time_ms)
        self._replayer.jump_to(self.recording.instant_at(time_ms) if time_ms else START)

    def _toggle(self) -> None:
        if self._replayer.is_finished:
            self._replayer.jump_to(Instant(0, self._idle_ms))
        self.is_playing = not self.is_playing

    def _step_back(self) -> None:
        self.is_playing = False
        self._replayer.jump_to(self._replayer.previous_stop())

    def _step_forward(self) -> None:
        self.is_playing = False
        self.scene.reset()
        self._replayer.play_to(self._replayer.next_stop())

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _switch_path(self) -> None:
        self._shows_path = not self._shows_path

    @cached_property
    def _path(self) -> list[PointerPoint]:
        """The pointer's track without its smallest steps, which would be drawn as stairs."""
        kept = list(self.recording.pointer[:1])
        for point in self.recording.pointer:
            if abs(point.x - kept[-1].x) + abs(point.y - kept[-1].y) > POINTER_UNITS_PER_CELL / 4:
                kept.append(point)
        return kept

    def _switches(self) -> list[Tool]:
        path = Tool("path", _("Pointer's path"), "path", self._switch_path, is_on=self._shows_path)
        return [*[path] * bool(self.recording.pointer), *self.scene.replay_tools()]

    def _take_over(self) -> None:
        self.go(routes.TakeOver(self.game.take_over(self.recording), self._result))

    def _export(self) -> None:
        name = f"{self.recording.game}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}"
        self.go(routes.SaveFile(name, self.recording.to_bytes()))

    # Drawing

    def draw(self, ui: Ui) -> None:
        is_narrow = ui.safe_area.width < 600 and ui.safe_area.is_portrait
        space = SMALL if margin(ui) == GAP else margin(ui)
        counters = self.scene.counters()
        height = (2 if is_narrow else 1) * TOUCH_TARGET + GAP + _COUNTERS_HEIGHT * bool(counters)
        bar, area = ui.safe_area.cut_bottom(height + space)
        take_over = None if self.game.is_decided else self._take_over
        tools = [
            Tool("take-over", _("Take over"), "forward", take_over),
            self.link(
                "share", _("Share"), "share", routes.ShareReplay(self.recording, self._result)
            ),
        ]
        if not is_narrow:  # Where it has no room, Share saves the file too.
            tools.append(Tool("export", _("Export"), "save", self._export))
        if load_kit(self.game.id).judge and self.game.is_reviewable:
            review = routes.Review(self.recording, self._result)
            tools.insert(0, self.link("review", _("Review"), "review", review))
        self._is_narrow = is_narrow
        layout = self.draw_board_and_panels(ui, area, () if is_narrow else tools)
        header = layout.header
        if is_narrow:  # Up beside the title, so that the board keeps its size.
            places, header = header.cut_right(len(tools) * _TOOL_WIDTH, SMALL)
            draw_tools(ui, places, len(tools), tools)
        self.draw_header(ui, header, "back", _("Back"), self.back)
        if self._shows_path:
            self._draw_path(ui, layout.board)
        self._draw_pointer(ui, layout.board)
        bar = bar.cut_top(height)[0].inset(space, 0).capped(980, height)
        card(ui, bar, RADIUS + 2)
        row, transport = bar.inset(GAP / 2).cut_top(_COUNTERS_HEIGHT * bool(counters))
        for (label, value), place in zip(counters, row.columns(len(counters), TIGHT), strict=True):
            _draw_counter(ui, place, label, value)
        self._draw_transport(ui, transport)
        if self.is_playing or self._replayer.is_working:
            ui.wake_in(0)

    def draw_board(self, ui: Ui, rect: Rect) -> None:
        """On a narrow screen, the board makes room for the caption that a switch brings."""
        if self._is_narrow and any(tool.is_on for tool in self.scene.replay_tools()):
            rect = rect.cut_bottom(_CAPTION_ROOM)[1]
        super().draw_board(ui, rect)

    def _draw_path(self, ui: Ui, board: Rect) -> None:
        """Up to now, fading with age."""
        track = self._path
        end = bisect_right(track, self.game.time_ms, key=lambda point: point.time_ms)
        starts = range(0, end - 1, _PATH_PIECE)[-_MOST_PATH_PIECES:]
        for age, start in enumerate(reversed(starts)):
            places = [
                self.scene.locate(x / POINTER_UNITS_PER_CELL, y / POINTER_UNITS_PER_CELL)
                for _time_ms, x, y in track[start : min(end, start + _PATH_PIECE + 1)]
            ]
            for is_seen, run in groupby(places, key=lambda at: bool(at and board.contains(*at))):
                if is_seen and len(points := list(filter(None, run))) > 1:
                    ui.canvas.line(points, _PATH_COLOR, 2.5, 1 - 0.8 * age / _MOST_PATH_PIECES)

    def _draw_pointer(self, ui: Ui, board: Rect) -> None:
        pointer = self.scene.context.pointer
        place = pointer and self.scene.locate(*pointer)
        if place and board.contains(*place):
            tip = Rect(*place, _POINTER_SIZE, _POINTER_SIZE).moved(-3, -2)
            ui.canvas.picture(art("icons/pointer"), tip)

    def _draw_transport(self, ui: Ui, rect: Rect) -> None:
        switches = self._switches()
        if rect.height > TOUCH_TARGET + 1:
            track, keys = rect.rows(2)
        else:
            keys, track = rect.cut_left((4 + len(switches)) * _KEY_WIDTH, GAP)
        back, play, forward, speed, *places = keys.columns(4 + len(switches), TIGHT)
        label, picture = (_("Pause"), "pause") if self.is_playing else (_("Playback"), "play")
        icon_button(ui, "step-back", back, _("Step back"), self._step_back, "step-back", Look.QUIET)
        icon_button(ui, "play", play, label, self._toggle, picture, Look.PRIMARY)
        icon_button(
            ui, "step", forward, _("Step forward"), self._step_forward, "step-forward", Look.QUIET
        )
        button(ui, "speed", speed, f"{self._speed:g}x", self._change_speed, look=Look.QUIET)
        for tool, place in zip(switches, places, strict=True):
            look = Look.PRIMARY if tool.is_on else Look.QUIET
            icon_button(ui, tool.id, place, tool.label, tool.on_press, tool.icon, look)
        total_ms = max(1, self._replayer.end.time_ms)
        now_ms = min(total_ms, self._replayer.target.time_ms)
        clock, track = track.cut_right(96, TIGHT)
        words = f"{clock_text(now_ms)} / {clock_text(total_ms)}"
        ui.text(words, clock, FINE + 1, ui.theme.muted, Align.CENTER)
        slider(ui, "scrub", track, _("Position"), now_ms / total_ms, self._scrub, step=0.05)


def _draw_counter(ui: Ui, rect: Rect, label: str, value: str) -> None:
    top, bottom = rect.cut_top(14)
    ui.text(label, top, FINE - 2, ui.theme.muted, Align.CENTER)
    ui.heading(value, bottom.cut_bottom(TIGHT)[1], BODY, align=Align.CENTER)
