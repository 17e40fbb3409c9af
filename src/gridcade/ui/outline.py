"""Smooth outlines round any set of cells: a shaped board's frame, a maze's walls."""

from collections.abc import Iterator, Set
from typing import NamedTuple

#: The side of a cell. Lengths are this large because SDL draws small curves coarsely.
SIDE = 100

Pair = tuple[int, int]

# Each side of a cell, walked clockwise: the corner that it starts at, and its heading.
_SIDES = (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))


class Corner(NamedTuple):
    """Where an outline turns. `point` is the top left corner of that cell."""

    point: Pair
    arriving: Pair
    leaving: Pair


def outline(cells: Set[Pair], inset: int, outer_radius: int, inner_radius: int) -> str:
    """SVG path data for the shape of `cells`, shrunk by `inset`, with round corners."""
    # Cells that touch only at a corner come apart as they shrink, and merge as they grow.
    loops = trace(cells, joins_corners=inset < 0)
    return "".join(_rounded(corners, inset, outer_radius, inner_radius) for corners in loops)


def trace(cells: Set[Pair], *, joins_corners: bool) -> Iterator[list[Corner]]:
    """The closed outlines of `cells`, each walked with the cells on its right hand."""
    edges = {
        ((x + start_x, y + start_y), (dx, dy)): None
        for x, y in sorted(cells)
        for (start_x, start_y), (dx, dy) in _SIDES
        if (x + dy, y - dx) not in cells
    }
    unwalked = set(edges)
    for point, heading in edges:
        corners = []
        while (point, heading) in unwalked:
            unwalked.remove((point, heading))
            (x, y), (dx, dy) = point, heading
            point, left, right = (x + dx, y + dy), (dy, -dx), (-dy, dx)
            ways = (left, heading, right) if joins_corners else (right, heading, left)
            onward = next(way for way in ways if (point, way) in edges)
            if onward != heading:
                corners.append(Corner(point, heading, onward))
            heading = onward
        if corners:
            yield corners


def _rounded(corners: list[Corner], inset: int, outer_radius: int, inner_radius: int) -> str:
    points = [
        (SIDE * x - inset * (in_y + out_y), SIDE * y + inset * (in_x + out_x))
        for (x, y), (in_x, in_y), (out_x, out_y) in corners
    ]
    arcs = []
    for index, (_point, (in_x, in_y), (out_x, out_y)) in enumerate(corners):
        x, y = points[index]
        neighbours = points[index - 1], points[(index + 1) % len(points)]
        room = min(abs(x - other_x) + abs(y - other_y) for other_x, other_y in neighbours) // 2
        is_outer = (out_x, out_y) == (-in_y, in_x)
        radius = min(room, outer_radius if is_outer else inner_radius)
        start = f"{x - radius * in_x} {y - radius * in_y}"
        end = f"{x + radius * out_x} {y + radius * out_y}"
        arcs.append(f"{start}A{radius} {radius} 0 0 {is_outer:d} {end}")
    return f"M{'L'.join(arcs)}Z"
