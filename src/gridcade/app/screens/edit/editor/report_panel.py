"""What checking has found: marks for the cells, and a card that says it in words."""

from collections.abc import Callable

from gridcade.core.draft import Finding, Mark, Offer, Place, Report
from gridcade.player.editing import Editing
from gridcade.scenes.workshop import MARK_COLORS, Marks
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, LEAD, RADIUS, SMALL, TIGHT, TOUCH_TARGET, text_on
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, card, icon_button

_BADGE = 22
_STRIP_BUTTON = 78
_LOWEST_CARD, _NARROWEST_CARD = 100, 250
_SMALLEST_TEXT = 10
_SPIN_DEGREES_PER_MS = 0.3


class ReportPanel:
    """Of several findings that have marks, it tells one at a time."""

    def __init__(self, editing: Editing, show: Callable[[list[Place]], None]) -> None:
        self._editing, self._show = editing, show
        self._report: Report | None = None
        self._offer: Offer | None = None
        self._marked: list[Finding] = []
        self._page = 0
        self._announced: list[str] = []
        self.marks: Marks = {}

    def follow(self, cursor: Place | None) -> None:
        """Take up the latest report. A marked cell under the cursor has its own finding told."""
        report, offer = self._editing.report, self._editing.offer
        if report is not self._report or offer is not self._offer:
            marked = [each for each in report.findings if each.mark] if report else []
            if marked != self._marked:
                self._page = 0
            self._report, self._offer, self._marked = report, offer, marked
            self.marks = dict.fromkeys(report.shaded if report else (), Mark.SHADE)
            for finding in reversed(marked):
                self.marks |= dict.fromkeys(finding.cells, finding.mark or Mark.SHADE)
            self.marks |= dict.fromkeys(offer.cells if offer else (), Mark.CHANGE)
        if cursor in self.marks and len(self._marked) > 1:
            under = (at for at, finding in enumerate(self._marked) if cursor in finding.cells)
            self._page = next(under, self._page)

    @property
    def sentences(self) -> list[str]:
        """An offer follows the finding that it answers, or else the remarks on the whole."""
        findings = self._report.findings if self._report else ()
        offered = [self._offer.sentence] if self._offer else []
        remarks = [each.sentence for each in findings if not each.mark]
        if self._marked:
            return list(map(say, [self._marked[self._page].sentence, *offered, *remarks]))
        return list(map(say, [*remarks, *offered]))

    def turn_page(self) -> None:
        if self._marked:
            self._page = (self._page + 1) % len(self._marked)
            self._show(list(self._marked[self._page].cells))

    def draw(self, ui: Ui, rect: Rect) -> None:
        is_strip = rect.height < _LOWEST_CARD
        is_small = is_strip or rect.width < _NARROWEST_CARD
        card(ui, rect, RADIUS + TIGHT * (not is_strip))
        inside = rect.inset(SMALL, TIGHT) if is_small else rect.inset(GAP)
        inside = self._draw_buttons(ui, inside, is_strip)
        heading, words = inside.cut_top(_BADGE + 2, 0 if is_strip else TIGHT)
        self._draw_heading(ui, heading, FINE + 2 if is_small else LEAD)
        self._draw_sentences(ui, words, FINE if is_small else FINE + 2)

    def _draw_sentences(self, ui: Ui, rect: Rect, size: float) -> None:
        """Short of room, remarks give way to a finding and its offer. All are read aloud."""
        sentences = self.sentences
        if not self._editing.is_checking and sentences != self._announced:
            self._announced = sentences
            ui.platform.announce(" ".join(sentences))
        while (
            self._marked
            and sentences[1 + bool(self._offer) :]
            and (ui.paragraph_height(" ".join(sentences), rect.width, _SMALLEST_TEXT) > rect.height)
        ):
            sentences = sentences[:-1]
        text = " ".join(sentences)
        rect = rect.cut_top(min(rect.height, ui.paragraph_height(text, rect.width, size) + 2))[0]
        ui.paragraph(text, rect, size, None if self._editing.is_report_fresh else ui.theme.muted)

    def _draw_buttons(self, ui: Ui, rect: Rect, is_strip: bool) -> Rect:
        """The offer, and the way to the next finding. Returns the room that is left."""
        has_pages, offer = len(self._marked) > 1, self._offer
        if not (has_pages or offer):
            return rect
        if is_strip:
            row, rect = rect.cut_right(
                TOUCH_TARGET * has_pages + _STRIP_BUTTON * bool(offer), TIGHT
            )
            row = row.centered(row.width, TOUCH_TARGET + TIGHT)
        else:
            row, rect = rect.cut_bottom(TOUCH_TARGET, TIGHT)
        pager, place = row.cut_right(TOUCH_TARGET * has_pages)
        if offer:
            button(ui, "offer", place, say(offer.label), self._editing.accept_offer)
        if has_pages:
            label, turn = f"{self._page + 1}/{len(self._marked)}", self.turn_page
            icon_button(ui, "finding", pager, label, turn, "forward", Look.QUIET, shows_label=True)
        return rect

    def _draw_heading(self, ui: Ui, rect: Rect, size: float) -> None:
        editing, report = self._editing, self._report
        worst = next((each.mark for each in self._marked), None)
        color = MARK_COLORS[worst] if worst else ui.theme.good if editing.is_proven else ui.accent
        place, words = rect.cut_left(_BADGE, SMALL - 2)
        ui.canvas.circle(*place.center, _BADGE / 2, color)
        name = "edit/alert" if worst else "check" if editing.is_proven else "robot"
        ui.canvas.picture(icon(name, text_on(color)), place.centered(15))
        if editing.is_checking:
            place, words = words.cut_right(_BADGE - 4, TIGHT)
            degrees = 0 if ui.reduced_motion else ui.now_ms * _SPIN_DEGREES_PER_MS // 15 * 15
            ui.canvas.picture(
                icon("edit/busy", ui.theme.muted), place.centered(16), degrees=degrees
            )
        title = say(report.title) if report else _("Checking…")
        ui.heading(title, words, size)
        spare = words.cut_left(ui.text_width(title, size, Face.DISPLAY), SMALL)[1]
        if editing.is_proven and ui.text_width(_("Proven"), FINE) <= spare.width:
            ui.text(_("Proven"), spare, FINE, ui.theme.good, Align.RIGHT)
