"""Exact chances for two players who race to a target.

Pairs of totals with the same sum are solved together, from the highest sum down. A round in which both sink
leads back to the same totals, but sinking is never a choice, so that loop is a linear equation.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from scc_companion.coach.solver.position import TOP_RANK
from scc_companion.coach.solver.turn_rules import PAIRS, ROWS, SIDES, TurnRules, crew_search_chances

Table = NDArray[np.float64]

_LOW, _HIGH = np.array(PAIRS).T - 1
_SUMS = np.array(PAIRS).sum(axis=1, keepdims=True)
# By face held and by pair: the chance of that pair after rolling the other die.
_HOLDING = np.array([[(pair in row) / SIDES for pair in range(len(PAIRS))] for row in ROWS])


@lru_cache(maxsize=4)
def chances(turn: TurnRules, rolls: int, replies: tuple[int, ...], target: int) -> Table:
    """The first player's chance at the start of a round, by the first total and the second.

    ``replies`` are the second player's rolls, by those that the first leaves unused.
    """
    totals = np.arange(target + TOP_RANK)
    start: Table = (np.sign(totals[:, None] - totals) + 1) / 2
    # By the second player's rolls: the same chance between the two turns.
    between = {reply: np.zeros_like(start) for reply in replies}
    sinks = {count: crew_search_chances(turn.crew, 0, count)[0] for count in (rolls, *replies)}
    for both in reversed(range(len(totals) + target - 1)):
        second = np.arange(max(0, both - len(totals) + 1), min(both + 1, target))
        first = both - second
        answers = _cargo_worths(turn, [-start[first, second + _SUMS]], replies[0])
        with_cargo = {reply: -_found(turn, answers, reply) for reply in between}
        going = first < target
        kept = [between[reply][first[going] + _SUMS, second[going]] for reply in replies]
        moved_on = _found(turn, _cargo_worths(turn, kept, rolls), rolls)
        moved_on += sinks[rolls] * with_cargo[replies[0]][going]
        start[first[going], second[going]] = moved_on / (1 - sinks[rolls] * sinks[replies[0]])
        for reply, table in between.items():
            table[first, second] = with_cargo[reply] + sinks[reply] * start[first, second]
    return start


def _cargo_worths(turn: TurnRules, kept: Sequence[Table], rolls: int) -> list[Table]:
    """``Tactics.pairs`` for many positions at once: by rolls left, pair and position."""
    pairs = [kept[0]]
    for left in range(1, rolls):
        best = kept[min(left, len(kept) - 1)]
        holding_one = _HOLDING @ pairs[-1]
        if turn.reroll != "none":
            best = np.maximum(best, holding_one.sum(axis=0) / SIDES)
        if turn.reroll == "either":
            best = np.maximum(best, np.maximum(holding_one[_LOW], holding_one[_HIGH]))
        pairs.append(best)
    return pairs


def _found(turn: TurnRules, pairs: Sequence[Table], rolls: int) -> Table:
    """By position: the part of a turn's worth that comes from finding the crew."""
    found = np.ravel(crew_search_chances(turn.crew, 0, rolls)[1])
    return np.asarray(found @ np.concatenate(pairs[:rolls]))
