"""Finds where two pictures differ by more than compression or another build of SDL explains."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

# How far brightness and the two colour differences may stray, out of 255.
_TOLERANCE = np.array([14, 20, 20])
# Stray pixels are counted in small squares, so that one small thing cannot hide in a large picture.
_BLOCK = 8
_STRAYS_ALLOWED = 3


def differences(expected, actual):
    """The squares (left, top, right, bottom) in which two images of one size differ."""
    one, other = _softened(expected), _softened(actual)
    ys, xs = np.nonzero(_strays(one, other) | _strays(other, one))
    blocks, counts = np.unique(np.stack([xs, ys], 1) // _BLOCK, axis=0, return_counts=True)
    corners = blocks[counts > _STRAYS_ALLOWED] * _BLOCK
    return [(x, y, x + _BLOCK, y + _BLOCK) for x, y in corners.tolist()]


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
    """Blurred a little, which evens out smoothed edges and the noise of compression."""
    return np.asarray(image.filter(ImageFilter.BoxBlur(1)).convert("YCbCr"), np.int16)


def _strays(one, other):
    """Pixels of `one` whose colour is nowhere within a pixel of the same place in `other`."""
    around = np.pad(other, ((1, 1), (1, 1), (0, 0)), "edge")
    lowest, highest = (_over_neighbours(pick, around) for pick in (np.minimum, np.maximum))
    return ((lowest - one > _TOLERANCE) | (one - highest > _TOLERANCE)).any(axis=2)


def _over_neighbours(pick, pixels):
    rows = pick(pick(pixels[:-2], pixels[1:-1]), pixels[2:])
    return pick(pick(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])
