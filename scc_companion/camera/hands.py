"""Finds a hand: something much larger than a die that was not there before."""

from collections.abc import Iterable

import numpy as np

from scc_companion.camera.dice import Die
from scc_companion.camera.motion import DEEP_SHADES, Mask, foreign, grown, shift_between, shifted, softened
from scc_companion.camera.networks import Floats

# In die faces.
_LEAST_AREA = 2.5
# Half widths in die edges: what is too thin to be a finger, and what is wide enough to be a palm.
_THIN = 0.25
_PALM = 0.8


def discs(shape: tuple[int, ...], dice: Iterable[Die], cell: int, edges: float) -> Mask:
    """The cells within so many edges of a die's centre."""
    rows, columns = np.ogrid[: shape[-2], : shape[-1]]
    mask = np.zeros(shape[-2:], bool)
    for die in dice:
        mask |= (
            np.hypot(columns + 0.5 - die.x / cell, rows + 0.5 - die.y / cell) < edges * die.size / cell + 0.5
        )
    return mask


def find_hand(table: Floats, small: Floats, dice: Mask, die_cells: float) -> Mask:
    """The cells of any hand. ``table`` shows no hand, and ``dice`` covers the dice of both thumbnails."""
    changed = foreign(table, small, DEEP_SHADES)
    least = _LEAST_AREA * die_cells**2
    if (changed & ~dice).sum() < least:
        return np.zeros_like(changed)
    table = shifted(table, *shift_between(table, small, dice))
    changed = foreign(table, small, DEEP_SHADES)
    # Thin lines, such as the rim of a tray that has moved, fall away.
    solid = _opened(changed | dice, _THIN * die_cells) & grown(changed & ~dice)
    # An arm of the table's own colour does not show at the edge, but its palm is wider than a die's shadow.
    edge = np.ones_like(changed)
    edge[2:-2, 2:-2] = False
    hand = _joined_to(edge | _opened(changed & ~dice, _PALM * die_cells), solid) & changed & ~dice
    if hand.sum() < least or _outline(small, table, hand, dice) < 0.6 * _outline(table, small, hand, dice):
        # The outline is in the older picture when something has been taken away.
        return np.zeros_like(changed)
    return hand


def _opened(mask: Mask, cells: float) -> Mask:
    """The parts of a mask that hold a square which reaches so many cells from its centre."""
    reach = max(1, round(cells))
    core = ~grown(np.pad(~mask, 1, constant_values=True), reach)[1:-1, 1:-1]
    return grown(core, reach) if core.any() else core


def _joined_to(seeds: Mask, mask: Mask) -> Mask:
    reached = seeds & mask
    while True:
        further = grown(reached, 2) & mask
        if further.sum() == reached.sum():
            return reached
        reached = further


def _outline(small: Floats, other: Floats, region: Mask, dice: Mask) -> float:
    """How much contrast a thumbnail has along the border of a region that the other one lacks."""
    border = grown(region) & grown(~region) & ~grown(dice, 2)
    own, shared = (
        np.hypot(*np.gradient(np.log(softened(one) + 12), axis=(1, 2)))[:, border] for one in (small, other)
    )
    return float(np.maximum(own - shared, 0).sum())
