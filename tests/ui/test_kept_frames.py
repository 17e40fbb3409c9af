"""What is kept from frame to frame, or drawn in bulk, is what drawing it afresh would give."""

from types import SimpleNamespace

import pytest

from gridcade.app.board.layout import KeptLayout, lay_out
from gridcade.app.gallery import exhibits
from gridcade.games import GAME_IDS
from gridcade.ui.camera import Camera
from gridcade.ui.canvas import Canvas
from gridcade.ui.drawlist import with_single_pictures
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from tests.driver import Driver


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_busiest_scenes_repeat_only_what_has_not_changed(game_id, checked_repeats):
    driver = Driver()
    exhibits()[f"{game_id}-busiest"](driver.app)
    for _ in range(200):
        driver.step()
    assert {"pause", "mute"} <= driver.controls.keys()


@pytest.mark.parametrize("is_upright", [False, True])
@pytest.mark.parametrize("scale", [1, 1.25, 2.625])
def test_tiles_are_the_pictures_of_their_cells(is_upright, scale):
    camera, cells = Camera(30, 16, None), [(0, 0), (29, 3), (7, 15)]
    camera.aim(Rect(10.3, 20.7, 500, 600), scale, is_upright, 40)
    in_bulk, singly = Canvas(), Canvas()
    for canvas in (in_bulk, singly):
        canvas.begin(scale, None)
    in_bulk.tiles(art("star"), camera.first_cell, camera.columns_and_rows(cells), 0.5, 0.8)
    for cell in cells:
        singly.picture(art("star"), camera.rect_of(*cell), 0.5, 0.8)
    assert with_single_pictures(in_bulk.finish()) == singly.finish()


def test_a_layout_is_kept_only_while_its_scene_would_answer_alike():
    area = Rect(0, 0, 1280, 800)
    scene = SimpleNamespace(pad_side=None, board_aspect=lambda space: 1)
    kept = KeptLayout(area, scene, 4)
    assert kept.layout == lay_out(area, scene, 4)
    assert kept.suits(area, scene, 4)
    assert not kept.suits(area, scene, 3)
    assert not kept.suits(area.inset(1), scene, 4)
    scene.board_aspect = lambda space: 1 if space == area else 2
    assert not kept.suits(area, scene, 4)
