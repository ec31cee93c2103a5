"""Whether two pictures show the same thing in one place, whatever their brightness."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from scc_companion.camera.crops import crop_around
from scc_companion.camera.dice import Die

_SAME_DIE = 0.9
# The resemblance at which a sharp picture may show a die, and at which a blurred one may.
MAY_BE_THERE = 0.85
MAY_BE_BLURRED = 0.6
# In fortieths of a crop, which is two die edges wide.
_BLURS = (0, 2, 4, 7)


def lay_there(
    die: Die, image: Image.Image, earlier: Image.Image, shift: tuple[float, float] = (0, 0)
) -> bool:
    """Whether an earlier image shows these pips within a third of an edge of their place, less the shift."""
    face = crop_around(image, die.x, die.y, die.size).mean(axis=2)[10:30, 10:30]
    around = crop_around(earlier, die.x - shift[0], die.y - shift[1], die.size).mean(axis=2)[4:36, 4:36]
    windows = sliding_window_view(around, face.shape).reshape(-1, 1, face.size)
    return bool(correlations(windows, face.reshape(1, -1)).max() > _SAME_DIE)


def resemblance(
    die: Die, image: Image.Image, earlier: Image.Image, shift: tuple[float, float] = (0, 0)
) -> float:
    """How alike an earlier image is to this die at any blur, near its place less the shift: 1 at most."""
    sharp = Image.fromarray(crop_around(image, die.x, die.y, die.size))
    around = Image.fromarray(crop_around(earlier, die.x - shift[0], die.y - shift[1], die.size))
    windows = sliding_window_view(np.asarray(around.reduce(2), np.float32), (14, 14), (0, 1))
    blurred = (np.asarray(sharp.filter(ImageFilter.GaussianBlur(blur)).reduce(2)) for blur in _BLURS)
    faces = (crop[3:17, 3:17].reshape(-1, 3).T for crop in blurred)
    return max(float(correlations(windows.reshape(-1, 3, 14 * 14), face).max()) for face in faces)


def correlations(patches: np.ndarray, patch: np.ndarray) -> np.ndarray:
    """How alike each patch is to one, from -1 to 1. A patch has a row of levels for each colour."""
    many, one = (levels - levels.mean(axis=-1, keepdims=True) for levels in (patches, patch))
    spreads = np.sqrt((many * many).sum(axis=(1, 2)) * (one * one).sum())
    return np.asarray((many * one).sum(axis=(1, 2)) / (spreads + 1))
