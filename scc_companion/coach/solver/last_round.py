"""Exact chances for any number of players in the last round.

A player's *mark* is their final total, or for points their rank in this round. Those still to play care
only about the best mark so far and how many hold it, not who, which keeps the positions few.

For points, only *leaders* and *chasers* (one point behind) can win. Leaders who hold the best mark share the
win; if there are none, all the leaders share it with the chasers who hold it. For totals, all are leaders.
Where ties are replayed, nobody holds a mark that is shared.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from scc_companion.coach.solver.position import Chances, Contest
from scc_companion.coach.solver.tactics import best_spread, mixed
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules

_LEADER, _CHASER = 0, 1
# An outlook has each seat's chance by a mark still to come, and then three more places: the chance of one
# leader and of one chaser who holds the best mark now, and that of any leader without it.
_HOLDING = {_LEADER: -3, _CHASER: -2}
_IDLE_LEADER = -1


def chances(position: Contest) -> Chances:
    """By seat, once any cap on the rolls is known."""
    totals, waiting, seats = position.totals, position.waiting, range(len(position.totals))
    if position.rules.gives_points:
        behind, starts = tuple(max(totals) - total for total in totals), (0,) * len(totals)
        best, holders = position.best, position.holders
        if position.rules.replays_ties and len(holders) > 1:
            holders = ()
    else:
        behind, starts = (_LEADER,) * len(totals), totals
        # Even by sinking, the player in front sets a mark.
        best = max(totals)
        holders = tuple(seat for seat in seats if totals[seat] == best and seat not in waiting)
    lineup = tuple((seat, starts[seat], position.allowed[seat]) for seat in waiting)
    holding = [behind[seat] for seat in holders]
    outlook = _outlooks(position.turn, behind, lineup, position.rules.replays_ties)
    now = outlook(0, best, holding.count(_LEADER), holding.count(_CHASER))
    return tuple(
        now[seat] + _without_mark(behind[seat], now) + (seat in holders) * _with_mark(behind[seat], now)
        for seat in seats
    )


def _without_mark(behind: int, outlook: Chances) -> float:
    return outlook[_IDLE_LEADER] if behind == _LEADER else 0.0


def _with_mark(behind: int, outlook: Chances) -> float:
    return outlook[_HOLDING[behind]] if behind in _HOLDING else 0.0


@lru_cache(maxsize=4)
def _outlooks(
    turn: TurnRules, behind: tuple[int, ...], lineup: tuple[tuple[int, int, int], ...], replays_ties: bool
) -> Callable[[int, int, int, int], Chances]:
    """``lineup`` has the seat, the mark for sinking and the rolls of each player who is still to play."""

    @cache
    def outlook(played: int, best: int, leaders: int, chasers: int) -> Chances:
        if leaders and chasers:
            return outlook(played, best, leaders, 0)
        if played == len(lineup):
            share = 1 / (leaders or behind.count(_LEADER) + chasers)
            return (0.0,) * len(behind) + ((share, 0.0, 0.0) if leaders else (0.0, share, share))
        seat, start, rolls = lineup[played]
        leads, chases = behind[seat] == _LEADER, behind[seat] == _CHASER
        rows = []
        for rank in RANKS:
            mark = start + rank
            if mark < best:
                rows.append(outlook(played + 1, best, leaders, chasers))
                continue
            holds = mark > best or not replays_ties
            stays = mark == best and holds
            later = outlook(
                played + 1, mark, leaders * stays + leads * holds, chasers * stays + chases * holds
            )
            row = list(later)
            row[seat] = holds * _with_mark(behind[seat], later)
            if not stays:
                row[_HOLDING[_LEADER]] = row[_HOLDING[_CHASER]] = 0.0
            rows.append(tuple(row))
        if rows.count(rows[0]) == len(rows):
            return rows[0]
        worths = [row[seat] + _without_mark(behind[seat], row) for row in rows]
        return mixed(best_spread(turn, worths, rolls), rows)

    return outlook
