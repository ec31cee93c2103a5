"""Approximate chances under any rules, from playing the rest of the game many times over.

The dice are always the same, so an answer is repeatable, and two choices are compared on the same dice.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from scc_companion.coach.solver import quick_play
from scc_companion.coach.solver.position import NO_SCORE, Chances, Position
from scc_companion.coach.solver.quick_play import DRAWS, EARLY, MARKS, PER_SPARE, THREATS, Followers
from scc_companion.game import MAX_ROUNDS, ROLLS

Numbers = NDArray[np.int16]
Flags = NDArray[np.bool_]

# The games played, times the seats at the table.
_SEATS_PLAYED = 1 << 17
_POOL = 1 << 21
# Each turn starts this much further on in the pool. It is odd, so no start comes twice.
_STRIDE = 65_537


def chances(position: Position) -> Chances:
    rules, games = position.rules, _SEATS_PLAYED // len(position.totals)
    # By seat and game.
    totals = np.repeat(np.array(position.totals, np.int16)[:, None], games, axis=1)
    counted, going = np.full(games, position.round, np.int8), np.ones(games, bool)
    most_rounds = next((done for done in range(MAX_ROUNDS + 1) if rules.is_over(done, [0])), None)
    draws = _draws(games)
    for played in count():
        if rules.gives_points:
            points = _round_for_points(position, draws, games) & going
            if position.replays_ties:
                points &= points.sum(axis=0, dtype=np.int8) == 1
            totals += points
            counted += points.any(axis=0)
        else:
            counted += going
            last = played == position.stop or position.round + played + 1 == most_rounds
            _round_for_totals(position, draws, totals, going, last)
        if most_rounds:
            going &= counted < most_rounds
        if rules.goal:
            going &= totals.max(axis=0) < rules.goal
        if played == position.stop or not going.any():
            break
        position = position.opening(position.present)
    winners = totals == totals.max(axis=0)
    return tuple((winners / winners.sum(axis=0)).mean(axis=1).tolist())


@cache
def _pool() -> Numbers:
    return np.random.default_rng(0).integers(DRAWS, size=_POOL + _SEATS_PLAYED, dtype=np.int16)


def _draws(games: int) -> Iterator[Numbers]:
    """For one turn after another, a random number for each game."""
    for start in count(step=_STRIDE):
        yield _pool()[start % _POOL :][:games]


def _turns(position: Position) -> Iterator[tuple[int, list[tuple[int, Followers]]]]:
    """Each waiting seat with its rolls and followers, once for each cap that an opener may have set."""
    caps = [position.allowed]
    for place, seat in enumerate(position.waiting):
        later = position.waiting[place + 1 :]
        if seat == position.opener and later:
            caps = [position.capped(spare) for spare in range(position.allowed[seat])]
            yield seat, [(position.allowed[seat], tuple(tuple(cap[one] for one in later) for cap in caps))]
        else:
            yield seat, [(cap[seat], (tuple(cap[one] for one in later),)) for cap in caps]


class _Round:
    """Draws the ranks of one round in every game, and remembers how the opener capped each."""

    def __init__(self, draws: Iterator[Numbers]) -> None:
        self._draws = draws
        self._spare: NDArray[np.int8] | None = None

    def play(self, tables: list[quick_play.Results], situations: Numbers | int) -> NDArray[np.int8]:
        """``tables`` has one table for each cap."""
        if isinstance(situations, int):
            tables, situations = [table[situations * DRAWS :][:DRAWS] for table in tables], 0
        places = np.multiply(situations, DRAWS, dtype=np.int32) + next(self._draws)
        if len(tables) > 1 and self._spare is not None:
            places += np.multiply(self._spare, len(tables[0]), dtype=np.int32)
            return np.concatenate(tables).take(places)
        results = tables[0].take(places)
        self._spare = results // PER_SPARE
        return results - self._spare * np.int8(PER_SPARE)


def _round_for_points(position: Position, draws: Iterator[Numbers], games: int) -> Flags:
    """By seat and game: whether it has the round's best score."""
    round, fair_share = _Round(draws), 1 / len(position.totals)
    tie = fair_share if position.replays_ties else 1 - fair_share
    ranks = np.full((len(position.totals), games), NO_SCORE, np.int16)
    ranks[list(position.holders)] = position.best
    best = ranks.max(axis=0)
    for seat, cases in _turns(position):
        tables = [quick_play.for_points(position.turn, rolls, followers, tie) for rolls, followers in cases]
        ranks[seat] = round.play(tables, best - MARKS.start)
        best = np.maximum(best, ranks[seat])
    return np.asarray(ranks == best)


def _round_for_totals(
    position: Position, draws: Iterator[Numbers], totals: Numbers, going: Flags, last: bool
) -> None:
    """Adds the round's scores to ``totals`` in the games that are still ``going``."""
    round, goal, top = _Round(draws), position.rules.goal, totals.max(axis=0)
    for place, (seat, cases) in enumerate(_turns(position)):
        # Only an opener's table depends on who follows, so the others share theirs.
        tables = [
            quick_play.for_totals(position.turn, rolls, followers if len(followers) > 1 else ((ROLLS,),))
            for rolls, followers in cases
        ]
        ending = going if last or not goal else going & (top >= goal)
        situations: Numbers | int = EARLY
        if last or (goal and ending.any()):
            situations = np.where(ending, _situations(totals, seat, position.waiting[place + 1 :]), EARLY)
        totals[seat] += round.play(tables, situations) * going
        top = np.maximum(top, totals[seat])


def _situations(totals: Numbers, seat: int, later: tuple[int, ...]) -> Numbers:
    """By game: the mark and the threat that ``seat`` faces in a last round."""
    gap = np.delete(totals, seat, axis=0).max(axis=0) - totals[seat]
    threat = totals[list(later)].max(axis=0, initial=THREATS.start) - totals[seat]
    marks = gap.clip(MARKS.start, MARKS[-1]) - MARKS.start
    threats = (threat.clip(THREATS.start, THREATS[-1]) - THREATS.start) // THREATS.step
    return np.asarray(marks * len(THREATS) + threats)
