"""The arithmetic of the lessons: true chances, the band that chance allows, and virtual dice."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import Literal

from msgspec import Struct

from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import FACES, FAMILY, ROLLS, Turn

Experiment = Literal["crews", "sums"]
# One table's counts. For crews, the turns that found one and those that sank. For sums, one for each sum.
Counts = tuple[int, ...]
Cargo = tuple[int, ...]
Series = Literal["real", "virtual", "truth", "band"]

SUMS = range(2, 13)
PAIRS: list[Cargo] = list(product(FACES, repeat=2))
ALL_SUMS = [sum(pair) for pair in PAIRS]
# For each sum, from the smallest, how many of the 36 throws give it.
WAYS = {total: ALL_SUMS.count(total) for total in SUMS}
COMMONEST = max(WAYS, key=ALL_SUMS.count)
MEAN_DIE, MEAN_SUM = fmean(FACES), sum(ALL_SUMS) // len(PAIRS)
# That a turn finds its crew.
CHANCE = crew_chance(0, ROLLS)
# What each child tallies on the chance worksheet.
TURNS = 20
# The band leaves out at most this share of all classes at each end.
_TAIL = 0.025
# A run of virtual dice is this many times shorter than all before it: enough points for a line, and few rows.
_RUNS = 25


class Tally(Struct, frozen=True):
    """One experiment. The virtual rows are runs of virtual dice, in the order in which they were thrown."""

    tables: tuple[Counts, ...] = ()
    virtual: tuple[Counts, ...] = ()
    # What the class sees: pictures to count; its own shares; or those with the true chance and its band.
    stage: Literal["counting", "guessing", "revealed"] = "revealed"

    @property
    def empty(self) -> bool:
        return not (self.tables or self.virtual)


class Tallies(Struct, frozen=True):
    crews: Tally = Tally()
    sums: Tally = Tally()


def ways_above_and_below(total: int, sums: Sequence[int] = ALL_SUMS) -> tuple[int, int]:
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


def chances(experiment: Experiment) -> tuple[float, ...]:
    """The true chance of each count in a row."""
    return (CHANCE, 1 - CHANCE) if experiment == "crews" else tuple(WAYS[one] / len(PAIRS) for one in SUMS)


def pooled(rows: Iterable[Counts]) -> Counts:
    """The rows added up."""
    return tuple(map(sum, zip(*rows, strict=True)))


def pooled_series(tally: Tally) -> dict[Series, Counts]:
    """The class's own counts, and those together with the virtual dice, where there are any."""
    series: dict[Series, Counts] = {"real": pooled(tally.tables)} if tally.tables else {}
    return series | {"virtual": pooled(tally.tables + tally.virtual)} if tally.virtual else series


@lru_cache(maxsize=4096)
def band(trials: int, chance: float) -> tuple[int, int]:
    """The least and the most successes that chance gives at least 19 times in 20, from the binomial itself.

    >>> band(20, 0.5)
    (6, 14)
    """
    return _least(trials, chance), trials - _least(trials, 1 - chance)


def bands(experiment: Experiment, row: Counts) -> list[tuple[int, int, int]]:
    """Each count, with the two ends of its band."""
    return [(count, *band(sum(row), chance)) for count, chance in zip(row, chances(experiment), strict=True)]


def _least(trials: int, chance: float) -> int:
    # The counts further below the mean than this add up to less than rounding does.
    count = max(0, int(trials * chance - 8 * math.sqrt(trials * chance * (1 - chance))))
    ways = math.lgamma(trials + 1) - math.lgamma(count + 1) - math.lgamma(trials - count + 1)
    so_far = exactly = math.exp(ways + count * math.log(chance) + (trials - count) * math.log1p(-chance))
    while so_far <= _TAIL:
        exactly *= (trials - count) / (count + 1) * chance / (1 - chance)
        count, so_far = count + 1, so_far + exactly
    return count


def _trial(experiment: Experiment, dice: random.Random) -> int:
    """The place in a row that one virtual turn or throw counts for."""
    if experiment == "sums":
        return SUMS.index(sum(dice.choices(FACES, k=2)))
    turn = Turn()
    while not (turn.hand.cargo or turn.done):
        turn = turn.roll(dice.choices(FACES, k=turn.dice_to_throw), FAMILY, ROLLS, virtual=True)
    return 0 if turn.hand.cargo else 1


def play(
    experiment: Experiment, count: int, before: int, dice: random.Random, progress: Callable[[int, int], None]
) -> tuple[Counts, ...]:
    """``count`` virtual turns or throws that follow ``before`` others, as a row for each run of them."""
    rows, done = [], 0
    while done < count:
        progress(done, count)
        # Only the chart of crews shows the way there.
        run = min(count - done, max(1, (before + done) // _RUNS)) if experiment == "crews" else count
        outcomes = [_trial(experiment, dice) for _each in range(run)]
        rows.append(tuple(map(outcomes.count, range(len(chances(experiment))))))
        done += run
    return tuple(rows)


def usual_range() -> tuple[int, int, float]:
    """The counts within two standard deviations of the mean over ``TURNS``, and how often they come up."""
    mean, margin = TURNS * CHANCE, 2 * math.sqrt(TURNS * CHANCE * (1 - CHANCE))
    counts = range(math.ceil(mean - margin), math.floor(mean + margin) + 1)
    share = sum(math.comb(TURNS, count) * CHANCE**count * (1 - CHANCE) ** (TURNS - count) for count in counts)
    return counts[0], counts[-1], share
