"""The how-to-play card, illustrated with the game's own art."""

from functools import cache

from gridcade.core.phrase import Phrase
from gridcade.games.chomp import Direction, Maze, Options, Personality
from gridcade.scenes.chomp import art, maze_view
from gridcade.scenes.chomp.art import Fright, stroke
from gridcade.scenes.presenter import HelpCard, HelpStep
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import Picture, placed
from gridcade.ui.theme import DARK, INK, WHITE
from gridcade.ui.translation import _

_TIPS = (
    Phrase("Ghosts slow down in the tunnels, and you do not."),
    Phrase("Red Blinky heads straight for you. Pinky aims ahead of you."),
    Phrase("Orange Clyde loses his nerve whenever he gets close."),
    Phrase("Let the ghosts come near before you eat a big pellet."),
    Phrase("Steer before you reach a corner. You cut it, and the ghosts cannot."),
)
#: Every picture shows this corner of a maze.
_CORNER = Maze(
    (
        "#########",
        "#P      #",
        "# ## ## #",
        "# ## ## #",
        "#       #",
        "#########",
    )
)


def tips(options: Options) -> tuple[Phrase, ...]:
    return _TIPS


def card(options: Options, ui: Ui) -> HelpCard:
    if ui.is_touch:
        steering = _("Swipe anywhere to steer, without lifting your finger. Eat every dot.")
    else:
        intents = (Intent.UP, Intent.LEFT, Intent.DOWN, Intent.RIGHT)
        labels = [ui.keymap.label(intent) for intent in intents]
        keys = ("" if all(len(label) == 1 for label in labels) else " ").join(labels)
        steering = _("Steer with the arrow keys or {keys}. Eat every dot.", keys=keys)
    if options.mode == "classic":
        pellets = _("A big pellet lets you eat the ghosts for 5 seconds, at 10 points each.")
    else:
        pellets = _("A big pellet lets you eat the ghosts, for more points each time.")
    return HelpCard(
        _("How to play"),
        (
            HelpStep(_steering(ui.is_touch), steering),
            HelpStep(_ghosts(), _("Each ghost hunts in its own way. One touch costs a life.")),
            HelpStep(_pellet(), pellets),
            HelpStep(_coach(), _("Coach shows the ghosts' plans, and Hint a safe way.")),
        ),
    )


def _illustration(*parts: str) -> Picture:
    floor = f'<rect width="900" height="600" rx="50" fill="{maze_view.floor_color(_CORNER)}"/>'
    return Picture.of_shapes(900, 600, floor + maze_view.maze_shapes(_CORNER) + "".join(parts))


def _at(x: float, y: float, shapes: str, tiles: float = art.SPRITE_TILES) -> str:
    return placed(shapes, 100 * x + 50, 100 * y + 50, tiles)


def _player(x: float, y: float, direction: Direction = Direction.RIGHT) -> str:
    return _at(x, y, art.player_shapes(direction, art.MOUTH_FRAMES - 2))


def _ghost(x: float, y: float, who: Personality, direction: Direction) -> str:
    return _at(x, y, art.ghost_shapes(who, 0) + art.eyes_shapes(direction))


def _dots(*tiles: tuple[int, int]) -> str:
    return "".join(_at(x, y, art.dot_shapes(_CORNER.dot_colour), 0.6) for x, y in tiles)


def _arrow_keys() -> str:
    cap = f'<rect x="-46" y="-46" width="92" height="92" rx="20" fill="{WHITE}"/>'
    arrow = stroke("M-9 -20L12 0L-9 20", INK, 13)
    spots = {Direction.UP: (0, -1), Direction.LEFT: (-1, 0), Direction.RIGHT: (1, 0)}
    return "".join(
        placed(f'<g transform="rotate({art.DEGREES[way]})">{cap}{arrow}</g>', 100 * x, 100 * y)
        for way, (x, y) in (spots | {Direction.DOWN: (0, 0)}).items()
    )


def _swipe() -> str:
    path = "M-150 -120H40Q90 -120 90 -70V10"
    fingertip = stroke("M90 10h1", WHITE, 130, 0.3) + stroke("M90 10h1", WHITE, 76)
    return stroke(path, INK, 56, 0.7) + stroke(path, WHITE, 28, 0.8) + fingertip


@cache
def _steering(is_touch: bool) -> Picture:
    dots = _dots((3, 1), (4, 1), (5, 1), (6, 1), (7, 1), (7, 2), (7, 3), (7, 4), (1, 3), (1, 4))
    return _illustration(
        dots, _player(1.6, 1), _at(4, 4, _swipe() if is_touch else _arrow_keys(), 1.15)
    )


@cache
def _ghosts() -> Picture:
    return _illustration(
        _ghost(1.2, 1, Personality.BLINKY, Direction.RIGHT),
        _ghost(6.8, 1, Personality.PINKY, Direction.LEFT),
        _ghost(1.2, 4, Personality.INKY, Direction.UP),
        _ghost(6.8, 4, Personality.CLYDE, Direction.LEFT),
        _player(4, 2.5, Direction.DOWN),
    )


@cache
def _pellet() -> Picture:
    return _illustration(
        _at(1, 4, art.pellet_shapes(_CORNER.dot_colour), 1.7),
        _dots((3, 4), (4, 4), (5, 4)),
        _player(1.5, 1),
        _at(4, 1, art.ghost_shapes(Personality.BLINKY, 0, Fright.BLUE)),
        _at(6.5, 1, art.ghost_shapes(Personality.PINKY, 2, Fright.BLUE)),
        _at(7, 4, art.eyes_shapes(Direction.LEFT)),
    )


@cache
def _coach() -> Picture:
    who = Personality.PINKY
    return _illustration(
        stroke("M750 150H150", art.GHOST_COLORS[who], 16),
        _at(1, 1, art.target_shapes(who)),
        _ghost(6.8, 1, who, Direction.LEFT),
        *(_at(x, 4, art.chevron_shapes(DARK.good), 1) for x in (3, 4, 5, 6, 7)),
        _player(1.3, 4),
    )
