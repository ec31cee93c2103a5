"""Whether a picture is good enough to show what lies on the table."""

import statistics
from collections import deque
from enum import IntEnum, auto

import numpy as np
from PIL import Image

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Problem
from scc_companion.camera.motion import noise_between, softened
from scc_companion.camera.networks import Floats
from scc_companion.camera.reader import is_dark

# An edge is measured over an eighth of a die, and over this many eighths.
_ACROSS = 4
# Steps in level, out of 255: the least that is an edge at all, and the least whose width can be told.
_FAINT = 12
_STRONG = 24
# The sharpness under which no pips can be read, and under which they may be misread or overlooked.
BLURRED = 0.43
SOFT = 0.6
# Noise in levels, in a picture whose dice are so many pixels wide: what one frame may have, and any mean.
_DIE_PIXELS = 24
_HARMLESS_NOISE = 6
_MOST_NOISE = 20
_MOST_AVERAGED = 8
# Seconds.
_LONGEST_GAP = 0.4
_LONGEST_MEAN = 0.5


class Clarity(IntEnum):
    """How much a picture can show, from least to most."""

    DARK = auto()
    BLANK = auto()
    BLURRED = auto()
    SOFT = auto()
    SHARP = auto()

    @property
    def problems(self) -> tuple[Problem, ...]:
        return {Clarity.DARK: (Problem.TOO_DARK,), Clarity.BLURRED: (Problem.BLURRED,)}.get(self, ())


def clarity(picture: Picture, small: Floats, die_pixels: float) -> Clarity:
    if is_dark(picture):
        return Clarity.DARK
    if is_blank(small):
        return Clarity.BLANK
    sharp = focus(Image.fromarray(picture), die_pixels)
    return Clarity.BLURRED if sharp < BLURRED else Clarity.SOFT if sharp < SOFT else Clarity.SHARP


def is_blank(small: Floats) -> bool:
    """Whether a thumbnail has no edge in it. That may be a bare table, or a camera that is waking up."""
    return _step(softened(small), _ACROSS) < _FAINT


def focus(image: Image.Image, die_pixels: float) -> float:
    """The sharpness of a picture for dice of this size."""
    grey = image.reduce(max(1, round(die_pixels / 8))).convert("L")
    return sharpness(np.asarray(grey, np.float32)[None])


def sharpness(planes: Floats) -> float:
    """The share of their step that the strongest edges take from one cell to the next.

    With no strong edge it cannot be told, and is given as the least that is not blurred.
    """
    wide = _step(planes, _ACROSS)
    return _step(planes, 1) / wide if wide > _STRONG else BLURRED


def _step(planes: Floats, cells: int) -> float:
    """The mean of the few greatest differences between cells that lie so far apart."""
    across, down = planes[:, :, cells:] - planes[:, :, :-cells], planes[:, cells:] - planes[:, :-cells]
    steps = np.concatenate([np.abs(way).max(axis=0).ravel() for way in (across, down)])
    few = 30 * cells
    return float(np.partition(steps, -few)[-few:].mean()) if len(steps) > few else 0.0


class Signal:
    """The latest frames: how noisy they are, how often they come, and their mean."""

    def __init__(self, small: Floats, seconds: float) -> None:
        self._small, self._seconds = small, seconds
        self._noises, self._gaps = deque([0.0], maxlen=9), deque([0.0] * 5, maxlen=9)
        self._pictures: deque[tuple[float, Picture]] = deque(maxlen=_MOST_AVERAGED)

    def take(self, picture: Picture, small: Floats, seconds: float, die_cells: float) -> None:
        self._noises.append(noise_between(self._small, small) * _DIE_PIXELS / die_cells)
        self._gaps.append(seconds - self._seconds)
        self._small, self._seconds = small, seconds
        noisy = statistics.median(self._noises) > _HARMLESS_NOISE
        if not noisy:
            self._pictures.clear()
        self._pictures.append((seconds, picture.copy() if noisy else picture))

    def mean(self, since: float) -> Picture:
        """The latest frame, averaged with those since a time if it is noisy."""
        since = max(since, self._seconds - _LONGEST_MEAN)
        *earlier, (_, latest) = self._pictures
        pictures = [picture for seconds, picture in earlier if seconds >= since]
        if not pictures:
            return latest
        return np.asarray(sum(pictures, latest.astype(np.uint16)) // (len(pictures) + 1), np.uint8)

    @property
    def problems(self) -> tuple[Problem, ...]:
        noisy = statistics.median(self._noises) > _MOST_NOISE
        slow = statistics.median(self._gaps) > _LONGEST_GAP
        return (Problem.TOO_NOISY,) * noisy + (Problem.TOO_FEW_FRAMES,) * slow
