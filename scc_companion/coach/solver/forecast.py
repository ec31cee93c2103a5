"""Everybody's chance of winning from a position, by the best method that its size allows."""

from functools import lru_cache

from scc_companion.coach.solver import last_round, two_players
from scc_companion.coach.solver.position import Chances, Contest
from scc_companion.coach.solver.tactics import best_spreads, mixed
from scc_companion.coach.solver.turn_rules import RANKS
from scc_companion.game import Hand

_SMALL_TABLE = 8


def exact(position: Contest) -> bool:
    """Whether ``forecast`` solves this position rather than estimating it."""
    players = len(position.totals)
    if players == 1 or not position.waiting or position.in_last_round:
        return True
    return players == 2 and not (position.rules.open_ended and position.stop)


@lru_cache(maxsize=1024)
def forecast(position: Contest) -> Chances:
    """By seat, before the first roll of a turn, when everybody plays to win."""
    players, for_points = len(position.totals), position.rules.gives_points
    if not position.waiting or players == 1:
        return position.shares()
    if players == 2 and not (position.round_begun or position.rules.open_ended):
        return two_players.chances(position)
    last = position.in_last_round
    if last and players > 2 and position.opener is None:
        return last_round.chances(position)
    # Two turns can end a round for points in only a few ways, so a small table tries them all too.
    cheap = players <= _SMALL_TABLE if for_points else players == 2 and exact(position)
    if last or (cheap and len(position.waiting) <= 2 and position.round_begun):
        return forecast_in_turn(position, Hand(), position.allowed[position.waiting[0]])
    if exact(position):
        return two_players.chances(position)
    # Many games never need numpy, and every launch would pay for loading it.
    from scc_companion.coach.solver import simulation

    return simulation.chances(position)


def forecast_in_turn(position: Contest, hand: Hand, rolls_left: int) -> Chances:
    """By seat, at any point of a turn."""
    seat = position.waiting[0]
    by_spare = [outcomes(position, spare) for spare in range(rolls_left + bool(hand.cargo))]
    worths = [[row[seat] for row in rows] for rows in by_spare]
    spreads = best_spreads(position.turn, worths, rolls_left, hand)
    return mixed(
        [chance for spread in spreads for chance in spread], [row for rows in by_spare for row in rows]
    )


def outcomes(position: Contest, spare: int = 0) -> list[Chances]:
    """The chances after each score of the player in turn, worst first, with ``spare`` rolls unused."""
    # A turn that sinks has used every roll.
    rows = [forecast(position.after(score, spare if score else 0)) for score in position.turn.scores]
    if not exact(position):
        # An error in the estimates must never make a worse score look better. A replay really can be
        # worse than losing the round to an outsider.
        seat = position.waiting[0]
        for place in range(1, len(rows)):
            if not position.rules.replays_ties or RANKS[place - 1] > position.best:
                rows[place] = max(rows[place], rows[place - 1], key=lambda row: row[seat])
    return rows
