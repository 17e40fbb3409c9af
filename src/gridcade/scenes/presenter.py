"""Everything about a game's screens that is not the round itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from gridcade.core.game import OptionsT
from gridcade.core.options import GameOptions
from gridcade.scenes.cover import Progress
from gridcade.scenes.scene import AnyScene
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.preferences import Settings


class LessonStep(NamedTuple):
    #: 3 wide by 2 high, with no background.
    picture: Picture
    text: str


@dataclass(frozen=True)
class Lesson:
    """An illustrated card of one to four steps."""

    title: str
    steps: tuple[LessonStep, ...]


@dataclass(frozen=True)
class Lobby:
    """What is known before a round starts."""

    progress: Progress
    is_phone: bool
    settings: Settings
    start: Callable[[GameOptions], None]


class Setup(ABC, Generic[OptionsT]):
    """The panel in which the player sets up one mode."""

    @abstractmethod
    def draw(self, ui: Ui, rect: Rect) -> None:
        """Draw inside a card, scrolling if need be."""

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


class Presenter(ABC, Generic[OptionsT]):
    """Each game's scene package has one, as `presenter.PRESENTER`."""

    @abstractmethod
    def scene(self, table: Table[Any]) -> AnyScene: ...

    @abstractmethod
    def setup(self, options: OptionsT, lobby: Lobby) -> Setup[OptionsT]:
        """The panel for `options.mode`, filled in from `options`."""

    @abstractmethod
    def suggest(self, mode: str, last: OptionsT | None, lobby: Lobby) -> OptionsT:
        """What one click on Play starts, given what the player last chose in this mode."""

    @abstractmethod
    def how_to_play(self, options: OptionsT, ui: Ui) -> Lesson:
        """The game in one card, for the player's keys or fingers."""

    def introduction(self, options: OptionsT) -> tuple[str, Lesson] | None:
        """A card about something new in this round, and a name by which it is shown only once."""
        return None

    @abstractmethod
    def poses(self) -> Mapping[str, Pose]:
        """By screen name. The first is the game's id, and the rest start with it."""


AnyPresenter = Presenter[Any]
