"""A player's scores, split exactly into par, luck and choices."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, cast

from scc_companion.coach.solver.tactics import Hold, Tactics, holds, mean
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules, crew_search, turn_rules
from scc_companion.game import MAX_ROLLS, Rules, Turn


class Breakdown(NamedTuple):
    """``par + luck + choices == scored``, all counted in ranks, so that more is better under any rules."""

    scored: int
    # The mean of as many turns, played for the best cargo.
    par: Fraction
    luck: Fraction
    # What the choices gave up on average, compared with those for the best cargo. Never above 0.
    choices: Fraction

    def rounded(self) -> tuple[float, float, float]:
        """Par, luck and choices to one decimal. Luck takes up the rounding, so that they still add up."""
        par, choices = round(self.par, 1), round(self.choices, 1)
        return float(par), float(self.scored - par - choices), float(choices)


def breakdown(rules: Rules, rolls: int, turns: Sequence[Turn]) -> Breakdown:
    """The breakdown of those turns that have a score, for a player with that many rolls unless capped."""
    played = [turn for turn in turns if turn.score is not None]
    scored = sum(rules.rank(turn.score or 0) for turn in played)
    par = sum((_par(turn_rules(rules), turn.limit or rolls) for turn in played), Fraction())
    tactics, choices = _for_cargo(turn_rules(rules)), Fraction()
    for turn in played:
        if turn.entered is None and rules.reroll != "none":
            for cargo, hold, left in _choices_made(turn, turn.limit or rolls):
                best = max(tactics.worth_of(other, left) for other in holds(rules.reroll, cargo))
                choices += Fraction(tactics.worth_of(hold, left) - best)
    return Breakdown(scored, par, scored - par - choices, choices)


def _choices_made(turn: Turn, rolls: int) -> Iterator[tuple[tuple[int, ...], Hold, int]]:
    """Each cargo with a choice, what was held of it, and the rolls then left."""
    for thrown, hand in enumerate(turn.hands):
        if hand.cargo and thrown < rolls:
            hold = turn.before_roll(thrown).held_faces if thrown < len(turn.rolls) else hand.cargo
            yield hand.cargo, hold, rolls - thrown


@cache
def _for_cargo(turn: TurnRules) -> Tactics:
    return Tactics(turn, [cast(list[float], [Fraction(rank) for rank in RANKS])], MAX_ROLLS - 1)


@cache
def _par(turn: TurnRules, rolls: int) -> Fraction:
    ways, _, cargo = crew_search(turn.crew, 0, rolls)
    return Fraction(sum(map(mean, cargo, _for_cargo(turn).pairs))) / ways
