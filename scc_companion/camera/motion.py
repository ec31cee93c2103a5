"""Thumbnails of frames, and what differs between two of them."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scc_companion.camera.crops import Picture
from scc_companion.camera.networks import Floats

Mask = NDArray[np.bool_]
Shades = tuple[float, float]

_CELLS_ALONG = 160
# Differences in level, out of 255.
_NOISE = 14
_CLIPPED = 245
_WELL_LIT = 64
# Skin or a die may differ from the table by as little as this share of the picture's level.
_FAINTEST = 0.09
_MOST_SHIFT = 0.12
# What flicker or a soft shadow may do to the light on a part of the table, and what a deep one or a lamp may.
_SOFT_SHADES = (0.62, 1.35)
DEEP_SHADES = (0.42, 2.4)


def cell_size(picture: Picture) -> int:
    """How many pixels across and down make one cell of the picture's thumbnail."""
    return max(1, min(round(max(picture.shape[:2]) / _CELLS_ALONG), *picture.shape[:2]))


def thumbnail(picture: Picture) -> Floats:
    """Three planes of about 160 cells on the long side. A cell is the mean of its pixels."""
    small = np.asarray(Image.fromarray(picture).reduce(cell_size(picture)))
    return np.ascontiguousarray(small.transpose(2, 0, 1), np.float32)


def softened(small: Floats) -> Floats:
    """Each cell as the mean of itself and its eight neighbours."""
    return _over_neighbours(small, np.add) / np.float32(9)


