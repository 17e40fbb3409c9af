"""The contract that every game's scene keeps."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic

from gridcade.core.judge import Moment
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.scenes.context import GameT, SceneContext
from gridcade.scenes.hud import ResultCard, Stat, Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import Picture
from gridcade.ui.sound import Sound
from gridcade.ui.translation import _
from gridcade.ui.tunes import has_tune, tune


class Scene(ABC, Generic[GameT]):
    """Shows one game and turns gestures into its actions. It never changes the game itself.

    A scene may be made for a game in any state: new, resumed or over. A small game needs only
    `draw` and `handle`.
    """

    #: Whether the player could gain by studying a paused board.
    hides_board_when_paused = False
    #: Whether a resumed game starts after "3, 2, 1".
    counts_down = False
    #: Whether a finger that comes down on a button may still be starting a swipe.
    is_swiped_anywhere = False

    def __init__(self, context: SceneContext[GameT]) -> None:
        self.context = context

    @property
    def game(self) -> GameT:
        return self.context.game

    # What happens

    def show(self, events: Sequence[Any]) -> None:
        """Animate and sound what the game has just done, after an action or as time passed."""

    def reset(self) -> None:
        """The game has jumped, by undo or in a replay: drop all animation and show it as it is."""

    def update(self, elapsed_ms: int) -> None:
        """Move animations on. Not called while paused."""

    @abstractmethod
    def handle(self, event: Input) -> None:
        """Take input that no button used. It comes in replays too, for panning and zooming."""

    def let_go(self) -> None:
        """The game is being paused, and the release of anything held will not be reported."""

    @property
    def is_busy(self) -> bool:
        """Whether autoplay and the result card should wait for an animation."""
        return False

    @property
    def is_waiting(self) -> bool:
        """Whether the game's clock should wait, as for two players to join. That is no help."""
        return False

    @property
    def speed_percent(self) -> int:
        """How fast the game's clock runs. Under 100 the round is assisted."""
        return 100

    # What is seen and heard

    def board_aspect(self, space: Rect) -> float:
        """Width over height of the rectangle that `draw` would like, within `space`."""
        return 1

    @abstractmethod
    def draw(self, ui: Ui, rect: Rect) -> None:
        """Draw the board, and call `ui.wake_in` if it will change without input."""

    @property
    def pad_side(self) -> str | None:
        """Which thumb, "left" or "right", should have a square for `draw_pad`, if either."""
        return None

    def draw_pad(self, ui: Ui, rect: Rect) -> None:
        """Draw the on-screen controls."""

    def stats(self) -> Sequence[Stat]:
        return [Stat(_("Score"), f"{self.game.score:,}")]

    def tools(self) -> Sequence[Tool]:
        """Up to four buttons. The app adds Autoplay."""
        return [self.undo_tool(_("Undo"))]

    def replay_tools(self) -> Sequence[Tool]:
        """Switches for what a replay can show besides the game."""
        return ()

    def counters(self) -> Sequence[tuple[str, str]]:
        """Up to five labels and values that a replay keeps up to date."""
        return ()

    def result_card(self) -> ResultCard:
        """The result of the finished game. Asked on every frame that shows it."""
        title = _("You win!") if self.game.won else _("Game over")
        return ResultCard(title, (_("Score"), f"{self.game.score:,}"))

    def undo_tool(self, label: str) -> Tool:
        commands = self.context.round
        undo = commands.undo if commands and self.game.can_undo else None
        return Tool("undo", label, "undo", undo, Intent.UNDO)

    def next_options(self) -> GameOptions:
        """What Restart and Play again start."""
        options: GameOptions = self.game.options
        return options

    def caption(self) -> str:
        """One sentence from the coach, or a notice. Also read to screen readers."""
        return ""

    def tips(self) -> Sequence[Phrase]:
        """Advice that holds for this mode. The coach offers one while there is no caption."""
        return ()

    def draw_over_stats(self, ui: Ui, place_of: Callable[[Picture], Rect | None]) -> None:
        """Draw what flies from the board to the stats. `place_of` finds a token's picture."""

    def loops(self) -> Sequence[Sound]:
        """Sounds that should be repeating now."""
        return ()

    def music(self) -> Sound | None:
        """What plays at the music's volume: by default the game's own tune, if it has one."""
        return tune(self.game.id) if has_tune(self.game.id) else None

    def scenery(self, ui: Ui) -> Picture | None:
        """A picture as large as the window, in place of the usual backdrop."""
        return None

    def comfortable_size(self) -> tuple[float, float] | None:
        """The board size that a desktop window should grow to hold."""
        return None

    def look_at(self, moment: Moment) -> None:
        """The game now stands at this moment of its review: bring the place into view."""

    def draw_moment(self, ui: Ui, moment: Moment) -> None:
        """After `draw`, show what was played and what was better."""

    def locate(self, x: float, y: float) -> tuple[float, float] | None:
        """Where a point given in cells was last drawn, for a replay's pointer."""
        return None


AnyScene = Scene[Any]
