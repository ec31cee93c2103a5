"""The family's champions: everybody's wins over all rules, and who won the last evening."""

from datetime import datetime
from typing import NamedTuple

from scc_companion.logbook.evenings import evenings
from scc_companion.logbook.person import everybody
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import Seat, Summary


class Champions(NamedTuple):
    # Everybody who has finished a game that counts, with their wins, the most first.
    wins: list[tuple[Seat, int]]
    # Of the last evening on which such a game was finished. Nobody, if the computers won it.
    winners: list[Seat]
    evening: datetime | None


def champions(games: list[Summary]) -> Champions:
    """``games`` come newest first."""
    every, seats = evenings(games), everybody(games)
    wins = [(seats[one.person], one.wins) for one in Statistics(every).overall().ranking() if one.games]
    last = next((evening for evening in every if evening.marks()), None)
    return Champions(wins, last.winners(), last.started) if last else Champions(wins, [], None)
