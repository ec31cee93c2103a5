"""Thumbnails of frames, and what differs between two of them."""

import numpy as np
from numpy.typing import NDArray

from scc_companion.camera.crops import Picture
from scc_companion.camera.networks import Floats

Mask = NDArray[np.bool_]

_CELLS_ALONG = 160
# Differences in level, out of 255.
_NOISE = 14
_WELL_LIT = 64
_MOST_SHIFT = 0.12


def cell_size(picture: Picture) -> int:
    """How many pixels across and down make one cell of the picture's thumbnail."""
    return max(1, min(round(max(picture.shape[:2]) / _CELLS_ALONG), *picture.shape[:2]))


def thumbnail(picture: Picture) -> Floats:
    """Three planes of about 160 cells on the long side. A cell is the mean of up to nine of its pixels."""
    cell = cell_size(picture)
    rows, columns = picture.shape[0] // cell, picture.shape[1] // cell
    taps = sorted({cell // 6, cell // 2, cell * 5 // 6})
    lines = sum(picture[tap::cell][:rows].astype(np.uint16) for tap in taps)
    total = sum(np.asarray(lines).transpose(2, 0, 1)[:, :, tap::cell][:, :, :columns] for tap in taps)
    return np.ascontiguousarray(total, np.float32) / np.float32(len(taps) ** 2)


def lit_like(reference: Floats, small: Floats) -> Floats:
    """The reference, with its brightness and colour cast made those of another thumbnail."""
    before, after = (planes[:, ::4, ::4].reshape(3, -1) + 4 for planes in (reference, small))
    # A colour that a cell all but lacks, such as red on green felt, is noise and says little of the light.
    weights = np.minimum(before, _WELL_LIT)
    gains = np.quantile(after / before, 0.5, axis=1, weights=weights, method="inverted_cdf")
    return np.asarray(np.minimum(reference * gains[:, None, None], 255), np.float32)


def has_changed(reference: Floats, small: Floats) -> bool:
    """Whether a few cells differ by more than noise, flicker or a tremor, or the light has doubled."""
    if not 0.5 < (small.mean() + 4) / (reference.mean() + 4) < 2:
        return True
    reference = lit_like(reference, small)
    difference = np.abs(small - reference)
    if difference.max() < _NOISE:
        return False
    low, high = _extremes(reference)
    return bool((difference > _NOISE + 0.4 * (high - low)).any(axis=0).sum() >= 3)


def stirring(reference: Floats, small: Floats, least: float, ignored: Mask) -> Mask:
    """The cells where something has moved across the table, or none if there are fewer than ``least``."""
    moved = foreign(reference, small) & ~ignored
    if least <= moved.sum() and (shift := shift_between(reference, small, ignored)) != (0, 0):
        moved = foreign(shifted(reference, *shift), small) & ~ignored
    # What a drifting camera brings in at the edge has not moved.
    moved[:2] = moved[-2:] = moved[:, :2] = moved[:, -2:] = False
    return moved if least <= moved.sum() else np.zeros_like(moved)


def foreign(reference: Floats, small: Floats) -> Mask:
    """The cells that show something other than the reference, or a soft shadow on it."""
    reference = lit_like(reference, small)
    low, high = _extremes(reference)
    nearest = np.clip(small, low, high)
    shade = np.clip((small.sum(axis=0) + 12) / (nearest.sum(axis=0) + 12), 0.62, 1.2)
    return np.asarray((np.abs(small - nearest * shade) > _NOISE).any(axis=0))


def shift_between(reference: Floats, small: Floats, ignored: Mask) -> tuple[int, int]:
    """How many cells right and down the whole picture has moved: the best of a few peaks of correlation."""
    before, after = lit_like(reference, small).mean(axis=0), small.mean(axis=0)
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
    return best if mismatch(best) < 0.8 * mismatch((0, 0)) - 5 else (0, 0)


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


def _extremes(small: Floats) -> tuple[Floats, Floats]:
    """The least and the greatest level among each cell and its eight neighbours."""
    padded = np.pad(small, ((0, 0), (1, 1), (1, 1)), mode="edge")
    low, high = (
        pick(pick(rows[:, :, :-2], rows[:, :, 1:-1]), rows[:, :, 2:])
        for pick in (np.minimum, np.maximum)
        for rows in [pick(pick(padded[:, :-2], padded[:, 1:-1]), padded[:, 2:])]
    )
    return low, high
