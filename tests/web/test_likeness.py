"""The browser paints and synthesises what the desktop does."""

import io

import pygame
import pytest
from PIL import Image, ImageChops, ImageFilter

from gridcade.core.work import finish
from gridcade.platforms.desktop import synth
from gridcade.platforms.desktop.lettering import Lettering
from gridcade.platforms.desktop.painter import Painter
from gridcade.ui.picture import ASSETS, art
from gridcade.ui.sound import Note, Sound, Wave

SIZE = {"width": 400, "height": 300}
GROUND = ("gradient", 0, 0, 400, 300, 0, "#ffffff", "#8090c0", 255)
DRAW_LISTS = [
    [
        GROUND,
        ("define", "logo", art("logo").svg),
        ("paint", "clear", 10, 200, 120, 90, "clear"),
        ("picture", "logo", 0, 0, 120, 60, 255, 1, 1, 0),
        ("painted",),
        ("box", 150, 210, 60, 60, 0, "#aa00aa", 255, 0),
        ("paint", "copy", 140, 200, 100, 90, "beneath"),
        ("box", 40, 40, 50, 40, 8, "#00aa00", 128, 0),
        ("painted",),
    ],
    # This one defines nothing, so it is ready first, and must wait its turn.
    [
        GROUND,
        ("shadow", 20, 20, 90, 60, 14, 12, "#000000", 200),
        ("box", 20, 20, 90, 60, 14, "#ff0000", 255, 0),
        ("box", 130, 20, 90, 60, 20, "#0000ff", 160, 6),
        ("gradient", 240, 20, 90, 60, 20, "#ff0000", "#0000ff", 200),
        ("line", (20, 110, 60, 170, 100, 110), 12, "#008800", 128),
        ("picture", "logo", 130, 100, 80, 80, 200, 1.2, 0.7, 30),
        ("tiles", "logo", 340, 20, 24, 30, 220, 0.8, ((0, 0), (1, 2), (0, 5))),
        ("clip", 240, 100, 10, 10),
        ("clip", 250, 110, 50, 40),
        ("paint", "clear", 10, 200, 120, 90, "keep"),
        ("box", 0, 50, 120, 40, 0, "#000000", 255, 0),
        ("painted",),
        ("picture", "logo", 240, 100, 80, 80, 255, 1, 1, 0),
        ("unclip",),
        ("layer", "clear", 10, 200, 180),
        ("layer", "copy", 260, 200, 255),
        ("drop", "copy"),
        ("forget", "logo"),
    ],
]
PAINT = """async ([lists, size]) => {
  const canvas = document.querySelector("canvas");
  const painter = new (await import("./painter.js")).Painter(canvas);
  for (const commands of lists) painter.paint(commands, size);
  await painter.whenIdle();
}"""
SYNTHESISE = """(score) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve([...data].join());
  new Worker("synth.js").postMessage(score, [port2]);
})"""


def test_every_command_paints_alike(page):
    surface, painter = pygame.Surface(tuple(SIZE.values()), 0, 32), Painter(Lettering())
    for commands in DRAW_LISTS:
        painter.paint(surface, commands)
    desktop = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    page.evaluate(PAINT, [DRAW_LISTS, SIZE])
    browser = Image.open(io.BytesIO(page.locator("canvas").screenshot())).convert("RGB")
    # Edges may differ by a pixel; areas may not.
    difference = ImageChops.difference(desktop, browser).filter(ImageFilter.MinFilter(3))
    assert max(highest for _lowest, highest in difference.getextrema()) < 40


def test_the_browser_accepts_all_the_art(page):
    """SDL forgives broken XML, and a browser does not."""
    errors = []
    page.on("console", lambda line: "SVG" in line.text and errors.append(line.text))
    pictures = [("define", path.name, path.read_text("utf-8")) for path in ASSETS.rglob("*.svg")]
    page.evaluate(PAINT, [[[*pictures, ("define", "broken", "<svg><g></svg>")]], SIZE])
    assert errors == ["The picture broken is not valid SVG."]


@pytest.mark.parametrize("pace", [100, 200])
def test_notes_sound_alike(page, pace):
    notes = (
        Note(0, 40, 440, 0.3, Wave.SINE, end_hz=880),
        Note(20, 40, 330, 0.9, Wave.TRIANGLE),
        Note(30, 50, 220, 0.9, Wave.SQUARE, is_held=True),
    )
    score = {"notes": [list(note) for note in notes], "pace": pace, "sampleRate": synth.SAMPLE_RATE}
    browser = [float(level) for level in page.evaluate(SYNTHESISE, score).split(",")]
    desktop = [
        level / 32_767 for level in finish(synth.synthesising(Sound("chord", notes, "", pace)))
    ]
    assert browser == pytest.approx(desktop[: len(browser)], abs=0.001)
    assert len(browser) == 8000 // pace * synth.SAMPLE_RATE // 1000
