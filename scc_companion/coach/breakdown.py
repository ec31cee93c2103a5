"""A player's scores, split exactly into par, luck and choices."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, cast

from scc_companion.coach.solver.tactics import Hold, Tactics, crew_search, holds, mean
from scc_companion.game import MAX_ROLLS, SCORES, Turn
from scc_companion.game.rules import Reroll


class Breakdown(NamedTuple):
    """``par + luck + choices == scored``."""

    scored: int
    # The mean of as many turns, played for the most cargo.
    par: Fraction
    luck: Fraction
    # What the choices gave up on average, compared with those for the most cargo. Never above 0.
    choices: Fraction

    def rounded(self) -> tuple[float, float, float]:
        """Par, luck and choices to one decimal. Luck takes up the rounding, so that they still add up."""
        par, choices = round(self.par, 1), round(self.choices, 1)
        return float(par), float(self.scored - par - choices), float(choices)


def breakdown(reroll: Reroll, rolls: int, turns: Sequence[Turn]) -> Breakdown:
    """The breakdown of those turns that have a score, for a player with that many rolls."""
    played = [turn for turn in turns if turn.score is not None]
    scored, par = sum(turn.score or 0 for turn in played), len(played) * _par(reroll, rolls)
    tactics, choices = _for_cargo(reroll), Fraction()
    for turn in played:
        if turn.entered is None and reroll != "none":
            for cargo, hold, left in _choices_made(turn, rolls):
                best = max(tactics.worth_of(other, left) for other in holds(reroll, cargo))
                choices += Fraction(tactics.worth_of(hold, left) - best)
    return Breakdown(scored, par, scored - par - choices, choices)


def _choices_made(turn: Turn, rolls: int) -> Iterator[tuple[tuple[int, ...], Hold, int]]:
    """Each cargo with a choice, what was held of it, and the rolls then left."""
    for thrown, hand in enumerate(turn.hands):
        if hand.cargo and thrown < rolls:
            hold = turn.before_roll(thrown).held_faces if thrown < len(turn.rolls) else hand.cargo
            yield hand.cargo, hold, rolls - thrown


@cache
def _for_cargo(reroll: Reroll) -> Tactics:
    return Tactics(reroll, cast(list[float], [Fraction(score) for score in SCORES]), MAX_ROLLS - 1)


@cache
def _par(reroll: Reroll, rolls: int) -> Fraction:
    ways, _, cargo = crew_search(0, rolls)
    return Fraction(sum(map(mean, cargo, _for_cargo(reroll).pairs))) / ways
