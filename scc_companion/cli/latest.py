"""The evening and the game that ``print`` takes from the logbook."""

from scc_companion.cli.console import CommandError
from scc_companion.i18n import _
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.summary import Summary, as_known
from scc_companion.logbook.tie_breaks import Outcome, concerns_a_tie, outcome
from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.storage.games import Logbook, read_all
from scc_companion.storage.open_document import load
from scc_companion.storage.people import PEOPLE


def latest_evening(logbook: Logbook) -> Tonight:
    """The latest with a finished game."""
    evening = tonight(_summaries(logbook), None, logbook.load)
    if evening is None:
        raise _nothing_finished(logbook)
    return evening


def latest_result(logbook: Logbook) -> Outcome:
    for _name, game in read_all(logbook.names(), logbook.load, []):
        if game.over:
            return outcome(game, _summaries(logbook) if concerns_a_tie(game) else [], logbook.load)
    raise _nothing_finished(logbook)


def _summaries(logbook: Logbook) -> list[Summary]:
    games = summaries(logbook, logbook.names(), {}, [], lambda done, total: None)
    return as_known(games, load(PEOPLE, logbook.data_dir))


def _nothing_finished(logbook: Logbook) -> CommandError:
    return CommandError(_("There is no finished game in {folder}.").format(folder=logbook.folder))
