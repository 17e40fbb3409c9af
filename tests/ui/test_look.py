import pytest

from gridcade.games import GAME_IDS
from gridcade.scenes import load_info
from gridcade.ui.canvas import Canvas
from gridcade.ui.geometry import Rect
from gridcade.ui.particles import Particles
from gridcade.ui.picture import icon
from gridcade.ui.theme import BLACK, BRAND, DARK, GOLD, LIGHT, WHITE, contrast
from tests.driver import Driver


def test_contrast_is_as_wcag_defines_it():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast(WHITE, "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    "theme", [DARK, LIGHT, DARK.with_high_contrast(), LIGHT.with_high_contrast()]
)
def test_text_of_every_colour_can_be_read_on_a_card(theme):
    accents = [BRAND, GOLD, *(load_info(game_id).accent for game_id in GAME_IDS)]
    inks = [theme.text, theme.muted, theme.good, theme.bad, *map(theme.legible, accents)]
    assert [ink for ink in inks if contrast(ink, theme.card) < 4.5] == []


def test_floating_scores_keep_clear_of_each_other():
    ui, particles = Driver().app.ui, Particles()
    for text in ("+100", "+200", "+300"):
        particles.float_text(text, 5, 5, 1, WHITE)
    ui.canvas.begin(1, None)
    particles.draw(ui, 0, 0, 20)
    baselines = [each[3] for each in ui.canvas.finish() if each[0] == "text" and WHITE in each]
    assert [each - baselines[0] for each in baselines] == [0, 20, 40]


def test_an_opaque_layer_keeps_no_trace_of_one_that_has_moved_from_beneath_it():
    canvas, painted = Canvas(), []
    for cards_x in (0, 0, 200):
        canvas.begin(1, None)
        for name, x in (("cards", cards_x), ("board", 90)):
            canvas.layer(name, Rect(x, 0, 100, 100), None, lambda: None, opaque=True)
        painted.append([each[1] for each in canvas.finish() if each[0] == "paint"])
    assert painted == [["cards", "board"], [], ["cards", "board"]]


@pytest.mark.parametrize(("reduced_motion", "count"), [(False, 6), (True, 0)])
def test_reduced_motion_leaves_the_sparks_out(reduced_motion, count):
    ui, particles = Driver().app.ui, Particles()
    particles.burst([icon("spark", WHITE)], 5, 5, 6)
    ui.reduced_motion = reduced_motion
    ui.canvas.begin(1, None)
    particles.draw(ui, 0, 0, 20)
    assert sum(each[0] == "picture" for each in ui.canvas.finish()) == count