def noise_between(one: Floats, other: Floats) -> float:
    """The standard deviation of a cell's noise. Changes of light, and things that move, hardly add to it."""
    grain = np.abs(np.diff(one[:, ::3] - other[:, ::3])).ravel()
    return float(np.sort(grain)[: len(grain) * 3 // 4].mean()) if len(grain) > 1 else 0.0


def lit_like(reference: Floats, small: Floats) -> Floats:
    """The reference, with its brightness and colour cast made those of another thumbnail."""
    before, after = (planes[:, ::4, ::4].reshape(3, -1) + 4 for planes in (reference, small))
    # A colour that a cell all but lacks, such as red on green felt, is noise and says little of the light.
    # Nor does one that is too bright for the camera.
    weights = np.where(np.maximum(before, after) > _CLIPPED, 0.01, np.minimum(before, _WELL_LIT))
    # The cast is judged apart from the brightness, which a shadow may change in half of the picture.
    best = weights.sum(axis=1).argmax()
    ratios, shared = after / before, np.minimum(weights, weights[best])
    gains = _median(ratios, weights)
    cast = _median(ratios / ratios[best], shared)
    gains = np.where(shared.sum(axis=1) > weights.sum(axis=1) / 2, gains[best] * cast, gains)
    return _relit(reference, small, gains[:, None, None])


def _relit(reference: Floats, small: Floats, gains: Floats) -> Floats:
    lit = reference * gains
    # What was too bright for the camera may be any brighter.
    return np.asarray(np.where(reference > _CLIPPED, np.maximum(lit, small), lit), np.float32)


def has_changed(reference: Floats, small: Floats) -> bool:
    """Whether a few cells differ by more than noise, flicker or a tremor, or the light has doubled."""
    if not 0.5 < (small.mean() + 4) / (reference.mean() + 4) < 2:
        return True
    gains = _flicker(reference, small)
    lit = np.minimum((reference + 4) * gains - 4, 255)
    tolerance = max(_faintest(small), 2.5 * noise_between(lit, small))
    lit = softened(lit)
    difference = np.abs(softened(small) - lit) * (reference <= _CLIPPED if gains.min() < 0.95 else 1)
    if difference.max() < tolerance:
        return False
    low, high = _extremes(lit)
    return bool((difference > tolerance + 0.4 * (high - low)).any(axis=0).sum() >= 3)


def stirring(reference: Floats, small: Floats, least: float, ignored: Mask) -> Mask:
    """The cells where something has moved across the table, or none if there are fewer than ``least``."""
    moved = foreign(reference, small) & ~ignored
    if least <= moved.sum():
        moved &= foreign(_relit(reference, small, _flicker(reference, small)), small)
    if least <= moved.sum() and (shift := shift_between(reference, small, ignored)) != (0, 0):
        moved = foreign(shifted(reference, *shift), small) & ~ignored
    # What a drifting camera brings in at the edge has not moved.
    moved[:2] = moved[-2:] = moved[:, :2] = moved[:, -2:] = False
    return moved if least <= moved.sum() else np.zeros_like(moved)


def foreign(reference: Floats, small: Floats, shades: Shades = _SOFT_SHADES) -> Mask:
    """The cells that show something other than the reference with its light multiplied by such a shade."""
    reference, small = softened(lit_like(reference, small)), softened(small)
    low, high = _extremes(reference)
    nearest = np.clip(small, low, high)
    seen = small <= _CLIPPED
    shade = np.clip(((small * seen).sum(axis=0) + 12) / ((nearest * seen).sum(axis=0) + 12), *shades)
    error = small - nearest * np.where(seen.any(axis=0), shade, shades[1])
    tolerance = max(_faintest(small), 6 * noise_between(reference, small))
    return np.asarray((np.where(seen, np.abs(error), error) > tolerance).any(axis=0))


def shift_between(reference: Floats, small: Floats, ignored: Mask) -> tuple[int, int]:
    """How many cells right and down the whole picture has moved: the best of a few peaks of correlation."""
    before, after = np.minimum(lit_like(reference, small), 255).mean(axis=0), small.mean(axis=0)
    window = np.outer(np.hanning(after.shape[0]), np.hanning(after.shape[1])) ** 0.25
    spectra = [np.fft.rfft2((plane - plane.mean()) * window) for plane in (before, after)]
    cross = spectra[1] * spectra[0].conj()
    peaks = np.fft.irfft2(cross / (np.abs(cross) ** 0.75 + 1e-3), after.shape)
    reach = round(_MOST_SHIFT * max(after.shape))
    ways = np.arange(-reach, reach + 1)
    near = peaks[ways % after.shape[0]][:, ways % after.shape[1]]
    rows, columns = np.unravel_index(np.argsort(near, axis=None)[-4:], near.shape)

    def mismatch(shift: tuple[int, int]) -> float:
        differs = np.abs(shifted(before[None], *shift)[0] - after) > _NOISE
        return float((differs & ~ignored).sum())

    best = min(zip(ways[columns].tolist(), ways[rows].tolist(), strict=True), key=mismatch)
    if mismatch(best) >= 0.8 * mismatch((0, 0)) - 5:
        return 0, 0
    # A shadow or a band of flicker may have moved over a table that has not.
    moved, unmoved = (foreign(shifted(reference, *way), small, DEEP_SHADES) for way in (best, (0, 0)))
    return best if (moved & ~ignored).sum() <= (unmoved & ~ignored).sum() else (0, 0)


def shifted(small: Floats, right: int, down: int) -> Floats:
    """A thumbnail moved by whole cells, with its edge repeated into the gap."""
    rows = np.clip(np.arange(small.shape[1]) - down, 0, small.shape[1] - 1)
    columns = np.clip(np.arange(small.shape[2]) - right, 0, small.shape[2] - 1)
    return small[:, rows][:, :, columns]


def grown(mask: Mask, cells: int = 1) -> Mask:
    """A mask widened on every side."""
    for _ in range(cells):
        wider = mask.copy()
        wider[1:] |= mask[:-1]
        wider[:-1] |= mask[1:]
        mask = wider.copy()
        mask[:, 1:] |= wider[:, :-1]
        mask[:, :-1] |= wider[:, 1:]
    return mask


def _flicker(reference: Floats, small: Floats) -> Floats:
    """How much brighter each row has become, as mains light flickers in bands along the rows."""
    return np.asarray(np.median((small[:, :, ::3] + 4) / (reference[:, :, ::3] + 4), axis=2, keepdims=True))


def _median(rows: Floats, weights: Floats) -> Floats:
    return np.asarray(np.quantile(rows, 0.5, axis=1, weights=weights, method="inverted_cdf"), np.float32)


def _faintest(small: Floats) -> float:
    """The least difference in level that counts, which is less in a dim picture."""
    return float(np.clip(_FAINTEST * small.mean(), _NOISE / 3, _NOISE))


def _extremes(small: Floats) -> tuple[Floats, Floats]:
    """The least and the greatest level among each cell and its eight neighbours."""
    return _over_neighbours(small, np.minimum), _over_neighbours(small, np.maximum)


def _over_neighbours(small: Floats, join: np.ufunc) -> Floats:
    padded = np.pad(small, ((0, 0), (1, 1), (1, 1)), mode="edge")
    rows = join(join(padded[:, :-2], padded[:, 1:-1]), padded[:, 2:])
    return np.asarray(join(join(rows[:, :, :-2], rows[:, :, 1:-1]), rows[:, :, 2:]))
