from functools import cache

import pytest

from gridcade.app.board.board_screen import viewer_scene
from gridcade.core.recording import Instant
from gridcade.games import review
from gridcade.games.mines import Mines, Options
from gridcade.games.mines.actions import parse_action
from gridcade.scenes.mines.art import Marker, better_picture, marker_picture, played_ring
from gridcade.ui.geometry import Rect
from tests.driver import Driver
from tests.games.mines.claims import careless_game


@cache
def faults():
    recordings = [careless_game(Options("opening", "expert"), seed).record() for seed in range(5)]
    return [(r, m) for r in recordings for m in review(r).key_moments if m.verdict.is_fault]


@pytest.mark.parametrize(("size", "space"), [((360, 640), (344, 330)), ((1280, 800), (950, 600))])
def test_a_moment_shows_both_clicks_and_the_numbers_that_prove_it(size, space, monkeypatch):
    driver = Driver(size)
    ui, drawn = driver.app.ui, []
    monkeypatch.setattr(ui.canvas, "picture", lambda each, rect, *_: drawn.append((each, rect)))
    assert len({moment.kind for _recording, moment in faults()}) >= 4
    for recording, moment in faults():
        game = Mines.at_start_of(recording)
        list(game.follow(recording, Instant(moment.action_count, moment.time_ms)))
        scene = viewer_scene(game, driver.player.settings, ui)
        scene.look_at(moment)
        scene.draw(ui, Rect(0, 0, *space))
        drawn.clear()
        scene.draw_moment(ui, moment)

        def cells_of(picture, camera=scene.camera):
            return {camera.cell_at(*rect.center) for each, rect in drawn if each is picture}

        finding = moment.evidence
        better = better_picture(ui.theme.good, finding.is_better_a_guess)
        assert cells_of(played_ring(ui.theme.bad)) == {parse_action(moment.action).cell}
        assert cells_of(better) == {parse_action(moment.better).cell}
        numbers = finding.proof.steps[-1].numbers if finding.proof else ()
        assert {game.grid.cells[i] for i in numbers} <= cells_of(marker_picture(Marker.CLUE))
        is_close = all(
            abs(a - b) < 6 for a, b in zip(*cells_of(better), finding.played.cell, strict=True)
        )
        assert scene.camera.cell_size >= 22 or not is_close


def test_until_a_moment_is_shown_a_phone_shows_a_whole_expert_board():
    driver = Driver((360, 640))
    scene = viewer_scene(Mines(Options(preset="expert")), driver.player.settings, driver.app.ui)
    scene.draw(driver.app.ui, Rect(0, 0, 344, 200))
    assert scene.camera.overflows == (False, False)
