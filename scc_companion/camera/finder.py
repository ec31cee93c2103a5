"""Where in a picture dice may be."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from scc_companion.camera import networks

_CELL = 4
_LEAST_SCORE = 0.1
_SMALLEST_LEVEL = 40
_CROWD = 30


class Place(NamedTuple):
    """A possible die: its centre and edge in pixels, and the finder's score."""

    x: float
    y: float
    size: float
    score: float


def find_places(image: Image.Image, pixels: int, most: int) -> list[Place]:
    """The likeliest places first. The image is shrunk to ``pixels``, and then halved again and again."""
    scale = min(1.0, math.sqrt(pixels / (image.width * image.height)))
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    level = image.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    places = _places_in(level, scale)
    while min(level.size) >= 2 * _SMALLEST_LEVEL:
        level, scale = level.reduce(2), scale / 2
        places += _places_in(level, scale)
    kept: list[Place] = []
    for place in sorted(places, key=lambda place: -place.score):
        if len(kept) < most and not any(_same(place, other) for other in kept):
            kept.append(place)
    return kept


def _places_in(level: Image.Image, scale: float) -> list[Place]:
    padding = ((0, -level.height % 8), (0, -level.width % 8), (0, 0))
    scores, across, down, sizes = networks.find_centres(np.pad(np.asarray(level), padding, mode="edge"))
    peaks = np.sort(scores[scores > _LEAST_SCORE])[::-1]
    if len(peaks) > _CROWD:
        # So many things of one size that look like dice are a texture.
        scores = scores - (peaks[_CROWD] - _LEAST_SCORE) * 0.8
    return [
        Place(
            float(column * _CELL + across[row, column]) / scale,
            float(row * _CELL + down[row, column]) / scale,
            float(sizes[row, column]) / scale,
            float(scores[row, column]),
        )
        for row, column in np.argwhere(scores > _LEAST_SCORE)
    ]


def _same(one: Place, other: Place) -> bool:
    small, large = sorted((one.size, other.size))
    return large < 1.6 * small and math.hypot(one.x - other.x, one.y - other.y) < 0.5 * large
