"""Draw every screen for review: python tools/contact_sheets.py DIR"""

import sys
from itertools import product
from pathlib import Path

from pictures import film, open_screen, picture, sheet

from gridcade.app.gallery import exhibits

# Each size, with the columns and rows of a sheet and the width of a picture on it.
SHEETS = {
    (360, 640): (7, 2, 300),
    (844, 390): (3, 5, 640),
    (1280, 800): (3, 4, 640),
    (2560, 1440): (3, 4, 640),
}
# The screens that begin an animation, with the time from one frame of its strip to the next.
FILMS = {
    "match3-busiest": 130,
    "match3-collecting": 50,
    "mines-busiest": 70,
    "mines-exploding": 190,
    "chomp-busiest": 130,
    "chomp-caught": 240,
    "chomp-cleared": 270,
}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    names = list(exhibits())
    for size, language, theme in product(SHEETS, ("en", "zh"), ("dark", "light")):
        columns, rows, width = SHEETS[size]
        for page, first in enumerate(range(0, len(names), columns * rows), 1):
            on_page = names[first : first + columns * rows]
            pictures = [picture(open_screen(name, size, language, theme)) for name in on_page]
            file = folder / f"{size[0]}x{size[1]}-{language}-{theme}-{page}.png"
            sheet(pictures, columns, width).save(file, compress_level=1)
    for name, step_ms in FILMS.items():
        frames = list(film(open_screen(name, (1280, 800)), 12, step_ms))
        sheet(frames, 3, 640).save(folder / f"film-{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
