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
    # How many of those rounds were tied and played again.
    replayed: int = 0


def standings(rules: Rules, players: Sequence[Player], ends_after: int | None) -> Standings:
    complete = min(player.rounds_done for player in players if not player.away)
    totals, replayed = (0,) * len(players), 0
    by_round: list[tuple[int, ...]] = []
    for round in range(complete + 1):
        if round == ends_after or rules.is_over(round - replayed, totals):
            return Standings(totals, tuple(by_round), True, replayed)
        scores = [player.score(round) for player in players]
        if round < complete or not rules.gives_points:
            totals = tuple(total + gain for total, gain in zip(totals, rules.gains(scores), strict=True))
        if round < complete:
            by_round.append(totals)
            replayed += rules.is_replayed(scores)
    return Standings(totals, tuple(by_round), False, replayed)
