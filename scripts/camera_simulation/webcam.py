"""Turns a perfect picture into a webcam's."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from scc_companion.camera.crops import Picture

Levels = NDArray[np.float32]

# Noise is a window on a larger field of it, moved by up to this many pixels for each frame.
_NOISE_MARGIN = 128


@dataclass
class Look:
    """What is done to one frame. ``rows`` and ``columns`` multiply the light, the latter by colour."""

    rows: Levels
    columns: Levels
    blur: float = 0.0
    shift: complex = 0j
    noise: float = 2.0
    smeared: bool = False
    blank: tuple[int, int, int] | None = None
    lost: bool = False
    across: Levels = field(init=False)
    down: Levels = field(init=False)

    def __post_init__(self) -> None:
        self.across = np.linspace(0, 1, len(self.columns), dtype=np.float32)[:, None]
        self.down = np.linspace(0, 1, len(self.rows), dtype=np.float32)

    @classmethod
    def perfect(cls, picture: Picture) -> "Look":
        return cls(np.ones(picture.shape[0], np.float32), np.ones((picture.shape[1], 3), np.float32))


class Webcam:
    """A lens and a sensor. A still picture goes through the lens only once."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._lens_setting: tuple[int, ...] = ()
        self._through_lens: Levels = np.zeros(0, np.float32)

    def film(self, picture: Picture, just_before: Picture, look: Look) -> Picture:
        """``just_before`` is the table a moment earlier, which a long exposure takes in too."""
        if look.blank:
            return np.asarray(Image.new("RGB", (picture.shape[1], picture.shape[0]), look.blank))
        earlier = just_before if look.smeared else picture
        half_pixels, x, y = round(2 * look.blur), round(look.shift.real), round(look.shift.imag)
        setting = (id(picture), id(earlier), half_pixels, x, y)
        if setting != self._lens_setting:
            mixed = picture if earlier is picture else picture // 2 + earlier // 2
            seen = _shifted(_blurred(mixed, half_pixels / 2), x, y)
            self._lens_setting, self._through_lens = setting, seen.astype(np.float32)
        height, width, _ = picture.shape
        levels = self._through_lens * look.columns
        if (look.rows != 1).any():
            levels *= look.rows[:, None, None]
        top, left = self._rng.randrange(_NOISE_MARGIN), self._rng.randrange(_NOISE_MARGIN)
        levels += _noise(height, width, look.noise)[top : top + height, left : left + width]
        return np.clip(levels, 0, 255, out=levels).astype(np.uint8)


def _blurred(picture: Picture, sigma: float) -> Picture:
    """Out of focus, and a little enlarged, as by a lens that moves."""
    if not sigma:
        return picture
    image, smaller = Image.fromarray(picture), 1 if sigma < 1.5 else 2
    soft = image.reduce(smaller).filter(ImageFilter.GaussianBlur(sigma / smaller))
    x, y = soft.width * sigma / 600, soft.height * sigma / 600
    box = (x, y, soft.width - x, soft.height - y)
    return np.asarray(soft.resize(image.size, Image.Resampling.BILINEAR, box))


def _shifted(picture: Picture, x: int, y: int) -> Picture:
    if not x and not y:
        return picture
    height, width, _ = picture.shape
    return picture.take(np.arange(height) - y, 0, mode="clip").take(np.arange(width) - x, 1, mode="clip")


@lru_cache(maxsize=8)
def _noise(height: int, width: int, sigma: float) -> Levels:
    """Fine grain, and the coarser blotches of colour that a camera's own processing leaves."""
    rng = np.random.default_rng(0)
    height, width = height + _NOISE_MARGIN, width + _NOISE_MARGIN
    grain = rng.standard_normal((height, width, 1), np.float32)
    blotches = rng.standard_normal((height // 2 + 1, width // 2 + 1, 3), np.float32).repeat(2, 0).repeat(2, 1)
    return (0.8 * grain + 0.6 * blotches[:height, :width]) * np.float32(sigma)
