"""Remake the README's pictures from the real screens: python tools/readme_pictures.py"""

from pathlib import Path

from pictures import film, open_screen, picture, sheet

from gridcade.games import GAME_IDS

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
DESKTOP, PHONE = (1280, 800), (390, 760)
SCREENS = (
    "home",
    "match3-map-bay",
    "match3-portals",
    "mines-review-moment",
    "chomp-rush",
    "chomp-edit",
)
FRAME_MS, FRAMES = 80, 45


def main() -> None:
    for language in ("en", "zh"):
        screens = [picture(open_screen(name, DESKTOP, language)) for name in SCREENS]
        sheet(screens, 3, 600).save(FOLDER / f"desktop-{language}.webp", quality=88)
        films = []
        for game_id in GAME_IDS:
            headless = open_screen(game_id, PHONE, language)
            headless.app.navigator.playing.start_autoplay()
            films.append(film(headless, FRAMES, FRAME_MS))
        rows = zip(*films, strict=True)
        first, *rest = (sheet(list(row), len(GAME_IDS), 260, gap=0).convert("RGB") for row in rows)
        file = FOLDER / f"phones-{language}.webp"
        first.save(file, save_all=True, append_images=rest, duration=FRAME_MS, quality=55)


if __name__ == "__main__":
    main()
