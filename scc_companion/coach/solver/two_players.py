"""Exact chances for two players at the start of a round.

What one wins the other loses, so one number describes a position. The recursion is at most 40 turns deep.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from scc_companion.coach.solver.position import TOP_SCORE, Chances, Position
from scc_companion.coach.solver.tactics import to_beat, turn_worth
from scc_companion.game import SCORES
from scc_companion.game.rules import Reroll


def chances(position: Position) -> Chances:
    first = position.present[0]
    second = 1 - first
    rules, totals, rounds = position.rules, position.totals, position.rounds_after + 1
    # Somebody who has left has no rolls.
    rolls = position.rolls[first], position.rolls[second] if second in position.present else 0
    if rules.scoring == "total":
        chance = _for_totals(rules.reroll, rolls)(2 * rounds, totals[first] - totals[second])
    else:
        needed = rules.points_needed or rules.rounds + 1
        chance = _for_points(rules.reroll, rolls)(rounds, needed - totals[first], needed - totals[second])
    return (chance, 1 - chance) if first == 0 else (1 - chance, chance)


def _result(lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)


@lru_cache(maxsize=4)
def _for_totals(reroll: Reroll, rolls: tuple[int, int]) -> Callable[[int, int], float]:
    @cache
    def chance(turns: int, lead: int) -> float:
        """For the player in turn, with that many turns left between the two."""
        if not turns or not -TOP_SCORE * ((turns + 1) // 2) <= lead <= TOP_SCORE * (turns // 2):
            return _result(lead)
        if not rolls[turns % 2]:
            return 1 - chance(turns - 1, -lead)
        worths = [1 - chance(turns - 1, -lead - score) for score in SCORES]
        return turn_worth(reroll, worths, rolls[turns % 2])

    return chance


@lru_cache(maxsize=4)
def _for_points(reroll: Reroll, rolls: tuple[int, int]) -> Callable[[int, int, int], float]:
    ones = [1.0] * len(SCORES)

    @cache
    def first_takes(tie: float) -> float:
        """The worth of a round to its first player: 1 for winning it, ``tie`` for a tie and 0 for losing."""
        replies = (turn_worth(reroll, to_beat(score, ones, 1 - tie), rolls[1]) for score in SCORES)
        return turn_worth(reroll, [1 - reply for reply in replies], rolls[0])

    @cache
    def chance(rounds: int, first: int, second: int) -> float:
        """For the first player, given the points that each still lacks."""
        lacking = min(first, second)
        if not rounds or lacking <= 0 or abs(second - first) > rounds:
            return _result(second - first)
        if lacking > rounds:  # The target is out of reach, so positions with the same lead are the same.
            return chance(rounds, first - lacking + rounds, second - lacking + rounds)
        won = chance(rounds - 1, first - 1, second)
        if not rolls[1]:
            return won
        tied, lost = chance(rounds - 1, first - 1, second - 1), chance(rounds - 1, first, second - 1)
        return won if won == lost else lost + (won - lost) * first_takes((tied - lost) / (won - lost))

    return chance
