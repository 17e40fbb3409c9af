"""Draws a moment of a review: what was played, what was better, and the numbers that prove it.

What was played is circled in red, and what was better is a green square, so that shape alone
tells them apart. The rest of the board is dimmed.
"""

from collections.abc import Iterator

from gridcade.games.mines import Cell, Chord, Mark, Mines, Open, Tile
from gridcade.games.mines.judge import Finding
from gridcade.games.mines.observation import OPENABLE
from gridcade.scenes.mines.art import (
    Marker,
    better_picture,
    marker_picture,
    palette_of,
    played_picture,
    played_ring,
    tile_pictures,
)
from gridcade.ui.camera import RIM, Camera
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture, art

_DIMMING = 0.55
#: In cells. On a board too small for that, the ring keeps a size that catches the eye.
_RING_CELLS, _SMALLEST_RING = 1.4, 30


def cells_to_show(game: Mines, finding: Finding) -> list[Cell]:
    """The two clicks, and the numbers of the proof's last step."""
    numbers = finding.proof.steps[-1].numbers if finding.proof else ()
    clicks = (finding.played.cell, _better_cell(game, finding))
    return [*filter(None, clicks), *(game.grid.cells[index] for index in numbers)]


def draw_finding(ui: Ui, camera: Camera, game: Mines, finding: Finding) -> None:
    canvas, grid, palette = ui.canvas, game.grid, palette_of(ui.theme)
    clicks = {finding.played.cell, _better_cell(game, finding)}
    lit = sum(1 << grid.index(cell) for cell in clicks if cell)
    with canvas.clipped(camera.view):
        canvas.box(camera.view, palette.grout, 0, _DIMMING)
        for cell in grid.cells_in(
            grid.spread(lit | (finding.proof.numbers if finding.proof else 0))
        ):
            canvas.picture(tile_pictures(palette)[game.tile(cell)], camera.rect_of(*cell))
        for cell, picture in (*_proof_marks(game, finding), *_click_marks(ui, game, finding)):
            canvas.picture(picture, camera.rect_of(*cell))
    if finding.risk or finding.better:
        size = max(_SMALLEST_RING, _RING_CELLS * camera.cell_size)
        with canvas.clipped(camera.view.inset(-RIM)):
            place = camera.rect_of(*finding.played.cell).centered(size)
            canvas.picture(played_ring(ui.theme.bad), place)


def _proof_marks(game: Mines, finding: Finding) -> Iterator[tuple[Cell, Picture]]:
    """Rings on the numbers, and small marks on the cells that the argument passes through."""
    if (proof := finding.proof) is None:
        return
    safe, mines = 0, proof.steps[-1].found.mines
    for step in proof.steps:
        safe, mines = safe | step.given.safe, mines | step.given.mines
    marks = {Marker.CLUE: proof.numbers, Marker.FOUND_SAFE: safe, Marker.FOUND_MINE: mines}
    for marker, mask in marks.items():
        for cell in game.grid.cells_in(mask):
            if marker is Marker.CLUE or game.tile(cell) in OPENABLE:
                yield cell, marker_picture(marker)


def _click_marks(ui: Ui, game: Mines, finding: Finding) -> Iterator[tuple[Cell, Picture]]:
    played, seen = finding.played, game.observe()
    if finding.risk:
        opened = seen.neighbours(played.cell) if isinstance(played, Chord) else [played.cell]
        picture = played_picture(ui.theme.bad, finding.risk == 1 and isinstance(played, Open))
        yield from ((cell, picture) for cell in opened if seen.tile(cell) in OPENABLE)
    if cell := _better_cell(game, finding):
        yield cell, better_picture(ui.theme.good, finding.is_better_a_guess)
        if seen.tile(cell) is Tile.FLAG or Mark(cell) == played:
            yield cell, marker_picture(Marker.LIFTED_FLAG)
    if isinstance(played, Mark) and played.cell != cell:
        yield played.cell, art("mines/flag")


def _better_cell(game: Mines, finding: Finding) -> Cell | None:
    """The better click or, after a pause, the safe cell that was there to be found."""
    if isinstance(finding.better, Open | Mark):
        return finding.better.cell
    if (proof := finding.proof) and proof.steps[-1].found.safe >> proof.index & 1:
        return game.grid.cells[proof.index]
    return None
