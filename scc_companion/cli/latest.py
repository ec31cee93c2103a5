"""The evening and the game that ``print`` takes from the logbook."""

from scc_companion.cli.console import CommandError
from scc_companion.i18n import _
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.evenings import Outcome, latest_outcome
from scc_companion.logbook.summary import Summary, as_known
from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.people.people import PEOPLE
from scc_companion.storage.games import Logbook
from scc_companion.storage.open_document import load


def latest_evening(logbook: Logbook) -> Tonight:
    """The latest with a finished game that was not practice."""
    games = _summaries(logbook)
    evening = tonight(games, None, logbook.load)
    if evening is None and any(game.over for game in games):
        raise CommandError(_("There is no evening to print. Finish a game of two or more people first."))
    if evening is None:
        raise _nothing_finished(logbook)
    return evening


def latest_result(logbook: Logbook) -> Outcome:
    if found := latest_outcome(_summaries(logbook), logbook.load):
        return found
    raise _nothing_finished(logbook)


def _summaries(logbook: Logbook) -> list[Summary]:
    games = summaries(logbook, logbook.names(), {}, [], lambda done, total: None)
    return as_known(games, load(PEOPLE, logbook.data_dir))


def _nothing_finished(logbook: Logbook) -> CommandError:
    return CommandError(_("There is no finished game in {folder}.").format(folder=logbook.folder))
