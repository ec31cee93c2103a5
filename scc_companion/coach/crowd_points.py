"""Approximate chances for three or more players who play for points, before the last round.

The rest of the game is played 65,536 times, with everybody playing each round to win its point. All those
games run at once: a set of games is one long integer with a bit for each. The dice are always the same, so
an answer never wavers, and two choices are compared on the same luck.
"""

from functools import cache, lru_cache
from itertools import pairwise
from operator import mul
from random import Random
from typing import NamedTuple

from scc_companion.coach.position import NO_SCORE, Chances, Position
from scc_companion.coach.tactics import Spread, best_spread
from scc_companion.game import MAX_PLAYERS, SCORES
from scc_companion.game.rules import Reroll

Games = int

_GAMES = 1 << 16
_DIGITS = 12
# For weighing up a tie: roughly how many times better a player's odds get with each point.
_ODDS_PER_POINT = 3


class _Stakes(NamedTuple):
    """What a player gains, beside the point going to just anybody, by each end to a round."""

    alone: float
    shared: float
    # Whoever has the best score now keeps it.
    conceded: float


class _Sailor(NamedTuple):
    seat: int
    rolls: int
    leads: bool
    # Against a best score that none of the leaders on points has, and against one that a leader has.
    stakes: tuple[_Stakes, _Stakes]


def chances(position: Position) -> Chances:
    rules, totals = position.rules, position.totals
    everywhere = _all_games()
    sailors = _sailors(position._replace(waiting=(), best=NO_SCORE, holders=()))
    waiting, present = (
        tuple(sailors[seat] for seat in seats) for seats in (position.waiting, position.present)
    )
    points = _round(rules.reroll, waiting, position.best, tuple(sailors[seat] for seat in position.holders))
    later = _round(rules.reroll, present, NO_SCORE, ())
    target = rules.points_needed or rules.rounds + 1
    # By seat and number of points: the games in which it has at least that many.
    reached = [[everywhere] * (total + 1) + [0] * (target - total) for total in totals]
    going = everywhere
    for round in range(position.rounds_after + 1):
        if round:
            # Turning one round's results by an odd distance pairs each game with another game's luck.
            points = {seat: _turned(games, round * round * 101 + round * 2) for seat, games in later.items()}
        ended = 0
        for seat, games in points.items():
            ladder, scored = reached[seat], games & going
            for count in range(min(totals[seat] + round + 1, target), totals[seat], -1):
                ladder[count] |= ladder[count - 1] & scored
            ended |= ladder[target]
        going = everywhere ^ ended
        if not going:
            break
    return _shares(reached)


