"""Sending something to a friend: as a QR code, a link, a code or a file."""

from collections.abc import Sequence
from functools import partial

from gridcade.app import routes
from gridcade.app.board.tools import draw_buttons
from gridcade.app.notices import Notices
from gridcade.app.offers import Offer
from gridcade.app.screen import Dialog
from gridcade.core.errors import GridcadeError
from gridcade.core.phrase import Phrase
from gridcade.core.work import URGENT_MS, Job
from gridcade.games.sharing.challenges import MAX_NAME_LENGTH
from gridcade.games.sharing.messages import MAX_QR_LENGTH, link_to
from gridcade.player.outbox import Outbox
from gridcade.scenes.hud import Tool
from gridcade.ui import qr_code
from gridcade.ui.context import Ui
from gridcade.ui.fields import TextField
from gridcade.ui.geometry import Rect
from gridcade.ui.platform import Platform
from gridcade.ui.qr_code import QrCode
from gridcade.ui.stack import Block, draw_stack, stack_height
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, BUTTON_HEIGHT, GAP, LEAD, RADIUS, SMALL, TOUCH_TARGET, WIDE
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, progress_bar, segments

_COLUMN_WIDTH = 340
_NARROWEST_COLUMN = 290
_LOW_ROOM = 460
_NARROW_WIDTH = 420
_LARGEST_QR = 450
_PANEL_HEIGHT = 170
_BLURB_HEIGHT = 42
_LONGEST_SHOWN = 70
#: A QR code takes several frames' time to make, so it waits for a pause in the typing of a name.
_TYPING_PAUSE_MS = 500


