"""A board as a plain picture with its columns and rows numbered, for a notebook to show."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

_SIDE = 28
_GROUND, _MARGIN_INK = "#1b1b45", "#a9aed6"


class Square(NamedTuple):
    #: Each colour is `#rrggbb`, or empty for none.
    fill: str = ""
    disc: str = ""
    #: The disc's width, as a share of the square's.
    disc_size: float = 0.8
    label: str = ""
    ink: str = "#14142b"


def diagram(rows: Sequence[Sequence[Square]]) -> str:
    """The text of an SVG file."""
    width, height = (len(rows[0]) + 1.25) * _SIDE, (len(rows) + 1.25) * _SIDE
    parts = [f'<rect width="{width}" height="{height}" rx="8" fill="{_GROUND}"/>']
    for x in range(len(rows[0])):
        parts += _draw(x, -1, Square(label=str(x), ink=_MARGIN_INK))
    for y, row in enumerate(rows):
        for x, square in enumerate((Square(label=str(y), ink=_MARGIN_INK), *row), -1):
            parts += _draw(x, y, square)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" font-weight="bold"'
        f' text-anchor="middle">{"".join(parts)}</svg>'
    )


def _draw(column: int, row: int, square: Square) -> Iterator[str]:
    x, y, half = (column + 1.5) * _SIDE, (row + 1.5) * _SIDE, _SIDE / 2 - 1
    if square.fill:
        place = f'x="{x - half}" y="{y - half}" width="{2 * half}" height="{2 * half}"'
        yield f'<rect {place} rx="4" fill="{square.fill}"/>'
    if square.disc:
        radius = round(half * square.disc_size, 1)
        yield f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{square.disc}"/>'
    if square.label:
        size = 14 if len(square.label) < 3 else 10
        place = f'x="{x}" y="{y + size * 0.36:.1f}" font-size="{size}"'
        yield f'<text {place} fill="{square.ink}">{escape(square.label)}</text>'
