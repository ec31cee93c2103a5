"""Comparing readings: which others are close to the best, and how they differ from it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from scc_companion.table.input import doubts
from scc_companion.table.input.keypad.phrase import USUAL
from scc_companion.table.input.keypad.readings import Reading, Step
from scc_companion.table.input.notes import Doubt, KindPair

# A reading that costs less than this more than the one taken is offered, and its turn marked.
CLOSE = 7.0
# Each time that a habit has failed to show counts this much against it.
_ABSENT = 2.0


def differences(one: Reading, other: Reading) -> tuple[list[Step], list[Step]]:
    """The steps of each since they parted."""
    fork = one.step.fork(other.step)
    return one.step.since(fork), other.step.since(fork)


def choice(one: Reading, other: Reading) -> KindPair:
    ours, theirs = ([*(step.kind for step in steps), "none"] for steps in differences(one, other))
    return next(
        (pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]), (ours[0], theirs[0])
    )


def habits_since(one: Reading, other: Reading) -> tuple[str, ...]:
    return tuple(sorted({habit for step in differences(one, other)[0] for habit in step.sense.habits}))


def rivals(best: Reading, readings: Iterable[Reading]) -> list[Reading]:
    """The close readings that give other scores: the likeliest for each outcome."""
    found: dict[tuple[int, ...], Reading] = {best.step.scores: best}
    for one in sorted(readings, key=lambda one: one.cost_at_pause):
        close = one.whole and one.cost_at_pause < best.cost_at_pause + CLOSE
        if close and not _is_far_fetched(one, best):
            found.setdefault(one.step.scores, one)
    return list(found.values())[1:]


def _is_far_fetched(rival: Reading, best: Reading) -> bool:
    """Against keys that follow the manual, it leaves keys out, or needs habits where none has shown.

    That never decides which reading is taken, so the same keys have the same result at any table.
    """
    strays = any(best.step.fork(rival.step).end <= key for key in set(best.left_out) - set(rival.left_out))
    if strays or set(habits_since(best, rival)) - USUAL:
        return False
    if len(rival.left_out) > len(best.left_out):
        return True
    if any(uses > 0 for habit, uses in best.uses.items() if habit not in USUAL):
        return False
    absent = -sum(min(0, best.uses.get(habit, 0)) for habit in habits_since(rival, best))
    return rival.cost + _ABSENT * absent >= best.cost + CLOSE


def doubt_about(best: Reading, others: Sequence[Reading]) -> tuple[Doubt, ...]:
    """One for each turn at which some of ``others`` part from ``best``."""
    taken, groups = best.step.position.game, defaultdict(list)
    for one in others:
        other = (one.step.position.game, choice(best, one), habits_since(one, best))
        if alone := doubts.doubt_between(taken, [other]):
            groups[alone.round, alone.token].append(other)
    found = (doubts.doubt_between(taken, group[: doubts.MOST_READINGS - 1]) for group in groups.values())
    return tuple(filter(None, found))
