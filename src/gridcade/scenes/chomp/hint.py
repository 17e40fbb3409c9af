"""The hint: a safe route, shown as arrows on the floor and planned again as the game goes on."""

from itertools import pairwise

from gridcade.core.work import Job
from gridcade.games.chomp import Chomp, Tile
from gridcade.games.chomp.coach import Route, safe_route
from gridcade.games.chomp.planner import direction_to
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.placement import Placement
from gridcade.ui.context import Ui
from gridcade.ui.theme import DARK
from gridcade.ui.translation import _

#: A route holds only for a player who keeps moving along it, so it is not trusted for long.
_FOLLOWED_TICKS = 30
_STRAYED_TICKS = 6
_FADING_TILES = 6


class Hint:
    def __init__(self) -> None:
        #: What is left of the route. One that the player has strayed from stays until the next.
        self._tiles: tuple[Tile, ...] = ()
        self._is_safe = True
        self._asked_tick: int | None = None
        self._planning: Job[Route] | None = None

    def follow(self, game: Chomp) -> None:
        self._plan_a_little()
        here = game.player.tile
        is_followed = here in self._tiles
        if is_followed:
            self._tiles = self._tiles[self._tiles.index(here) :]
        lifetime = _FOLLOWED_TICKS if is_followed else _STRAYED_TICKS
        is_due = self._asked_tick is None or game.ticks - self._asked_tick >= lifetime
        if is_due and self._planning is None:
            self._planning, self._asked_tick = Job(safe_route(game.observe())), game.ticks

    def explanation(self) -> str:
        if self._is_safe:
            return _("The arrows show a safe way to go.")
        return _("No safe way found. This one lasts longest.")

    def draw(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        arrow = art.chevron(DARK.good if self._is_safe else DARK.bad)
        # Arrows stop where the route doubles back, and at a ghost, though it will have moved on.
        taken = {ghost.tile for ghost in game.ghosts if ghost.is_dangerous}
        for index, (tile, onward) in enumerate(pairwise(self._tiles)):
            if tile in taken:
                break
            taken.add(tile)
            degrees = art.DEGREES[direction_to(game.maze.paths.exits, tile, onward)]
            alpha = (len(self._tiles) - index) / _FADING_TILES
            ui.canvas.picture(arrow, placement.square(*tile, 1), alpha, degrees=degrees)

    def _plan_a_little(self) -> None:
        """One slice. Planning recurs all through play, so it takes less than `Table.run` would."""
        if self._planning and self._planning.step():
            route, self._planning = self._planning.answer, None
            self._tiles, self._is_safe = route.tiles, route.is_safe
