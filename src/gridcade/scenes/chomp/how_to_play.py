"""The how-to-play cards, illustrated with the game's own art."""

from dataclasses import replace
from functools import cache

from gridcade.core.phrase import Phrase
from gridcade.games.chomp import Direction, Fruit, Maze, Options, Personality
from gridcade.games.chomp.duel.game import BOUNTY_POINTS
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
_TOGETHER_TIPS = (
    Phrase("Each ghost carries a picture of the one it is hunting."),
    Phrase("Red and cyan hunt whoever ate the last big pellet. Pink and orange hunt the other."),
    Phrase("One of you can eat the big pellet while the other waits by the ghosts."),
)
_RUSH_TIPS = (
    Phrase("Eat the next big pellet before the last wears off, and the chain goes on."),
    Phrase("Finish one half before you start on the other."),
    Phrase("A catch halves your pace, and the clock runs on."),
)
_DUEL_TIPS = (
    Phrase("As the ghost, do not follow. Cut the eater off."),
    Phrase("Clear the maze, and each life and second that is left earns points."),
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
    if options.mode == "duel":
        return _DUEL_TIPS
    if options.players > 1:
        return _TOGETHER_TIPS
    return _RUSH_TIPS if options.mode == "rush" else _TIPS


def card(options: Options, ui: Ui) -> HelpCard:
    if options.mode == "turns":
        return HelpCard(_("Turns"), _turn_steps(ui))
    if news := introduction(options):
        return HelpCard(news[1].title, (_steering_step(options, ui), *news[1].steps))
    if options.mode == "classic":
        pellets = _("A big pellet lets you eat the ghosts for 5 seconds, at 10 points each.")
    else:
        pellets = _("A big pellet lets you eat the ghosts, for more points each time.")
    return HelpCard(
        _("How to play"),
        (
            _steering_step(options, ui),
            HelpStep(_ghosts(), _("Each ghost hunts in its own way. One touch costs a life.")),
            HelpStep(_pellet(), pellets),
            HelpStep(_coach(), _("Coach shows the ghosts' plans, and Hint a safe way.")),
        ),
    )


def introduction(options: Options) -> tuple[str, HelpCard] | None:
    """What a mode adds to the plain game, and a name for that."""
    if options.mode == "rush" and options.players > 1:
        return "rush-together", HelpCard(_("Rush"), _rush_together_steps())
    if options.mode == "rush":
        return "rush", HelpCard(_("Rush"), _rush_steps())
    if options.mode == "duel":
        return "duel", HelpCard(_("Duel"), _duel_steps())
    return ("together", HelpCard(_("Together"), _together_steps())) if options.players > 1 else None


def _steering_step(options: Options, ui: Ui) -> HelpStep:
    intents = (Intent.UP, Intent.LEFT, Intent.DOWN, Intent.RIGHT)
    labels = [ui.keymap.label(intent) for intent in intents]
    keys = ("" if all(len(label) == 1 for label in labels) else " ").join(labels)
    if options.players > 1:
        by_touch = _("Player 1 swipes on the left half of the screen, and player 2 on the right.")
        by_keys = _("Player 1 has {keys} and player 2 the arrows. Or use controllers.", keys=keys)
        return HelpStep(_steering_for_two(ui.is_touch), by_touch if ui.is_touch else by_keys)
    if options.mode in ("rush", "duel"):
        by_touch = _("Swipe anywhere to steer, without lifting your finger.")
        by_keys = _("Steer with the arrow keys or {keys}.", keys=keys)
    else:
        by_touch = _("Swipe anywhere to steer, without lifting your finger. Eat every dot.")
        by_keys = _("Steer with the arrow keys or {keys}. Eat every dot.", keys=keys)
    return HelpStep(_steering(ui.is_touch), by_touch if ui.is_touch else by_keys)


def _together_steps() -> tuple[HelpStep, ...]:
    return (
        HelpStep(_sharing(), _("You share one score and your lives. Split up to clear the maze.")),
        HelpStep(
            _hunting(),
            _("Red and cyan hunt whoever ate the last big pellet. Pink and orange hunt the other."),
        ),
    )


def _rush_steps() -> tuple[HelpStep, ...]:
    return (
        HelpStep(
            _half_cleared(),
            _("You have three minutes. Clear one half, and a fruit appears in the other."),
        ),
        HelpStep(_half_redrawn(), _("Eat the fruit, and the empty half gets new walls and dots.")),
        HelpStep(
            _speeding(),
            _("Stay alive: the pace rises, and dots are worth more. A catch costs time and pace."),
        ),
    )


def _rush_together_steps() -> tuple[HelpStep, ...]:
    """With the steering, a card has room for no more."""
    clear, redraw, _pace = _rush_steps()
    _share, hunt = _together_steps()
    return clear, redraw, hunt


def _turn_steps(ui: Ui) -> tuple[HelpStep, ...]:
    by_touch = _("Swipe or tap to take one step. Eat every dot, in as few moves as you can.")
    by_keys = _("An arrow key takes one step. Eat every dot, in as few moves as you can.")
    return (
        HelpStep(_steering(ui.is_touch), by_touch if ui.is_touch else by_keys),
        HelpStep(_ghosts(), _("Then each ghost takes a step. One touch ends the game.")),
        HelpStep(_pellet(), _("A big pellet slows the ghosts for 40 moves, and you can eat them.")),
    )


def _duel_steps() -> tuple[HelpStep, ...]:
    bounty = _(
        "The steered ghost scores {points} a catch. A turn has three lives and two minutes.",
        points=BOUNTY_POINTS,
    )
    return (
        HelpStep(_sides(0), _("One player eats, and the other steers the glowing ghost.")),
        HelpStep(_catch(), bounty),
        HelpStep(_sides(1), _("Then you change sides in the same maze. The higher score wins.")),
    )


def _illustration(*parts: str, maze: Maze = _CORNER) -> Picture:
    floor = f'<rect width="900" height="600" rx="50" fill="{maze_view.floor_color(maze)}"/>'
    return Picture.of_shapes(900, 600, floor + maze_view.maze_shapes(maze) + "".join(parts))


def _at(x: float, y: float, shapes: str, tiles: float = art.SPRITE_TILES) -> str:
    return placed(shapes, 100 * x + 50, 100 * y + 50, tiles)


def _player(x: float, y: float, direction: Direction = Direction.RIGHT, seat: int = 0) -> str:
    return _at(x, y, art.player_shapes(direction, art.MOUTH_FRAMES - 2, seat))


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


# Together


@cache
def _steering_for_two(is_touch: bool) -> Picture:
    hands = (_at(x, 4, _swipe() if is_touch else _arrow_keys(), 0.95) for x in (1.9, 6.1))
    return _illustration(
        _player(2.4, 1, Direction.LEFT),
        _player(5.6, 1, seat=1),
        _at(1, 1, art.tag_shapes(0), 1.2),
        _at(7, 1, art.tag_shapes(1), 1.2),
        *hands,
    )


@cache
def _sharing() -> Picture:
    dots = _dots((1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (7, 1), (7, 2), (7, 3), (7, 4), (6, 1))
    return _illustration(dots, _player(2.6, 1, Direction.LEFT), _player(5.4, 4, seat=1))


@cache
def _hunting() -> Picture:
    return _illustration(
        _ghost(1.2, 1, Personality.INKY, Direction.RIGHT),
        _ghost(3.1, 1, Personality.BLINKY, Direction.RIGHT),
        _at(7.1, 1, art.pellet_shapes(_CORNER.dot_colour), 1.7),
        _player(5.8, 1),
        _ghost(6.8, 4, Personality.CLYDE, Direction.LEFT),
        _ghost(4.9, 4, Personality.PINKY, Direction.LEFT),
        _player(1.6, 4, Direction.LEFT, seat=1),
    )


# Rush

_RIGHT_DOTS = ((6, 1), (7, 1), (7, 2), (7, 3), (5, 4))


@cache
def _half_cleared() -> Picture:
    fruit = placed(art.fruit(Fruit.CHERRIES).shapes, -50, -50)
    return _illustration(_dots(*_RIGHT_DOTS), _at(6.8, 4, fruit), _player(2.5, 4))


@cache
def _half_redrawn() -> Picture:
    rows = (*_CORNER.rows[:2], "## # ## #", "## # ## #", *_CORNER.rows[4:])
    new = _dots((1, 1), (2, 1), (3, 1), (2, 2), (2, 3), (1, 4), (2, 4), (3, 4))
    light = f'<rect x="40" y="40" width="410" height="520" rx="40" fill="{WHITE}" opacity="0.16"/>'
    maze = replace(_CORNER, rows=rows)
    return _illustration(light, new, _dots(*_RIGHT_DOTS), _player(6.8, 4), maze=maze)


@cache
def _speeding() -> Picture:
    streaks = stroke("M130 410H330M60 450H350M160 490H330", art.PLAYER_COLOR, 16, 0.8)
    return _illustration(
        streaks,
        _dots((6, 4), (7, 4), (7, 3), (7, 2)),
        _player(4.3, 4),
        *(_at(x, 1, art.chevron_shapes(WHITE), 0.6 + x / 6) for x in (2.6, 3.7, 5.1)),
        maze=replace(_CORNER, wall_colour="#ff4fa8"),
    )


# Duel


def _steered_ghost(x: float, y: float, seat: int) -> str:
    halo = _at(x, y, art.glow_shapes(art.SEAT_COLORS[seat]), 3)
    return halo + _ghost(x, y, Personality.BLINKY, Direction.LEFT)


@cache
def _sides(eating_seat: int) -> Picture:
    ghost_seat = 1 - eating_seat
    return _illustration(
        _dots((1, 1), (2, 1), (1, 2), (1, 3)),
        _steered_ghost(6, 4, ghost_seat),
        _player(2.4, 4, Direction.LEFT, eating_seat),
        _at(2.4, 2.4, art.tag_shapes(eating_seat), 1.4),
        _at(6, 2.4, art.tag_shapes(ghost_seat), 1.4),
    )


@cache
def _catch() -> Picture:
    dazed = art.player_shapes(Direction.RIGHT, art.RESTING_MOUTH, is_dazed=True)
    return _illustration(
        _ghost(1.2, 4, Personality.PINKY, Direction.RIGHT),
        _at(4, 4, dazed),
        _steered_ghost(5.5, 4, 1),
        _at(5.5, 2.4, art.tag_shapes(1), 1.4),
    )
