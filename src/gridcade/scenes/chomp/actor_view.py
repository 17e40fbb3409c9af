"""Draws all that moves in the maze: the eaters, the ghosts, the pellets and the fruit."""

import math
from collections.abc import Callable
from itertools import filterfalse

from gridcade.games.chomp import Chomp, Direction, GhostState, Phase, Tile
from gridcade.games.chomp.actors import PlayerActor
from gridcade.games.chomp.duel.steered_ghost import SteeredGhost
from gridcade.games.chomp.tables import FLASHING_TICKS
from gridcade.scenes.chomp import art, maze_view
from gridcade.scenes.chomp.art import SPRITE_TILES, Fright
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.scenes.chomp.seats import steered_actors
from gridcade.ui.context import Ui
from gridcade.ui.motion import clamp, ease_in, ease_out, pulse
from gridcade.ui.picture import icon
from gridcade.ui.theme import WHITE

_BITE_MS = 230
_HEM_FRAME_MS = 90
_PELLET_PULSE_MS = 900
_FRUIT_BOB_MS = 1300
_GLOW_MS = 620
_SHORTEST_FLASH_MS = 170
_PELLET_TILES = 1.5
_FRUIT_TILES = 1.7
_SPARKS = 10
_TAG_TILES = 1.15
_QUARRY_TILES = 0.95
#: In layout units, so that the number can be read on a phone.
_SMALLEST_TAG = 17
# Shares of the death sequence: all stand still, then the player spins away, then sparks fly.
_SPIN_START = 0.22
_SPIN_END = 0.62


