"""How the players of a simulation play a turn: to win, but by rules of thumb that fit in a table.

A table has ``DRAWS`` equally likely *results* for each cap and situation, from the worst to the best.
A result is a rank, plus ``PER_SPARE`` for each roll that an opener leaves unused.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from scc_companion.coach.solver.position import NO_SCORE, TOP_RANK
from scc_companion.coach.solver.tactics import Spread, best_spreads, cargo_spread, mean, to_beat
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules

Results = NDArray[np.int8]
# The rolls of those who play later in the round, by the rolls that the player in turn leaves unused.
Followers = tuple[tuple[int, ...], ...]
# A player's rolls and followers, for each cap that an opener may have set.
Cases = tuple[tuple[int, Followers], ...]

DRAWS = 1 << 12
PER_SPARE = 16
# What there is to beat: the round's best rank for points, and the gap to the best total for totals.
MARKS = range(NO_SCORE, TOP_RANK + 2)
# For totals: how far the best of those who play later is ahead.
THREATS = range(-TOP_RANK - 2, TOP_RANK, 2)
# For totals, the situation of every round but the last. The others are a mark and a threat.
EARLY = len(MARKS) * len(THREATS)


def _results(plans: Sequence[Sequence[Spread]], followers: Followers) -> Results:
    """By situation and draw. ``plans`` are by situation and by the rolls left unused."""
    opens, spares = len(followers) > 1, np.arange(len(plans[0]))
    results = np.add.outer(RANKS, PER_SPARE * opens * spares).astype(np.int8).ravel()
    chances = np.transpose(plans, (0, 2, 1)).reshape(len(plans), -1)
    draws = np.diff(np.rint(chances.cumsum(axis=1) * DRAWS).astype(int), prepend=0)
    return np.tile(results, len(plans)).repeat(draws.ravel()).reshape(len(plans), DRAWS)


@lru_cache(maxsize=64)
def for_points(turn: TurnRules, cases: Cases, tie: float) -> Results:
    """The situations are the marks, and then having nothing but cargo to play for."""
    return np.stack(
        [
            _results([*_point_plans(turn, rolls, later, tie), best_spreads(turn, [RANKS], rolls)], later)
            for rolls, later in cases
        ]
    )


@lru_cache(maxsize=8)
def for_totals(turn: TurnRules, cases: Cases) -> Results:
    """The situations are each mark with each threat, and then ``EARLY``."""
    return np.stack([_results(_total_plans(turn, *case), case[1]) for case in cases])


@lru_cache(maxsize=256)
def _point_plans(turn: TurnRules, rolls: int, followers: Followers, tie: float) -> list[list[Spread]]:
    """By mark: the best turn for this round's point, where a tie is worth the part ``tie`` of it."""
    stands = [_stands(turn, later, tie) for later in followers]
    return [best_spreads(turn, [to_beat(mark, one, tie) for one in stands], rolls) for mark in MARKS]


@lru_cache(maxsize=256)
def _stands(turn: TurnRules, later: tuple[int, ...], tie: float) -> list[float]:
    """By rank: what is left of the point after players with these rolls have tried to beat it."""
    if not later:
        return [1.0] * len(RANKS)
    plans, stands = _point_plans(turn, later[0], (later[1:],), tie), _stands(turn, later[1:], tie)
    return [
        stand * sum(sum(spread[:place]) + tie * spread[place] for spread in plans[MARKS.index(rank)])
        for place, (rank, stand) in enumerate(zip(RANKS, stands, strict=True))
    ]


@lru_cache(maxsize=16)
def _total_plans(turn: TurnRules, rolls: int, followers: Followers) -> list[list[Spread]]:
    """By situation: the best turn. Before the last round, the aim is to gain the most on the followers."""
    plans = []
    for mark, threat in product(MARKS, THREATS):
        stands = [[_stays_ahead(turn, max(later), rank - threat) for rank in RANKS] for later in followers]
        plans.append(best_spreads(turn, [to_beat(mark, one, 0.5) for one in stands], rolls))
    gains = [sum(mean(cargo_spread(turn, own), RANKS) for own in later) / len(later) for later in followers]
    plans.append(best_spreads(turn, [[rank - gain for rank in RANKS] for gain in gains], rolls))
    return plans


@lru_cache(maxsize=256)
def _stays_ahead(turn: TurnRules, rolls: int, lead: int) -> float:
    """The chance that a lead outlasts one turn of a rival, with a tie as half."""
    if not 0 <= lead <= TOP_RANK:
        return float(lead > 0)
    stands = _stands(turn, (rolls,), 0.5)
    return stands[RANKS.index(lead)] if lead in RANKS else 2 * stands[0]
