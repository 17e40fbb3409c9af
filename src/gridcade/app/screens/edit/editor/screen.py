"""The editor's screen: the board, its tools and brushes, and the way to play and to share."""

import math
from collections.abc import Callable
from functools import partial

from gridcade.app import routes
from gridcade.app.board.tools import draw_key_hint
from gridcade.app.edit_sources import editing_file
from gridcade.app.notices import Notices
from gridcade.app.screen import Screen
from gridcade.app.screens.edit.editor.details import NAME, DetailsForm
from gridcade.app.screens.edit.editor.easel import Easel
from gridcade.app.screens.edit.editor.layout import KEY_GAP, EditorLayout, lay_out
from gridcade.app.screens.edit.editor.palette import Palette
from gridcade.app.screens.edit.editor.report_panel import ReportPanel
from gridcade.core.cell import Cell
from gridcade.core.draft import Draft, Mark, Place
from gridcade.player.editing import Editing, Mirror
from gridcade.scenes import load_info
from gridcade.scenes.hud import Tool
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.events import Input, Key, Pointer, PointerPhase, Wheel
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import icon
from gridcade.ui.sound import Note, Sound, Wave
from gridcade.ui.theme import FINE, GAP, LEAD, RADIUS, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, card, hotspot, icon_button

BOARD = "board"

#: A frame's share for checking. A frame that has an edit to show or to save gives it none.
_CHECKING_MS = 5
_DAB = Sound("edit-dab", (Note(0, 45, 480, 0.09, Wave.TRIANGLE, end_hz=620),))
_DAB_GAP_MS = 60
#: By tool. Undo's key is the player's own.
_KEYS = {"redo": "Y", "erase": "E", "fill": "G", "mirror": "X"}


