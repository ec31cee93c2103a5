"""The arithmetic of two dice."""

import random
from collections.abc import Sequence
from itertools import product
from statistics import fmean

from scc_companion.game import FACES

Cargo = tuple[int, ...]

PAIRS: list[Cargo] = list(product(FACES, repeat=2))
SUMS = [sum(pair) for pair in PAIRS]
# For each sum, from the smallest, how many of the 36 throws give it.
WAYS = {total: SUMS.count(total) for total in sorted(set(SUMS))}
COMMONEST = max(WAYS, key=SUMS.count)
MEAN_DIE = fmean(FACES)
MEAN_SUM = sum(SUMS) // len(SUMS)


def ways_above_and_below(total: int, sums: Sequence[int] = SUMS) -> tuple[int, int]:
    """How many of the 36 throws, or of other ``sums``, give more than ``total``, and how many give less."""
    return sum(other > total for other in sums), sum(other < total for other in sums)


def dilemmas(seed: int) -> list[Cargo]:
    """Two cargoes to keep and two to roll again: a clear and a closer case of each, and never a 7."""
    source = random.Random(f"dilemmas/{seed}")
    odds = {total: ways_above_and_below(total) for total in WAYS}
    low = [total for total, (more, less) in odds.items() if more > less > 0]
    high = [total for total, (more, less) in odds.items() if less > more > 0]
    totals = [source.choice(half) for side in (low, high) for half in (side[:2], side[2:])]
    source.shuffle(totals)
    return [source.choice([pair for pair in PAIRS if sum(pair) == total]) for total in totals]
