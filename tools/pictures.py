"""Real screens as Pillow images, for the tools that look at them or publish them."""

from collections.abc import Iterator

from PIL import Image

from gridcade.app.gallery import exhibits
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.ui.platform import Viewport
from gridcade.ui.preferences import THEME

Size = tuple[int, int]

_WIDEST_TOUCH_SCREEN = 1000


def open_screen(name: str, size: Size, language: str = "en", theme: str = "dark") -> Headless:
    platform = HeadlessPlatform(is_touch=size[0] < _WIDEST_TOUCH_SCREEN)
    headless = Headless(Viewport(*size), language, platform)
    headless.app.settings[THEME] = theme
    headless.wait(exhibits()[name](headless.app))
    return headless


def picture(headless: Headless) -> Image.Image:
    return Image.frombytes("RGB", headless.surface.size, headless.rgb())


def film(headless: Headless, frames: int, step_ms: int) -> Iterator[Image.Image]:
    for _ in range(frames):
        yield picture(headless)
        headless.wait(step_ms)


def sheet(pictures: list[Image.Image], columns: int, width: int, gap: int = 8) -> Image.Image:
    """The pictures in a grid, each scaled to `width`, with see-through gaps."""
    height = pictures[0].height * width // pictures[0].width
    rows = -(-len(pictures) // columns)
    whole = Image.new("RGBA", (columns * (width + gap) - gap, rows * (height + gap) - gap))
    for index, each in enumerate(pictures):
        row, column = divmod(index, columns)
        scaled = each.resize((width, height), Image.Resampling.LANCZOS)
        whole.paste(scaled, (column * (width + gap), row * (height + gap)))
    return whole
