"""Approximate chances under any rules, from playing the rest of the game many times over.

The dice are always the same, so an answer is repeatable, and two choices are compared on the same dice.

Each player plays to win, but by rules of thumb that fit in a table.
A table has ``DRAWS`` equally likely *results* for each cap and situation, from the worst to the best.
A result is a rank, plus ``PER_SPARE`` for each roll that an opener leaves unused.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, count, product

import numpy as np
from numpy.typing import NDArray

from scc_companion.coach.solver.position import NO_SCORE, TOP_RANK, Chances, Contest
from scc_companion.coach.solver.tactics import Spread, best_spreads, cargo_spread, mean, to_beat
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules
from scc_companion.game import MAX_PLAYERS, MAX_ROUNDS, ROLLS

Numbers = NDArray[np.int16]
Flags = NDArray[np.bool_]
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
# The games played, times the seats at the table.
_SEATS_PLAYED = 1 << 16
_POOL = 1 << 21
# Each turn starts this much further on in the pool. It is odd, so no start comes twice.
_STRIDE = 40_503
# A point multiplies a player's rough odds by this with one round to go, and by less with more.
_ODDS_PER_POINT = 6.0


def chances(position: Contest) -> Chances:
    rules, stop, games = position.rules, position.stop, _games(position)
    # By seat and game.
    totals = np.repeat(np.array(position.totals, np.int16)[:, None], games, axis=1)
    counted, going = np.full(games, position.round, np.int8), np.ones(games, bool)
    most_rounds = next((done for done in range(MAX_ROUNDS + 1) if rules.is_over(done, [0])), 0)
    ties = _tie_worths(position) if position.holders and not rules.replays_ties else ()
    # The standings are in the arrays now. Without them, other positions can share what is cached.
    position = position._replace(totals=(0,) * len(totals), round=0, stop=None)
    for played in count():
        if rules.gives_points:
            if rules.replays_ties:
                points = _round_with_replay(position, played) & going
            else:
                beaten = totals + (most_rounds - counted) < totals.max(axis=0)
                points = _round_for_points(position, played, () if played else ties, beaten) & going
            totals += points
            counted += points.any(axis=0)
        else:
            counted += going
            _round_for_totals(position, played, totals, going, played == stop or counted.max() == most_rounds)
        if most_rounds:
            going &= counted < most_rounds
        if rules.goal:
            going &= totals.max(axis=0) < rules.goal
        if played == stop or not going.any():
            break
        position = position.opening(position.present)
    winners = totals == totals.max(axis=0)
    return tuple((winners / winners.sum(axis=0)).mean(axis=1).tolist())


@cache
def _pool() -> Numbers:
    return np.random.default_rng(0).integers(DRAWS, size=_POOL + _SEATS_PLAYED, dtype=np.int16)


def _games(position: Contest) -> int:
    return _SEATS_PLAYED // len(position.totals)


def _tie_worths(position: Contest) -> tuple[float, ...]:
    """For each waiting seat: roughly the part of a point's worth that a tie with the best so far has."""

    def chance(seat: int, *winners: int) -> float:
        after = position._replace(waiting=(), holders=winners).with_round_closed()
        if not after.waiting:
            return after.shares()[seat]
        left, top = after.rounds_after + 1, max(after.totals)
        odds = [_ODDS_PER_POINT ** (total / left**0.5) * (total + left >= top) for total in after.totals]
        return float(odds[seat] / sum(odds))

    def worth(seat: int) -> float:
        lost, tied = chance(seat, *position.holders), chance(seat, seat, *position.holders)
        gain = chance(seat, seat) - lost
        # Quarters are fine enough, and let seats share their tables.
        return round(4 * (tied - lost) / gain) / 4 if gain > 0 else 1.0

    return tuple(map(worth, position.waiting))


def _cases(position: Contest) -> Iterator[Cases]:
    """For each waiting seat."""
    caps = [position.allowed]
    for place, seat in enumerate(position.waiting):
        later = position.waiting[place + 1 :]
        if seat == position.opener and later:
            caps = [position.capped(spare) for spare in range(position.allowed[seat])]
            yield ((position.allowed[seat], tuple(tuple(cap[one] for one in later) for cap in caps)),)
        else:
            # For totals, those who follow are taken to have the usual rolls, so that seats share tables.
            for_points = position.rules.gives_points
            yield tuple(
                (cap[seat], (tuple(cap[one] for one in later) if for_points else (ROLLS,),)) for cap in caps
            )


@lru_cache(maxsize=2)
def _tables(position: Contest, ties: tuple[float, ...]) -> dict[int, Results]:
    """By waiting seat, in order. Without ``ties``, a tie is worth the same to all."""
    turn, fair_share = position.turn, 1 / len(position.totals)
    usual = fair_share if position.rules.replays_ties else 1 - fair_share
    ties = ties or (usual,) * len(position.waiting)
    return {
        seat: _table_for_points(turn, cases, tie)
        if position.rules.gives_points
        else _table_for_totals(turn, cases)
        for seat, cases, tie in zip(position.waiting, _cases(position), ties, strict=True)
    }


