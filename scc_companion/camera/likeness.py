"""Whether two pictures show the same thing in one place, whatever their brightness."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from scc_companion.camera.crops import crop_around
from scc_companion.camera.dice import Die

_SAME_DIE = 0.9
# The resemblance at which a sharp picture may show a die, and at which a blurred one may.
_MAY_BE_THERE = 0.85
_MAY_BE_BLURRED = 0.6
# In fortieths of a crop, which is two die edges wide.
_BLURS = (0, 2, 4, 7)


def lay_there(
    die: Die,
    image: Image.Image,
    earlier: Image.Image,
    shift: tuple[float, float] = (0, 0),
    edges: float = 0.3,
) -> bool:
    """Whether an earlier image shows these pips within so many edges of their place, less the shift."""
    near = slice(10 - round(20 * edges), 30 + round(20 * edges))
    face = crop_around(image, die.x, die.y, die.size).mean(axis=2)[10:30, 10:30]
    around = crop_around(earlier, die.x - shift[0], die.y - shift[1], die.size).mean(axis=2)[near, near]
    windows = sliding_window_view(around, face.shape).reshape(-1, 1, face.size)
    return bool(correlations(windows, face.reshape(1, -1)).max() > _SAME_DIE)


def may_show(
    die: Die, image: Image.Image, earlier: Image.Image, shift: tuple[float, float] = (0, 0), *, blurred: bool
) -> bool:
    """Whether an earlier image, which may be blurred, resembles this die near its place less the shift."""
    sharp = Image.fromarray(crop_around(image, die.x, die.y, die.size))
    around = Image.fromarray(crop_around(earlier, die.x - shift[0], die.y - shift[1], die.size))
    windows = sliding_window_view(np.asarray(around.reduce(2), np.float32), (14, 14), (0, 1))
    crops = (np.asarray(sharp.filter(ImageFilter.GaussianBlur(blur)).reduce(2)) for blur in _BLURS)
    faces = (_levelled(crop[3:17, 3:17].reshape(-1, 3).T) for crop in crops)
    patches, least = _levelled(windows.reshape(-1, 3, 14 * 14)), _MAY_BE_BLURRED if blurred else _MAY_BE_THERE
    return any(correlations(patches, face).max() > least for face in faces)


def _levelled(patches: np.ndarray) -> np.ndarray:
    """Patches of 14 by 14 without any slope in their light, in which all places are alike."""
    slopes = (np.indices((14, 14)) - 6.5).reshape(2, -1)
    return np.asarray(patches - patches @ slopes.T @ slopes / (slopes[0] ** 2).sum())


def correlations(patches: np.ndarray, patch: np.ndarray) -> np.ndarray:
    """How alike each patch is to one, from -1 to 1. A patch has a row of levels for each colour."""
    many, one = (levels - levels.mean(axis=-1, keepdims=True) for levels in (patches, patch))
    spreads = np.sqrt((many * many).sum(axis=(1, 2)) * (one * one).sum())
    return np.asarray((many * one).sum(axis=(1, 2)) / (spreads + 1))
