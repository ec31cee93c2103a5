"""Exact chances for any number of players in the last round.

A player's *mark* is their final total, or for points their score in this round. Those still to play care
only about the best mark so far and how many hold it, not who, which keeps the positions few.

For points, only *leaders* and *chasers* (one point behind) can win. Leaders who hold the best mark share the
win; if there are none, all the leaders share it with the chasers who hold it. For totals, all are leaders.
"""

from functools import cache

from scc_companion.coach.solver.position import Chances, Position
from scc_companion.coach.solver.tactics import best_spread, mixed
from scc_companion.game import SCORES

_LEADER, _CHASER = 0, 1
# An outlook has each seat's chance by a mark still to come, and then three more places: the chance of one
# leader and of one chaser who holds the best mark now, and that of any leader without it.
_HOLDING = {_LEADER: -3, _CHASER: -2}
_IDLE_LEADER = -1


def chances(position: Position) -> Chances:
    totals, waiting, reroll = position.totals, position.waiting, position.rules.reroll
    seats = range(len(totals))
    if position.rules.scoring == "total":
        behind, starts = [_LEADER] * len(totals), totals
        # Even by sinking, the player in front sets a mark.
        best = max(totals)
        holders = tuple(seat for seat in seats if totals[seat] == best and seat not in waiting)
    else:
        behind, starts = [max(totals) - total for total in totals], (0,) * len(totals)
        best, holders = position.best, position.holders

    def without_mark(seat: int, outlook: Chances) -> float:
        return outlook[_IDLE_LEADER] if behind[seat] == _LEADER else 0.0

    def with_mark(seat: int, outlook: Chances) -> float:
        return outlook[_HOLDING[behind[seat]]] if behind[seat] in _HOLDING else 0.0

    @cache
    def outlook(turn: int, best: int, leaders: int, chasers: int) -> Chances:
        if leaders and chasers:
            return outlook(turn, best, leaders, 0)
        if turn == len(waiting):
            share = 1 / (leaders or behind.count(_LEADER) + chasers)
            return (0.0,) * len(totals) + ((share, 0.0, 0.0) if leaders else (0.0, share, share))
        seat = waiting[turn]
        leads, chases = behind[seat] == _LEADER, behind[seat] == _CHASER
        rows = []
        for score in SCORES:
            mark = starts[seat] + score
            if mark < best:
                rows.append(outlook(turn + 1, best, leaders, chasers))
                continue
            stays = mark == best
            later = outlook(turn + 1, mark, leaders * stays + leads, chasers * stays + chases)
            row = list(later)
            row[seat] = with_mark(seat, later)
            if not stays:
                row[_HOLDING[_LEADER]] = row[_HOLDING[_CHASER]] = 0.0
            rows.append(tuple(row))
        if rows.count(rows[0]) == len(rows):
            return rows[0]
        worths = [row[seat] + without_mark(seat, row) for row in rows]
        return mixed(best_spread(reroll, worths, position.rolls[seat]), rows)

    holding = [behind[seat] for seat in holders]
    now = outlook(0, best, holding.count(_LEADER), holding.count(_CHASER))
    outlook.cache_clear()  # It refers to itself, so it would linger until the next collection.
    return tuple(
        now[seat] + without_mark(seat, now) + (seat in holders) * with_mark(seat, now) for seat in seats
    )
