"""Finds where two pictures differ by more than compression or another build of SDL explains."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

# How far brightness and the two colour differences may stray, out of 255.
_TOLERANCE = (28, 20, 20)
# Stray pixels are counted in small squares, so that one small thing cannot hide in a large picture.
_SQUARE = 8
_STRAYS_ALLOWED = 3
# Builds of FreeType space letters differently, so a square may have moved sideways by this much.
_SHIFTS = sorted(range(-3, 4), key=abs)


def differences(expected, actual):
    """The squares (left, top, right, bottom) in which two images of one size differ."""
    one, other = _softened(expected), _softened(actual)
    corners = np.argwhere(_unmatched(one, other) | _unmatched(other, one)) * _SQUARE
    return [(x, y, x + _SQUARE, y + _SQUARE) for y, x in corners.tolist()]


def marked(expected, actual, squares):
    """The two images side by side, with the squares outlined on both."""
    both = Image.new("RGB", (2 * expected.width, expected.height))
    for index, image in enumerate((expected, actual)):
        image = image.convert("RGB")
        for square in squares:
            ImageDraw.Draw(image).rectangle(square, outline="magenta")
        both.paste(image, (index * expected.width, 0))
    return both


def _softened(image):
    """Channels by rows by columns, blurred to even out smoothed edges and compression."""
    channels = image.filter(ImageFilter.BoxBlur(1)).convert("YCbCr").split()
    return np.stack(channels).astype(np.int16)


def _unmatched(one, other):
    """For each square of `one`, whether `other` has nothing like it."""
    tolerance = np.array(_TOLERANCE, np.int16).reshape(3, 1, 1)
    lowest = _among_neighbours(np.minimum, other) - tolerance
    highest = _among_neighbours(np.maximum, other) + tolerance
    unmatched = True
    for shift in _SHIFTS:
        is_stray = (one < np.roll(lowest, shift, 2)) | (one > np.roll(highest, shift, 2))
        unmatched &= _count_by_square(is_stray.any(axis=0)) > _STRAYS_ALLOWED
        if not unmatched.any():
            break
    return unmatched


def _among_neighbours(pick, channels):
    around = np.pad(channels, ((0, 0), (1, 1), (1, 1)), "edge")
    rows = pick(pick(around[:, :-2], around[:, 1:-1]), around[:, 2:])
    return pick(pick(rows[..., :-2], rows[..., 1:-1]), rows[..., 2:])


def _count_by_square(pixels):
    for axis, length in enumerate(pixels.shape):
        pixels = np.add.reduceat(pixels, range(0, length, _SQUARE), axis, np.uint8)
    return pixels