@lru_cache(maxsize=4)
def _sailors(end_of_round: Position) -> list[_Sailor]:
    totals = end_of_round.totals

    def guess(seat: int, *winners: int) -> float:
        after = end_of_round._replace(holders=winners).passed_on()
        if not after.waiting:
            return after.shares()[seat]
        reach = max(after.totals) - after.rounds_after - 1
        odds = [_ODDS_PER_POINT**total * (total >= reach) for total in after.totals]
        return float(odds[seat] / sum(odds))

    def sailor(seat: int) -> _Sailor:
        others = sorted((other for other in range(len(totals)) if other != seat), key=totals.__getitem__)
        anybody, leader = others[(len(others) - 1) // 2], others[-1]
        usual = guess(seat, anybody)
        calm, pressed = (
            _Stakes(*(guess(seat, *winners) - usual for winners in ([seat], [seat, holder], [holder])))
            for holder in (anybody, leader)
        )
        return _Sailor(seat, end_of_round.rolls[seat], totals[seat] == max(totals), (calm, pressed))

    return [sailor(seat) for seat in range(len(totals))]


def _all_games() -> Games:
    return (1 << _GAMES) - 1


def _turned(games: Games, distance: int) -> Games:
    return (games >> distance) | ((games & ((1 << distance) - 1)) << (_GAMES - distance))


@cache
def _luck() -> list[list[Games]]:
    """By seat: the binary digits of a random number for every game, lowest first."""
    source = Random(0)
    return [[source.getrandbits(_GAMES) for _ in range(_DIGITS)] for _ in range(MAX_PLAYERS)]


@lru_cache(maxsize=512)
def _luckiest(seat: int, count: int) -> Games:
    """The games in which that seat's random number is one of the highest ``count``."""
    if count >> _DIGITS:
        return _all_games()
    games = 0
    for place, digit in enumerate(_luck()[seat]):
        games = games | digit if count >> place & 1 else games & digit
    return games


@lru_cache(maxsize=32)
def _plans(
    reroll: Reroll, lineup: tuple[_Sailor, ...]
) -> tuple[list[dict[tuple[int, bool], Spread]], Spread]:
    """Each turn by the score to beat and whether a leader has it, and each score's chance to survive."""
    if not lineup:
        return [], (1.0,) * len(SCORES)
    later, survives = _plans(reroll, lineup[1:])
    plan = {}
    for led, (alone, shared, conceded) in zip((False, True), lineup[0].stakes, strict=True):
        worths = [alone * chance for chance in survives]
        plan[NO_SCORE, led] = best_spread(reroll, worths, lineup[0].rolls)
        for place, (best, chance) in enumerate(zip(SCORES, survives, strict=True)):
            against = [conceded * chance] * place + [shared * chance] + worths[place + 1 :]
            plan[best, led] = best_spread(reroll, against, lineup[0].rolls)
    unbeaten = (sum(plan[best, False][: place + 1]) for place, best in enumerate(SCORES))
    return [plan, *later], tuple(map(mul, survives, unbeaten))


@lru_cache(maxsize=4)
def _round(
    reroll: Reroll, lineup: tuple[_Sailor, ...], best: int, holders: tuple[_Sailor, ...]
) -> dict[int, Games]:
    """By seat: the games in which it gets this round's point."""
    everywhere = _all_games()
    bests, points = {best: everywhere}, {holder.seat: everywhere for holder in holders}
    led = everywhere * any(holder.leads for holder in holders)
    for sailor, plan in zip(lineup, _plans(reroll, lineup)[0], strict=True):
        before, bests = bests, dict.fromkeys(SCORES, 0)
        passed = level = 0
        for (mark, by_leader), spread in plan.items():
            if not (games := before.get(mark, 0) & (led if by_leader else everywhere ^ led)):
                continue
            above, tail = 0, 0.0
            for score, chance in zip(reversed(SCORES), reversed(spread), strict=True):
                if score < mark:
                    break
                tail += chance
                from_here = games & _luckiest(sailor.seat, round(tail * (1 << _DIGITS)))
                if score == mark:
                    level |= from_here ^ above
                    bests[mark] |= games ^ above
                else:
                    bests[score] |= from_here ^ above
                    above = from_here
            passed |= above
        kept = everywhere ^ passed
        points = {seat: games & kept for seat, games in points.items()} | {sailor.seat: passed | level}
        led = led | passed | level if sailor.leads else led & kept
    return points


def _shares(reached: list[list[Games]]) -> Chances:
    winning, undecided = [0] * len(reached), _all_games()
    for rung in reversed(list(zip(*reached, strict=True))):
        decided = 0
        for seat, games in enumerate(rung):
            winning[seat] |= games & undecided
            decided |= winning[seat]
        undecided = _all_games() ^ decided
    # By count: the games with at least that many winners.
    crowded = [_all_games()] + [0] * (len(reached) + 1)
    for games in winning:
        crowded[1:] = [more | (fewer & games) for fewer, more in pairwise(crowded)]
    split = [(count, games ^ more) for count, (games, more) in enumerate(pairwise(crowded)) if games != more]
    return tuple(sum((won & games).bit_count() / count for count, games in split) / _GAMES for won in winning)
