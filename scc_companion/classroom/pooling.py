"""The arithmetic of a class's tallies: true chances, the band that chance allows, and virtual dice."""

import math
import random
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from scc_companion.classroom.lessons import NO_CLASS, Lesson
from scc_companion.classroom.lessons import Experiment as Experiment
from scc_companion.classroom.tallies import SUMS, Counts, Tally
from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import FACES, FAMILY, ROLLS, Turn

# What each child tallies on the chance worksheet.
WORKSHEET_TURNS = 20
# The band leaves out at most this share of all classes at each end.
_TAIL = 0.025
# A run of virtual dice is this many times shorter than all before it: enough points for a line, and few rows.
_RUNS = 25


def is_young(class_key: str, lesson: Lesson) -> bool:
    """Tallies that belong to no class have no age group, and are shown whole."""
    return class_key != NO_CLASS and lesson.ages == "5-7"


def shown_tally(class_key: str, lesson: Lesson, experiment: Experiment, revealed: bool = True) -> Tally:
    """As that class may see it. The true chance is never there before the first count."""
    tally = lesson.tally(experiment)
    if is_young(class_key, lesson):
        return replace(tally, stage="counting")
    return replace(tally, stage="revealed" if revealed and not tally.empty else "guessing")


def chances(experiment: Experiment) -> tuple[float, ...]:
    """The true chance of each count in a row."""
    if experiment == "crews":
        return crew_chance(0, ROLLS), 1 - crew_chance(0, ROLLS)
    sums = [sum(pair) for pair in product(FACES, repeat=2)]
    return tuple(sums.count(total) / len(sums) for total in SUMS)


def pooled(rows: Iterable[Counts]) -> Counts:
    """The rows added up."""
    return tuple(map(sum, zip(*rows, strict=True)))


@lru_cache(maxsize=4096)
def band(trials: int, chance: float) -> tuple[int, int]:
    """The least and the most successes that chance gives at least 19 times in 20, from the binomial itself.

    >>> band(20, 0.5)
    (6, 14)
    """
    return _least(trials, chance), trials - _least(trials, 1 - chance)


def _least(trials: int, chance: float) -> int:
    # The counts further below the mean than this add up to less than rounding does.
    count = max(0, int(trials * chance - 8 * math.sqrt(trials * chance * (1 - chance))))
    ways = math.lgamma(trials + 1) - math.lgamma(count + 1) - math.lgamma(trials - count + 1)
    so_far = exactly = math.exp(ways + count * math.log(chance) + (trials - count) * math.log1p(-chance))
    while so_far <= _TAIL:
        exactly *= (trials - count) / (count + 1) * chance / (1 - chance)
        count, so_far = count + 1, so_far + exactly
    return count


def _play_turn(dice: random.Random) -> int:
    turn = Turn()
    while not (turn.hand.cargo or turn.done):
        turn = turn.roll(dice.choices(FACES, k=turn.dice_to_throw), FAMILY, ROLLS, virtual=True)
    return 0 if turn.hand.cargo else 1


def _throw_two(dice: random.Random) -> int:
    return SUMS.index(sum(dice.choices(FACES, k=2)))


def play(
    experiment: Experiment, count: int, before: int, dice: random.Random, progress: Callable[[int, int], None]
) -> tuple[Counts, ...]:
    """``count`` virtual turns or throws that follow ``before`` others, as a row for each run of them."""
    outcome, width = _play_turn if experiment == "crews" else _throw_two, len(chances(experiment))
    rows, done = [], 0
    while done < count:
        progress(done, count)
        # Only the chart of crews shows the way there.
        run = min(count - done, max(1, (before + done) // _RUNS)) if experiment == "crews" else count
        outcomes = [outcome(dice) for _trial in range(run)]
        rows.append(tuple(map(outcomes.count, range(width))))
        done += run
    return tuple(rows)