class EditorScreen(Screen):
    def __init__(
        self, go: routes.Go, editing: Editing, workshop: AnyWorkshop, ui: Ui, notices: Notices
    ) -> None:
        super().__init__(go)
        self.name, self.accent = f"{editing.game_id}-edit", load_info(editing.game_id).accent
        self.editing, self._workshop, self._ui, self._notices = editing, workshop, ui, notices
        editing.choose(workshop.brushes(editing.draft)[0].symbol)
        self.easel = Easel(editing, workshop)
        self.report_panel = ReportPanel(editing, self._reveal)
        self._palette = Palette(editing, workshop, go)
        self._details = DetailsForm(editing, workshop, notices)
        self._has_details_panel = False
        #: The draft as last drawn. None when a stroke has just ended, and is being saved.
        self._drawn: Draft | None = editing.draft
        #: The draft for which Share was pressed before its check had a proof.
        self._to_share: Draft | None = None
        self._dabbed_ms = 0
        self._said: set[str] = set()
        self.controls.focus = BOARD

    @property
    def title(self) -> str:
        return self.editing.name

    # Time and storage

    def update(self, elapsed_ms: int) -> None:
        self.easel.camera.update(math.inf if self._ui.reduced_motion else elapsed_ms)

    def work(self) -> None:
        self._explain_brush()
        if self.editing.is_checking and self.editing.draft is self._drawn:
            self.editing.check(self._ui.platform.stopwatch_ms, _CHECKING_MS)
        if self._to_share is self.editing.draft and not self._may_yet_be_proven:
            self._share()

    def _explain_brush(self) -> None:
        for brush in self._workshop.brushes(self.editing.draft):
            if brush.symbol == self.editing.brush and brush.hint:
                self._say_once(say(brush.hint))

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self._notices.add(text)

    def suspend(self) -> None:
        super().suspend()
        self.easel.let_go()
        self.editing.put_aside()
        self._to_share = None
        self._notices.withdraw_fleeting()

    def lose_focus(self) -> None:
        self.suspend()

    def refresh(self) -> None:
        with self._notices.reporting():
            if self.editing.refresh():
                self._notices.add(_("Another window changed this. Undo brings yours back."))

    def open_file(self, name: str, content: bytes) -> None:
        with self._notices.reporting():
            self.leave_for(editing_file(self.editing.game_id, name, content))

    # Input

    def handle(self, event: Input) -> None:
        self.easel.follow_size()
        before = self.editing.draft
        with self._notices.reporting():
            if isinstance(event, Pointer):
                self._handle_pointer(event)
            elif isinstance(event, Key):
                self._handle_key(event)
            elif not self.controls.handle(event) and isinstance(event, Wheel):
                self.easel.handle_wheel(event)
        if self.editing.draft is not before and event.time_ms >= self._dabbed_ms + _DAB_GAP_MS:
            self._dabbed_ms = event.time_ms
            self._ui.sounds.append(_DAB)
        self._details.settle()

    def _handle_pointer(self, event: Pointer) -> None:
        board = self.controls.drawn.get(BOARD)
        is_over = board is not None and board.is_at(event.x, event.y)
        if self.easel.is_held or (is_over and event.phase is PointerPhase.DOWN):
            self.controls.let_go()
            self.controls.focus, self.controls.shows_focus = BOARD, False
            self.easel.handle_pointer(event)
            if not self.easel.is_held:
                self._drawn = None
        else:
            self.controls.handle(event)
            if event.phase is not PointerPhase.DOWN:
                self.easel.handle_pointer(event)

    def _handle_key(self, key: Key) -> None:
        controls = self.controls
        is_typing = bool(controls.focused and controls.focused.on_type)
        is_on_buttons = is_typing or (controls.shows_focus and controls.focus != BOARD)
        shortcut = self._shortcut(key) if key.ctrl or not is_typing else None
        if key.intent is Intent.BACK:
            if key.is_down and not key.is_repeat:
                (self._focus_board if is_on_buttons else self.back)()
        elif shortcut:
            if key.is_down and (not key.is_repeat or shortcut in self._repeating):
                shortcut()
        elif is_on_buttons or key.code == "Tab":
            self.easel.let_go()
            controls.handle(key)
        elif not key.ctrl:
            cursor = self.easel.key_cursor
            self.easel.handle_key(key)
            if self.easel.key_cursor not in (cursor, None):
                controls.focus = BOARD
                self._ui.platform.announce(self._describe_cursor())

    @property
    def _repeating(self) -> tuple[Callable[[], None], ...]:
        return self.editing.undo, self.editing.redo

    def _shortcut(self, key: Key) -> Callable[[], None] | None:
        """A key that the player has bound to something keeps that meaning."""
        editing = self.editing
        undo = editing.redo if key.shift else editing.undo
        if key.ctrl:
            letter = key.text.upper() or key.code.removeprefix("Key")
            return {"Z": undo, "Y": editing.redo}.get(letter)
        if key.intent:
            intended: dict[Intent, Callable[[], None]] = {
                Intent.UNDO: undo,
                Intent.PAUSE: self._play,
                Intent.HINT: editing.accept_offer,
                Intent.COACH: partial(self._next_brush, -1 if key.shift else 1),
                Intent.AUTOPLAY: self._focus_buttons,
            }
            return intended.get(key.intent)
        if key.code.startswith("Digit"):
            return partial(self._choose_brush, (int(key.code[-1]) - 1) % 10)
        tools = {
            f"Key{_KEYS[tool.id]}": tool.on_press for tool in self._tools() if tool.id in _KEYS
        }
        return self.report_panel.turn_page if key.code == "KeyN" else tools.get(key.code)

    def _describe_cursor(self) -> str:
        cursor, draft = self.easel.key_cursor or Cell(0, 0), self.editing.draft
        brushes = self._workshop.brushes(draft)
        held = (say(each.label) for each in brushes if each.symbol in draft.at(cursor))
        return " ".join([str(cursor), *held])

    # What the buttons do

    def _focus_board(self) -> None:
        self.controls.focus = BOARD

    def _focus_buttons(self) -> None:
        """For a controller, which has no Tab."""
        self.controls.focus, self.controls.shows_focus = "erase", True

    def _choose_brush(self, index: int) -> None:
        for brush in self._workshop.brushes(self.editing.draft)[index : index + 1]:
            self.editing.choose(brush.symbol)
            self._ui.platform.announce(say(brush.label))

    def _next_brush(self, step: int) -> None:
        symbols = [brush.symbol for brush in self._workshop.brushes(self.editing.draft)]
        index = symbols.index(self.editing.brush) if self.editing.brush in symbols else 0
        self._choose_brush((index + step) % len(symbols))

    def _toggle_eraser(self) -> None:
        self.editing.is_erasing = not self.editing.is_erasing

    def _toggle_fill(self) -> None:
        self.editing.is_filling = not self.editing.is_filling

    def _next_mirror(self) -> None:
        mirrors = list(Mirror)
        self.editing.mirror = mirrors[(mirrors.index(self.editing.mirror) + 1) % len(mirrors)]

    def _toggle_zoom(self) -> None:
        self.easel.toggle_zoom()
        if self.easel.is_close_up and self._ui.is_touch:
            self._say_once(_("Move the board with two fingers."))

    def _reveal(self, cells: list[Place]) -> None:
        if cells and self.editing.draft.contains(cells[0]):
            self.easel.camera.reveal(Cell(*cells[0]))

    def _rename(self) -> None:
        if self._has_details_panel:
            self.controls.focus = NAME
            self.controls.scrolls["details"].offset = 0
            self._details.select_name()
        else:
            self.go(routes.EditDetails(self.editing, is_for_name=True))

    def _play(self) -> None:
        if self._is_playable():
            self.go(routes.TryDraft(self.editing))

    def _share(self) -> None:
        """The first press waits for the bot's proof, so that the link carries it."""
        if not self._is_playable():
            return
        if self._may_yet_be_proven and self._to_share is not self.editing.draft:
            self._to_share = self.editing.draft
            self._notices.add_fleeting(_("The bot is proving it. Press again to share at once."))
        else:
            self.go(routes.ShareCreation(self.editing.stored().id))

    @property
    def _may_yet_be_proven(self) -> bool:
        return self.editing.is_checking and not self.editing.is_proven

    def _is_playable(self) -> bool:
        """If not, say why. The faults are the first that a check finds, so this is no long wait."""
        self.easel.let_go()
        while not self.editing.is_report_fresh:
            self.editing.check(self._ui.platform.stopwatch_ms, 0)
        report = self.editing.report
        if report and report.has(Mark.FAULT):
            self._notices.add(say(report.findings[0].sentence))
            self._reveal(list(report.findings[0].cells))
            return False
        return True

    def _tools(self) -> list[Tool]:
        editing, easel = self.editing, self.easel
        mirror = "edit/mirror-both" if editing.mirror is Mirror.BOTH else "edit/mirror"
        zoom = "edit/zoom-out" if easel.is_close_up else "edit/zoom-in"
        tools = [
            Tool("undo", _("Undo"), "undo", editing.undo if editing.can_undo else None),
            Tool("redo", _("Redo"), "edit/redo", editing.redo if editing.can_redo else None),
            Tool("erase", _("Erase"), "edit/erase", self._toggle_eraser, is_on=editing.is_erasing),
            Tool("fill", _("Fill"), "edit/fill", self._toggle_fill, is_on=editing.is_filling),
            Tool("mirror", _("Mirror"), mirror, self._next_mirror, is_on=any(editing.mirror.value)),
            Tool("zoom", _("Zoom"), zoom, self._toggle_zoom if easel.can_zoom else None),
        ]
        details = self.link("details", _("Setup"), "settings", routes.EditDetails(editing))
        return tools if self._has_details_panel else [*tools, details]

    # Drawing

    def draw(self, ui: Ui) -> None:
        self.easel.follow_size()
        self.report_panel.follow(self.easel.cursor)
        self._drawn = draft = self.editing.draft
        brush_count = len(self._workshop.brushes(draft))
        layout = lay_out(ui.safe_area, draft.width / draft.height, brush_count)
        self._has_details_panel = layout.details is not None
        self.notice_area, self.spared = layout.header, [layout.report]
        # The board's layers keep what lies beneath them, so it goes first.
        self.easel.draw(ui, layout.board, self.report_panel.marks)
        self._draw_header(ui, layout)
        ui.add(Control(BOARD, layout.board.inset(2), _("Grid")))
        if ui.controls.shows_focus and ui.controls.focus == BOARD and not self.easel.cursor:
            ui.canvas.box(self.easel.camera.view.inset(-GAP - 2), ui.theme.text, RADIUS, stroke=2.5)
        self._draw_tools(ui, layout)
        palette = self._palette
        (palette.draw_panel if layout.has_brush_panel else palette.draw_bar)(ui, layout.brushes)
        self.report_panel.draw(ui, layout.report)
        if layout.details:
            card(ui, layout.details, RADIUS + TIGHT)
            self._details.draw(ui, layout.details.inset(GAP, SMALL), self._focus_board)
        if self.editing.is_checking:
            ui.wake_in(0)

    def _draw_tools(self, ui: Ui, layout: EditorLayout) -> None:
        tools = self._tools()
        rows = layout.tools.rows(layout.tool_rows, KEY_GAP)
        across = math.ceil(len(tools) / len(rows))
        places = (place for row in rows for place in row.columns(across, KEY_GAP))
        keys = _KEYS | {"undo": ui.keymap.label(Intent.UNDO)}
        for tool, place in zip(tools, places, strict=False):
            look = Look.PRIMARY if tool.is_on else Look.PLAIN
            icon_button(
                ui, tool.id, place, tool.label, tool.on_press, tool.icon, look, shows_label=True
            )
            if layout.details and not (ui.is_touch or tool.is_on):
                draw_key_hint(ui, place, keys.get(tool.id, "")[:3])

    def _draw_header(self, ui: Ui, layout: EditorLayout) -> None:
        rect, is_roomy = layout.header, layout.details is not None
        back, rest = rect.cut_left(max(TOUCH_TARGET, rect.height * is_roomy), KEY_GAP)
        icon_button(ui, "back", back, _("Back"), self.back, "back")
        play, rest = rest.cut_right(170 if is_roomy else min(92, rest.width / 2), KEY_GAP)
        share, rest = rest.cut_right(125 if is_roomy else TOUCH_TARGET, KEY_GAP)
        if rest.width >= 2 * TOUCH_TARGET:
            self._draw_name(ui, rest.cut_left(min(rest.width, 340))[0])
        if is_roomy:
            button(ui, "share", share, _("Share"), self._share, "share")
        else:
            icon_button(ui, "share", share, _("Share"), self._share, "share")
        button(ui, "play", play, _("Play it"), self._play, "play", Look.PRIMARY)

    def _draw_name(self, ui: Ui, rect: Rect) -> None:
        name, theme = self.editing.name, ui.theme
        if lit := hotspot(ui, Control("rename", rect, _("Name"), self._rename)):
            ui.canvas.box(rect, theme.text, RADIUS, 0.1 * lit)
        upper, lower = rect.inset(SMALL, 1).cut_top(26)
        shown, room = name, upper.width - 22
        while ui.text_width(shown, FINE + 2, Face.DISPLAY) > room and len(shown) > 1:
            shown = name[: len(shown) - 2] + "…"
        words, spare = upper.cut_left(min(room, ui.text_width(shown, LEAD, Face.DISPLAY) + 1), 6)
        ui.heading(shown, words, LEAD)
        ui.canvas.picture(icon("pen", theme.muted), spare.cut_left(16)[0].centered(16))
        state = _("Saved on your shelf") if self.editing.is_stored else _("Saved as you go")
        ui.text(state, lower, FINE - 1, theme.muted)
