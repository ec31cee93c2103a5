"""What a round's point is worth to each of three or more players, which decides how they play for it."""

from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from scc_companion.coach.solver.position import Chances, Contest
from scc_companion.coach.solver.tactics import cargo_spread, mean
from scc_companion.coach.solver.turn_rules import RANKS

# The rounds left are judged in this many groups.
_STAGES = 4
# A point multiplies a player's rough odds by this with one round to go, and by less with more.
_ODDS_PER_POINT = 6.0
# The part of the favourite's odds that makes a player one of the favourites.
_FAVOURITE = 0.4
# Below this rough chance, a player is expected to drop out of the race on the way.
_OUTSIDER = 0.04


class Stakes(NamedTuple):
    """A player's gain in chance from each end to a round, compared with the median opponent winning it."""

    alone: float
    shared: float
    # Whoever has the best score now keeps it.
    conceded: float


NOTHING_AT_STAKE = (Stakes(0, 0, 0), Stakes(0, 0, 0))


class Contender(NamedTuple):
    """A player, reduced to what decides how they play a round."""

    seat: int
    rolls: int
    favourite: bool
    # Against a best score that no favourite has, and against one that a favourite has.
    stakes: tuple[Stakes, Stakes]


def _points_per_round(position: Contest) -> list[float]:
    """By seat: roughly the points to expect from a round."""
    strengths = [
        mean(cargo_spread(position.turn, rolls), RANKS) ** 1.5 * (seat in position.present)
        for seat, rolls in enumerate(position.rolls)
    ]
    return [strength / sum(strengths) for strength in strengths]


def rounds_in_contention(position: Contest) -> list[int]:
    """By seat: for how many more rounds it should have a chance, before it turns to playing for cargo."""
    rounds, paces = position.rounds_after + 1, _points_per_round(position)
    contending = [0] * len(paces)
    # Each new lineup costs a simulated round, so the stages are few.
    step = -(-rounds // _STAGES)
    for stage in range(1, rounds, step):
        played = stage + (step - 1) / 2
        likely = [total + pace * played for total, pace in zip(position.totals, paces, strict=True)]
        for seat, total in enumerate(likely):
            contending[seat] += step * (total + rounds - played >= max(likely))
    rough = _rough_chances(position)
    return [contending[seat] if chance < _OUTSIDER else rounds for seat, chance in enumerate(rough)]


def _rough_chances(position: Contest) -> Chances:
    """By seat: a heuristic chance of winning at the start of a round, used only to set the stakes."""
    if not position.waiting:
        return position.shares()
    rules, totals, rounds = position.rules, position.totals, position.rounds_after + 1
    paces = _points_per_round(position)
    lacking = (rules.goal or inf) - max(totals)
    left = min(rounds, lacking / max(paces))
    odds = [
        _ODDS_PER_POINT ** ((total + pace * left) / left**0.5) if total + rounds >= max(totals) else 0.0
        for total, pace in zip(totals, paces, strict=True)
    ]
    return tuple(one / sum(odds) for one in odds)


@lru_cache(maxsize=4)
def contenders_at(end_of_round: Contest) -> list[Contender]:
    """The contenders by seat. ``end_of_round`` has no turn left in its round, and no point given for it."""

    @cache
    def after(*winners: int) -> Chances:
        return _rough_chances(end_of_round._replace(holders=winners).with_round_closed())

    now = after()
    ranking = sorted(range(len(now)), key=now.__getitem__)

    def contender(seat: int) -> Contender:
        others = [other for other in ranking if other != seat]
        median, rival = others[(len(others) - 1) // 2], others[-1]
        against_median, against_rival = (
            Stakes(*(after(*ends)[seat] - after(median)[seat] for ends in ([seat], [seat, holder], [holder])))
            for holder in (median, rival)
        )
        return Contender(
            seat,
            end_of_round.rolls[seat],
            now[seat] >= _FAVOURITE * max(now),
            (against_median, against_rival),
        )

    return [contender(seat) for seat in range(len(now))]
