"""The help that a player may ask for: the ghosts' forecasts, a safe route and the rewind."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from gridcade.core.work import Job
from gridcade.games.chomp import Chomp, Phase, Tile
from gridcade.games.chomp.coach import (
    Route,
    safe_route,
)
from gridcade.games.chomp.planner import direction_to
from gridcade.scenes.chomp import art, sounds
from gridcade.scenes.chomp.forecast_view import ForecastOverlay
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.scenes.chomp.seats import steered_actors
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import HINT
from gridcade.ui.theme import DARK
from gridcade.ui.translation import _

#: After a rewind the game stands still, for the player to see where everybody is.
_HOLD_MS = 1100
#: A route holds only for a player who keeps moving along it, so it is not trusted for long.
_FOLLOWED_TICKS = 30
_STRAYED_TICKS = 6
_FADING_TILES = 6


class RouteHint:
    """A route for whom the player steers, shown as arrows and planned again as play goes on."""

    def __init__(self) -> None:
        #: What is left of the route. One that the player has strayed from stays until the next.
        self._tiles: tuple[Tile, ...] = ()
        self._is_safe = True
        self._is_for_ghost = False
        self._asked_tick: int | None = None
        self._planning: Job[Route] | None = None

    def follow(self, game: Chomp) -> None:
        self._plan_a_little()
        actor = steered_actors(game)[0]
        here, self._is_for_ghost = actor.tile, actor is not game.player
        is_followed = here in self._tiles
        if is_followed:
            self._tiles = self._tiles[self._tiles.index(here) :]
        lifetime = _FOLLOWED_TICKS if is_followed else _STRAYED_TICKS
        is_due = self._asked_tick is None or game.ticks - self._asked_tick >= lifetime
        if is_due and self._planning is None:
            self._planning, self._asked_tick = Job(safe_route(game.observe())), game.ticks

    def explanation(self) -> str:
        if self._is_for_ghost and self._is_safe:
            return _("The arrows show a way to cut the eater off.")
        if self._is_for_ghost:
            return _("You are blue. Get away from the eater!")
        if self._is_safe:
            return _("The arrows show a safe way to go.")
        return _("No safe way found. This one lasts longest.")

    def draw(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        ghosts = {ghost.tile for ghost in game.ghosts if ghost.is_dangerous}
        in_the_way = set() if self._is_for_ghost else ghosts.intersection(self._tiles)
        draw = partial(self._draw_arrows, ui, placement, game, in_the_way)
        ui.canvas.repeat(self, (placement, self._tiles, self._is_safe, in_the_way), draw)

    def _draw_arrows(self, ui: Ui, placement: Placement, game: Chomp, ghosts: set[Tile]) -> None:
        arrow = art.chevron(DARK.good if self._is_safe else DARK.bad)
        # Arrows stop where the route doubles back, and at a ghost, though it will have moved on.
        taken = set(ghosts)
        for index, (tile, onward) in enumerate(pairwise(self._tiles)):
            if tile in taken:
                break
            taken.add(tile)
            degrees = art.DEGREES[direction_to(game.maze.paths.exits, tile, onward)]
            alpha = (len(self._tiles) - index) / _FADING_TILES
            ui.canvas.picture(arrow, placement.square(*tile, 1), alpha, degrees=degrees)

    def _plan_a_little(self) -> None:
        """Only one slice a frame, because planning goes on all through play."""
        if self._planning and self._planning.step():
            route, self._planning = self._planning.answer, None
            self._tiles, self._is_safe = route.tiles, route.is_safe


class Coach:
    """The Coach, Hint and Rewind buttons, and what they show."""

    def __init__(self, context: SceneContext[Chomp], on_rewind: Callable[[], None]) -> None:
        self._context = context
        self._on_rewind = on_rewind
        self._overlay: ForecastOverlay | None = None
        self._hint: RouteHint | None = None
        self._hold_ms = 0

    @property
    def is_holding(self) -> bool:
        return self._hold_ms > 0

    def toggle_overlay(self) -> None:
        self._overlay = None if self._overlay else ForecastOverlay()
        self._context.note_help()

    def toggle_hint(self) -> None:
        self._hint = None if self._hint else RouteHint()
        self._context.note_help()
        if self._hint:
            self._context.sound(HINT)

    def _show_rewound(self) -> None:
        self._context.sound(sounds.REWIND)
        self._hold_ms = _HOLD_MS
        self._on_rewind()

    def forget(self) -> None:
        """Drop the forecasts and the route, after the actors have jumped to other places."""
        self._overlay = self._overlay and ForecastOverlay()
        self._hint = self._hint and RouteHint()

    def update(self, elapsed_ms: int) -> None:
        game = self._context.game
        self._hold_ms = max(0, self._hold_ms - elapsed_ms)
        if not self._context.settings[HINTS]:
            self._overlay = self._hint = None
        for aid in self._shown_aids():
            aid.follow(game)

    def tools(self) -> list[Tool]:
        game = self._context.game
        overlay = self.toggle_overlay if game.ghosts and not game.is_over else None
        hint = None if game.is_over else self.toggle_hint
        return [
            Tool("coach", _("Coach"), "eye", overlay, Intent.COACH, bool(self._overlay), True),
            Tool("hint", _("Hint"), "hint", hint, Intent.HINT, bool(self._hint), True),
            self.rewind_tool(),
        ]

    def rewind_tool(self) -> Tool:
        commands, can_undo = self._context.round, self._context.game.can_undo
        rewind = partial(commands.undo, self._show_rewound) if commands and can_undo else None
        return Tool("rewind", _("Rewind"), "rewind", rewind, Intent.UNDO, is_coaching=True)

    def explanation(self) -> str:
        return next(filter(None, (aid.explanation() for aid in self._shown_aids())), "")

    def draw_on_floor(self, ui: Ui, placement: Placement) -> None:
        if self._overlay and self._is_in_play:
            self._overlay.draw_paths(ui, placement, self._context.game)
        if self._hint and self._is_in_play:
            self._hint.draw(ui, placement, self._context.game)

    def draw_on_top(self, ui: Ui, placement: Placement) -> None:
        if self._overlay and self._is_in_play:
            self._overlay.draw_tags(ui, placement, self._context.game)

    @property
    def _is_in_play(self) -> bool:
        game = self._context.game
        return not game.is_over and game.phase not in (Phase.DYING, Phase.LEVEL_CLEAR)

    def _shown_aids(self) -> list[RouteHint | ForecastOverlay]:
        return [aid for aid in (self._hint, self._overlay) if aid and self._is_in_play]
