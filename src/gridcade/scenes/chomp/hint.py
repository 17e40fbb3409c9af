"""The hint: a safe route, shown as arrows on the floor and planned again as the game goes on."""

from gridcade.games.chomp import Chomp, Tile
from gridcade.games.chomp.coach import Route, safe_route
from gridcade.games.chomp.planner import direction_to
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.board import Grid
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.theme import DARK
from gridcade.ui.translation import _

#: A route holds only for a player who keeps moving along it, so it is not trusted for long.
_REPLAN_TICKS = 30
_SOONEST_REPLAN_TICKS = 6
_FADING_TILES = 6


class Hint:
    def __init__(self, table: Table[Chomp]) -> None:
        self._table = table
        self._route: Route | None = None
        self._asked_tick: int | None = None
        self._is_planning = False

    def follow(self, game: Chomp) -> None:
        lifetime = _REPLAN_TICKS if self._tiles_ahead(game) else _SOONEST_REPLAN_TICKS
        is_due = self._asked_tick is None or game.ticks - self._asked_tick >= lifetime
        if is_due and not self._is_planning:
            self._is_planning, self._asked_tick = True, game.ticks
            self._table.run(safe_route(game.observe()), self._take)

    def explanation(self) -> str:
        if self._route and not self._route.is_safe:
            return _("No way is safe. This one lasts longest.")
        return _("The arrows show a safe way to go.")

    def draw(self, ui: Ui, grid: Grid, game: Chomp) -> None:
        tiles, exits = self._tiles_ahead(game), game.maze.paths.exits
        arrow = art.chevron(DARK.good if self._route and self._route.is_safe else DARK.bad)
        drawn = set()
        for index in range(1, len(tiles) - 1):
            tile = tiles[index]
            if tile in drawn:  # The route doubles back: show the way there first.
                break
            drawn.add(tile)
            degrees = art.DEGREES[direction_to(exits, tile, tiles[index + 1])]
            alpha = (len(tiles) - index) / _FADING_TILES
            ui.canvas.picture(arrow, grid.square(*tile, 1), alpha, degrees=degrees)

    def _take(self, route: Route) -> None:
        self._route, self._is_planning = route, False

    def _tiles_ahead(self, game: Chomp) -> tuple[Tile, ...]:
        """From the player's tile on; none once the player has left the route."""
        tiles, here = self._route.tiles if self._route else (), game.player.tile
        return tiles[tiles.index(here) :] if here in tiles else ()
