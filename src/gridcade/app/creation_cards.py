"""How a creation is shown on the shelf: its picture, whether it is proven, and the best on it."""

from enum import Enum
from functools import lru_cache

from gridcade.core.errors import GridcadeError
from gridcade.core.phrase import Phrase
from gridcade.games.creations import options_for
from gridcade.player.shelf import Creation
from gridcade.scenes import load_info, load_presenter
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.theme import FINE, GOLD, SMALL, TIGHT
from gridcade.ui.translation import _, say

_ICON = 15


class Status(Enum):
    """Its name and its icon."""

    UNFINISHED = Phrase("Unfinished"), "pen"
    CHECKING = Phrase("Checking…"), "clock"
    UNPROVEN = Phrase("Not proven"), "help"
    PROVEN = Phrase("Proven"), "check"

    @classmethod
    def of(cls, creation: Creation) -> "Status":
        if creation.proof:
            return cls.PROVEN
        if _fault_in(creation.game, creation.text):
            return cls.UNFINISHED
        return cls.CHECKING if creation.is_unchecked else cls.UNPROVEN

    @property
    def label(self) -> str:
        return say(self.value[0])


def title_of(creation: Creation) -> str:
    return creation.name or _("Untitled")


def explanation(creation: Creation) -> str:
    """Its status in a sentence."""
    if proof := creation.proof:
        return _("A bot has won it.") if proof.bot else _("A recorded game has won it.")
    if fault := _fault_in(creation.game, creation.text):
        return say(fault)
    if creation.is_unchecked:
        return _("This device is checking whether it can be won.")
    return _("No bot or player has won it yet.")


def draw_status(ui: Ui, creation: Creation, rect: Rect) -> None:
    """With the best, if there is one, at the right."""
    status = Status.of(creation)
    name, picture = status.value
    color = ui.theme.good if status is Status.PROVEN else ui.theme.muted
    if creation.best is not None:
        best = load_info(creation.game).mark_text(creation.best)
        place, rect = rect.cut_right(ui.text_width(best, FINE - 1) + _ICON + TIGHT, TIGHT)
        _draw_labelled(ui, place, "trophy", best, ui.theme.legible(GOLD))
    _draw_labelled(ui, rect, picture, say(name), color)


def draw_picture(ui: Ui, creation: Creation, rect: Rect) -> None:
    def paint() -> None:
        ui.canvas.box(rect, ui.theme.well, SMALL + 2)
        if workshop := load_presenter(creation.game).workshop():
            workshop.thumbnail(ui, creation.text, rect.inset(TIGHT + 1), is_secret=is_secret)

    is_secret = creation.is_received
    stamp = creation.text, is_secret
    ui.canvas.layer(f"creation {creation.id} {rect.width:.0f}", rect, stamp, paint)


def _draw_labelled(ui: Ui, rect: Rect, icon_name: str, text: str, color: str) -> None:
    spot, words = rect.cut_left(_ICON, TIGHT - 1)
    ui.canvas.picture(icon(icon_name, color), spot.centered(_ICON))
    if ui.text_width(text, FINE - 3) <= words.width:
        ui.text(text, words, FINE - 1, color)


@lru_cache(maxsize=256)
def _fault_in(game_id: str, text: str) -> Phrase | None:
    try:
        options_for(game_id, text)
    except GridcadeError as error:
        return error.phrase
    return None
