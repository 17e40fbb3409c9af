"""The one door between a platform and everything else."""

from collections.abc import Iterable
from dataclasses import replace

from gridcade.app.backdrop import draw_backdrop
from gridcade.app.double_tap import DoubleTapGuard
from gridcade.app.navigator import Navigator
from gridcade.app.notices import Notices
from gridcade.app.pad_repeat import PadRepeat
from gridcade.app.screen import Screen
from gridcade.core.errors import FormatError
from gridcade.player.player import Player
from gridcade.player.store import MemoryStore, Store
from gridcade.player.versions import bring_up_to_date
from gridcade.scenes import load_info
from gridcade.ui import preferences
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Command
from gridcade.ui.events import (
    Back,
    FileOpened,
    FocusLost,
    Input,
    Key,
    Pointer,
    PointerPhase,
    Unplugged,
    Wheel,
)
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent, Keymap
from gridcade.ui.platform import Frame, Platform, Viewport
from gridcade.ui.sound import Sound
from gridcade.ui.theme import DARK, LIGHT, Theme
from gridcade.ui.translation import _, closest_language, language, say, set_language
from gridcade.ui.tunes import HOME, tune

# Screens are laid out for windows between these sizes, long side first, and zoomed outside them.
_SMALLEST = (640, 360)
_LARGEST = (1280, 800)


