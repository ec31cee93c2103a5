"""An evening, worked out away from the window's thread."""

from collections.abc import Callable

from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.ui.shell.jobs import Progress
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.shell.summaries import gather_summaries


def gather_evening(shell: Shell, name: str | None) -> Callable[[Progress], Tonight | None]:
    """Work for a ``Job`` in the lane "files": the evening of the game ``name``, or else the latest."""
    summaries, read = gather_summaries(shell, []), shell.store.read
    return lambda progress: tonight(summaries(progress), name, read)
