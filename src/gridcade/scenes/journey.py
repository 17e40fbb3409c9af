"""The contract of a game whose levels lie along a road, which a map shows."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from gridcade.core.options import GameOptions
from gridcade.core.work import MeasuredWork
from gridcade.player.journey import Journey
from gridcade.player.settings import Settings
from gridcade.ui.context import Ui
from gridcade.ui.events import Key
from gridcade.ui.geometry import Rect
from gridcade.ui.sound import Sound


class MapContext(NamedTuple):
    journey: Journey
    settings: Settings
    ui: Ui
    start: Callable[[GameOptions], None]
    #: Gets a level ready, if it has to be made.
    prepare: Callable[[GameOptions], MeasuredWork[None]]


class JourneyMap(ABC):
    """The map of a road, which fills the window. Its screen adds Back and the other modes."""

    @property
    @abstractmethod
    def options(self) -> GameOptions:
        """The chosen level's options or, if it is locked, those of the player's next level."""

    @property
    @abstractmethod
    def is_celebrating(self) -> bool:
        """Whether a ceremony is showing. Then the only control is its own button, `go-on`."""

    @abstractmethod
    def end_celebration(self) -> None: ...

    @abstractmethod
    def take_key(self, key: Key) -> bool:
        """Travel along the road, if the key is one for that."""

    @abstractmethod
    def update(self, elapsed_ms: int) -> None: ...

    @abstractmethod
    def work(self) -> None:
        """Do a slice of any long work."""

    @abstractmethod
    def music(self) -> Sound: ...

    @abstractmethod
    def draw(self, ui: Ui, purse: Rect, free: Rect) -> None:
        """What the player has earned goes in `purse`, and every other control in `free`."""
