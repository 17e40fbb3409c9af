"""A game's tools for the editor: its brushes, drawing, settings and templates.

The rest of a draft, which needs no screen, is its `core.draft.Draft`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from gridcade.core.draft import Draft, Mark, Place
from gridcade.core.errors import GridcadeError
from gridcade.core.phrase import Phrase
from gridcade.core.work import MeasuredWork, Work, finish
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.form import FormLayout
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.theme import INK, WHITE

DraftT = TypeVar("DraftT", bound=Draft)

Marks = Mapping[Place, Mark]

MARK_COLORS = {Mark.FAULT: "#ff3b4e", Mark.WARNING: "#ffc21f", Mark.CHANGE: "#d883ff"}
_SIGNS = {
    Mark.FAULT: "M76 14V25M76 33V34",
    Mark.WARNING: "M70 19Q71 13 77 14Q84 17 79 22Q76 24 76 27M76 34V35",
    Mark.CHANGE: "M69 25L74 31L84 18",
}


class Brush(NamedTuple):
    #: What it paints, as the game's draft knows it.
    symbol: str
    label: Phrase
    #: A square, for a dark ground.
    picture: Picture
    #: Said when it is first chosen, if its picture does not say it all.
    hint: Phrase | None = None


class Template(NamedTuple):
    """One of our own levels, mazes or fields, for a new creation to start from."""

    id: str
    label: str
    #: Makes its file's text.
    make: Callable[[], Work[str] | MeasuredWork[str]]


class Details(Protocol[DraftT]):
    """The form that holds a draft's settings. An edit takes the draft, and gives the new one."""

    layout: FormLayout

    def changing(self, edit: Callable[[DraftT], DraftT]) -> Callable[[], None]:
        """For a button that makes this edit."""

    def number(
        self,
        control_id: str,
        label: str,
        value: int,
        allowed: range,
        edit: Callable[[DraftT, int], DraftT],
        place: Rect | None = None,
    ) -> None:
        """A row of its own, unless it is given a `place`. The range's step is the buttons'."""


class Workshop(ABC, Generic[DraftT]):
    """One game's tools. Each editor gets a new one, so it may cache what it has drawn."""

    draft_type: type[DraftT]
    #: What a new creation is called.
    default_name: Phrase
    #: Whether `draw` frames the board itself, up to a quarter of a cell beyond it.
    has_own_frame = False
    #: The numbers that `numbered_template` takes, if there are more of ours than tiles can show.
    template_numbers: range = range(0)

    @abstractmethod
    def brushes(self, draft: DraftT) -> Sequence[Brush]:
        """The most used first, as a phone shows only a few at a time."""

    @abstractmethod
    def draw(self, ui: Ui, camera: Camera, draft: DraftT, marks: Marks) -> None:
        """Draw the cells in view, each with its mark."""

    @abstractmethod
    def picture(self, draft: DraftT) -> Picture:
        """The whole draft, plain and quick, `draft.width` by `draft.height` in shape."""

    @abstractmethod
    def templates(self, seed: int) -> Sequence[Template]:
        """Those that are dealt by chance follow from `seed`."""

    def example(self) -> DraftT:
        """A playable draft, for `gridcade screenshot` and the layout tests."""
        return self.draft_type.from_text(finish(self.templates(0)[0].make()))

    def numbered_template(self, number: int) -> Template:
        raise IndexError(number)

    def draw_details(self, form: Details[DraftT], draft: DraftT) -> None:
        """Add the game's own rows to the form."""

    def thumbnail(self, ui: Ui, text: str, rect: Rect, *, is_secret: bool = False) -> None:
        """Draw a creation small, faults and all. One that cannot be read is left out."""
        if found := _thumbnail(type(self), text, is_secret):
            picture, aspect = found
            ui.canvas.picture(picture, rect.fit(aspect))

    def named(self, text: str, name: str) -> str:
        """A creation's text for a file: with its name in it, where the format has room for one."""
        try:
            return self.draft_type.from_text(text).text(name)
        except GridcadeError:
            return text


AnyWorkshop = Workshop[Any]


@lru_cache(maxsize=64)
def _thumbnail(
    workshop_type: type[AnyWorkshop], text: str, is_secret: bool
) -> tuple[Picture, float] | None:
    workshop = workshop_type()
    try:
        draft = workshop.draft_type.from_text(text)
    except GridcadeError:
        return None
    return workshop.picture(draft.concealed() if is_secret else draft), draft.width / draft.height


def ready(text: Callable[[], str]) -> Callable[[], Work[str]]:
    """For a template that takes no time to make."""

    def make() -> Work[str]:
        yield from ()
        return text()

    return make


@cache
def mark_picture(mark: Mark) -> Picture:
    """A tinted frame, with a sign in its corner so that colour is not the only difference."""
    color, frame = MARK_COLORS[mark], 'x="7" y="7" width="86" height="86" rx="15"'
    return Picture.of_shapes(
        100,
        100,
        f'<rect {frame} fill="{color}" fill-opacity="0.25" stroke="{INK}" stroke-width="14"/>'
        f'<rect {frame} fill="none" stroke="{color}" stroke-width="9"/>'
        f'<circle cx="76" cy="24" r="20" fill="{color}"/>'
        f'<path d="{_SIGNS[mark]}" fill="none" stroke="{WHITE if mark is Mark.FAULT else INK}" '
        'stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>',
    )
