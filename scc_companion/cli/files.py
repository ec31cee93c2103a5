"""The commands that take the logbook out and bring it back, and the one that adds a desktop entry."""

import sys
from argparse import Namespace
from typing import Any

from scc_companion.classroom.classes import CLASSES
from scc_companion.classroom.lessons import LESSONS
from scc_companion.cli.console import open_document, remark, say
from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.logbook.export import export, has_rows, is_workbook
from scc_companion.people.people import PEOPLE
from scc_companion.storage.backup import back_up
from scc_companion.storage.document import Document
from scc_companion.storage.files import writing
from scc_companion.storage.games import Logbook
from scc_companion.storage.outputs import check_output
from scc_companion.storage.restore import restore
from scc_companion.storage.settings import SETTINGS
from scc_companion.ui.platform.desktop import install
from scc_companion.voyage.progress import VOYAGES

_DOCUMENTS: tuple[Document[Any], ...] = SETTINGS, PEOPLE, VOYAGES, CLASSES, LESSONS


def _no_progress(done: int, total: int) -> None:
    pass


def _export(options: Namespace) -> None:
    logbook, output = Logbook(options.data_dir), options.output
    games, people = logbook.names(), open_document(PEOPLE, logbook.data_dir).value
    no_games = _("There are no games in {folder} yet.").format(folder=logbook.folder)
    with writing(output):
        check_output(output, logbook.data_dir)
        if not logbook.folder.exists() and has_rows(output):  # A mistyped or unplugged folder.
            raise RuleError(_("Nothing was exported. {reason}").format(reason=no_games))
        separator = options.separator or ","
        remark(*export(output, games, logbook.load, _no_progress, separator, people, logbook.visits))
    if not games:
        remark(no_games)
    if options.separator and is_workbook(output):
        remark(_("--separator is for CSV, and makes no difference to a workbook."))


def _back_up(options: Namespace) -> None:
    with writing(options.output):
        check_output(options.output, options.data_dir, is_backup=True)
        back_up(options.data_dir, options.output, {}, _no_progress)


def _restore(options: Namespace) -> None:
    outcome = restore(options.file, options.data_dir, _no_progress)
    with writing(options.data_dir):
        for document in _DOCUMENTS:
            open_document(document, options.data_dir).write()
    say(outcome, sys.stdout)


def _install_desktop(options: Namespace) -> None:
    if not sys.platform.startswith("linux"):
        raise RuleError(_("A desktop entry is for Linux only."))
    say(_("Saved as {file}.").format(file=install()), sys.stdout)


COMMANDS = {"export": _export, "backup": _back_up, "restore": _restore, "install-desktop": _install_desktop}
