"""One creation from the shelf: play it, or do anything else with it."""

from functools import partial

from gridcade.app import routes
from gridcade.app.board.tools import draw_buttons, draw_tools
from gridcade.app.creation_cards import Status, draw_picture, draw_status, explanation, title_of
from gridcade.app.offers import file_of
from gridcade.app.screen import Dialog
from gridcade.core.work import URGENT_MS, Tasks
from gridcade.player.shelf import MAX_NAME_LENGTH, Creation, Shelf
from gridcade.scenes import load_info
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.fields import TextField
from gridcade.ui.geometry import Rect
from gridcade.ui.stack import Block, draw_stack, stack_height
from gridcade.ui.theme import BUTTON_HEIGHT, SMALL, TOUCH_TARGET, WIDE
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look

_WIDTH = 380
_NARROWEST = 320
_PICTURE = 340


class CreationDialog(Dialog):
    name = "creation"

    def __init__(self, go: routes.Go, shelf: Shelf, ui: Ui, creation: Creation) -> None:
        super().__init__(go)
        self._shelf, self._checking = shelf, Tasks(ui.platform.stopwatch_ms)
        self._is_wide = self._is_fresh_copy = False
        self._show(creation)
        self.controls.focus = self._tools()[0].id

    @property
    def title(self) -> str:
        return say(load_info(self._creation.game).title)

    @property
    def announcement(self) -> str:
        return f"{title_of(self._creation)}. {explanation(self._creation)}"

    def _show(self, creation: Creation) -> None:
        self._creation = creation
        self._name = TextField(MAX_NAME_LENGTH, creation.name, self._rename)
        self._checking.cancel()
        if creation.is_unchecked:
            self._checking.add(self._shelf.check(creation), lambda _checked: self.refresh())

    def refresh(self) -> None:
        stored = self._shelf.get(self._creation.id) or self._creation
        if stored.name != self._creation.name:
            self._name.text = stored.name
        self._creation = stored

    def resume(self) -> None:
        self.refresh()

    def work(self) -> None:
        self._checking.run(URGENT_MS)

    # What can be done

    def _rename(self, name: str) -> None:
        self._creation = self._shelf.update(self._creation, name=name)
        self._is_fresh_copy = False

    def _copy_name(self) -> str:
        return _("{name} (copy)", name=title_of(self._creation)[: MAX_NAME_LENGTH - 8])

    def _copy(self) -> None:
        """The card turns to the copy, whose name is ready to be typed over.

        Until it has been, Copy is off, so that a double tap makes one copy.
        """
        self._is_fresh_copy = True
        self._show(self._shelf.copy(self._creation, self._copy_name()))
        self.controls.focus = "name"
        self._name.select_all()

    def _edit(self) -> None:
        """What a friend has sent stays as it came, and a copy is edited."""
        creation = self._creation
        if creation.is_received:
            shown = None if Status.of(creation) is Status.UNFINISHED else creation.new_game(seed=0)
            self.go(routes.Edit(creation.game, None, creation.text, self._copy_name(), shown=shown))
        else:
            self.go(routes.Edit(creation.game, creation.id))

    def _delete(self) -> None:
        self._shelf.delete(self._creation.id)
        self.back()

    def _tools(self) -> list[Tool]:
        """The obvious next step first."""
        creation = self._creation
        play = self.link("play", _("Play"), "play", routes.PlayCreation(creation.id))
        edit = self.closing(Tool("edit", _("Edit"), "pen", self._edit))
        share = self.link("share", _("Share"), "share", routes.ShareCreation(creation.id))
        is_playable = Status.of(creation) is not Status.UNFINISHED
        return [
            *((play, edit, share) if is_playable else (edit,)),
            Tool("copy", _("Copy"), "duplicate", None if self._is_fresh_copy else self._copy),
            Tool("export", _("Export"), "save", lambda: self.go(file_of(self._creation))),
            Tool("delete", _("Delete"), "bin", self._delete),
        ]

    # Drawing

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        rows = stack_height(self._blocks(ui))
        self._is_wide = not room.is_portrait
        if self._is_wide:
            side = min(_PICTURE, room.height, room.width - _NARROWEST - WIDE)
            return side + WIDE + _WIDTH, max(side, rows)
        return _WIDTH, rows + SMALL + min(_PICTURE, 0.8 * room.width)

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        ui.accent = load_info(self._creation.game).accent
        blocks = self._blocks(ui)
        if self._is_wide:
            picture, rest = rect.cut_left(min(rect.height, rect.width - _NARROWEST - WIDE), WIDE)
        else:
            rest, picture = rect.cut_bottom(stack_height(blocks), SMALL)
        draw_picture(ui, self._creation, picture)
        draw_stack(blocks, rest)
        ui.accent = self.accent
        if self._checking:
            ui.wake_in(0)

    def _blocks(self, ui: Ui) -> list[Block]:
        first, *others = self._tools()
        words = partial(ui.paragraph, explanation(self._creation), size=14, color=ui.theme.muted)
        return [
            (TOUCH_TARGET, partial(self._draw_name, ui)),
            (20, partial(draw_status, ui, self._creation)),
            (40, words),
            (BUTTON_HEIGHT, partial(draw_buttons, ui, tools=[first], look=Look.PRIMARY)),
            (BUTTON_HEIGHT + 4, partial(draw_tools, ui, columns=len(others), tools=others)),
        ]

    def _draw_name(self, ui: Ui, rect: Rect) -> None:
        def move_on() -> None:
            self.controls.focus = self._tools()[0].id

        self._name.draw(ui, "name", rect, _("Name"), move_on)
