"""What the scene shows of a reviewed moment."""

import pytest

from gridcade.scenes.chomp.maze_view import Placement
from gridcade.scenes.chomp.scene import ChompScene
from tests.driver import Driver
from tests.games.chomp.faults import example, game_at


@pytest.fixture
def show(monkeypatch):
    """Paints a kind of moment, and returns the theme and a way to read a tile's colour."""

    def show(kind, size):
        recording, moment = example(kind)
        game, places, draw = game_at(recording, moment.instant), [], ChompScene.draw

        def draw_with_moment(scene, ui, rect):
            draw(scene, ui, rect)
            scene.draw_moment(ui, moment)
            places.append(Placement.within(game.maze, rect))

        monkeypatch.setattr(ChompScene, "draw", draw_with_moment)
        driver = Driver(size, paints=True)
        driver.app.navigator.show_round(driver.player.deal(game))
        driver.step(0)

        def color_at(x, y):
            point = (round(each * driver.app.ui.canvas.scale) for each in places[-1].point(x, y))
            return "#" + bytes(driver.surface.get_at(tuple(point))[:3]).hex()

        return driver.app.ui.theme, moment.evidence, color_at

    return show


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_the_way_out_is_a_line_and_the_way_taken_ends_in_a_cross(show, size):
    theme, evidence, color_at = show("caught", size)
    assert {color_at(5, y / 10) for y in range(22, 35)} == {theme.good}
    x, y = evidence.taken[-1]
    assert color_at(x, y) == theme.bad


def test_the_way_taken_is_beads_and_the_fruit_has_a_ring(show):
    theme, evidence, color_at = show("fruit-left", (1280, 800))
    x, y = evidence.taken[3]
    along = [color_at(x - tenths / 10, y) == theme.bad for tenths in range(10)]
    assert 0 < sum(along) < len(along)
    x, y = evidence.prize
    assert color_at(x, y - 1.23) == "#ffffff"
