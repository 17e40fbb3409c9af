"""What a scene is given: its game, the player's settings, and whatever the player may do."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.recording import Recording
from gridcade.core.work import Tasks, Work
from gridcade.games.sharing.challenges import Challenge
from gridcade.player.journey import Journey
from gridcade.player.settings import Settings
from gridcade.player.standings import Progress
from gridcade.ui.context import Ui
from gridcade.ui.sound import Sound

GameT = TypeVar("GameT", bound=AnyGame)
T = TypeVar("T")


class RoundCommands(Protocol):
    """What the player can do with a round of their own, besides making moves."""

    @property
    def progress(self) -> Progress:
        """The player's progress in this game. It counts this round once that has ended."""

    def best_recording(self) -> Recording | None:
        """The recording of the top entry in this mode's table of ten, not counting this round."""

    @property
    def challenge(self) -> Challenge | None:
        """The game that this round is played against."""

    @property
    def journey(self) -> Journey | None:
        """The player's journey along the game's road. None with no road, or nothing to earn."""

    def use_booster(self, kind: str, action: Any) -> None:
        """Play `action`, if the journey has a booster of this kind to pay for it."""

    def prepare(self, options: GameOptions) -> None:
        """Get a later round ready, in the time that this one leaves."""

    def open_map(self) -> None:
        """Leave this round for the map of the road."""

    def note_help(self) -> None:
        """The player asked for help, so this round sets no best."""

    def track_pointer(self, x: float, y: float) -> None:
        """Note, for the replay, where the pointer is: in cells from the board's top left."""

    def undo(self, then: Callable[[], None] | None = None) -> None:
        """Undo, even in a finished game. `Scene.reset` follows, and `then`."""

    def finish(self) -> None:
        """End a game that has no end of its own."""

    def start(self, options: GameOptions) -> None:
        """Leave this round for a new one."""

    def retry(self, options: GameOptions) -> None:
        """Leave it for another go at the same board, which `options` describe."""


class SceneContext(Generic[GameT]):
    """A new one suits a viewer, and has no way to act until `play` or `round` is set."""

    def __init__(self, game: GameT, settings: Settings, ui: Ui) -> None:
        #: Replaced by a jump in a replay, so read it afresh rather than keep it.
        self.game = game
        self.settings = settings
        #: Applies an action, now or as soon as it is prepared. Its events go to `Scene.show`.
        #: Actions keep their order, and an illegal one is ignored. None while a bot plays.
        self.play: Callable[[Any], None] | None = None
        #: None unless the game is a round of the player's own.
        self.round: RoundCommands | None = None
        #: Opens the lesson with this id, while the round and its clock wait. None outside a round.
        self.open_lesson: Callable[[str], None] | None = None
        #: True while an action waits for long work, such as the dealing of a no-guess board.
        self.is_preparing = False
        #: Where a replay's pointer is now, in cells from the board's top left.
        self.pointer: tuple[float, float] | None = None
        self.tasks = Tasks(ui.platform.stopwatch_ms)
        self._ui = ui

    @property
    def is_interactive(self) -> bool:
        """Whether the next move is the player's."""
        return self.play is not None

    @property
    def is_viewer(self) -> bool:
        """Whether the player can only ever look on."""
        return self.play is None and self.round is None

    @property
    def is_touch(self) -> bool:
        """Whether the player last used a finger."""
        return self._ui.is_touch

    def sound(self, sound: Sound) -> None:
        self._ui.sounds.append(sound)

    def vibrate(self, length_ms: int) -> None:
        """Buzz, on a device that can. Only the player's own moves are felt."""
        if self.is_interactive:
            self._ui.platform.vibrate(length_ms)

    def note_help(self) -> None:
        """The player asked for help. In a round of their own, it then sets no best."""
        if self.round:
            self.round.note_help()

    def run(self, work: Work[T], on_done: Callable[[T], None]) -> None:
        """Do `work` a slice a frame. It is dropped if an action or an undo changes the board."""
        self.tasks.add(work, on_done)
