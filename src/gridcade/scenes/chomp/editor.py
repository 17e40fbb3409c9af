"""Chomp's tools for the editor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from gridcade.core.draft import Mark
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.games.chomp import Maze
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE, designed_maze
from gridcade.games.chomp.draft import FRUIT, HOUSE, NO_UP, MazeDraft
from gridcade.games.chomp.generator import generate_maze
from gridcade.games.chomp.maze import (
    ANY_GHOST,
    DOOR,
    DOT,
    GHOST_NAMES,
    GHOSTS,
    NAMED_GHOSTS,
    PELLET,
    PLAYER,
    TUNNEL,
    WALL,
)
from gridcade.games.chomp.maze_text import format_maze
from gridcade.scenes.chomp import art, editor_art
from gridcade.scenes.chomp.editor_art import Colours
from gridcade.scenes.chomp.info import MAZE_TITLES
from gridcade.scenes.chomp.maze_view import bright
from gridcade.scenes.tile_layers import TileLayers
from gridcade.scenes.workshop import (
    MARK_COLORS,
    Brush,
    Details,
    Marks,
    Template,
    Workshop,
    mark_picture,
    ready,
)
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.picture import Picture, icon
from gridcade.ui.theme import INK, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import hotspot

_LABELS = {
    WALL: Phrase("Wall"),
    DOT: Phrase("Dot"),
    PELLET: Phrase("Pellet"),
    HOUSE: Phrase("House"),
    TUNNEL: Phrase("Tunnel"),
    PLAYER: Phrase("Player"),
    **dict(zip(NAMED_GHOSTS, GHOST_NAMES.values(), strict=True)),
    ANY_GHOST: Phrase("More ghosts"),
    DOOR: Phrase("Door"),
    FRUIT: Phrase("Fruit"),
    NO_UP: Phrase("No turn up"),
}
_HINTS = {
    HOUSE: Phrase("Sets down a whole house with four ghosts."),
    TUNNEL: Phrase("Ghosts are slow in a tunnel. On the border it leads to the other side."),
    DOOR: Phrase("Only ghosts pass a door. What lies behind it is their house."),
    NO_UP: Phrase("A hunting ghost may not leave this tile upwards."),
}
_WALL_COLOURS = (
    *(Maze.wall_colour, "#35c4ff", "#22c7b8", "#7ad151", "#ffd23d"),
    *("#ffa94d", "#ff5a5f", "#ff7ac8", "#b57bff", "#d9e0ff"),
)
_DOT_COLOURS = (Maze.dot_colour, "#ffffff", "#ffe14d", "#ffb8e0", "#a8f0ff")
_SWATCH = 34
_PELLET_TILES = 1.5
#: With more pellets than this, each stays within its tile, and costs a frame nothing.
_MOST_SPRITES = 64


class ChompWorkshop(Workshop[MazeDraft]):
    draft_type = MazeDraft
    default_name = Phrase("My maze")

    def __init__(self) -> None:
        marks = {mark: mark_picture(mark) for mark in MARK_COLORS}
        self._layers = TileLayers(marks | {Mark.SHADE: editor_art.house_tint()})

    def brushes(self, draft: MazeDraft) -> Sequence[Brush]:
        return _brushes(Colours(draft.wall_colour, draft.dot_colour))

    def draw(self, ui: Ui, camera: Camera, draft: MazeDraft, marks: Marks) -> None:
        colours = Colours(draft.wall_colour, draft.dot_colour, ui.theme.high_contrast)
        rows, solid = draft.rows, _solid_rows(draft.maze)

        def tile_of(x: int, y: int) -> Picture:
            if (symbols := rows[y][x])[0] not in (WALL, DOOR):
                return editor_art.floor_tile(symbols, colours)
            around = solid[y][x : x + 3] + solid[y + 1][x : x + 3] + solid[y + 2][x : x + 3]
            return editor_art.solid_tile(around, colours)

        self._layers.draw(ui, camera, draft, marks, tile_of, colours)
        for picture, (x, y), tiles in _sprites(draft.maze):
            ui.canvas.picture(picture, camera.rect_of(x, y).centered(tiles * camera.cell_size))
            if (mark := marks.get((x, y))) and mark is not Mark.SHADE:
                ui.canvas.picture(mark_picture(mark), camera.rect_of(x, y))

    def picture(self, draft: MazeDraft) -> Picture:
        return editor_art.whole_maze(draft.maze)

    def templates(self, seed: int) -> Sequence[Template]:
        def text_of(name: str) -> str:
            rng = Rng.for_purpose("chomp template", seed)
            return format_maze(generate_maze(rng) if name == RANDOM_MAZE else designed_maze(name))

        return [
            Template(name, say(MAZE_TITLES[name]), ready(partial(text_of, name)))
            for name in (*MAZE_NAMES, RANDOM_MAZE)
        ]

    def draw_details(self, form: Details[MazeDraft], draft: MazeDraft) -> None:
        _swatches(form, "wall_colour", _("Wall colour"), _WALL_COLOURS, draft.wall_colour)
        _swatches(form, "dot_colour", _("Dot colour"), _DOT_COLOURS, draft.dot_colour)


@lru_cache(maxsize=4)
def _brushes(colours: Colours) -> list[Brush]:
    return [
        Brush(key, name, editor_art.brush(key, colours), _HINTS.get(key))
        for key, name in _LABELS.items()
    ]


@lru_cache(maxsize=1)
def _solid_rows(maze: Maze) -> list[str]:
    """Its walls and doors, with a margin of one tile all round."""
    only_solid = str.maketrans(dict.fromkeys(f"{DOT}{PELLET}{TUNNEL}{PLAYER}{GHOSTS}", " "))
    rows = ["", *(row.translate(only_solid) for row in maze.rows), ""]
    return [row.center(maze.width + 2) for row in rows]


@lru_cache(maxsize=1)
def _sprites(maze: Maze) -> list[tuple[Picture, tuple[int, int], float]]:
    """What is wider than its tile, and how many tiles wide."""
    pellets = maze.find(PELLET) if maze.count(PELLET) <= _MOST_SPRITES else ()
    sprites: list[tuple[Picture, tuple[int, int], float]] = [
        (art.pellet(bright(maze.dot_colour)), tile, _PELLET_TILES) for tile in pellets
    ]
    sprites += [(editor_art.ghost(who), tile, art.SPRITE_TILES) for who, tile in maze.ghost_starts]
    players = maze.find(PLAYER)[:_MOST_SPRITES]
    return sprites + [(editor_art.player(), tile, art.SPRITE_TILES) for tile in players]


def _swatches(
    form: Details[MazeDraft], field: str, label: str, colours: Sequence[str], chosen: str
) -> None:
    layout, ui = form.layout, form.layout.ui
    ui.text(label, layout.row(22, TIGHT))
    across = len(_DOT_COLOURS)
    for first in range(0, len(colours), across):
        places = layout.row(TOUCH_TARGET, TIGHT).columns(across)
        for index, place in enumerate(places, first):
            colour = colours[index]
            choose = form.changing(partial(replace, **{field: colour}))
            name = _("{label} {number}", label=label, number=index + 1)
            lit = hotspot(ui, Control(f"{field}.{index}", place, name, choose))
            ui.canvas.circle(*place.center, _SWATCH / 2 + 2 * lit, colour)
            ui.canvas.circle(*place.center, _SWATCH / 2 + 2 * lit, ui.theme.outline, stroke=1.5)
            if colour == chosen:
                ui.canvas.picture(icon("check", INK), place.centered(18))
