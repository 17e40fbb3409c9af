import pygame
import pytest

from gridcade.platforms.desktop.lettering import Lettering
from gridcade.platforms.desktop.painter import Painter
from gridcade.platforms.desktop.surface_cache import SurfaceCache
from gridcade.ui.canvas import Canvas
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
LEFT_HALF = Picture.of_shapes(2, 2, '<rect width="1" height="2" fill="#ff0000"/>')


@pytest.fixture
def paint():
    canvas, painter, screen = Canvas(), Painter(Lettering()), pygame.Surface((80, 80), 0, 32)

    def one_frame(draw, scale=1):
        screen.fill(BLACK)
        painter.forget_screen()
        canvas.begin(scale, None)
        draw(canvas)
        painter.paint(screen, canvas.finish())
        return lambda x, y: tuple(screen.get_at((x, y)))[:3]

    return one_frame


def test_a_box_covers_exactly_its_pixels_at_any_scale(paint):
    at = paint(lambda canvas: canvas.box(Rect(5, 5, 30, 30), "#ff0000", radius=8), scale=2)
    assert [at(9, 40), at(10, 40), at(69, 40), at(70, 40), at(10, 10)] == [
        BLACK,
        RED,
        RED,
        BLACK,
        BLACK,
    ]


def test_a_see_through_box_is_even_and_an_outline_is_hollow(paint):
    at = paint(lambda canvas: canvas.box(Rect(0, 0, 80, 80), "#ffffff", 10, alpha=0.5))
    assert all(abs(at(x, y)[0] - 127) <= 2 for x in range(5, 75) for y in range(5, 75))
    at = paint(lambda canvas: canvas.box(Rect(0, 0, 80, 80), "#ff0000", 10, stroke=3))
    assert [at(40, 2), at(40, 3), at(77, 40), at(40, 40)] == [RED, BLACK, RED, BLACK]


def test_a_picture_turns_clockwise(paint):
    at = paint(lambda canvas: canvas.picture(LEFT_HALF, Rect(0, 0, 80, 80), degrees=90))
    assert [at(60, 20), at(20, 60)] == [RED, BLACK]


@pytest.mark.parametrize("opaque", [False, True])
def test_a_layer_is_painted_once_for_each_stamp_and_can_be_retouched(paint, opaque):
    painted, place = [], Rect(20, 20, 40, 40)

    def draw(stamp, retouch=False):
        def on(canvas):
            def fill():
                painted.append(stamp)
                canvas.box(place, "#ff0000")

            def dot():
                canvas.box(Rect(30, 30, 2, 2), "#0000ff")

            canvas.layer("a", place, stamp, fill, opaque=opaque, retouch=dot if retouch else None)

        return on

    paint(draw(1))
    paint(draw(1, retouch=True))
    at = paint(draw(1))
    assert [at(19, 19), at(20, 20), at(30, 30)] == [BLACK, RED, BLUE]
    assert paint(draw(2))(30, 30) == RED
    assert painted == [1, 2]


def test_the_cache_drops_what_was_used_longest_ago():
    cache, rendered = SurfaceCache(megabytes=1), []
    for key in "abaca" + "b":
        cache.get(key, lambda key=key: rendered.append(key) or pygame.Surface((330, 330)))
    assert rendered == list("abcb")


def test_the_cache_drops_what_has_long_gone_unused_even_with_room_to_spare():
    cache, rendered = SurfaceCache(megabytes=1), []
    for cache.frame, key in [(0, "a"), (0, "b"), (800, "b"), (1000, "c"), (1000, "b"), (1000, "a")]:
        cache.get(key, lambda key=key: rendered.append(key) or pygame.Surface((1, 1)))
    assert rendered == list("abca")


def test_a_large_picture_is_forgotten_once_a_layer_holds_it():
    canvas, place = Canvas(), Rect(0, 0, 400, 400)
    for stamp in (1, 2):
        canvas.begin(1, None)
        canvas.layer("a", place, stamp, lambda: canvas.picture(LEFT_HALF, place))
        names = [command[0] for command in canvas.finish()]
        assert names == ["paint", "define", "picture", "painted", "forget", "layer"]
