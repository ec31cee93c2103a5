"""Games played on from a position, as a yardstick for the solver's estimates under Family and Match rules.

The Admiral would take days over so many turns. These quick players also watch the whole table before
every turn and play to win, but by rules of thumb.
"""

import math
import random
from bisect import bisect
from functools import cache
from itertools import accumulate

from scc_companion.coach.solver.position import TOP_RANK, Contest
from scc_companion.coach.solver.tactics import best_spread, cargo_spread, mean, to_beat
from scc_companion.coach.solver.turn_rules import TurnRules
from scc_companion.game import SCORES, Rules


@cache
def mean_turn(turn: TurnRules, rolls: int) -> float:
    return mean(cargo_spread(turn, rolls), SCORES)


@cache
def turn_in_a_race(turn: TurnRules, rolls: int, behind: int, doubt: float) -> list[float]:
    worths = [1 / (1 + math.exp((behind - score) / doubt)) for score in SCORES]
    return list(accumulate(best_spread(turn, worths, rolls)))


@cache
def falls_short(turn: TurnRules, rolls: int, gap: int) -> float:
    worths = to_beat(gap, [1.0] * len(SCORES), 0.5)
    return 1 - mean(best_spread(turn, worths, rolls), worths)


@cache
def turn_for_a_mark(
    turn: TurnRules, rolls: int, gap: int, tie: float, later: tuple[tuple[int, int], ...]
) -> list[float]:
    stands = [math.prod(falls_short(turn, their, score + lead) for their, lead in later) for score in SCORES]
    return list(accumulate(best_spread(turn, to_beat(gap, stands, tie), rolls)))


@cache
def shared_point(rules: Rules, round: int, own: int, holder: int, totals: tuple[int, ...]) -> float | None:
    """What a tie is worth beside a point alone. ``None`` when even that is worth nothing."""

    def chance(own_gain: int, holder_gain: int) -> float:
        others = list(totals)
        others.remove(own)
        others[others.index(holder)] += holder_gain
        mine, top = own + own_gain, max(own + own_gain, *others)
        left = 0 if top >= (rules.points_needed or math.inf) else rules.rounds - round - 1
        odds = [2.5**total * (total + left >= top) for total in (mine, *others)]
        return float(odds[0] / sum(odds))

    gain = chance(1, 0) - chance(0, 1)
    return math.floor(10 * (chance(1, 1) - chance(0, 1)) / gain + 0.5) / 10 if gain else None


def quick_turn(position: Contest) -> list[float]:
    """The running sum of the chances of each score."""
    rules, rolls, _, (seat, *later), round_, totals, *_, best, holders = position
    turn, own, rounds_after = position.turn, totals[seat], position.rounds_after
    if rules.gives_points:
        holder = max([totals[other] for other in holders] or [totals[seat - 1]])
        tie = shared_point(rules, round_, own, holder, tuple(sorted(totals)))
        rivals = tuple([(rolls[other], 0) for other in later])
        return turn_for_a_mark(turn, rolls[seat], TOP_RANK + 1 if tie is None else best, tie or 0, rivals)
    if not rounds_after:
        gap = min(max(totals[:seat] + totals[seat + 1 :]) - own, TOP_RANK + 1)
        # Keeping to the three nearest rivals lets the same turns be used again.
        near = sorted((min(own - totals[other], TOP_RANK + 1), rolls[other]) for other in later)[:3]
        return turn_for_a_mark(turn, rolls[seat], max(gap, -1), 0.5, tuple((r, lead) for lead, r in near))
    doubt = 3 * math.sqrt(rounds_after + 1)
    finals = [
        total + mean_turn(turn, count) * (rounds_after + (other > seat))
        for other, (total, count) in enumerate(zip(totals, rolls, strict=True))
    ]
    own_final = finals.pop(seat)
    behind = doubt * math.log(sum([math.exp((final - own_final) / doubt) for final in finals]))
    return turn_in_a_race(turn, rolls[seat], round(behind), doubt)


def simulation(start: Contest, games: int, source: random.Random) -> list[float]:
    ends = []
    for _ in range(games):
        position = start
        while position.waiting:
            position = position.after(
                SCORES[bisect(quick_turn(position), source.random(), hi=len(SCORES) - 1)]
            )
        ends.append(position.shares())
    return [sum(shares) / games for shares in zip(*ends, strict=True)]
