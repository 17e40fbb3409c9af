"""Choosing what to start from: nothing, a file, or one of ours."""

from collections.abc import Callable
from functools import partial

from gridcade.app import routes
from gridcade.app.edit_sources import editing_file, editing_text
from gridcade.app.notices import Notices
from gridcade.app.screen import Page
from gridcade.core.work import URGENT_MS, Job
from gridcade.player.shelf import Shelf
from gridcade.scenes import load_info
from gridcade.scenes.workshop import AnyWorkshop, Template
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.events import Input, Pasted
from gridcade.ui.fields import NumberField
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, RADIUS, SMALL, TIGHT, TOUCH_TARGET, mix
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import button, hotspot, progress_bar

_NARROWEST_TILE, _WIDEST_COLUMNS = 88, 5
_LABEL_HEIGHT = 24
_NUMBER_ROW = 330


class StartScreen(Page):
    size = (860, 760)

    def __init__(
        self,
        go: routes.Go,
        game_id: str,
        workshop: AnyWorkshop,
        shelf: Shelf,
        ui: Ui,
        notices: Notices,
    ) -> None:
        super().__init__(go)
        self.name, self.accent = f"{game_id}-edit-start", load_info(game_id).accent
        self._game_id, self._workshop, self._ui, self._notices = game_id, workshop, ui, notices
        creations = shelf.all()
        made = (each for each in creations if each.game == game_id and not each.is_received)
        self._latest = next(made, None)
        # Each new creation brings new boards to start from.
        self._templates = workshop.templates(len(creations))
        self._blank = workshop.draft_type.blank().text()
        #: By template, the making of its text; and those in view that are not yet made.
        self._jobs: dict[str, Job[str]] = {}
        self._wanted: list[Template] = []
        self._chosen: Template | None = None
        numbers = workshop.template_numbers
        self._number = NumberField(numbers[0], numbers[0], numbers[-1]) if numbers else None
        self.controls.focus = "blank"

    @property
    def title(self) -> str:
        return _("Start from…")

    def work(self) -> None:
        """One a frame, since each new picture has to be rendered too."""
        if template := self._chosen or next(iter(self._wanted), None):
            job = self._jobs.get(template.id) or Job(template.make())
            self._jobs[template.id] = job
            if job.run(self._ui.platform.stopwatch_ms, URGENT_MS) and self._chosen:
                self._chosen = None
                self._open(partial(editing_text, self._game_id, job.answer, template.label))

    def handle(self, event: Input) -> None:
        if isinstance(event, Pasted) and "\n" in event.text.strip():
            name = f"{say(self._workshop.default_name)}.txt"
            self.open_file(name, event.text.encode(errors="replace"))
        else:
            super().handle(event)

    def open_file(self, name: str, content: bytes) -> None:
        self._open(partial(editing_file, self._game_id, name, content))

    def _open(self, make_route: Callable[[], routes.Edit]) -> None:
        with self._notices.reporting():
            self.leave_for(make_route())

    def _choose(self, template: Template) -> None:
        self._chosen = template

    def _choose_number(self, field: NumberField) -> None:
        if field.value in self._workshop.template_numbers:
            self._choose(self._workshop.numbered_template(field.value))
        else:
            lowest, highest = field.lowest, field.highest
            self._notices.add(
                _("This can be from {lowest} to {highest}.", lowest=lowest, highest=highest)
            )

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        columns = max(2, min(_WIDEST_COLUMNS, int(rect.width // (_NARROWEST_TILE + SMALL))))
        height = min(rect.width / columns + SMALL, 160, max(100, rect.height * 0.55))
        self._wanted = []
        with scrolling_form(ui, "templates", rect) as form:
            self._draw_own(ui, form.row(height, SMALL).columns(max(3, columns), SMALL))
            form.heading(_("Or change one of ours"))
            if self._number:
                self._draw_number(form, self._number)
            for first in range(0, len(self._templates), columns):
                places = form.row(height, SMALL).columns(columns, SMALL)
                for template, place in zip(self._templates[first:], places, strict=False):
                    self._draw_template(ui, template, place)
            form.row(TIGHT, 0)
        if self._wanted or self._chosen:
            ui.wake_in(0)

    def _draw_own(self, ui: Ui, places: list[Rect]) -> None:
        blank = partial(self._open, partial(routes.Edit, self._game_id, text=self._blank))
        if place := _draw_tile(ui, Control("blank", places[0], _("Blank"), blank)):
            self._workshop.thumbnail(ui, self._blank, place)
        choose = self.going(routes.ChooseFile())
        if place := _draw_tile(ui, Control("file", places[1], _("A file"), choose)):
            ui.canvas.picture(
                icon("folder", ui.theme.legible(ui.accent)), place.fit(1).capped(56, 56)
            )
        if latest := self._latest:
            carry_on = partial(self._open, partial(routes.Edit, self._game_id, latest.id))
            if place := _draw_tile(ui, Control("latest", places[2], _("My latest"), carry_on)):
                self._workshop.thumbnail(ui, latest.text, place)

    def _draw_number(self, form: FormLayout, field: NumberField) -> None:
        ui, choose = form.ui, partial(self._choose_number, field)
        form.note(
            _(
                "Choose below, or give any number up to {highest}.",
                highest=field.highest,
            )
        )
        row = form.row(TOUCH_TARGET + 2)
        go, place = row.cut_left(min(row.width, _NUMBER_ROW))[0].cut_right(96, SMALL)
        field.draw(ui, "number", place, _("Level"))
        button(ui, "numbered", go, _("Open"), choose)
        ui.controls.default = "numbered"
        if self._chosen and (job := self._jobs.get(self._chosen.id)):
            progress_bar(ui, Rect(row.x, row.bottom + 3, go.right - row.x, 6), job.share_done)

    def _draw_template(self, ui: Ui, template: Template, rect: Rect) -> None:
        choose = partial(self._choose, template)
        if place := _draw_tile(
            ui, Control(f"template.{template.id}", rect, template.label, choose)
        ):
            if (job := self._jobs.get(template.id)) and job.is_done:
                self._workshop.thumbnail(ui, job.answer, place)
            else:
                self._wanted.append(template)


def _draw_tile(ui: Ui, control: Control) -> Rect | None:
    """Returns the place for its picture, if it is in view."""
    rect, lit = control.rect, hotspot(ui, control)
    if ui.canvas.is_out_of_view(rect):
        return None
    ui.canvas.box(rect, mix(ui.theme.well, ui.accent, round(0.16 * lit, 2)), RADIUS)
    label, place = rect.inset(SMALL, TIGHT).cut_bottom(_LABEL_HEIGHT)
    ui.heading(control.label, label.inset(-TIGHT, 0), FINE + 1, align=Align.CENTER)
    return place.cut_top(TIGHT)[1]
