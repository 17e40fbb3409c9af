"""The kinds of screen: a plain one, a titled page, a dialog over another, and a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gridcade.app import routes
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.controls import Controls
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.motion import ease_out
from gridcade.ui.picture import Picture
from gridcade.ui.sound import Sound
from gridcade.ui.text import Align
from gridcade.ui.theme import BRAND, BUTTON_HEIGHT, GAP, HEADING, PAD, SMALL, TOUCH_TARGET, WIDE
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, button, card, icon_button

_ARRIVAL_MS = 200


def margin(ui: Ui) -> float:
    """The space round and inside cards, which a phone has less of."""
    return GAP if min(ui.safe_area.width, ui.safe_area.height) < 560 else WIDE


class Screen(ABC):
    #: What the page's `data-screen` says, and programs rely on.
    name: str
    accent = BRAND
    #: Whether the screen beneath is drawn too, and whether it also keeps moving.
    is_overlay = False
    lets_beneath_run = False

    def __init__(self, go: routes.Go) -> None:
        self.go = go
        self.controls = Controls()
        #: Where notices had best go, if not at the top. They keep off controls by themselves.
        self.notice_area: Rect | None = None
        #: What else they must not cover, and what they may only if there is no other room.
        self.kept_clear: Sequence[Rect] = ()
        self.spared: Sequence[Rect] = ()
        self._first_drawn_ms: int | None = None

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def announcement(self) -> str:
        return self.title

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.intent is Intent.BACK:
            if event.is_down and not event.is_repeat:
                self.back()
        else:
            self.controls.handle(event)

    def controls_take(self, event: Input) -> bool:
        """On a screen whose arrows belong to a board: the buttons are reached with Tab."""
        if not isinstance(event, Key):
            return self.controls.handle(event)
        if event.code == "Tab" or (event.intent is Intent.CONFIRM and self.controls.shows_focus):
            return self.controls.handle(event)
        self.controls.shows_focus &= not event.is_down or event.code.startswith("Shift")
        return False

    def going(self, route: routes.Route) -> Callable[[], None]:
        """For a button that leads there."""
        return partial(self.go, route)

    def link(self, name: str, label: str, icon: str, route: routes.Route) -> Tool:
        return Tool(name, label, icon, self.going(route))

    def back(self) -> None:
        self.go(routes.Back())

    def leave_for(self, route: routes.Route) -> None:
        """Close this screen, so that Back from there does not return to it."""
        self.back()
        self.go(route)

    def open_file(self, name: str, content: bytes) -> None:
        """A file was dropped on this screen, or picked from it."""
        self.go(routes.OpenFile(name, content))

    def go_up(self) -> None:
        """The browser's Back, which pressed often enough must always reach home."""
        self.back()

    def update(self, elapsed_ms: int) -> None:
        """Let time pass. Called before each event, and once more before drawing."""

    def work(self) -> None:
        """Do a slice of any long work. Called once a frame."""

    def suspend(self) -> None:
        """The screen is being covered or closed."""
        self.controls.let_go()

    def resume(self) -> None:
        """The screen is on top again."""

    def refresh(self) -> None:
        """Another window or an import has changed what is stored."""

    def lose_focus(self) -> None:
        self.controls.let_go()

    def loops(self) -> Sequence[Sound]:
        return ()

    def music(self) -> Sound | None:
        """None lets the music of the screen beneath play on."""
        return None

    def scenery(self, ui: Ui) -> Picture | None:
        """A picture as large as the window, in place of the usual backdrop."""
        return None

    def age_ms(self, ui: Ui) -> int:
        if self._first_drawn_ms is None:
            self._first_drawn_ms = ui.now_ms
        return ui.now_ms - self._first_drawn_ms

    def arrival(self, ui: Ui) -> float:
        """Runs from 0 to 1 as the screen first appears."""
        progress = 1 if ui.reduced_motion else self.age_ms(ui) / _ARRIVAL_MS
        if progress < 1:
            ui.wake_in(0)
        return ease_out(progress)


