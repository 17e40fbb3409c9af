"""The shelf: everything that the player has made or received, and the way to make more."""

import math
from functools import partial

from gridcade.app import routes
from gridcade.app.creation_cards import Status, draw_picture, draw_status, title_of
from gridcade.app.screen import Page
from gridcade.core.work import URGENT_MS, Tasks
from gridcade.games import GAME_IDS, game_ids
from gridcade.player.shelf import Creation, Shelf
from gridcade.scenes import load_info
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import art, icon
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BUTTON_HEIGHT,
    FINE,
    GAP,
    LEAD,
    PAD,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
)
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, button, hotspot, icon_button, name_text

_NARROWEST_CARD = 140
_WIDEST_CARD = 215
_WORDS_HEIGHT = 44
_NARROW = 520


class ShelfScreen(Page):
    name = "shelf"
    size = (1040, 900)

    def __init__(self, go: routes.Go, shelf: Shelf, ui: Ui, creation_id: str | None) -> None:
        super().__init__(go)
        self._shelf = shelf
        self._checking = Tasks(ui.platform.stopwatch_ms)
        #: Pictures come one a frame, since a maze's takes most of one.
        self._pictured: set[str] = set()
        self.refresh()
        first = creation_id or next((each.id for each in self.creations), None)
        self.controls.focus = f"creation.{first}" if first else f"new.{GAME_IDS[0]}"

    @property
    def title(self) -> str:
        return _("Shelf")

    def refresh(self) -> None:
        self.creations = [each for each in self._shelf.all() if each.game in game_ids()]

    def resume(self) -> None:
        self._checking.cancel()
        self.refresh()

    def work(self) -> None:
        unchecked = next((each for each in self.creations if each.is_unchecked), None)
        if unchecked and not self._checking:
            self._checking.add(self._shelf.check(unchecked), lambda _checked: self.refresh())
        self._checking.run(URGENT_MS)

    def handle(self, event: Input) -> None:
        match event:
            case Key(is_down=True, is_repeat=False) if _is_undo(event):
                self._undo_delete()
            case _:
                super().handle(event)

    def _undo_delete(self) -> None:
        if restored := self._shelf.undo_delete():
            self.controls.focus = f"creation.{restored.id}"
            self.refresh()

    def draw_header(self, ui: Ui, rect: Rect) -> Rect:
        place, rest = rect.cut_right(110, SMALL)
        button(ui, "open", place, _("Open"), self.going(routes.EnterCode()), "folder")
        return rest

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        is_narrow = rect.width < _NARROW
        row, rest = rect.cut_top(BUTTON_HEIGHT + 6 * is_narrow, PAD if rect.height > 300 else SMALL)
        self._draw_makers(ui, row, is_narrow)
        if self._shelf.deleted:
            bar, rest = rest.cut_bottom(TOUCH_TARGET + SMALL, SMALL)
            self._draw_undo(ui, bar)
        if self.creations:
            self._draw_cards(ui, rest)
        else:
            _draw_empty(ui, rest)
        if any(each.is_unchecked for each in self.creations):
            ui.wake_in(0)

    def _draw_makers(self, ui: Ui, rect: Rect, is_narrow: bool) -> None:
        labels = {"match3": _("New level"), "mines": _("New mine field"), "chomp": _("New maze")}
        draw = partial(icon_button, shows_label=True) if is_narrow else button
        widths = [ui.text_width(label, FINE) for label in labels.values()]
        margins = (rect.width - sum(widths) - SMALL * (len(widths) - 1)) / len(widths)
        for (game_id, label), width in zip(labels.items(), widths, strict=True):
            place, rect = rect.cut_left(width + margins, SMALL)
            ui.accent = load_info(game_id).accent
            make = self.going(routes.Edit(game_id))
            draw(ui, f"new.{game_id}", place, label, make, "plus", Look.PRIMARY)
        ui.accent = self.accent

    def _draw_undo(self, ui: Ui, rect: Rect) -> None:
        ui.canvas.box(rect, ui.theme.well, RADIUS, 0.7)
        place, words = rect.inset(TIGHT).cut_right(110, SMALL)
        news = _("Deleted: {name}", name=title_of(self._shelf.deleted[-1]))
        name_text(ui, news, words.cut_left(SMALL)[1], 15, ui.theme.text)
        button(ui, "undo", place, _("Undo"), self._undo_delete, "undo")

    def _draw_cards(self, ui: Ui, rect: Rect) -> None:
        most = int((rect.width + GAP) // (_NARROWEST_CARD + GAP))
        columns = max(1, min(most, math.ceil(rect.width / _WIDEST_CARD)))
        width = (rect.width - (columns - 1) * GAP) / columns
        height = min(0.8 * width + _WORDS_HEIGHT, max(_NARROWEST_CARD, rect.height - SMALL))
        pictured, may_paint = set(), True
        with ui.scrolling("shelf", rect) as scroll:
            scroll.content_height = math.ceil(len(self.creations) / columns) * (height + GAP)
            for number, creation in enumerate(self.creations):
                row, column = divmod(number, columns)
                top = rect.y + TIGHT + row * (height + GAP) - scroll.offset
                place = Rect(rect.x + column * (width + GAP), top, width, height)
                show = self.going(routes.ShowCreation(creation.id))
                control = Control(f"creation.{creation.id}", place, title_of(creation), show)
                lit = hotspot(ui, control)
                if ui.canvas.is_out_of_view(place):
                    continue
                ui.canvas.box(place, ui.theme.raised, RADIUS, 0.55 + 0.45 * lit)
                ui.canvas.box(place, ui.theme.outline, RADIUS, 0.5 + 0.5 * lit, stroke=1)
                if creation.id in self._pictured or may_paint:
                    may_paint &= creation.id in self._pictured
                    pictured.add(creation.id)
                    _draw_card(ui, creation, place)
                    control.label += f", {Status.of(creation).label}"
                else:
                    ui.wake_in(0)
        self._pictured = pictured


def _is_undo(key: Key) -> bool:
    return key.intent is Intent.UNDO or (key.ctrl and key.code == "KeyZ")


def _draw_card(ui: Ui, creation: Creation, rect: Rect) -> None:
    words, picture = rect.inset(SMALL - 2).cut_bottom(_WORDS_HEIGHT - TIGHT, TIGHT)
    draw_picture(ui, creation, picture)
    name, status = words.inset(2, 0).cut_top(22)
    if creation.is_received:
        spot, name = name.cut_right(16, TIGHT)
        ui.canvas.picture(icon("link", ui.theme.muted), spot.centered(15))
    name_text(ui, title_of(creation), name, 15, ui.theme.text)
    draw_status(ui, creation, status)


def _draw_empty(ui: Ui, rect: Rect) -> None:
    words, picture = rect.capped(440, 280).cut_bottom(min(110, rect.height * 0.7), SMALL)
    ui.canvas.picture(art("coach"), picture.fit(1))
    title, text = words.cut_top(32)
    ui.heading(_("Make something of your own"), title, LEAD + 2, align=Align.CENTER)
    advice = _("Draw it, win it, and send it as a link. What friends send you is kept here too.")
    ui.paragraph(advice, text, 15, ui.theme.muted, Align.CENTER)
