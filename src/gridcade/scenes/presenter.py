"""Everything about a game's screens that is not the round itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from gridcade.core.formats import Layout
from gridcade.core.game import OptionsT
from gridcade.core.judge import Moment
from gridcade.core.options import GameOptions
from gridcade.player.settings import Settings
from gridcade.player.standings import Progress
from gridcade.scenes.context import SceneContext
from gridcade.scenes.scene import AnyScene
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture

if TYPE_CHECKING:
    from gridcade.scenes.journey import JourneyMap, MapContext
    from gridcade.scenes.school import School
    from gridcade.scenes.workshop import AnyWorkshop


class HelpStep(NamedTuple):
    #: 3 wide by 2 high, with no background.
    picture: Picture
    text: str


@dataclass(frozen=True)
class HelpCard:
    """An illustrated card of one to four steps."""

    title: str
    steps: tuple[HelpStep, ...]


class SetupContext(NamedTuple):
    """What is known of the player before a round starts."""

    progress: Progress
    is_phone: bool
    settings: Settings


class Setup(ABC, Generic[OptionsT]):
    """The panel in which the player sets up one mode."""

    #: Presses Start. The screen that shows the panel sets it.
    start: Callable[[], None]

    @abstractmethod
    def draw(self, ui: Ui, rect: Rect) -> None:
        """Draw inside a card, scrolling if need be."""

    def carry_over(self, earlier: "Setup[OptionsT]") -> None:
        """Take what the player has typed into the panel of another mode, which this replaces."""

    @abstractmethod
    def options(self) -> OptionsT:
        """What Start would play. An `OptionError` is shown in place, and disables Start."""


@dataclass(frozen=True)
class Pose:
    """A moment of play, for `gridcade screenshot` and the layout tests."""

    options: GameOptions
    seed: int
    #: Turns played beforehand, or fewer if the game ends, by this bot (else the default one).
    bot_turns: int = 0
    bot: str | None = None
    #: Then called with the scene, to ask for a hint, say.
    stage: Callable[[Any], None] | None = None
    #: Then this much time passes.
    wait_ms: int = 100


class Presenter(Generic[OptionsT]):
    """Each game's scene package has one, as `presenter.PRESENTER`. Only the scene is required."""

    def __init__(self, scene_type: Callable[[SceneContext[Any]], AnyScene]) -> None:
        self.scene_type = scene_type

    def setup(self, options: OptionsT, context: SetupContext) -> Setup[OptionsT] | None:
        """The panel for `options.mode`, filled in from `options`, if there is anything to set."""
        return None

    def map(self, context: "MapContext") -> "JourneyMap":
        """The map of the game's road of levels. Needed only if its `GameInfo` has a `road`."""
        raise NotImplementedError

    def suggest(self, mode: str, last: OptionsT | None, context: SetupContext) -> OptionsT | None:
        """What Play starts, given what the player last chose in this mode. None is its default."""
        return last

    def how_to_play(self, options: OptionsT, ui: Ui) -> HelpCard | None:
        """The game in one card, for the player's keys or fingers. Else its tagline serves."""
        return None

    def introduction(self, options: OptionsT) -> tuple[str, HelpCard] | None:
        """A card about something new in this round, and a name by which it is shown only once."""
        return None

    def unfamiliar(
        self, options: OptionsT, has_seen: Callable[[str], bool]
    ) -> tuple[str, HelpCard] | None:
        """Like `introduction`, for things in this round whose own card the player has missed."""
        return None

    def school(self) -> "School | None":
        """The game's lessons and drills, if it has any."""
        return None

    def workshop(self) -> "AnyWorkshop | None":
        """A new set of the game's tools for the editor, if it has any."""
        return None

    def lesson_for(self, moment: Moment) -> str | None:
        """The id of the lesson that teaches what this moment of a review was about."""
        return None

    def why_a_try_goes_on(self) -> str:
        """For a player who tries a moment again, and has made a move that gets no verdict."""
        return ""

    def analysis(self, position: Layout, settings: Settings, ui: Ui) -> AnyScene:
        """A viewer's scene for a position from a file. Needed only if a format reads positions."""
        raise position.refusal()

    def poses(self) -> Mapping[str, Pose]:
        """By screen name. The first is the game's id, and the rest start with it."""
        return {}


AnyPresenter = Presenter[Any]
