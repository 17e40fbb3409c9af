"""Each screen looks as its stored picture does.

After a change to the look, run `pytest tests/pictures --renew-pictures`, and look at what it wrote.
"""

import pytest
from PIL import Image

from tests.pictures.likeness import differences, marked
from tests.pictures.shots import SHOTS, STORED, take


@pytest.mark.parametrize("shot", SHOTS, ids=lambda shot: shot.name)
def test_a_screen_looks_as_its_stored_picture_does(shot, request, tmp_path):
    actual = take(shot)
    if request.config.getoption("--renew-pictures") and not _is_stored(shot, actual):
        actual.save(shot.path, quality=80, subsampling="4:4:4", speed=8)
    expected = Image.open(shot.path)
    if squares := differences(expected, actual):
        actual.save(tmp_path / "actual.png")
        marked(expected, actual, squares).save(tmp_path / "difference.png")
        pytest.fail(
            f"{shot.name} differs in {len(squares)} places: see {tmp_path / 'difference.png'} "
            "(stored on the left) and actual.png beside it. If the change is meant, run "
            "`pytest tests/pictures --renew-pictures`.",
            pytrace=False,
        )


# The rest go through it with `.ci/run --devices`.
@pytest.mark.parametrize("shot", SHOTS[1::7], ids=lambda shot: shot.name)
def test_it_looks_the_same_in_a_window_with_an_alpha_channel(shot):
    assert differences(Image.open(shot.path), take(shot, alpha=True)) == []


def _is_stored(shot, actual):
    if not shot.path.exists():
        return False
    stored = Image.open(shot.path)
    return stored.size == actual.size and not differences(stored, actual)


def test_no_stored_picture_is_left_unused():
    assert set(STORED.glob("*.avif")) <= {shot.path for shot in SHOTS}
