"""Minesweeper's tools for the editor. A draft is drawn open, with its numbers."""

from collections.abc import Sequence
from functools import cache, partial

from gridcade.core.draft import Mark
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.mines import Cell, Tile
from gridcade.games.mines.dealing import deal
from gridcade.games.mines.draft import MINE, START, FieldDraft
from gridcade.games.mines.formats.boards import field_text
from gridcade.games.mines.options import NO_GUESS, PRESETS, BoardSize, Options
from gridcade.scenes.mines import art
from gridcade.scenes.mines.info import preset_name
from gridcade.scenes.tile_layers import TileLayers
from gridcade.scenes.workshop import (
    MARK_COLORS,
    Brush,
    Marks,
    Template,
    Workshop,
    mark_picture,
)
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture
from gridcade.ui.theme import INK, WHITE, mix


class MinesWorkshop(Workshop[FieldDraft]):
    draft_type = FieldDraft
    default_name = Phrase("My mine field")

    def __init__(self) -> None:
        marks = {mark: mark_picture(mark) for mark in MARK_COLORS}
        self._layers = TileLayers(marks | {Mark.SHADE: _veil()})

    def brushes(self, draft: FieldDraft) -> Sequence[Brush]:
        return _brushes()

    def draw(self, ui: Ui, camera: Camera, draft: FieldDraft, marks: Marks) -> None:
        palette, rows = art.palette_of(ui.theme), draft.rows
        pictures, start = art.tile_pictures(palette), _start_tile(palette)

        def tile_of(x: int, y: int) -> Picture:
            if (symbol := rows[y][x]) in (MINE, START):
                return pictures[Tile.MINE] if symbol == MINE else start
            near = (row[max(0, x - 1) : x + 2] for row in rows[max(0, y - 1) : y + 2])
            return pictures[sum(cells.count(MINE) for cells in near)]

        self._layers.draw(ui, camera, draft, marks, tile_of, palette)

    def picture(self, draft: FieldDraft) -> Picture:
        def spots(cells: Sequence[Cell], color: str, width: int) -> str:
            path = "".join(f"M{100 * x + 50} {100 * y + 50}h1" for x, y in cells)
            return (
                f'<path d="{path}" stroke="{color}" stroke-width="{width}" stroke-linecap="round"/>'
            )

        width, height = 100 * draft.width, 100 * draft.height
        lines = "".join(f"M{x} 0V{height}" for x in range(100, width, 100))
        lines += "".join(f"M0 {y}H{width}" for y in range(100, height, 100))
        return Picture.of_shapes(
            width,
            height,
            f'<rect width="{width}" height="{height}" rx="40" fill="{mix(art.BLUE, WHITE, 0.25)}"/>'
            f'<path d="{lines}" fill="none" stroke="{art.BLUE}" stroke-width="12"/>'
            + spots(draft.find(MINE), INK, 70)
            + spots(draft.find(START), WHITE, 110)
            + spots(draft.find(START), art.GREEN, 80),
        )

    def templates(self, seed: int) -> Sequence[Template]:
        return [
            Template(
                name,
                preset_name(NO_GUESS, Options(preset=name).preset_key),
                partial(_dealt, size, seed),
            )
            for name, size in PRESETS.items()
        ]


def _dealt(size: BoardSize, seed: int) -> Work[str]:
    """With a generator of its own, so that it gives away no board that a game can deal."""
    start = Cell(size.width // 2, size.height // 2)
    board = yield from deal(NO_GUESS, size, start, Rng.for_purpose("mines template", seed))
    return field_text(str(board), start)


@cache
def _brushes() -> tuple[Brush, ...]:
    mine = Picture.of_shapes(100, 100, art.tile_shapes(Tile.MINE, art.DAYLIGHT))
    return (
        Brush(MINE, Phrase("Mine"), mine),
        Brush(START, Phrase("Start cell"), art.marker_picture(art.Marker.START)),
    )


@cache
def _start_tile(palette: art.Palette) -> Picture:
    ground = art.tile_pictures(palette)[Tile.ZERO].shapes
    return Picture.of_shapes(100, 100, ground + art.marker_shapes(art.Marker.START))


@cache
def _veil() -> Picture:
    """Over a safe cell that logic never opens: a cover that its number shows through."""
    cover = f'<rect x="2.5" y="2.5" width="95" height="95" rx="14" fill="{art.BLUE}"'
    return Picture.of_shapes(100, 100, f'{cover} fill-opacity="0.4"/>')
