"""The comparison overlooks what another build of SDL changes, but no small thing that is gone."""

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tests.pictures.likeness import differences


def picture(*, number="3", ink="#ff6b6b", has_dot=True, shift=0):
    image = Image.new("RGB", (400, 300), "#23264d")
    draw = ImageDraw.Draw(image)
    draw.text((100 + shift, 100), number, ink, ImageFont.load_default(24))
    if has_dot:
        draw.ellipse((205, 205, 209, 209), "#ffe3b3")
    return image


@pytest.mark.parametrize(
    "other",
    [picture(shift=3), picture().filter(ImageFilter.GaussianBlur(0.5)), picture(ink="#fa7070")],
    ids=["spaced otherwise", "softer edges", "a shade off"],
)
def test_another_way_of_rendering_is_overlooked(other):
    assert differences(picture(), other) == []


@pytest.mark.parametrize(
    "change",
    [{"has_dot": False}, {"number": ""}, {"number": "8"}, {"ink": "#4cc96b"}, {"shift": 8}],
    ids=str,
)
def test_one_small_change_is_found_whichever_picture_has_it(change):
    assert differences(picture(), picture(**change))
    assert differences(picture(**change), picture())
