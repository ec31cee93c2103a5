"""An evening, or the outcome of a tie, worked out away from the window's thread."""

from collections.abc import Callable

from scc_companion.game import Game
from scc_companion.logbook.tie_breaks import Outcome, latest_outcome, outcome
from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.ui.services.jobs import Progress
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.services.summaries import gather_summaries


def gather_evening(shell: Shell, name: str | None) -> Callable[[Progress], Tonight | None]:
    """Work for a ``Job`` in the lane "files": the evening of the game ``name``, or else the latest."""
    summaries, read = gather_summaries(shell, []), shell.store.read
    return lambda progress: tonight(summaries(progress), name, read)


def gather_latest_outcome(shell: Shell) -> Callable[[Progress], Outcome | None]:
    """Work for a ``Job`` in the lane "files"."""
    summaries, read = gather_summaries(shell, []), shell.store.read
    return lambda progress: latest_outcome(summaries(progress), read)


def gather_outcome(shell: Shell, game: Game) -> Callable[[Progress], Outcome]:
    """Work for a ``Job`` in the lane "files"."""
    summaries, read = gather_summaries(shell, []), shell.store.read
    return lambda progress: outcome(game, summaries(progress), read)
