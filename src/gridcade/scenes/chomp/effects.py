"""The sounds, sparks and floating scores that answer the game's events."""

from collections.abc import Sequence
from typing import Any

from gridcade.core.recording import Outcome
from gridcade.games.chomp import (
    Chomp,
    DotEaten,
    Event,
    ExtraLife,
    FruitAppeared,
    FruitEaten,
    GameOver,
    GhostEaten,
    GhostState,
    LevelStarted,
    MazeCleared,
    PelletEaten,
    Phase,
    PlayerCaught,
    Tile,
)
from gridcade.games.chomp.tables import FLASHING_TICKS
from gridcade.scenes.chomp import sounds
from gridcade.scenes.chomp.art import GHOST_COLORS, PLAYER_COLOR
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.scenes.context import SceneContext
from gridcade.ui.context import Ui
from gridcade.ui.particles import Particles
from gridcade.ui.picture import icon
from gridcade.ui.preferences import ANIMATION_SPEED
from gridcade.ui.sound import Sound
from gridcade.ui.theme import DARK, WHITE
from gridcade.ui.translation import _

_TEXT_TILES = 1.2
_SMALLEST_TEXT = 17
_CAUGHT_BUZZ_MS = 120


class Effects:
    def __init__(self, context: SceneContext[Any]) -> None:
        self._context: SceneContext[Chomp] = context
        self._particles = Particles()
        self._bites = 0
        self._text_tiles = _TEXT_TILES

    def show(self, event: Event) -> None:
        if sound := self._sound_of(event):
            self._context.sound(sound)
        game = self._context.game
        match event:
            case PelletEaten(tile) | FruitAppeared(tile):
                self._sparkle(tile, 8, WHITE)
            case GhostEaten(tile, points, ghost) if ghost < len(game.ghosts):
                self._sparkle(tile, 14, GHOST_COLORS[game.ghosts[ghost].personality], WHITE)
                self.float_text(f"{points:,}", tile, "#8ff0ff")
            case FruitEaten(tile, points):
                self._sparkle(tile, 12, PLAYER_COLOR, WHITE)
                self.float_text(f"{points:,}", tile, "#ffb3e0")
            case ExtraLife():
                # Two rows up, clear of the points that earned it.
                x, y = game.player.tile
                self.float_text(_("Extra life!"), Tile(x, y - 2), DARK.good)
            case MazeCleared():
                self._sparkle(game.player.tile, 36, PLAYER_COLOR, *GHOST_COLORS.values())
            case PlayerCaught():
                self._context.vibrate(_CAUGHT_BUZZ_MS)

    def update(self, elapsed_ms: int) -> None:
        self._particles.update(elapsed_ms * self._context.settings[ANIMATION_SPEED] / 100)

    def draw(self, ui: Ui, placement: Placement) -> None:
        self._text_tiles = max(_TEXT_TILES, _SMALLEST_TEXT / placement.unit)
        self._particles.draw(ui, placement.left, placement.top, placement.unit)

    def _sound_of(self, event: Event) -> Sound | None:
        match event:
            case DotEaten():
                self._bites += 1
                return sounds.bite(self._bites)
            case GhostEaten():
                return sounds.ghost_eaten(event.chain)
            case GameOver():
                return sounds.LOST if self._context.game.outcome is Outcome.LOST else sounds.WON
        return _PLAIN_SOUNDS.get(type(event))

    def _sparkle(self, tile: Tile, count: int, *colors: str) -> None:
        sparks = [icon("spark", color) for color in colors]
        speed = 3 + count / 6
        self._particles.burst(sparks, *tile, count, size=0.8, speed=speed, gravity=0, life_ms=700)

    def float_text(self, text: str, tile: Tile, color: str) -> None:
        """Above `tile`, and far enough from the maze's edges to be read whole."""
        size, last_column = self._text_tiles, self._context.game.maze.width - 1
        margin = min(0.3 * size * len(text), last_column / 2)
        x = max(margin, min(last_column - margin, tile.x))
        self._particles.float_text(text, x, max(1.4 * size, tile.y - 1), size, color)


_PLAIN_SOUNDS: dict[type[Event], Sound] = {
    PelletEaten: sounds.PELLET,
    FruitAppeared: sounds.FRUIT_APPEARED,
    FruitEaten: sounds.FRUIT_EATEN,
    ExtraLife: sounds.EXTRA_LIFE,
    PlayerCaught: sounds.CAUGHT,
    MazeCleared: sounds.CLEARED,
    LevelStarted: sounds.READY,
}


def background_loops(game: Chomp) -> Sequence[Sound]:
    """The one loop to play. In order of priority: fright's end, eyes, fright, the siren."""
    if game.is_over or game.phase not in (Phase.PLAY, Phase.GHOST_EATEN) or not game.ghosts:
        return ()
    is_fright = any(ghost.frightened for ghost in game.ghosts)
    if is_fright and game.fright_ticks_left <= FLASHING_TICKS:
        return (sounds.FRIGHT_ENDING,)
    if any(ghost.state is GhostState.EATEN for ghost in game.ghosts):
        return (sounds.EYES,)
    if is_fright:
        return (sounds.FRIGHT,)
    return (sounds.siren(int(game.eaten_share * sounds.SIREN_STEPS)),)
