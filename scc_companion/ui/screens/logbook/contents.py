"""All that the logbook's pages show, worked out away from the window's thread."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from scc_companion.game import GameFileError
from scc_companion.i18n import local_time
from scc_companion.logbook.dates import Period
from scc_companion.logbook.evenings import Evening, evenings
from scc_companion.logbook.person import everybody, seats_without_games
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import Seat, Summary, as_known, summarise
from scc_companion.people.stored import people_in
from scc_companion.storage.games import read_all
from scc_companion.ui.services.jobs import Progress
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.services.summaries import games_in_memory, gather_summaries

_NEWEST = 8


class Contents(NamedTuple):
    games: list[Summary]
    people: dict[str, Seat]
    years: list[int]
    # Why each file that does not open does not, by name.
    problems: dict[str, str]
    # These two are of the chosen period. An evening belongs to the day on which it began.
    evenings: list[Evening]
    statistics: Statistics


def other_players(shell: Shell) -> dict[str, Seat]:
    """By person, those whose games are not in the logbook."""
    return seats_without_games(shell.other_players(), people_in(shell.store))


def contents(games: list[Summary], problems: dict[str, str], period: Period) -> Contents:
    today, every = datetime.now().astimezone().date(), evenings(games)
    years = sorted({local_time(one.started).year for one in every if one.started}, reverse=True)
    chosen = [one for one in every if period.holds(one.started, today)]
    return Contents(games, everybody(games), years, problems, chosen, Statistics(chosen))


def newest_contents(shell: Shell, period: Period) -> Contents:
    """Enough games to fill the window at once, while the rest are read."""
    store, in_memory = shell.store, games_in_memory(shell)
    games = read_all(
        store.names()[:_NEWEST],
        lambda name: in_memory.get(name) or store.read(name),
        [],
        store.logbook.visits,
    )
    return contents(as_known([summarise(*game) for game in games], people_in(store)), {}, period)


def gather_contents(shell: Shell, period: Period) -> Callable[[Progress], Contents]:
    """Work for a ``Job``."""
    sentences: list[str] = []
    gather, logbook, names = gather_summaries(shell, sentences), shell.store.logbook, shell.store.names()

    def work(progress: Progress) -> Contents:
        games, problems = gather(progress), {}
        # A name without a summary is a copy of another game, or a file that does not open.
        for name in sorted(set(names) - {game.name for game in games}) if sentences else ():
            try:
                logbook.load(name)
            except GameFileError as problem:
                problems[name] = str(problem)
        return contents(games, problems, period)

    return work
