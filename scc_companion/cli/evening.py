"""The evening that ``print evening`` prints."""

from scc_companion.cli.console import CommandError
from scc_companion.i18n import _
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.summary import as_known
from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.storage.games import Logbook
from scc_companion.storage.people_file import PeopleFile


def latest_evening(logbook: Logbook) -> Tonight:
    """The latest with a finished game."""
    games = summaries(logbook, logbook.names(), {}, [], lambda done, total: None)
    evening = tonight(as_known(games, PeopleFile(logbook.data_dir).load()), None, logbook.load)
    if evening is None:
        raise CommandError(_("There is no finished game in {folder}.").format(folder=logbook.folder))
    return evening
