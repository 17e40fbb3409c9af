"""What a scene may ask of the app."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.work import Work
from gridcade.ui.preferences import Settings
from gridcade.ui.sound import Sound

GameT = TypeVar("GameT", bound=AnyGame)
T = TypeVar("T")


class Table(ABC, Generic[GameT]):
    """The table that a game is played at. A replay has one too, at which input does nothing."""

    #: Replaced by undo and by a jump in a replay, so read it afresh rather than keep it.
    game: GameT
    settings: Settings
    #: What a scene leaves for the game's later rounds. It lasts until the program ends.
    notes: dict[str, Any]
    #: Where a replay's pointer is now, in cells from the board's top left.
    pointer: tuple[float, float] | None = None

    @property
    def is_replay(self) -> bool:
        """Whether the moves come from elsewhere, so that the player can only look on."""
        return True

    @property
    def is_interactive(self) -> bool:
        """False in a replay and during autoplay: the scene then only shows what happens."""
        return False

    @property
    def is_preparing(self) -> bool:
        """True while an action waits for long work, such as the dealing of a no-guess board."""
        return False

    @property
    def can_undo(self) -> bool:
        return False

    @property
    @abstractmethod
    def is_touch(self) -> bool:
        """Whether the player last used a finger."""

    @abstractmethod
    def sound(self, sound: Sound) -> None: ...

    @abstractmethod
    def run(self, work: Work[T], on_done: Callable[[T], None]) -> None:
        """Do `work` a slice a frame. It is dropped if an action or an undo changes the board."""

    def play(self, action: Any) -> None:
        """Apply an action, now or as soon as it is prepared; its events go to `Scene.show`.

        Actions keep their order. An illegal one is ignored.
        """

    def checkpoint(self) -> None:
        """Keep the game as it is now, for `undo` to return to."""

    def undo(self, checkpoints: int = 1) -> None:
        """Go back, even from a finished game, and call `Scene.reset`. The round is assisted."""

    def finish(self) -> None:
        """End a game that has no end of its own, and show its result."""

    def mark_assisted(self) -> None:
        """The player asked for help, so this round sets no best."""

    def track_pointer(self, x: float, y: float) -> None:
        """Note, for the replay, where the pointer is: in cells from the board's top left."""

    def start(self, options: GameOptions, seed: int | None = None) -> None:
        """Leave this round for a new one."""

    def vibrate(self, length_ms: int) -> None:
        """Buzz, on a device that can."""
