"""Draw every screen for review: python tools/contact_sheets.py DIR"""

import sys
from itertools import product
from pathlib import Path

from pictures import film, open_screen, picture, sheet

from gridcade.app.gallery import exhibits
from gridcade.games import GAME_IDS

# Each size, with the columns and rows of a sheet and the width of a picture on it.
SHEETS = {
    (360, 640): (7, 2, 300),
    (844, 390): (3, 5, 640),
    (1280, 800): (3, 4, 640),
    (2560, 1440): (3, 4, 640),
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
    for game_id in GAME_IDS:
        frames = list(film(open_screen(f"{game_id}-busiest", (1280, 800)), 12, 130))
        sheet(frames, 3, 640).save(folder / f"film-{game_id}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
