"""What to expect of the real turns that every child plays on the chance worksheet."""

import math

from scc_companion.classroom.pooling import WORKSHEET_TURNS
from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import ROLLS
from scc_companion.i18n import _, percent

TURNS = WORKSHEET_TURNS
CHANCE = crew_chance(0, ROLLS)


def usual_range() -> tuple[int, int, float]:
    """The counts within two standard deviations of the mean over ``TURNS``, and how often they come up."""
    mean, margin = TURNS * CHANCE, 2 * math.sqrt(TURNS * CHANCE * (1 - CHANCE))
    counts = range(math.ceil(mean - margin), math.floor(mean + margin) + 1)
    share = sum(math.comb(TURNS, count) * CHANCE**count * (1 - CHANCE) ** (TURNS - count) for count in counts)
    return counts[0], counts[-1], share


def what_to_expect() -> str:
    least, most, often = usual_range()
    lesson = _("Expect about {mean} ticks: {percent} of children get {least} to {most}.")
    lesson = lesson.format(mean=round(TURNS * CHANCE), percent=percent(often), least=least, most=most)
    return " ".join([lesson, _("More turns usually come closer.")])
