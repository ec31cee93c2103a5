"""Whether two pictures show the same thing in one place, whatever their brightness."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from scc_companion.camera.crops import crop_around
from scc_companion.camera.dice import Die

_SAME_DIE = 0.9


def lay_there(
    die: Die, image: Image.Image, earlier: Image.Image, shift: tuple[float, float] = (0, 0)
) -> bool:
    """Whether an earlier image shows these pips within a third of an edge of their place, less the shift."""
    face = crop_around(image, die.x, die.y, die.size).mean(axis=2)[10:30, 10:30]
    around = crop_around(earlier, die.x - shift[0], die.y - shift[1], die.size).mean(axis=2)[4:36, 4:36]
    windows = sliding_window_view(around, face.shape).reshape(-1, 1, face.size)
    return bool(correlations(windows, face.reshape(1, -1)).max() > _SAME_DIE)


def correlations(patches: np.ndarray, patch: np.ndarray) -> np.ndarray:
    """How alike each patch is to one, from -1 to 1. A patch has a row of levels for each colour."""
    many, one = (levels - levels.mean(axis=-1, keepdims=True) for levels in (patches, patch))
    spreads = np.sqrt((many * many).sum(axis=(1, 2)) * (one * one).sum())
    return np.asarray((many * one).sum(axis=(1, 2)) / (spreads + 1))
