"""Draw thirty Match-3 levels side by side: python tools/level_sheet.py [--first N] [--out FILE]"""

import argparse
from pathlib import Path

from pictures import picture

from gridcade.app.screen import Screen
from gridcade.games.match3 import Match3, Options
from gridcade.games.match3.campaign import LEVEL_COUNT
from gridcade.platforms.desktop.headless import Headless
from gridcade.scenes.match3.painter import draw_still_board
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.platform import Viewport
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, GAP

SHEET = Path(__file__).resolve().parents[1] / "docs" / "images" / "endless.webp"
COLUMNS, ROWS = 6, 5
VIEWPORT = Viewport(1800, 1650)
CAPTION_HEIGHT = 16


class Sheet(Screen):
    name = title = "sheet"

    def __init__(self, first: int) -> None:
        super().__init__(lambda _route: None)
        self._games = [Match3(Options(level=first + index)) for index in range(COLUMNS * ROWS)]

    def draw(self, ui: Ui) -> None:
        width, height = ui.safe_area.width / COLUMNS, ui.safe_area.height / ROWS
        for index, game in enumerate(self._games):
            row, column = divmod(index, COLUMNS)
            place = Rect(column * width, row * height, width, height).inset(GAP / 2)
            caption, place = place.cut_bottom(CAPTION_HEIGHT)
            draw_still_board(ui, game.board, place)
            name = f"{game.options.level} {game.level.name}"
            ui.text(name, caption, BODY * 3 // 4, ui.theme.muted, Align.CENTER)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw thirty Match-3 levels side by side.")
    parser.add_argument("--first", type=int, default=LEVEL_COUNT + 1, help="the first level")
    parser.add_argument("--out", type=Path, default=SHEET)
    args = parser.parse_args()
    headless = Headless(VIEWPORT)
    headless.app.navigator.screens.append(Sheet(args.first))
    headless.wait(1000)
    picture(headless).save(args.out, quality=70)


if __name__ == "__main__":
    main()