class _Round:
    """Draws the ranks of one round in every game, and remembers how the opener capped each."""

    def __init__(self, position: Contest, played: int, ties: tuple[float, ...] = ()) -> None:
        self._tables, self._opener = _tables(position, ties), position.opener
        self._played, self._games = played, _games(position)
        # By game: where the part of a table for its cap begins.
        self._cap: NDArray[np.int32] | int = 0

    def play(self, seat: int, situations: Numbers | int) -> NDArray[np.int8]:
        table = self._tables[seat]
        start = (self._played * MAX_PLAYERS + seat) * _STRIDE % _POOL
        draws = _pool()[start : start + self._games]
        places = np.asarray(situations, np.int32) * DRAWS + self._cap + draws
        results: NDArray[np.int8] = table.take(places)
        if seat != self._opener:
            return results
        spare = results // PER_SPARE
        self._cap = np.multiply(spare, table[0].size, dtype=np.int32)
        return results - spare * np.int8(PER_SPARE)


@lru_cache(maxsize=128)
def _round_with_replay(position: Contest, played: int) -> Flags:
    """Such games are long, so their players pay no heed to the standings, and positions share rounds."""
    winners = _round_for_points(position, played, (), np.zeros((len(position.totals), 1), bool))
    return np.asarray(winners & (winners.sum(axis=0, dtype=np.int8) == 1))


def _round_for_points(position: Contest, played: int, ties: tuple[float, ...], beaten: Flags) -> Flags:
    """By seat and game: whether it has the best score of the round that follows ``played`` simulated ones.

    Those who are ``beaten`` already play for cargo.
    """
    round = _Round(position, played, ties)
    ranks = np.full((len(position.totals), _games(position)), NO_SCORE, np.int16)
    ranks[list(position.holders)] = position.best
    best, for_cargo = ranks.max(axis=0), beaten * np.int16(len(MARKS))
    for seat in position.waiting:
        ranks[seat] = round.play(seat, np.maximum(best - MARKS.start, for_cargo[seat]))
        best = np.maximum(best, ranks[seat])
    return np.asarray(ranks == best)


def _round_for_totals(position: Contest, played: int, totals: Numbers, going: Flags, last: bool) -> None:
    """Adds the round's scores to ``totals`` in the games that are still ``going``."""
    round, goal, waiting = _Round(position, played), position.rules.goal, position.waiting
    if not last and (not goal or (totals.max(axis=0) * going).max() + TOP_RANK < goal):
        for seat in waiting:
            totals[seat] += round.play(seat, EARLY) * going
        return
    # By game: the best total of those who have played, and for each seat of those who play after it.
    done = np.delete(totals, waiting, axis=0).max(axis=0, initial=THREATS.start)
    nobody = np.full_like(done, THREATS.start)
    threats = list(accumulate((totals[seat] for seat in waiting[:0:-1]), np.maximum, initial=nobody))
    for seat, threat in zip(waiting, reversed(threats), strict=True):
        own, rival = totals[seat], np.maximum(done, threat)
        ending = going if last or not goal else going & (np.maximum(rival, own) >= goal)
        situations: Numbers | int = EARLY
        if ending.any():
            situations = EARLY + ending * (_situations(rival - own, threat - own) - EARLY)
        own += round.play(seat, situations) * going
        done = np.maximum(done, own)


def _situations(gaps: Numbers, threats: Numbers) -> Numbers:
    """By game: the mark and the threat that a player faces in a last round."""
    return np.asarray(_place_in(MARKS, gaps) * len(THREATS) + _place_in(THREATS, threats))


def _place_in(steps: range, values: Numbers) -> Numbers:
    return np.asarray((values.clip(np.int16(steps.start), np.int16(steps[-1])) - steps.start) // steps.step)


def _results(plans: Sequence[Sequence[Spread]], followers: Followers) -> Results:
    """By situation and draw. ``plans`` are by situation and by the rolls left unused."""
    opens, spares = len(followers) > 1, np.arange(len(plans[0]))
    results = np.add.outer(RANKS, PER_SPARE * opens * spares).astype(np.int8).ravel()
    chances = np.transpose(plans, (0, 2, 1)).reshape(len(plans), -1)
    draws = np.diff(np.rint(chances.cumsum(axis=1) * DRAWS).astype(int), prepend=0)
    return np.tile(results, len(plans)).repeat(draws.ravel()).reshape(len(plans), DRAWS)


@lru_cache(maxsize=64)
def _table_for_points(turn: TurnRules, cases: Cases, tie: float) -> Results:
    """The situations are the marks, and then having nothing but cargo to play for."""
    return np.stack(
        [
            _results([*_point_plans(turn, rolls, later, tie), best_spreads(turn, [RANKS], rolls)], later)
            for rolls, later in cases
        ]
    )


@lru_cache(maxsize=8)
def _table_for_totals(turn: TurnRules, cases: Cases) -> Results:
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
