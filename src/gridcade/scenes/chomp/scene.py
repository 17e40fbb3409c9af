"""A round of Chomp on the screen."""

from collections.abc import Sequence

from gridcade.games.chomp import Chomp, Direction, Event, Hold, Release
from gridcade.scenes.hud import Stat, Tool, Verdict
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS
from gridcade.ui.theme import BRAND, GOLD, INK
from gridcade.ui.translation import _


class ChompScene(Scene[Chomp]):
    counts_down = True

    def show(self, events: Sequence[Event]) -> None:
        """Everything is drawn from the game as it stands."""

    def reset(self) -> None:
        """Everything is drawn from the game as it stands."""

    def update(self, elapsed_ms: int) -> None:
        """Everything is drawn from the game as it stands."""

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.intent in STEPS and not event.is_repeat:
            direction = Direction[event.intent.name]
            self.table.play(Hold(direction) if event.is_down else Release(direction))

    @property
    def is_real_time(self) -> bool:
        return True

    def board_aspect(self, space: Rect) -> float:
        return self.game.maze.width / self.game.maze.height

    def draw(self, ui: Ui, rect: Rect) -> None:
        game, unit = self.game, rect.width / self.game.maze.width

        def spot(x: float, y: float, size: float, color: str) -> None:
            ui.canvas.circle(rect.x + (x + 0.5) * unit, rect.y + (y + 0.5) * unit, size, color)

        ui.canvas.box(rect, INK)
        for tile in game.maze.walls:
            spot(*tile, unit / 2, game.maze.wall_colour)
        for tile in game.dots | game.pellets:
            spot(*tile, unit / 6, game.maze.dot_colour)
        for ghost in game.ghosts:
            spot(*ghost.position, unit * 0.7, BRAND)
        spot(*game.player.position, unit * 0.7, GOLD)

    def stats(self) -> Sequence[Stat]:
        return (Stat(_("Score"), f"{self.game.score:,}"),)

    def tools(self) -> Sequence[Tool]:
        return ()

    def verdict(self) -> Verdict:
        return Verdict(_("Game over"), (_("Score"), f"{self.game.score:,}"))
