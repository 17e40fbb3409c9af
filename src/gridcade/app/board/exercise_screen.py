"""A screen on which exercises are solved, one after another: a lesson or a drill.

An exercise is no round: nothing of it is saved or counted as a game.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from gridcade.app.board.layout import HEADER_HEIGHT, STRIP_HEIGHT
from gridcade.app.board.stat_cards import draw_stat_strip
from gridcade.app.board.tools import draw_mute
from gridcade.app.routes import Go
from gridcade.app.screen import Screen
from gridcade.core.game import AnyGame
from gridcade.core.work import THINKING_MS, URGENT_MS, Job, Work
from gridcade.player.report_card import ReportCard
from gridcade.player.settings import Settings
from gridcade.scenes import load_info
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Stat, Tool
from gridcade.scenes.school import ExerciseScene, School
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.motion import clamp, overshoot
from gridcade.ui.particles import Particles
from gridcade.ui.picture import art, icon
from gridcade.ui.sound import Sound, Wave, melody
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BODY,
    BUTTON_HEIGHT,
    FINE,
    GAP,
    GOLD,
    LEAD,
    PAD,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    WIDE,
    text_on,
)
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, button, card, icon_button

_SOLVED = Sound("solved", melody(("G5", "C6", "E6"), 60, 200, 0.13, Wave.TRIANGLE))
_FANFARE = Sound("fanfare", melody(("C5", "E5", "G5", "C6", "E6"), 90, 320, 0.16, Wave.TRIANGLE))
_PANEL_WIDTH = 380
_WIDEST_COLUMN = 620
_NOTE_HEIGHT = 34
_COACH_SIZE = 96
_TICK_SIZE = 26
_TICK_MS = 260


class _Layout(NamedTuple):
    header: Rect
    stats: Rect
    board: Rect
    words: Rect
    buttons: Rect


class ExerciseScreen(Screen):
    """The next exercise is set up in the background, while the player thinks about this one."""

    def __init__(self, go: Go, settings: Settings, ui: Ui, game_id: str, school: School) -> None:
        super().__init__(go)
        self.game_id, self.school = game_id, school
        self.report_card = ReportCard(settings, game_id)
        self.accent = load_info(game_id).accent
        #: None until the first exercise is ready.
        self.scene: ExerciseScene[Any] | None = None
        #: How long ago the exercise was solved.
        self.solved_ms = 0
        self._is_waiting = False
        self._settings, self._ui = settings, ui
        self._coming: Job[AnyGame] | None = None
        self._confetti = Particles()
        self._announced = ""

    # What a lesson and a drill differ in

    @property
    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def next_exercise(self) -> Work[AnyGame] | None: ...

    @abstractmethod
    def stats(self) -> Sequence[Stat]:
        """Shown before the scene's own."""

    @abstractmethod
    def closing_words(self) -> tuple[str, str] | None:
        """Once it is all over: a headline, and a sentence."""

    @abstractmethod
    def ways_on(self) -> Sequence[Tool]:
        """The buttons for when no move is to be made. The obvious one has the id `next`."""

    def note_solved(self, scene: ExerciseScene[Any]) -> None:
        """The player has just solved the exercise."""

    # From one exercise to the next

    def begin(self) -> None:
        self._prepare()
        self.move_on()
        self.work()

    def move_on(self) -> None:
        """Show the next exercise, as soon as it is ready."""
        self._is_waiting = not self.is_playing

    def celebrate(self) -> None:
        self._ui.sounds.append(_FANFARE)
        if not self._ui.reduced_motion:
            colors = (GOLD, self.accent, self._ui.theme.good, self._ui.theme.bad)
            pieces = [icon("confetti", color) for color in colors]
            self._confetti.burst(
                pieces, 0, 0, 60, size=0.16, speed=5, gravity=4, life_ms=1700, spin=500
            )

    def stop_play(self) -> None:
        if self.scene:
            self.scene.let_go()
            self.scene.context.play = None
        self.controls.focus = "next"

    def _prepare(self) -> None:
        work = self.next_exercise()
        self._coming = Job(work) if work else None

    def _set(self, game: AnyGame) -> None:
        self._as_dealt = game
        context = SceneContext(game.copy(), self._settings, self._ui)
        context.play = self._play
        self.scene, self.solved_ms, self._is_waiting = self.school.scene_type(context), 0, False
        self.controls.focus, self.controls.shows_focus = None, False

    def _play(self, action: Any) -> None:
        if (scene := self.scene) is None or not scene.game.is_legal(action):
            return
        scene.show(scene.game.apply(action))
        if scene.is_solved or scene.is_failed:
            scene.context.play, self.controls.focus = None, "next"
        if scene.is_solved:
            self._ui.sounds.append(_SOLVED)
            self.note_solved(scene)

    @property
    def is_playing(self) -> bool:
        return self.scene is not None and self.scene.context.is_interactive

    def update(self, elapsed_ms: int) -> None:
        self._confetti.update(elapsed_ms)
        if self.scene:
            self.scene.update(elapsed_ms)
            self.solved_ms += elapsed_ms * self.scene.is_solved

    def work(self) -> None:
        if coming := self._coming:
            budget_ms = URGENT_MS if self._is_waiting else THINKING_MS
            if coming.run(self._ui.platform.stopwatch_ms, budget_ms) and self._is_waiting:
                self._set(coming.answer)
                self._prepare()

    # Input

    def suspend(self) -> None:
        super().suspend()
        self.lose_focus()

    def music(self) -> Sound | None:
        return self.scene.music() if self.scene else None

    def lose_focus(self) -> None:
        if self.scene:
            self.scene.let_go()

    def handle(self, event: Input) -> None:
        intent = event.intent if isinstance(event, Key) else None
        if not (self.scene and self.is_playing) or intent is Intent.BACK:
            super().handle(event)
        elif intent is Intent.HINT:
            self.scene.show_answer()
        elif not self.controls_take(event):
            self.scene.handle(event)

    # Drawing

    def draw(self, ui: Ui) -> None:
        layout = _lay_out(ui.safe_area)
        self.notice_area, self.spared = layout.stats, [layout.board, layout.words]
        if scene := self.scene:
            draw_stat_strip(ui, layout.stats, [*self.stats(), *scene.stats()])
            scene.draw(ui, layout.board.fit(scene.board_aspect(layout.board)))
            self._draw_words(ui, layout.words, scene)
            self._draw_buttons(ui, layout.buttons, scene)
        back, words = layout.header.cut_left(HEADER_HEIGHT, GAP)
        icon_button(ui, "back", back, _("Back"), self.back, "back")
        mute, words = words.cut_right(TOUCH_TARGET, TIGHT)
        draw_mute(ui, mute, self._settings)
        upper, lower = words.cut_top(26)
        ui.heading(self.title, upper, LEAD + 1)
        ui.text(self.subtitle, lower._replace(height=19), FINE, ui.theme.muted)
        self._confetti.draw(ui, *layout.board.center, 100)
        if self._coming and not self._coming.is_done:
            ui.wake_in(0)

    def _draw_words(self, ui: Ui, rect: Rect, scene: ExerciseScene[Any]) -> None:
        theme, ending = ui.theme, self.closing_words()
        if ending:
            (note, words), color = ending, theme.good
        elif scene.is_solved:
            note, words, color = _("Right!"), scene.caption(), theme.good
        elif note := scene.complaint():
            words, color = scene.caption(), theme.bad
        else:
            note, words, color = scene.handling(ui), scene.caption(), theme.muted
        card(ui, rect, RADIUS + 2)
        if color != theme.muted:
            ui.canvas.box(rect, color, RADIUS + 2, stroke=2)
        is_roomy = rect.height > 170
        inside = rect.inset(PAD, GAP) if is_roomy else rect.inset(GAP, TIGHT + 2)
        if rect.height > 260:
            coach, inside = inside.cut_top(_COACH_SIZE, TIGHT)
            ui.canvas.picture(art("coach"), coach.fit(1))
        foot, body = inside.cut_bottom(_NOTE_HEIGHT + PAD * is_roomy)
        ui.paragraph(words, body, BODY + 2 if is_roomy else BODY - 1, align=Align.CENTER)
        if color == theme.good:
            self._draw_praise(ui, foot, note)
        elif color == theme.bad:
            ui.paragraph(note, foot, BODY + 1 if is_roomy else FINE + 1, color, Align.CENTER)
        else:
            ui.paragraph(note, foot, FINE, color, Align.CENTER)
        if (said := words if color == theme.muted else f"{note} {words}") != self._announced:
            ui.platform.announce(said)
            self._announced = said

    def _draw_praise(self, ui: Ui, row: Rect, text: str) -> None:
        is_new = 0 < self.solved_ms < _TICK_MS and not ui.reduced_motion
        scale = overshoot(self.solved_ms / _TICK_MS) if is_new else 1
        if is_new:
            ui.wake_in(0)
        width = ui.text_width(text, LEAD, Face.DISPLAY) + 1
        tick, words = row.capped(width + _TICK_SIZE + SMALL, row.height).cut_left(_TICK_SIZE, SMALL)
        ui.canvas.circle(*tick.center, scale * _TICK_SIZE / 2, ui.theme.good)
        ui.canvas.picture(icon("check", text_on(ui.theme.good)), tick.centered(16), scale=scale)
        ui.heading(text, words, LEAD, ui.theme.good)

    def _draw_buttons(self, ui: Ui, rect: Rect, scene: ExerciseScene[Any]) -> None:
        answer = scene.show_answer if self.is_playing else None
        tools = [*scene.tools(), Tool("answer", _("Show answer"), "hint", answer)]
        if scene.is_failed:
            tools = [Tool("next", _("Try again"), "restart", lambda: self._set(self._as_dealt))]
        elif not self.is_playing:
            tools = [*self.ways_on()] or tools
        for tool, place in zip(tools, rect.columns(len(tools), SMALL), strict=True):
            look = Look.PRIMARY if tool.is_on or tool.id == "next" else Look.PLAIN
            button(ui, tool.id, place, tool.label, tool.on_press, tool.icon, look)


def _lay_out(area: Rect) -> _Layout:
    is_small = min(area.width, area.height) < 520
    gap = SMALL if is_small else GAP
    button_height = BUTTON_HEIGHT - TIGHT * is_small
    area = area.inset(SMALL if is_small else WIDE)
    if area.width < area.height * 1.1:
        header, rest = area.capped(_WIDEST_COLUMN, area.height).cut_top(HEADER_HEIGHT, gap)
        stats, rest = rest.cut_top(STRIP_HEIGHT, gap)
        buttons, rest = rest.cut_bottom(button_height, gap)
        words, board = rest.cut_bottom(clamp(area.height * 0.215, 134, 200), gap)
        return _Layout(header, stats, board, words, buttons)
    width = min(_PANEL_WIDTH, area.width * 0.48)
    whole = area.capped(width + 2 * gap + 720, area.height)
    panel, board = whole.cut_left(width, gap if is_small else 2 * gap)
    header, rest = panel.capped(width, 560).cut_top(HEADER_HEIGHT, gap)
    stats, rest = rest.cut_top(STRIP_HEIGHT + (-TIGHT if is_small else GAP), gap)
    buttons, words = rest.cut_bottom(button_height, gap)
    return _Layout(header, stats, board, words, buttons)
