"""Smooth shapes, which SDL cannot draw itself, made from SVG."""

import io
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from gridcade.ui.picture import Picture


def render_svg(svg: str, width: int, height: int) -> Surface:
    sized = f'<svg width="{width}" height="{height}" preserveAspectRatio="none"'
    loaded = pygame.image.load(io.BytesIO(svg.replace("<svg", sized, 1).encode()), "picture.svg")
    # A fresh surface has the window's byte order, which pygame's fast blitters need.
    return loaded.convert(Surface((1, 1), pygame.SRCALPHA))


def rounded_box(width: int, height: int, radius: int, color: str, stroke: int = 0) -> Surface:
    half = stroke / 2
    paint = f'fill="none" stroke="{color}" stroke-width="{stroke}"' if stroke else f'fill="{color}"'
    size = f'width="{width - stroke}" height="{height - stroke}" rx="{max(0, radius - half)}"'
    return _render_shapes(width, height, f'<rect x="{half}" y="{half}" {size} {paint}/>')


def blurred_corners(radius: int, blur: int, color: str) -> Surface:
    """The shadow of the smallest box whose edges still have a straight part, one pixel long."""
    side = 2 * (radius + 2 * blur) + 1
    surface = Surface((side, side), pygame.SRCALPHA)
    surface.fill(color + "00")
    pygame.draw.rect(surface, color, surface.get_rect().inflate(-2 * blur, -2 * blur), 0, radius)
    for _ in range(2):
        surface = pygame.transform.box_blur(surface, max(1, blur // 2))
    return surface


def gradient_box(width: int, height: int, radius: int, top: str, bottom: str) -> Surface:
    surface = Surface((width, height), pygame.SRCALPHA)
    fill_gradient(surface, surface.get_rect(), top, bottom)
    if radius:
        mask = rounded_box(2 * radius, 2 * radius, radius, "#ffffff")
        for place, part in corners(surface.get_rect(), radius, 2 * radius):
            surface.blit(mask, place, part, pygame.BLEND_RGBA_MULT)
    return surface


def fill_gradient(surface: Surface, rect: Rect, top: str, bottom: str) -> None:
    start, end = pygame.Color(top), pygame.Color(bottom)
    for row in range(rect.height):
        line = Rect(rect.x, rect.y + row, rect.width, 1).clip(surface.get_rect())
        surface.fill(start.lerp(end, row / rect.height), line)


def polyline(points: Sequence[int], size: tuple[int, int], width: int, color: str) -> Surface:
    style = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    path = " ".join(map(str, points))
    return _render_shapes(
        *size, f'<polyline points="{path}" fill="none" stroke="{color}" {style}/>'
    )


def corners(rect: Rect, size: int, source_side: int) -> list[tuple[tuple[int, int], Rect]]:
    """Where each corner of `rect` lies, and the matching corner of a square source."""
    far = source_side - size
    return [
        ((x, y), Rect(source_x, source_y, size, size))
        for x, source_x in ((rect.x, 0), (rect.right - size, far))
        for y, source_y in ((rect.y, 0), (rect.bottom - size, far))
    ]


def _render_shapes(width: int, height: int, shapes: str) -> Surface:
    return render_svg(Picture.of_shapes(width, height, shapes).svg, width, height)
