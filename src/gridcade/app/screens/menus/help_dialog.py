"""An illustrated card: how to play, or what is new in a level."""

from collections.abc import Callable, Iterator
from functools import partial

from gridcade.app.routes import Go, School
from gridcade.app.screen import Dialog
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.player.settings import Settings
from gridcade.scenes import load_info, load_presenter
from gridcade.scenes.presenter import HelpCard, HelpStep
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, BUTTON_HEIGHT, GAP, PAD, RADIUS, SMALL
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button

_COLUMN_WIDTH = 230
_ROW_HEIGHT = 104
_TEXT_HEIGHT = 104
_LONE_PICTURE_HEIGHT = 180
_PICTURE_ASPECT = 1.5


class HelpDialog(Dialog):
    name = "help"

    def __init__(self, go: Go, card: Callable[[], HelpCard], school: School | None = None) -> None:
        super().__init__(go)
        self._school = school
        self._make_card = card
        self.controls.focus = "got-it"

    @property
    def _help(self) -> HelpCard:
        """Made afresh, since its words depend on whether the player last used a finger."""
        return self._make_card()

    @property
    def title(self) -> str:
        return self._help.title

    @property
    def announcement(self) -> str:
        return " ".join((self.title, *(step.text for step in self._help.steps)))

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        count, footer = len(self._help.steps), BUTTON_HEIGHT + GAP
        if self._is_list(ui):
            return 460, count * (_ROW_HEIGHT + SMALL) + footer
        width = max(340, count * (_COLUMN_WIDTH + PAD) - PAD)
        if count == 1:
            words = ui.paragraph_height(self._help.steps[0].text, min(width, room.width))
            return width, _LONE_PICTURE_HEIGHT + SMALL + words + footer
        return width, _COLUMN_WIDTH / _PICTURE_ASPECT + _TEXT_HEIGHT + footer

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        footer, rect = rect.cut_bottom(BUTTON_HEIGHT, GAP)
        steps = self._help.steps
        if self._is_list(ui):
            for step, row in zip(steps, rect.rows(len(steps), SMALL), strict=True):
                frame, words = row.cut_left(row.width * 0.38, GAP)
                _draw_picture(ui, step, frame)
                ui.paragraph(step.text, words, BODY - 1)
        else:
            for step, column in zip(steps, rect.columns(len(steps), PAD), strict=True):
                needed = ui.paragraph_height(step.text, column.width)
                tallest = column.height * 0.56 if len(steps) > 1 else column.height - needed - SMALL
                frame, words = column.cut_top(min(column.width / _PICTURE_ASPECT, tallest), SMALL)
                _draw_picture(ui, step, frame)
                words = words._replace(height=min(words.height, needed))
                ui.paragraph(step.text, words, align=Align.CENTER)
        place = footer.capped(440 if self._school else 260, BUTTON_HEIGHT)
        if self._school:
            first, place = place.columns(2, SMALL)
            button(
                ui, "school", first, _("School"), partial(self.leave_for, self._school), "school"
            )
        button(ui, "got-it", place, _("Got it"), self.back, look=Look.PRIMARY)

    def _is_list(self, ui: Ui) -> bool:
        return ui.safe_area.is_portrait and len(self._help.steps) > 1


def how_to_play(go: Go, ui: Ui, game_id: str, options: GameOptions) -> HelpDialog:
    info, presenter = load_info(game_id), load_presenter(game_id)
    plain = HelpCard(_("How to play"), (HelpStep(info.cover, say(info.tagline)),))
    school = School(game_id) if presenter.school() else None
    return HelpDialog(go, lambda: presenter.how_to_play(options, ui) or plain, school)


def introductions(
    go: Go, ui: Ui, settings: Settings, game: AnyGame, *, may_be_new: bool
) -> Iterator[HelpDialog]:
    """The cards for a new round, each only once: what is new in it and, over that, how to play."""
    presenter = load_presenter(game.id)
    is_newcomer = may_be_new and settings.is_first_time(game.id)
    news = presenter.introduction(game.options) or presenter.unfamiliar(
        game.options, lambda name: settings.has_seen(f"{game.id}.{name}")
    )
    if news and settings.is_first_time(f"{game.id}.{news[0]}"):
        basics = presenter.how_to_play(game.options, ui) if is_newcomer else None
        if not (basics and set(news[1].steps) <= set(basics.steps)):
            yield HelpDialog(go, lambda: news[1])
    if is_newcomer:
        yield how_to_play(go, ui, game.id, game.options)


def _draw_picture(ui: Ui, step: HelpStep, frame: Rect) -> None:
    ui.canvas.box(frame, ui.theme.well, RADIUS)
    ui.canvas.picture(step.picture, frame.inset(4).fit(_PICTURE_ASPECT))