class Page(Screen):
    """A title with a way back, above one card."""

    size = (860.0, 900.0)

    @abstractmethod
    def draw_content(self, ui: Ui, rect: Rect) -> None: ...

    def draw_header(self, ui: Ui, rect: Rect) -> Rect:
        """Draw any buttons at the right of the title, and return the space that is left."""
        return rect

    def draw(self, ui: Ui) -> None:
        space = margin(ui)
        header, body = ui.safe_area.inset(space).capped(*self.size).cut_top(48, min(space, PAD))
        back, header = header.cut_left(48, GAP)
        icon_button(ui, "back", back, _("Back"), self.back, "back")
        ui.heading(self.title, self.draw_header(ui, header), HEADING + 2)
        body = body.moved(0, 14 * (1 - self.arrival(ui)))
        card(ui, body)
        self.draw_content(ui, body.inset(max(space, PAD), space))


class Dialog(Screen):
    """A card over the dimmed screen that opened it."""

    is_overlay = True

    @abstractmethod
    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        """How much of `room` the content would like."""

    @abstractmethod
    def draw_content(self, ui: Ui, rect: Rect) -> None: ...

    def area(self, ui: Ui) -> Rect:
        """Where the card stands. If not in the middle, it leaves the screen beneath readable."""
        return ui.safe_area

    def closing(self, tool: Tool) -> Tool:
        """The tool, made to close this card first."""
        if (on_press := tool.on_press) is None:
            return tool

        def press() -> None:
            self.back()
            on_press()

        return replace(tool, on_press=press)

    def draw(self, ui: Ui) -> None:
        space, arrival = max(PAD, margin(ui)), self.arrival(ui)
        area = self.area(ui)
        dimming = 0.15 if area != ui.safe_area else 0.62 if ui.theme.is_dark else 0.42
        ui.canvas.box(ui.window, ui.theme.shadow, alpha=dimming * arrival)
        title_height = TOUCH_TARGET + space / 4
        room = area.inset(SMALL + space).cut_top(title_height)[1]
        width, height = self.content_size(ui, room)
        inner = area.centered(min(width, room.width), min(height, room.height) + title_height)
        inner = inner.moved(0, 24 * (1 - arrival))
        card(ui, inner.inset(-space))
        header, content = inner.cut_top(TOUCH_TARGET, space / 4)
        header = header.moved(0, -space / 4)
        self.spared = [header]
        ui.heading(self.title, header.inset(TOUCH_TARGET, 0), HEADING + 2, align=Align.CENTER)
        self.draw_content(ui, content)
        close = header.cut_right(TOUCH_TARGET)[0].moved(space / 4, 0)
        icon_button(ui, "close", close, _("Close"), self.back, "close", Look.QUIET)


class Question(Dialog):
    """Asks before something that cannot be taken back. The safe answer has the focus."""

    name = "question"

    def __init__(self, go: routes.Go) -> None:
        super().__init__(go)
        self.controls.focus = "cancel"

    @property
    @abstractmethod
    def consequence(self) -> str: ...

    @property
    @abstractmethod
    def answers(self) -> tuple[str, str]:
        """The labels for no and for yes."""

    @abstractmethod
    def confirm(self) -> None:
        """Do it, and close this card."""

    @property
    def announcement(self) -> str:
        return f"{self.title} {self.consequence}"

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        return 400, 72 + GAP + BUTTON_HEIGHT

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        row, words = rect.cut_bottom(BUTTON_HEIGHT, GAP)
        ui.paragraph(self.consequence, words, align=Align.CENTER)
        (no, yes), (left, right) = self.answers, row.columns(2, SMALL)
        button(ui, "cancel", left, no, self.back, look=Look.PRIMARY)
        button(ui, "confirm", right, yes, self.confirm)
