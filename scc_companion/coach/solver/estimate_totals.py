"""Approximate chances for three or more players who add up totals, before the last round.

Until the last round, each player keeps to the one way of playing a turn that suits their position now, so
their totals are independent. In the last round each sees the gap to the best final total so far and plays
to close it. A curve is a list with a chance for each total, from the lowest that can still matter.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import add, mul

from scc_companion.coach.solver.position import TOP_RANK, Chances, Contest
from scc_companion.coach.solver.tactics import Spread, best_spread, cargo_spread, mean, to_beat
from scc_companion.coach.solver.turn_rules import RANKS

Curve = list[float]

_NEGLIGIBLE = 1e-7
# A gap of -1 stands for every lead over the best total so far.
_GAPS = range(-1, TOP_RANK + 1)
_SITS_OUT: Spread = (1.0,) + (0.0,) * (len(RANKS) - 1)
# Sharing with k others is worth 1 / (k + 1), the integral of z**k from 0 to 1. Two Gauss points get it right
# for up to four winners, and let each tie count as a plain factor z.
_TIE_FACTORS = (0.5 - 12**-0.5, 0.5 + 12**-0.5)
# Further from the end, playing for the win rather than for cargo hardly changes the chances.
_TACTICAL_ROUNDS = 6


def chances(position: Contest) -> Chances:
    turn, seats = position.turn, range(len(position.totals))
    turn_order = [seat for seat in seats if seat not in position.present] + list(position.present)
    usual = [
        cargo_spread(turn, position.rolls[seat]) if seat in position.present else _SITS_OUT
        for seat in turn_order
    ]
    early = (
        _early_spreads(position, turn_order, usual) if position.rounds_after <= _TACTICAL_ROUNDS else usual
    )
    starts = _curves(position, turn_order, early, 1)
    plans = _last_turns(position, turn_order, starts, usual)
    wins = dict(zip(turn_order, _wins(starts, plans), strict=True))
    return tuple(wins[seat] / sum(wins.values()) for seat in seats)


def _plus_turn(curve: Sequence[float], spread: Spread) -> Curve:
    """The chances of a total after one more turn."""
    backwards = _by_number(spread)[::-1]
    padded = [*[0.0] * TOP_RANK, *curve]
    return [mean(backwards, padded[total : total + TOP_RANK + 1]) for total in range(len(padded))]


def _by_number(spread: Spread) -> Spread:
    """A spread with a place for the score 1, which no turn has."""
    return (spread[0], 0.0, *spread[1:])


@lru_cache(maxsize=256)
def _gain(spread: Spread, turns: int) -> tuple[int, tuple[float, ...]]:
    """What that many turns add: the lowest sum worth counting, and the chances from there upwards."""
    if turns <= 0:
        return 0, (1.0,)
    least, fewer = _gain(spread, turns - 1)
    curve = _plus_turn(fewer, spread)
    likely = [gain for gain, chance in enumerate(curve) if chance > _NEGLIGIBLE]
    return least + likely[0], tuple(curve[likely[0] : likely[-1] + 1])


def _curves(position: Contest, turn_order: list[int], spreads: list[Spread], unplayed: int) -> list[Curve]:
    """The chances of each player's total with ``unplayed`` turns to go."""
    gains = [
        _gain(spread, position.turns_left(seat) - unplayed)
        for seat, spread in zip(turn_order, spreads, strict=True)
    ]
    lows = [position.totals[seat] + least for seat, (least, _) in zip(turn_order, gains, strict=True)]
    # One turn cannot take a player from the floor to the win, so all that lies below is counted there.
    floor = max(lows) - TOP_RANK - 1
    width = max(low + len(gain) for low, (_, gain) in zip(lows, gains, strict=True)) + TOP_RANK - floor
    curves = []
    for low, (_, gain) in zip(lows, gains, strict=True):
        cut = max(floor + 1 - low, 0)
        curve = [sum(gain[:cut]), *[0.0] * (low - floor - 1), *gain[cut:]]
        curves.append(curve + [0.0] * (width - len(curve)))
    return curves


def _not_above(curve: Curve) -> Curve:
    """For each total, the chance of staying below it, with a tie as half."""
    return [upto - chance / 2 for upto, chance in zip(accumulate(curve), curve, strict=True)]


def _product(first: Curve, second: Curve) -> Curve:
    return list(map(mul, first, second))


