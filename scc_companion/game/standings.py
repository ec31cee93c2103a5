"""Totals, points and the end of the game, all derived from the turns."""

from collections.abc import Sequence
from typing import NamedTuple

from scc_companion.game.player import Player
from scc_companion.game.rules import Rules


class Standings(NamedTuple):
    # By seat: totals or points. A total includes the round in play; a point waits for the end of its round.
    totals: tuple[int, ...]
    # The totals after each complete round that counts. Turns in later rounds of a finished game do not count.
    by_round: tuple[tuple[int, ...], ...]
    over: bool


def best_seats(values: Sequence[int | None]) -> tuple[int, ...]:
    """The seats that share the highest value. A seat without one cannot.

    >>> best_seats([0, None, 0])
    (0, 2)
    """
    best = max((value for value in values if value is not None), default=None)
    return tuple(seat for seat, value in enumerate(values) if value is not None and value == best)


def gains(rules: Rules, scores: Sequence[int | None]) -> tuple[int, ...]:
    """What a complete round with these scores adds for each seat."""
    if rules.scoring == "total":
        return tuple(score or 0 for score in scores)
    best = best_seats(scores)
    return tuple(int(seat in best) for seat in range(len(scores)))


def is_over(rules: Rules, rounds_played: int, totals: Sequence[int]) -> bool:
    """Whether the game ends after that many complete rounds."""
    reached = rules.points_needed is not None and max(totals) >= rules.points_needed
    return reached or rounds_played >= rules.rounds


def standings(rules: Rules, players: Sequence[Player], most_rounds: int) -> Standings:
    complete = min(player.rounds_done for player in players if not player.away)
    totals = (0,) * len(players)
    by_round: list[tuple[int, ...]] = []
    for round in range(complete + 1):
        if round >= most_rounds or is_over(rules, round, totals):
            return Standings(totals, tuple(by_round), over=True)
        if round < complete or rules.scoring == "total":
            gained = gains(rules, [player.score(round) for player in players])
            totals = tuple(total + gain for total, gain in zip(totals, gained, strict=True))
        if round < complete:
            by_round.append(totals)
    return Standings(totals, tuple(by_round), over=False)
