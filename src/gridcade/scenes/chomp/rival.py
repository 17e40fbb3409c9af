"""A challenger in Chomp: a pale runner in the maze, which touches nothing."""

from functools import cache

from gridcade.core.game import AnyGame
from gridcade.games.chomp import Chomp, Direction, Phase, TurnChomp
from gridcade.scenes.chomp import art
from gridcade.scenes.rival import RIVAL_COLOR, RivalLook
from gridcade.scenes.scene import AnyScene
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import pulse
from gridcade.ui.picture import Picture
from gridcade.ui.theme import WHITE

_BITE_MS = 230
_OPACITY = 0.85
_OPEN_MOUTH = 2
#: The runner's upper lip, from a shut mouth to a wide one, on a circle of radius 40.
_LIPS = ((40, 3), (38, 12), (34, 21), (29, 28))


class _Runner(RivalLook[AnyGame]):
    def draw_runner(self, ui: Ui, scene: AnyScene, rival: AnyGame) -> None:
        own = scene.game
        if rival.is_over or own.is_over:
            return
        if isinstance(rival, TurnChomp):
            _draw(ui, scene, rival.state.player, _runner(rival.facing, _OPEN_MOUTH), 1)
        # On another level the challenger is in another maze, and only the bar shows them.
        elif isinstance(rival, Chomp) and rival.level == own.level:
            bite = round(pulse(rival.time_ms, _BITE_MS) * (len(_LIPS) - 1))
            mouth = bite if rival.phase is Phase.PLAY else _OPEN_MOUTH
            fading = rival.phase_progress if rival.phase is Phase.DYING else 0
            for eater in rival.eaters:
                place = eater.position_at(rival.tick_progress)
                _draw(ui, scene, place, _runner(eater.direction, mouth), 1 - fading)


def _draw(
    ui: Ui, scene: AnyScene, place: tuple[float, float], picture: Picture, alpha: float
) -> None:
    (x, y), maze = place, scene.game.maze
    middle, beside = scene.locate(x, y), scene.locate(x + 1, y)
    # In a tunnel it would run on beyond the maze's edge.
    if middle and beside and 0 <= x <= maze.width - 1 and 0 <= y <= maze.height - 1:
        side = ui.canvas.snap(round(beside[0] - middle[0], 3) * art.SPRITE_TILES)
        ui.canvas.picture(picture, Rect.around(*middle, side), _OPACITY * alpha)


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
