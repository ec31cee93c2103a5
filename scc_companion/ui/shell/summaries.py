"""The summaries of all games, for any screen that needs them."""

from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.logbook.cache import summaries
from scc_companion.logbook.summary import Summary
from scc_companion.ui.shell.jobs import Progress
from scc_companion.ui.shell.screen import Shell


def gather_summaries(shell: Shell, problems: list[str]) -> Callable[[Progress], list[Summary]]:
    """Work for a ``Job`` in the lane "files": every game once, newest first, as the logbook stands now.

    A sentence about each file that does not open is added to ``problems``.
    """
    store, host = shell.store, shell.host
    logbook, names, in_memory = store.logbook, store.names(), store.unsaved
    if host.name and host.view and host.game:
        # As the table shows it, without a sum that a child has yet to add up.
        in_memory[host.name] = replace(host.view.scene.game, seed=host.game.seed)
    return lambda progress: summaries(logbook, names, in_memory, problems, progress)
