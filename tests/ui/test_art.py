from gridcade.ui.picture import ASSETS, Picture
from tests.svg_rules import faults_in


def test_all_art_keeps_to_what_sdl_can_draw():
    files = sorted((ASSETS / "art").rglob("*.svg"))
    assert len(files) > 30
    faults = {path.name: faults_in(path.read_text(encoding="utf-8")) for path in files}
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_check_notices_what_sdl_would_spoil():
    spoilt = '<text>a</text><rect fill="gold" mask="m"/><linearGradient x2="1"/>'
    assert faults_in(Picture.of_shapes(1, 1, spoilt).svg) == [
        "text",
        "mask",
        "gold",
        "gradient at 1",
    ]
