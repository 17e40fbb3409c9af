"""What a scene shows around its board, as data. The app lays it out alike for every game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import Picture


class Token(NamedTuple):
    """A square picture in a stat, such as a life or a goal, with a count or a tick."""

    picture: Picture
    text: str = ""
    is_done: bool = False


@dataclass(slots=True)
class Stat:
    """A labelled figure, or a labelled row of tokens. Up to four fit on a phone."""

    label: str
    value: str = ""
    tokens: tuple[Token, ...] = ()
    #: Draws a bar, 0 to 1, with a star at each of `milestones`.
    progress: float | None = None
    milestones: tuple[float, ...] = ()
    is_urgent: bool = False


@dataclass(slots=True)
class Tool:
    """A button beside the board or on the result card. With no `on_press` it is disabled."""

    id: str
    label: str
    icon: str
    on_press: Callable[[], None] | None
    intent: Intent | None = None
    is_on: bool = False
    #: Hidden when the player has turned hints and coaching off.
    is_coaching: bool = False
    #: It only changes how the board is handled, so it is offered wherever the board can be played.
    is_handling: bool = False
    #: How many uses are left, of one that runs out. Its icon is then a picture in full colour.
    count: int | None = None


@dataclass(frozen=True)
class ResultCard:
    """What the card that ends a round says and offers."""

    title: str
    #: The headline, as label and value: the score, or the time.
    headline: tuple[str, str]
    #: Up to six more.
    figures: tuple[tuple[str, str], ...] = ()
    stars: int | None = None
    note: str = ""
    #: The place on the board, in cells, that the note is about. The card keeps clear of it.
    spot: tuple[float, float] | None = None
    #: Takes the place of honour from Play again, as Next level does.
    next_step: Tool | None = None
    #: Draws what the game shows of itself under the headline, such as a chart.
    panel: Callable[[Ui, Rect], None] | None = None
    #: For a game that somebody has won though its outcome does not say so, as between two people.
    is_victory: bool = False
    #: Up to two more buttons.
    tools: tuple[Tool, ...] = ()