class ShareDialog(Dialog):
    name = "share"

    def __init__(
        self,
        go: routes.Go,
        platform: Platform,
        notices: Notices,
        outbox: Outbox,
        offers: Sequence[Offer],
        *,
        sends_at_once: bool = False,
    ) -> None:
        super().__init__(go)
        self._platform, self._notices, self._outbox = platform, notices, outbox
        self._offers, self._is_wide = offers, False
        self._sender = TextField(MAX_NAME_LENGTH, outbox.sender, self._sign)
        self.controls.focus = "send" if platform.has_share_sheet else "copy"
        self._choose(offers[0])
        self._is_to_send = sends_at_once
        self._finish_packing()

    @property
    def title(self) -> str:
        return _("Share")

    @property
    def announcement(self) -> str:
        return f"{self.title} {say(self._offer.blurb)}"

    def resume(self) -> None:
        """The address may have been set meanwhile."""
        self._make_code()

    # The code

    @property
    def _address(self) -> str:
        """Where links lead. With none there is only a code."""
        return self._platform.own_address or self._outbox.address

    def _choose(self, offer: Offer) -> None:
        self._offer, self._packing = offer, Job(offer.pack())
        self._is_to_send = False
        self._forget_code()

    def _forget_code(self) -> None:
        self._code = self._url = ""
        self._qr: QrCode | None = None
        #: Why there is no code, or no QR code.
        self._trouble: Phrase | None = None
        self._quiet_ms = _TYPING_PAUSE_MS

    def _sign(self, name: str) -> None:
        self._outbox.sender = name.strip()
        self._make_code()
        self._quiet_ms = 0

    def _make_code(self) -> None:
        if not self._packing.is_done:
            return
        self._forget_code()
        try:
            self._code = self._offer.code(self._outbox.sender)
        except GridcadeError as error:
            self._trouble = error.phrase
            return
        if self._address:
            self._url = link_to(self._address, self._code)
        if len(self._url) > MAX_QR_LENGTH:
            self._trouble = Phrase("This is too long for a QR code. Send the link, or a file.")

    def _finish_packing(self) -> None:
        try:
            if self._packing.run(self._platform.stopwatch_ms, URGENT_MS):
                self._make_code()
        except GridcadeError as error:
            self._trouble = error.phrase

    def update(self, elapsed_ms: int) -> None:
        self._quiet_ms += elapsed_ms

    def work(self) -> None:
        if self._is_packing:
            self._finish_packing()
        elif self._is_to_send:
            self._is_to_send = False
            for tool in self._tools()[:1]:
                if tool.on_press:
                    tool.on_press()
        elif self._needs_qr_code and self._quiet_ms >= _TYPING_PAUSE_MS:
            try:
                if self._platform.has_library(qr_code.LIBRARY):
                    self._qr = QrCode.of(self._url)
                    self._offer.note_sent()
            except GridcadeError as error:
                self._trouble = error.phrase

    @property
    def _is_packing(self) -> bool:
        return not (self._packing.is_done or self._trouble)

    @property
    def _needs_qr_code(self) -> bool:
        return bool(self._url) and not (self._qr or self._trouble or self._offer.is_text)

    # Sending

    def _tools(self) -> list[Tool]:
        """The best way first."""
        offer, tools = self._offer, []
        if self._code or self._is_packing:
            if self._platform.has_share_sheet:
                tools.append(Tool("send", _("Send"), "share", self._send))
            if offer.is_text:
                text = "\n".join(filter(None, (offer.words(), self._url)))
                tools.append(self._copier("copy", _("Copy text"), text, _("Text copied")))
            elif self._address:
                tools.append(self._copier("copy", _("Copy link"), self._url, _("Link copied")))
            if not (offer.is_text or len(tools) > 1):
                name = "copy-code" if tools else "copy"
                tools.append(self._copier(name, _("Copy code"), self._code, _("Code copied")))
        if offer.has_file:
            tools.append(Tool("file", _("Save a file"), "save", self._save))
        if self._is_packing:
            return [Tool(tool.id, tool.label, tool.icon, None) for tool in tools]
        return tools

    def _copier(self, name: str, label: str, text: str, news: str) -> Tool:
        def copy() -> None:
            self._platform.copy_text(text)
            self._notices.add(news)
            self._offer.note_sent()

        return Tool(name, label, "link" if text == self._url else "duplicate", copy)

    def _send(self) -> None:
        self._platform.show_share_sheet(self._offer.words(), self._url)
        self._offer.note_sent()

    def _save(self) -> None:
        self.go(self._offer.file(self._outbox.sender))
        self._offer.note_sent()

    # Drawing

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        rows = stack_height([*self._upper_blocks(ui), *self._lower_blocks(ui)])
        self._is_wide = not room.is_portrait and (bool(self._address) or room.height < _LOW_ROOM)
        if self._is_wide:
            side = min(_LARGEST_QR, room.height, room.width - _NARROWEST_COLUMN - WIDE)
            return side + WIDE + _COLUMN_WIDTH, max(side, rows)
        panel = min(_NARROW_WIDTH, room.width) if self._address else _PANEL_HEIGHT
        return _NARROW_WIDTH, rows + SMALL + panel

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        upper, lower = self._upper_blocks(ui), self._lower_blocks(ui)
        if self._is_wide:
            side = min(rect.height, rect.width - _NARROWEST_COLUMN - WIDE)
            panel, column = rect.cut_left(side, WIDE)
            draw_stack([*upper, *lower], column)
            self._draw_panel(ui, panel)
        else:
            height = rect.height - stack_height([*upper, *lower]) - SMALL
            draw_stack([*upper, (height, partial(self._draw_panel, ui)), *lower], rect)
        if self._is_packing or self._is_to_send:
            ui.wake_in(0)
        elif self._needs_qr_code:
            ui.wake_in(max(50, _TYPING_PAUSE_MS - self._quiet_ms))

    def _upper_blocks(self, ui: Ui) -> list[Block]:
        blurb = partial(ui.paragraph, say(self._offer.blurb), size=15, color=ui.theme.muted)
        blocks: list[Block] = [(_BLURB_HEIGHT, partial(blurb, align=Align.CENTER))]
        if self._offers[1:]:
            blocks.insert(0, (TOUCH_TARGET, partial(self._draw_tabs, ui)))
        return blocks

    def _lower_blocks(self, ui: Ui) -> list[Block]:
        tools, blocks = self._tools(), list[Block]()
        if self._offer.is_signed:
            blocks.append((TOUCH_TARGET, partial(self._draw_sender, ui)))
        if tools:
            first = partial(draw_buttons, ui, tools=tools[:1], look=Look.PRIMARY)
            blocks.append((BUTTON_HEIGHT, first))
        if tools[1:]:
            blocks.append((BUTTON_HEIGHT - 4, partial(draw_buttons, ui, tools=tools[1:])))
        return blocks

    def _draw_tabs(self, ui: Ui, rect: Rect) -> None:
        by_id = {offer.id: offer for offer in self._offers}
        names = [(offer.id, say(offer.label)) for offer in self._offers]
        segments(ui, "tab", rect, names, self._offer.id, lambda name: self._choose(by_id[name]))

    def _draw_sender(self, ui: Ui, rect: Rect) -> None:
        def move_on() -> None:
            self.controls.focus = self._tools()[0].id

        self._sender.draw(ui, "sender", rect, _("Your name"), move_on)

    def _draw_panel(self, ui: Ui, rect: Rect) -> None:
        if self._qr:
            self._qr.draw(ui, rect)
            return
        ui.canvas.box(rect, ui.theme.well, RADIUS)
        inside = rect.inset(GAP)
        if self._offer.is_text:
            lines = self._offer.words().splitlines()
            places = inside.capped(inside.width, 34 * len(lines)).rows(len(lines))
            for line, place in zip(lines, places, strict=True):
                ui.text(line, place, LEAD, align=Align.CENTER)
        elif self._trouble:
            ui.paragraph(say(self._trouble), inside, BODY, align=Align.CENTER)
        elif self._url or self._is_packing:
            done = self._packing.share_done if self._is_packing else 1
            progress_bar(ui, inside.capped(160, SMALL), done)
        else:
            self._draw_bare_code(ui, inside)

    def _draw_bare_code(self, ui: Ui, rect: Rect) -> None:
        """With no address there is no link, and the friend enters the code under Open."""
        place, rest = rect.cut_bottom(TOUCH_TARGET, SMALL / 2)
        note, well = rest.cut_bottom(22)
        shown = (
            self._code if len(self._code) <= _LONGEST_SHOWN else f"{self._code[:_LONGEST_SHOWN]}…"
        )
        ui.paragraph(shown, well, BODY + 1, align=Align.CENTER)
        ui.text(_("Your friend enters this under Open."), note, 14, ui.theme.muted, Align.CENTER)
        to_settings = self.going(routes.Settings("data"))
        button(ui, "address", place, _("Set an address for links"), to_settings, "link", Look.QUIET)
