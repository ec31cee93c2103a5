"""The summaries of all games and what follows from them, as work for a ``Job`` in the lane "files"."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from scc_companion.game import Game
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.summary import Summary, as_known
from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.people.stored import people_in
from scc_companion.ui.services.jobs import Progress
from scc_companion.ui.services.screen import Shell

T = TypeVar("T")


def gather_summaries(shell: Shell, problems: list[tuple[str, str]]) -> Callable[[Progress], list[Summary]]:
    """Every game once, newest first, as the logbook stands now.

    Each file that does not open is added, by name and with the reason, to ``problems``.
    """
    store, in_memory = shell.store, games_in_memory(shell)
    logbook, names, people = store.logbook, store.names(), people_in(store)
    return lambda progress: as_known(summaries(logbook, names, in_memory, problems, progress), people)


def games_in_memory(shell: Shell) -> dict[str, Game]:
    """By name, the games that are waiting for the disk, and the one on the table."""
    host, games = shell.host, shell.store.unsaved
    if host.name and host.view and host.game:
        # As the table shows it, without a sum that a child has yet to add up.
        saved = shell.store.read(host.name)
        games[host.name] = replace(
            host.view.visible.game, seed=saved.seed, played=saved.played, changed=saved.changed
        )
    return games


def gather(shell: Shell, work: Callable[[list[Summary]], T]) -> Callable[[Progress], T]:
    """What ``work`` makes of the summaries."""
    gathered = gather_summaries(shell, [])
    return lambda progress: work(gathered(progress))


def gather_evening(shell: Shell, name: str | None) -> Callable[[Progress], Tonight | None]:
    """The evening of the game ``name``, or else the latest."""
    return gather(shell, lambda games: tonight(games, name, shell.store.read))
