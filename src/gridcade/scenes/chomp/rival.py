"""A challenger in Chomp: a pale runner in the maze, which touches nothing."""

from functools import cache

from gridcade.core.game import AnyGame
from gridcade.games.chomp import Chomp, Direction, Phase
from gridcade.scenes.chomp import art
from gridcade.scenes.rival import RIVAL_COLOR, RivalLook
from gridcade.scenes.scene import AnyScene
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import pulse
from gridcade.ui.picture import Picture
from gridcade.ui.theme import WHITE

_BITE_MS = 230
_OPACITY = 0.7
#: The runner's upper lip, from a shut mouth to a wide one, on a circle of radius 40.
_LIPS = ((40, 3), (38, 12), (34, 21), (29, 28))


class _Runner(RivalLook[AnyGame]):
    def draw_runner(self, ui: Ui, scene: AnyScene, rival: AnyGame) -> None:
        """On another level the challenger is in another maze, and only the bar shows them."""
        own = scene.game
        if not (isinstance(rival, Chomp) and isinstance(own, Chomp)):
            return
        if rival.is_over or own.is_over or rival.level != own.level:
            return
        is_running = rival.phase is Phase.PLAY
        mouth = round(pulse(rival.time_ms, _BITE_MS) * (len(_LIPS) - 1)) if is_running else 2
        fading = rival.phase_progress if rival.phase is Phase.DYING else 0
        for eater in rival.eaters:
            x, y = eater.position_at(rival.tick_progress)
            middle, beside = scene.locate(x, y), scene.locate(x + 1, y)
            # In a tunnel it would run on beyond the maze's edge.
            if middle and beside and 0 <= x <= own.maze.width - 1 and 0 <= y <= own.maze.height - 1:
                side = ui.canvas.snap(round(beside[0] - middle[0], 3) * art.SPRITE_TILES)
                picture = _runner(eater.direction, mouth)
                ui.canvas.picture(picture, Rect.around(*middle, side), _OPACITY * (1 - fading))


@cache
def _runner(direction: Direction, mouth: int) -> Picture:
    """Hollow, so that it hides nothing and is taken for neither the player nor a ghost."""
    x, y = _LIPS[mouth]
    return Picture.of_shapes(
        100,
        100,
        f'<g transform="translate(50 50) rotate({art.DEGREES[direction]}) scale(0.92)">'
        f'<path d="M-5 0L{x} {-y}A40 40 0 1 0 {x} {y}Z" fill="{RIVAL_COLOR}" fill-opacity="0.35" '
        f'stroke="{WHITE}" stroke-width="7" stroke-linejoin="round"/></g>',
    )


RIVAL_LOOK = _Runner()
