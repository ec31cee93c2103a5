"""Approximate chances for three or more players who play for points, before the last round.

The rest of the game is played 65,536 times, with everybody playing each round to win its point. The dice
are always the same, so an answer is repeatable, and two choices are compared on the same dice.
"""

from functools import lru_cache
from itertools import pairwise
from operator import mul

from scc_companion.coach.solver.bitsets import GAMES, Games, all_games, best_throws, rotated
from scc_companion.coach.solver.position import NO_SCORE, Chances, Contest
from scc_companion.coach.solver.stakes import NOTHING_AT_STAKE, Contender, contenders_at, rounds_in_contention
from scc_companion.coach.solver.tactics import Spread, best_spread
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules


def chances(position: Contest) -> Chances:
    rules, totals = position.rules, position.totals
    everywhere = all_games()
    end_of_round = position._replace(waiting=(), best=NO_SCORE, holders=())
    contenders, contending = contenders_at(end_of_round), rounds_in_contention(position)
    waiting, holders = (
        tuple(contenders[seat] for seat in seats) for seats in (position.waiting, position.holders)
    )
    points = _round(position.turn, waiting, position.best, holders)
    target = rules.goal or rules.rounds + 1
    # By seat and number of points: the games in which it has at least that many.
    reached = [[everywhere] * (total + 1) + [0] * (target - total) for total in totals]
    going = everywhere
    for round in range(position.rounds_after + 1):
        if round:
            lineup = tuple(
                contenders[seat]
                if round <= contending[seat]
                else contenders[seat]._replace(stakes=NOTHING_AT_STAKE)
                for seat in position.present
            )
            later = _round(position.turn, lineup, NO_SCORE, ())
            # One round's results serve for all: rotated by uneven steps, they give each game new dice.
            points = {seat: rotated(games, 101 * round * round + 2 * round) for seat, games in later.items()}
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


@lru_cache(maxsize=64)
def _plans(
    turn: TurnRules, lineup: tuple[Contender, ...]
) -> tuple[list[dict[tuple[int, bool], Spread]], Spread]:
    """Each player's spread by the score to beat and whether a favourite has it.

    Also, for each score, the chance that nobody in ``lineup`` beats it.
    """
    if not lineup:
        return [], (1.0,) * len(RANKS)
    later, survives = _plans(turn, lineup[1:])
    plan = {}
    for led, (alone, shared, conceded) in zip((False, True), lineup[0].stakes, strict=True):
        worths = [alone * chance for chance in survives]
        plan[NO_SCORE, led] = best_spread(turn, worths, lineup[0].rolls)
        for place, (best, chance) in enumerate(zip(RANKS, survives, strict=True)):
            against = [conceded * chance] * place + [shared * chance] + worths[place + 1 :]
            plan[best, led] = best_spread(turn, against, lineup[0].rolls)
    unbeaten = (sum(plan[best, False][: place + 1]) for place, best in enumerate(RANKS))
    return [plan, *later], tuple(map(mul, survives, unbeaten))


@lru_cache(maxsize=8)
def _round(
    turn: TurnRules, lineup: tuple[Contender, ...], best: int, holders: tuple[Contender, ...]
) -> dict[int, Games]:
    """By seat: the games in which it gets this round's point."""
    everywhere = all_games()
    bests, points = {best: everywhere}, {holder.seat: everywhere for holder in holders}
    led = everywhere * any(holder.favourite for holder in holders)
    for contender, plan in zip(lineup, _plans(turn, lineup)[0], strict=True):
        before, bests = bests, dict.fromkeys(RANKS, 0)
        passed = level = 0
        for (mark, by_favourite), spread in plan.items():
            if not (games := before.get(mark, 0) & (led if by_favourite else everywhere ^ led)):
                continue
            above, tail = 0, 0.0
            for score, chance in zip(reversed(RANKS), reversed(spread), strict=True):
                if score < mark:
                    break
                tail += chance
                from_here = games & best_throws(contender.seat, tail)
                if score == mark:
                    level |= from_here ^ above
                    bests[mark] |= games ^ above
                else:
                    bests[score] |= from_here ^ above
                    above = from_here
            passed |= above
        kept = everywhere ^ passed
        points = {seat: games & kept for seat, games in points.items()} | {contender.seat: passed | level}
        led = led | passed | level if contender.favourite else led & kept
    return points


def _shares(reached: list[list[Games]]) -> Chances:
    """By seat: its share of the wins, given the games in which it reaches each number of points."""
    winning, undecided = [0] * len(reached), all_games()
    for rung in reversed(list(zip(*reached, strict=True))):
        decided = 0
        for seat, games in enumerate(rung):
            winning[seat] |= games & undecided
            decided |= winning[seat]
        undecided = all_games() ^ decided
    # By count: the games with at least that many winners.
    crowded = [all_games()] + [0] * (len(reached) + 1)
    for games in winning:
        crowded[1:] = [more | (fewer & games) for fewer, more in pairwise(crowded)]
    split = [(count, games ^ more) for count, (games, more) in enumerate(pairwise(crowded)) if games != more]
    return tuple(sum((won & games).bit_count() / count for count, games in split) / GAMES for won in winning)