def _early_spreads(position: Contest, turn_order: list[int], usual: list[Spread]) -> list[Spread]:
    """Each player's best next turn, if every other turn were played for cargo."""
    before = _curves(position, turn_order, usual, 1)
    beaten = [
        _not_above(_plus_turn(curve, spread)[: len(curve)])
        for curve, spread in zip(before, usual, strict=True)
    ]
    spreads = []
    for place, seat in enumerate(turn_order):
        wins = [1.0] * len(before[place])
        for other in beaten[:place] + beaten[place + 1 :]:
            wins = _product(wins, other)
        worths = [mean(before[place], wins[score:]) for score in RANKS]
        plays = seat in position.present
        spreads.append(best_spread(position.turn, worths, position.rolls[seat]) if plays else _SITS_OUT)
    return spreads


def _last_turns(
    position: Contest, turn_order: list[int], starts: list[Curve], usual: list[Spread]
) -> list[list[Spread]]:
    """For each player and gap, the best last turn on the average over the totals at which that gap arises."""
    width = len(starts[0])
    finals = [_plus_turn(start, spread)[:width] for start, spread in zip(starts, usual, strict=True)]
    best_upto = list(
        accumulate((list(accumulate(final)) for final in finals), _product, initial=[1.0] * width)
    )
    stands = [1.0] * width
    plans = []
    for place, seat in reversed(list(enumerate(turn_order))):
        upto, start = best_upto[place], starts[place]
        best = [chance - below for chance, below in zip(upto, [0.0, *upto], strict=False)]
        plan = []
        for gap in _GAPS:
            arises = _product(start, best[gap:] if gap >= 0 else [0.0, *upto])
            if seat not in position.present or (chance := sum(arises)) < _NEGLIGIBLE:
                plan.append(usual[place])
                continue
            worths = [mean(arises, stands[score:]) / chance if score >= gap else 0.0 for score in RANKS]
            plan.append(best_spread(position.turn, to_beat(gap, worths, 0.5), position.rolls[seat]))
        plans.append([_by_number(spread) for spread in plan])
        below, level = _below_and_level(start, plans[-1])
        stands = [stand * (under + tie / 2) for stand, under, tie in zip(stands, below, level, strict=True)]
    return plans[::-1]


def _below_and_level(start: Curve, plan: list[Spread]) -> tuple[Curve, Curve]:
    """For each best total so far, the chances that this player ends below it, and level with it."""
    gaps = range(TOP_RANK, -1, -1)
    short, exactly = [sum(plan[gap + 1][:gap]) for gap in gaps], [plan[gap + 1][gap] for gap in gaps]
    padded = [*[0.0] * TOP_RANK, *start]
    near = [padded[best : best + TOP_RANK + 1] for best in range(len(start))]
    out_of_reach = accumulate(padded, initial=0.0)
    below = [far + mean(short, totals) for totals, far in zip(near, out_of_reach, strict=False)]
    return below, [mean(exactly, totals) for totals in near]


def _passes(start: Curve, plan: list[Spread], best: Curve) -> Curve:
    """For each total, the chance that this player ends on it and so passes the best total so far."""
    arises = [_product(start, [0.0, *accumulate(best)])]
    arises += [_product(start, best[gap:] + [0.0] * gap) for gap in range(TOP_RANK)]
    by_start = list(zip(*arises, strict=True))
    passes = [0.0] * len(start)
    for score in RANKS:
        chances = [spread[score] for spread in plan[: score + 1]]
        passes[score:] = map(add, passes[score:], (mean(chances, gaps) for gaps in by_start))
    return passes


def _wins(starts: list[Curve], plans: list[list[Spread]]) -> list[float]:
    """Each player's chance, up to a common factor."""
    best = [1.0] + [0.0] * (len(starts[0]) - 1)
    turns = []
    for start, plan in zip(starts, plans, strict=True):
        (below, level), passes = _below_and_level(start, plan), _passes(start, plan, best)
        best = [
            was * (under + tie) + new for was, under, tie, new in zip(best, below, level, passes, strict=True)
        ]
        turns.append((below, level, passes))
    wins = [0.0] * len(starts)
    for factor in _TIE_FACTORS:
        keeps = [
            [under + factor * tie for under, tie in zip(below, level, strict=True)]
            for below, level, _ in turns
        ]
        stands = list(accumulate(reversed(keeps), _product, initial=[1.0] * len(best)))
        held = [0.0] * len(best)
        for place, (_, level, passes) in enumerate(turns):
            wins[place] += mean(map(add, passes, _product(held, level)), stands[-place - 2])
            held = [was + factor * new for was, new in zip(_product(held, keeps[place]), passes, strict=True)]
    return wins
