"""The square around a die that the face network, or a person, looks at."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Picture = NDArray[np.uint8]
"""Rows of RGB pixels."""

CROP_PIXELS = 40
CROP_EDGES = 2.0


def crop_around(image: Image.Image, x: float, y: float, size: float, pixels: int = CROP_PIXELS) -> Picture:
    """The square of ``CROP_EDGES`` die edges around a centre, black where it leaves the image."""
    half = size * CROP_EDGES / 2
    left, top = math.floor(x - half) - 2, math.floor(y - half) - 2
    patch = image.crop((left, top, math.ceil(x + half) + 2, math.ceil(y + half) + 2))
    box = (x - half - left, y - half - top, x + half - left, y + half - top)
    return np.asarray(patch.resize((pixels, pixels), Image.Resampling.BICUBIC, box))
