"""The site's icons, rendered from the logo."""

import io

from gridcade.platforms.desktop.shapes import render_svg
from gridcade.ui.picture import art
from gridcade.ui.theme import DARK

# A home screen may cut a tile to any shape, and keeps only a circle in its middle for certain.
_LOGO_SHARE_OF_TILE = 0.66


def render_icons() -> dict[str, bytes]:
    icons = {f"icon-{side}.png": _png(side) for side in (192, 512)}
    return icons | {f"tile-{side}.png": _png(side, is_tile=True) for side in (180, 512)}


def _png(side: int, *, is_tile: bool = False) -> bytes:
    # Imported after the desktop package, which silences its greeting.
    import pygame

    icon = pygame.Surface((side, side), pygame.SRCALPHA)
    if is_tile:
        icon.fill(DARK.sky)
    logo_side = round(side * _LOGO_SHARE_OF_TILE) if is_tile else side
    logo = render_svg(art("logo").svg, logo_side, logo_side)
    icon.blit(logo, logo.get_rect(center=icon.get_rect().center))
    file = io.BytesIO()
    pygame.image.save(icon, file, "icon.png")
    return file.getvalue()
