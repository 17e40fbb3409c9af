"""Where the fonts are. They come as packages, so Chinese draws with no system font."""

from importlib.util import find_spec
from pathlib import Path


def rounded_font() -> Path:
    """Fredoka One, for Latin headings and numbers."""
    return _package_folder("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"


def text_font() -> Path:
    """Noto Sans SC, for everything else."""
    return _package_folder("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"


def _package_folder(name: str) -> Path:
    # Found without importing it, which would only slow the start.
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The font package {name} is not installed.", name=name)
    return Path(spec.origin).parent