class App:
    def __init__(
        self,
        platform: Platform,
        viewport: Viewport,
        language: str | None = None,
        *,
        survives_bugs: bool = True,
    ) -> None:
        """Starts at the home screen; `go` leads anywhere else."""
        self.platform = platform
        self.ui = Ui(platform)
        self.notices = Notices(self.ui)
        store, refusal = _open_store(platform.store)
        self.player = Player(store, lambda game_id: load_info(game_id).ranking)
        self.settings = self.player.settings
        self.settings.suggest(preferences.REDUCED_MOTION, platform.prefers_reduced_motion)
        if language:
            self.settings.override(preferences.LANGUAGE, language)
        self._follow_settings()
        if refusal:
            self.notices.add(_("{problem} This visit will not be saved.", problem=refusal.phrase))
        self.navigator = Navigator(self.player, self.ui, self.notices)
        self.go = self.navigator.go
        self._store_revision = -1
        self._survives_bugs = survives_bugs
        self._now_ms: int | None = None
        self._scale = 1.0
        self._shown: tuple[Viewport, list[Command]] | None = None
        self._is_away = False
        self._pad_repeat = PadRepeat()
        self.double_tap = DoubleTapGuard()
        self._fit(viewport)
        self._follow_store()

    @property
    def top(self) -> Screen:
        return self.navigator.top

    @property
    def is_stale(self) -> bool:
        """Whether another window has written since the last frame, so that a new one is due."""
        return self._store_revision != self.player.store.revision

    def frame(self, now_ms: int, viewport: Viewport, events: Iterable[Input] = ()) -> Frame:
        try:
            return self._frame(now_ms, viewport, events)
        except Exception:
            if not self._survives_bugs:
                raise
            self.recover()
            return self._frame(now_ms, viewport, ())

    def repaint(self) -> None:
        """The platform has lost the picture, so the next frame must bring one."""
        self._shown = None

    def close(self) -> None:
        """Save before the program ends."""
        self.top.suspend()

    def _frame(self, now_ms: int, viewport: Viewport, events: Iterable[Input]) -> Frame:
        is_first = self._now_ms is None
        self._follow_store()
        for event in events:
            self._take(event, now_ms)
        if repeat := self._pad_repeat.due(now_ms):
            self._take(repeat, now_ms)
        self._pass_time(now_ms)
        self.top.work()
        self._follow_store()
        self._follow_settings()
        for phrase in self.platform.store.take_notices():
            self.notices.add(say(phrase))
        self._fit(viewport)
        commands = self._draw(now_ms)
        if (repeat_ms := self._pad_repeat.wake_ms(now_ms)) is not None:
            self.ui.wake_in(repeat_ms)
        is_unchanged = self._shown == (viewport, commands)
        self._shown = viewport, commands
        return Frame(
            None if is_unchanged else commands,
            # No platform can sound yet, and the first picture should not wait for a tune.
            *(([], {}) if is_first else self._take_audio()),
            self.ui.wake_ms,
            self.top.name,
            is_typing=bool((focused := self.top.controls.focused) and focused.on_type),
        )

    def recover(self) -> None:
        """While handling a bug's exception: save the round, keep a report, and go home."""
        import traceback

        report = traceback.format_exc()
        for screen in self.navigator.screens:
            try:
                screen.suspend()
            except Exception:
                report += traceback.format_exc()
        self.navigator.start_afresh()
        self._store_revision = -1
        self.ui.canvas.forget_platform_state()
        place = self.platform.log_error(report)
        self.notices.add(
            _("Something went wrong. Your game is saved. Details: {place}", place=place)
        )

    def _follow_store(self) -> None:
        if self.is_stale:
            self._store_revision = self.player.store.revision
            self.navigator.refresh()

    def _follow_settings(self) -> None:
        chosen = self.settings[preferences.LANGUAGE]
        set_language(closest_language(self.platform.locale_name if chosen == "system" else chosen))
        if (keys := self.settings.recall("keys")) != self.ui.keymap.chosen:
            self.ui.keymap = Keymap(keys)

    # Input and time

    def _take(self, event: Input, now_ms: int) -> None:
        # Time runs up to the event first, so that a click is clocked when it happened.
        self._pass_time(min(event.time_ms, now_ms))
        self._pad_repeat.watch(event)
        controls = self.top.controls
        focus_before = controls.focus
        self._dispatch(self._translate(event))
        if controls.shows_focus and controls.focus != focus_before and controls.focused:
            self.platform.announce(controls.focused.label)

    def _pass_time(self, now_ms: int) -> None:
        elapsed_ms = 0 if self._now_ms is None else now_ms - self._now_ms
        if elapsed_ms >= 0:
            self._now_ms = now_ms
            screens = self.navigator.screens
            for screen in screens[-2:] if screens[-1].lets_beneath_run else screens[-1:]:
                screen.update(elapsed_ms)

    def _translate(self, event: Input) -> Input:
        if isinstance(event, Pointer | Wheel):
            return replace(event, x=event.x / self._scale, y=event.y / self._scale)
        if isinstance(event, Key) and not (event.ctrl and event.is_down):
            return replace(event, intent=self.ui.keymap.intent_of(event.code))
        return event

    def _dispatch(self, event: Input) -> None:
        if isinstance(event, Pointer) and event.phase is PointerPhase.DOWN:
            self.ui.is_touch, self._is_away = event.is_touch, False
        elif isinstance(event, Key) and event.is_down:
            self._is_away = False
        match event:
            case FocusLost():
                self._is_away = True
                self.top.lose_focus()
            case Unplugged():
                # A round that is already paused must hear of it too.
                for screen in self.navigator.screens:
                    screen.handle(event)
                self.top.lose_focus()
                self.notices.add(_("A controller was unplugged."))
            case Back():
                self.top.go_up()
            case FileOpened():
                self.top.open_file(event.name, event.content)
            case Key(intent=Intent.FULL_SCREEN, is_down=True, is_repeat=False):
                self.platform.toggle_full_screen()
            case Key(code="KeyM", intent=None, is_down=True, is_repeat=False, ctrl=False) if (
                mute := self.top.controls.drawn.get("mute")
            ) and mute.on_press:
                mute.on_press()
            case Pointer():
                self._point(event)
            case _:
                self.top.handle(event)

    def _point(self, event: Pointer) -> None:
        if self.double_tap.blocks(event, self.top.controls):
            return
        for controls in (self.notices.controls, self.top.controls):
            self.double_tap.watch(event, controls)
        if not self.notices.controls.handle(event):
            self.top.handle(event)

    # Output

    def _fit(self, viewport: Viewport) -> None:
        # A notice that finds no free place gets a strip at the top, and the screen gives way.
        strip = self.notices.strip_height * viewport.pixel_ratio
        long, short = sorted((viewport.width, viewport.height - strip), reverse=True)
        shrunk = min(long / _SMALLEST[0], short / _SMALLEST[1])
        grown = min(long / _LARGEST[0], short / _LARGEST[1])
        self._scale = scale = max(0.05, grown, min(viewport.pixel_ratio, shrunk))
        top, right, bottom, left = (inset / scale for inset in viewport.insets)
        top += strip / scale
        ui = self.ui
        ui.window = Rect(0, 0, viewport.width / scale, viewport.height / scale)
        ui.safe_area = Rect(
            left, top, ui.window.width - left - right, ui.window.height - top - bottom
        )

    def _draw(self, now_ms: int) -> list[Command]:
        ui = self.ui
        ui.theme, ui.reduced_motion = self._theme(), self.settings[preferences.REDUCED_MOTION]
        ui.begin_frame(now_ms)
        ui.canvas.begin(self._scale, (ui.theme, self.top.accent, ui.window, language()))
        ui.accent = self.top.accent
        screens = self._visible_screens()
        draw_backdrop(ui, screens[0].scenery(ui))
        for screen in screens:
            if not screen.lets_beneath_run:
                ui.wake_ms = None
            ui.controls = screen.controls
            screen.controls.drawn.clear()
            screen.draw(ui)
        top = self.top
        taken = [*top.controls.places(), *top.kept_clear] if self.notices.queue else []
        self.notices.draw(ui, top.notice_area, taken, top.spared)
        return ui.canvas.finish()

    def _visible_screens(self) -> list[Screen]:
        screens = self.navigator.screens
        base = next(screen for screen in reversed(screens) if not screen.is_overlay)
        return [base] if base is screens[-1] else [base, screens[-1]]

    def _theme(self) -> Theme:
        settings = self.settings
        theme = DARK if settings[preferences.THEME] == "dark" else LIGHT
        return theme.with_high_contrast() if settings[preferences.HIGH_CONTRAST] else theme

    def _take_audio(self) -> tuple[list[tuple[Sound, float]], dict[Sound, float]]:
        settings = self.settings
        started, self.ui.sounds = dict.fromkeys(self.ui.sounds), []
        if not settings[preferences.SOUND] or self._is_away:
            return [], {}
        volume = settings[preferences.EFFECTS_VOLUME] / 100
        loops = dict.fromkeys(self.top.loops(), volume)
        chosen = filter(None, (screen.music() for screen in reversed(self.navigator.screens)))
        loops[next(chosen, None) or tune(HOME)] = settings[preferences.MUSIC_VOLUME] / 100
        audible = {sound: level for sound, level in loops.items() if level}
        return [(sound, volume) for sound in started if volume], audible


def _open_store(store: Store) -> tuple[Store, FormatError | None]:
    """A store that this version must not touch is replaced by one that keeps nothing."""
    try:
        bring_up_to_date(store)
    except FormatError as error:
        return MemoryStore(), error
    return store, None
