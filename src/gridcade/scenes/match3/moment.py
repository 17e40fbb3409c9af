"""Draws a moment of the review over the board: the swap that was played, and the better one."""

from collections.abc import Iterator
from functools import lru_cache

from gridcade.games.match3 import BoardView, Cell, Swap
from gridcade.games.match3.judge import Evidence
from gridcade.scenes.match3.art import DEGREES_ALONG, SIDE
from gridcade.scenes.match3.tray import MARGIN, Placement
from gridcade.ui.context import Ui
from gridcade.ui.outline import outline
from gridcade.ui.picture import Picture, icon, placed
from gridcade.ui.theme import INK, WHITE, Theme

_SHADE = 0.62
_ICON_SIDE = 24
_ARROW = "M-15 -6H0V-15L18 0L0 15V6H-15Z"


def draw_evidence(ui: Ui, placement: Placement, board: BoardView, evidence: Evidence) -> None:
    picture = _overlay(evidence, board.cells, board.width, board.height, ui.theme)
    ui.canvas.picture(picture, placement.frame)


@lru_cache(maxsize=4)
def _overlay(
    evidence: Evidence, cells: frozenset[Cell], width: int, height: int, theme: Theme
) -> Picture:
    margin = round(MARGIN * SIDE)
    shapes = placed("".join(_shapes(evidence, cells, theme)), margin, margin)
    return Picture.of_shapes(width * SIDE + 2 * margin, height * SIDE + 2 * margin, shapes)


def _shapes(evidence: Evidence, cells: frozenset[Cell], theme: Theme) -> Iterator[str]:
    """A fault is dashed and has a cross; a good swap is solid and has a tick."""
    played, matched, better, played_cells, better_cells = evidence
    good = better or played
    if shaded := cells - {*played, *good, *matched, *played_cells, *better_cells}:
        yield f'<path d="{outline(shaded, 0, 15, 15)}" fill="{INK}" fill-opacity="{_SHADE}"/>'
    # The tray is dark in every theme, so a dark colour needs a light edge to stand out.
    edge = INK if theme.is_dark else WHITE
    yield from (_spot(cell, theme.good, edge) for cell in sorted(better_cells - {*good}))
    if better:
        others = played_cells - better_cells - {*played, *good}
        yield from (_spot(cell, theme.bad, edge) for cell in sorted(others))
        yield _ring(played, theme.bad, edge, 'stroke-dasharray="17 16"')
    yield _ring(good, theme.good, edge, "")
    if better:
        # The same two specials, swapped the other way, leave room for only one arrow.
        if set(played) != set(better):
            yield _arrow(played, theme.bad, edge)
        yield _badge(_free_corner(played, better), "close", theme.bad, edge)
    yield _arrow(good, theme.good, edge)
    yield _badge(_free_corner(good, played), "check", theme.good, edge)


def _spot(cell: Cell, color: str, edge: str) -> str:
    """Corner brackets round a cell that the reason speaks of."""
    corner = "M7 30V21Q7 7 21 7H30"
    strokes = f'<path d="{corner}" stroke="{edge}" stroke-width="12"/><path d="{corner}"/>'
    corners = "".join(
        f'<g transform="rotate({degrees} 50 50)">{strokes}</g>'
        for degrees in DEGREES_ALONG.values()
    )
    return placed(
        f'<g fill="none" stroke="{color}" stroke-width="7.5" stroke-linecap="round">{corners}</g>',
        cell.x * SIDE,
        cell.y * SIDE,
    )


def _ring(swap: Swap, color: str, edge: str, dashes: str) -> str:
    path = f'd="{outline(set(swap), 1, 22, 22)}" fill="none" stroke-linecap="round" {dashes}'
    return (
        f'<path {path} stroke="{edge}" stroke-width="14"/>'
        f'<path {path} stroke="{color}" stroke-width="8"/>'
    )


def _arrow(swap: Swap, color: str, edge: str) -> str:
    (x, y), (to_x, to_y) = swap
    return placed(
        f'<path d="{_ARROW}" transform="rotate({DEGREES_ALONG[to_x - x, to_y - y]}) scale(1.35)"'
        f' fill="{color}" stroke="{edge}" stroke-width="3.5" stroke-linejoin="round"/>',
        (x + to_x + 1) * SIDE / 2,
        (y + to_y + 1) * SIDE / 2,
    )


def _badge(corner: tuple[int, int], name: str, color: str, edge: str) -> str:
    x, y = corner
    disc = f'<circle cx="{x}" cy="{y}" r="24" fill="{color}" stroke="{edge}" stroke-width="4"/>'
    return disc + placed(icon(name, edge).shapes, x - 17, y - 17, 34 / _ICON_SIDE)


def _free_corner(swap: Swap, other: Swap) -> tuple[int, int]:
    """The corner of a swap's ring that is furthest from the other swap."""
    (left, top), (right, bottom) = sorted(swap)
    xs, ys = (left * SIDE + 6, right * SIDE + 94), (top * SIDE + 6, bottom * SIDE + 94)
    x, y = ((at + 0.5) * SIDE for at in other.target)
    corners = ((corner_x, corner_y) for corner_y in ys for corner_x in xs)
    return max(corners, key=lambda corner: abs(corner[0] - x) + abs(corner[1] - y))
