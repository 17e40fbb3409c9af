"""The draw list: all that a platform must be able to paint.

A command is a plain tuple, so that it reaches a browser as JSON unchanged. It starts with one of
the names below. Lengths are whole device pixels, colours `#rrggbb`, and alpha runs from 0 to 255.

    box       x, y, width, height, radius, color, alpha, stroke    filled if stroke is 0
    gradient  x, y, width, height, radius, top, bottom, alpha
    shadow    x, y, width, height, radius, blur, color, alpha      its middle may be left out
    line      points (x, y, x, y, ...), width, color, alpha        round ends and joins
    text      text, x, baseline, size, face, color, alpha
    picture   id, x, y, width, height, alpha, scale_x, scale_y, degrees
                  rendered at width by height, then scaled and turned clockwise about its centre
    tiles     id, x, y, width, height, alpha, scale, cells (column, row)
                  a picture in each of those cells of a grid, whose cell 0, 0 is given
    define    id, svg           comes before the picture's first use
    forget    id                frees it, and its renders
    clip      x, y, width, height
    unclip
    paint     name, x, y, width, height, start    what follows goes into this layer, whose top left
                                                  is then 0, 0; see `LayerStart`
    painted                     back to the screen
    layer     name, x, y, alpha
    drop      name
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

Command = tuple[Any, ...]


class Face(StrEnum):
    BODY = "body"
    #: Rounded and heavy, for headings, buttons and numbers.
    DISPLAY = "display"


class LayerStart(StrEnum):
    CLEAR = "clear"
    #: An opaque copy of the screen beneath, which is faster to draw than a see-through layer.
    BENEATH = "beneath"
    KEEP = "keep"


def with_single_pictures(commands: Iterable[Command]) -> list[Command]:
    """The same list, with a `picture` for each cell of its `tiles`."""
    single: list[Command] = []
    for command in commands:
        if command[0] == "tiles":
            _, name, x, y, width, height, alpha, scale, cells = command
            look = width, height, alpha, scale, scale, 0
            single += [
                ("picture", name, x + column * width, y + row * height, *look)
                for column, row in cells
            ]
        else:
            single.append(command)
    return single
