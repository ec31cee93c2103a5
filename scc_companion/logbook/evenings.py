"""Evenings: the runs of games that were each begun within three hours of the one before."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from scc_companion.logbook.summary import Seat, Summary

LONGEST_PAUSE = timedelta(hours=3)


class Evening(NamedTuple):
    # Oldest first, finished or not. There is at least one.
    games: tuple[Summary, ...]

    @property
    def started(self) -> datetime | None:
        return self.games[0].started

    def winners(self) -> list[Seat]:
        """Who has the most wins, and then the most treasure. A tie-break decides whose win its game is."""
        finished = [game for game in self.games if game.over]
        decided = {game.tie_break_of for game in finished}
        seats: dict[str, Seat] = {}
        wins, treasure = Counter[str](), Counter[str]()
        for game in finished:
            for person, seat in game.by_person().items():
                seats[person] = seat
                wins[person] += seat.won and game.name not in decided
                treasure[person] += 0 if game.tie_break_of else sum(filter(None, seat.scores))
        best = max(((wins[person], treasure[person]) for person in seats), default=None)
        return [seat for person, seat in seats.items() if (wins[person], treasure[person]) == best]


def evenings(games: Iterable[Summary]) -> list[Evening]:
    """The evenings, newest first, of games in any order. Each undated game is one of its own, at the end."""
    dated: list[tuple[datetime, Summary]] = []
    undated: list[Evening] = []
    for game in games:
        if game.started:
            dated.append((game.started, game))
        else:
            undated.append(Evening((game,)))
    runs: list[list[Summary]] = []
    before = None
    for started, game in sorted(dated, key=lambda one: (one[0], one[1].name)):
        if before is None or started - before > LONGEST_PAUSE:
            runs.append([])
        runs[-1].append(game)
        before = started
    return [Evening(tuple(run)) for run in reversed(runs)] + undated


def evening_of(games: Iterable[Summary], name: str) -> Evening | None:
    """The evening with the game that has this name in the logbook."""
    return next((one for one in evenings(games) if any(game.name == name for game in one.games)), None)
