"""The commands that take the logbook out and bring it back."""

import sys
from argparse import Namespace
from typing import Any

from scc_companion.cli.console import CommandError, data_folder, open_document, say, writing
from scc_companion.i18n import _
from scc_companion.people.people import PEOPLE
from scc_companion.storage.document import Document
from scc_companion.storage.files import cannot_write
from scc_companion.storage.games import Logbook
from scc_companion.storage.open_document import load


def _no_progress(done: int, total: int) -> None:
    pass


def export(options: Namespace) -> int:
    from scc_companion.logbook.export import export, has_rows, is_workbook

    logbook = Logbook(data_folder(options.data_dir))
    games = logbook.names()
    no_games = _("There are no games in {folder} yet.").format(folder=logbook.folder)
    with writing(options.output, logbook.data_dir):
        if not logbook.folder.exists() and has_rows(options.output):  # A mistyped or unplugged folder.
            raise CommandError(_("Nothing was exported. {reason}").format(reason=no_games))
        people = load(PEOPLE, logbook.data_dir)
        separator = options.separator or ","
        remarks = export(options.output, games, logbook.load, _no_progress, separator, people, logbook.visits)
    if not games:
        remarks.append(no_games)
    if options.separator and is_workbook(options.output):
        remarks.append(_("--separator is for CSV, and makes no difference to a workbook."))
    for remark in remarks:
        say(f"scc-companion: {remark}", sys.stderr)
    return 0


def backup(options: Namespace) -> int:
    from scc_companion.storage.backup import back_up

    folder = data_folder(options.data_dir)
    with writing(options.output, folder, is_backup=True):
        back_up(folder, options.output, {}, _no_progress)
    return 0


def restore(options: Namespace) -> int:
    from scc_companion.classroom.classes import CLASSES
    from scc_companion.classroom.lessons import LESSONS
    from scc_companion.storage.restore import restore
    from scc_companion.storage.settings import SETTINGS
    from scc_companion.voyage.progress import VOYAGES

    folder = data_folder(options.data_dir)
    try:
        outcome = restore(options.file, folder, _no_progress)
        documents: tuple[Document[Any], ...] = SETTINGS, PEOPLE, VOYAGES, CLASSES, LESSONS
        for document in documents:
            open_document(document, folder).write()
        say(outcome, sys.stdout)
    except OSError as error:
        raise CommandError(cannot_write(folder, error)) from None
    return 0
