"""Everybody's chance of winning from a position, by the best method that its size allows."""

from functools import lru_cache

from scc_companion.coach.solver import last_round, two_players
from scc_companion.coach.solver.position import Chances, Position
from scc_companion.coach.solver.tactics import best_spread, mixed
from scc_companion.game import SCORES, Hand


def exact(position: Position) -> bool:
    """Whether ``forecast`` solves this position rather than estimating it."""
    return len(position.totals) <= 2 or not position.waiting or not position.rounds_after


@lru_cache(maxsize=1024)
def forecast(position: Position) -> Chances:
    """By seat, before the first roll of a turn, when everybody plays to win."""
    players, for_points = len(position.totals), position.rules.scoring == "points"
    if not position.waiting or players == 1:
        return position.shares()
    if players > 2 and not position.rounds_after:
        return last_round.chances(position)
    round_begun = position.waiting != position.present or position.holders
    # Two turns can end a round for points in only a few ways, so trying them all is cheap there too.
    if round_begun and len(position.waiting) <= 2 and (players == 2 or for_points):
        return forecast_in_turn(position, Hand(), position.rolls[position.waiting[0]])
    if players == 2:
        return two_players.chances(position)
    # Many games never need these, and every launch would pay for loading them.
    from scc_companion.coach.solver import estimate_points, estimate_totals

    return estimate_points.chances(position) if for_points else estimate_totals.chances(position)


def forecast_in_turn(position: Position, hand: Hand, rolls_left: int) -> Chances:
    """By seat, at any point of a turn."""
    rows = outcomes(position)
    worths = [row[position.waiting[0]] for row in rows]
    return mixed(best_spread(position.rules.reroll, worths, rolls_left, hand), rows)


def outcomes(position: Position) -> list[Chances]:
    """Everybody's chances after each score of the player in turn."""
    rows = [forecast(position.after(score)) for score in SCORES]
    if not exact(position):
        # An error in the estimates must never make a lower score look better than a higher one.
        seat = position.waiting[0]
        for place in range(1, len(rows)):
            rows[place] = max(rows[place], rows[place - 1], key=lambda row: row[seat])
    return rows