class ActorView:
    def __init__(self) -> None:
        #: Whether food on a tile is not to be shown yet.
        self.is_hidden: Callable[[Tile], bool] = lambda _tile: False
        #: Runs no faster than the game, so a pause stills the picture, and no faster than real
        #: time, so a quick replay does not flicker.
        self.clock_ms = 0
        self._last_now_ms = self._last_game_ms = 0
        self._is_flashing = False
        self._flash_changed_ms = -_SHORTEST_FLASH_MS

    def draw(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        self._keep_time(ui.now_ms, game)
        self._draw_food(ui, placement, game)
        if game.phase is not Phase.DYING and not game.is_over:
            _draw_tags(ui, placement, game)  # First, so that none hides a ghost.
        self._draw_characters(ui, placement, game)

    def _draw_food(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        pellet = art.pellet(maze_view.bright(game.maze.dot_colour))
        swell = 1 - round(15 * self._pulse(ui, _PELLET_PULSE_MS)) / 64
        for x, y in filterfalse(self.is_hidden, game.pellets):
            ui.canvas.picture(pellet, placement.square(x, y, _PELLET_TILES), scale=swell)
        for (x, y), fruit in game.fruits.items():
            lift = 0.14 * self._pulse(ui, _FRUIT_BOB_MS)
            ui.canvas.picture(art.fruit(fruit), placement.square(x, y - lift, _FRUIT_TILES))

    def _draw_characters(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        phase, progress = game.phase, game.phase_progress
        if phase is Phase.DYING:
            caught = _caught_eater(game)
            with ui.canvas.faded((_SPIN_START - progress) * 14):
                self._draw_eaters(ui, placement, game, but=caught)
                self._draw_ghosts(ui, placement, game)
            _draw_death(ui, placement, caught, progress)
        elif phase is Phase.LEVEL_CLEAR:
            if not game.is_over:
                ui.canvas.picture(
                    maze_view.lit_walls(game.maze), placement.rect, self._pulse(ui, _GLOW_MS)
                )
            with ui.canvas.faded(1 - 8 * progress):
                self._draw_ghosts(ui, placement, game)
            self._draw_eaters(ui, placement, game)
        else:
            self._draw_eaters(ui, placement, game)
            self._draw_ghosts(ui, placement, game)
            if phase is Phase.READY:
                _draw_finders(ui, placement, game)

    def _keep_time(self, now_ms: int, game: Chomp) -> None:
        self.clock_ms += min(now_ms - self._last_now_ms, abs(game.time_ms - self._last_game_ms))
        self._last_now_ms, self._last_game_ms = now_ms, game.time_ms
        may_change = self.clock_ms - self._flash_changed_ms >= _SHORTEST_FLASH_MS
        if may_change and self._is_flashing != game.is_flash_lit:
            self._is_flashing, self._flash_changed_ms = game.is_flash_lit, self.clock_ms

    def _pulse(self, ui: Ui, period_ms: int) -> float:
        return 0 if ui.reduced_motion else pulse(self.clock_ms, period_ms)

    def _draw_eaters(
        self, ui: Ui, placement: Placement, game: Chomp, but: PlayerActor | None = None
    ) -> None:
        exits = game.maze.paths.exits
        for eater in (each for each in game.eaters if each is not but):
            mouth = art.RESTING_MOUTH
            is_blocked = not eater.along and eater.direction not in exits[eater.tile]
            if game.phase is Phase.PLAY and not is_blocked:
                mouth = round(pulse(self.clock_ms, _BITE_MS) * (art.MOUTH_FRAMES - 1))
            place = placement.square(*eater.position_at(game.tick_progress), SPRITE_TILES)
            ui.canvas.picture(art.player(eater.direction, mouth, eater.seat), place)

    def _draw_ghosts(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        canvas, progress = ui.canvas, game.tick_progress
        hem = 0 if ui.reduced_motion else self.clock_ms // _HEM_FRAME_MS % art.HEM_FRAMES
        # With reduced motion they turn white once, and stay so until the fright ends.
        is_ending = 0 < game.fright_ticks_left <= FLASHING_TICKS
        is_white = is_ending if ui.reduced_motion else self._is_flashing
        fright = Fright.FLASH if is_white else Fright.BLUE
        for ghost in game.ghosts:
            place = placement.square(*ghost.position_at(progress), SPRITE_TILES)
            if ghost.frightened:
                canvas.picture(art.ghost(ghost.personality, hem, fright), place)
            elif ghost.state is not GhostState.EATEN:
                canvas.picture(art.ghost(ghost.personality, hem), place)
            if not ghost.frightened and ghost is not game.ghost_being_eaten:
                canvas.picture(art.eyes(ghost.direction), place)
            if len(game.eaters) > 1 and ghost.is_dangerous:
                x, y = ghost.position_at(progress)
                quarry = art.portrait(game.hunted_seat(ghost))
                canvas.picture(quarry, placement.square(x + 0.55, y + 0.55, _QUARRY_TILES))


def draw_waiting_turns(ui: Ui, placement: Placement, game: Chomp) -> None:
    """An arrow beside whom each player steers, to show that an early turn is remembered."""
    actors = steered_actors(game)
    for seat, actor in actors.items():
        wanted = None if seat in game.bot_seats else game.wanted_by(seat)
        if not wanted or wanted is actor.direction:
            continue
        is_open = wanted in game.maze.paths.exits.get(actor.tile, ())
        must_wait = not is_open or (isinstance(actor, SteeredGhost) and actor.wait_ticks > 0)
        if game.phase is Phase.READY or (game.phase is Phase.PLAY and must_wait):
            x, y = actor.position_at(game.tick_progress)
            is_tag_in_way = wanted is Direction.UP and len(actors) > 1
            reach = 1.2 + _tag_tiles(placement) * is_tag_in_way
            place = placement.square(x + reach * wanted.dx, y + reach * wanted.dy, 0.8)
            ui.canvas.picture(art.chevron(WHITE), place, degrees=art.DEGREES[wanted])


def _tag_tiles(placement: Placement) -> float:
    return max(_TAG_TILES, _SMALLEST_TAG / placement.unit)


def _draw_tags(ui: Ui, placement: Placement, game: Chomp) -> None:
    """Where there are two seats, each one's number is pinned on whom it steers."""
    actors, tiles = steered_actors(game), _tag_tiles(placement)
    for seat, actor in actors.items() if len(actors) > 1 else ():
        x, y = actor.position_at(game.tick_progress)
        # In the top corridor there is no room above, so the pin sinks onto the head.
        top = max(y - 0.7 - tiles / 2, tiles / 2 - 0.75)
        pin = art.tag(seat, is_bot=seat in game.bot_seats)
        ui.canvas.picture(pin, placement.square(x, top, tiles))


def _draw_finders(ui: Ui, placement: Placement, game: Chomp) -> None:
    """A ring that closes in on each player, who may be anywhere in a strange maze."""
    closing = 0.7 if ui.reduced_motion else game.phase_progress * 2 % 1
    for seat, actor in steered_actors(game).items():
        if seat not in game.bot_seats:
            ring, place = art.ring(art.SEAT_COLORS[seat]), placement.square(*actor.position, 4)
            ui.canvas.picture(ring, place, 2 * closing, 1 - 0.45 * ease_out(closing))


def _caught_eater(game: Chomp) -> PlayerActor:
    """Everybody stands still after a catch, so it is the one that a ghost is touching."""
    hunters = [ghost.tile for ghost in game.ghosts if ghost.is_dangerous]
    return min(
        game.eaters, key=lambda eater: min(map(eater.tile.squared_distance, hunters), default=0)
    )


def _draw_death(ui: Ui, placement: Placement, eater: PlayerActor, progress: float) -> None:
    x, y = eater.position
    spun = clamp((progress - _SPIN_START) / (_SPIN_END - _SPIN_START))
    dazed = art.player(eater.direction, art.RESTING_MOUTH, eater.seat, is_dazed=True)
    place = placement.square(x, y, SPRITE_TILES)
    if ui.reduced_motion:
        ui.canvas.picture(dazed, place, 1 - spun)
    elif spun < 1:
        ui.canvas.picture(dazed, place, scale=1 - spun**3, degrees=900 * ease_in(spun))
    else:
        flown = clamp((progress - _SPIN_END) * 4)
        reach, spark = 1.9 * ease_out(flown), icon("spark", art.SEAT_COLORS[eater.seat])
        for index in range(_SPARKS):
            angle = math.tau * index / _SPARKS
            place = placement.square(x + reach * math.cos(angle), y + reach * math.sin(angle), 0.9)
            ui.canvas.picture(spark, place, scale=1 - ease_in(flown))
