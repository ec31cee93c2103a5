"""Files that go in and out: single games, spreadsheets, backups, and the logbook's folder."""

import os
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from scc_companion.game import Game
from scc_companion.i18n import _, local_time, ngettext
from scc_companion.people.stored import people_in
from scc_companion.storage.files import cannot_write, write_atomically, writing
from scc_companion.storage.outputs import check_output
from scc_companion.table.actions import OpenFile
from scc_companion.ui.services.jobs import Lane, Progress
from scc_companion.ui.services.long_job import LongJob
from scc_companion.ui.services.screen import Shell

# Writes a file, and returns any remark.
Write = Callable[[Progress], str | None]

_last_folder: Path | None = None


def documents() -> Path:
    """The folder in which something was last saved, or else the user's documents."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return _last_folder or (folder if folder.is_dir() else Path.home())


def ask_where(shell: Shell, suggestion: str, kind: str, others: Mapping[str, str] = {}) -> Path | None:
    """Let the user choose a file to write, ending like ``suggestion`` or like one of the ``others``."""
    global _last_folder
    path, parent = documents() / suggestion, QApplication.activeWindow()
    usual = path.suffix
    suffixes = {f"{label} (*{suffix})": suffix for suffix, label in {usual: kind, **others}.items()}
    while (answer := QFileDialog.getSaveFileName(parent, _("Save"), str(path), ";;".join(suffixes)))[0]:
        chosen, chosen_kind = answer
        complete = chosen.lower().endswith(tuple(suffixes.values()))
        path = Path(chosen if complete else chosen + suffixes.get(chosen_kind, usual))
        # The dialog has asked about replacing the name as typed. About the completed one it must ask anew.
        if complete or not os.path.lexists(path):
            try:
                folder = shell.store.logbook.data_dir
                check_output(path, folder, is_game=usual == ".json", is_backup=usual == ".zip")
            except OSError as error:
                shell.notify(cannot_write(path, error))
                return None
            _last_folder = path.parent
            return path
    shell.notify(_("Nothing was saved."))
    return None


def ask_which(kind: str, *suffixes: str) -> Path | None:
    kinds = f"{kind} (*{' *'.join(suffixes)});;" + _("All files") + " (*)"
    chosen = QFileDialog.getOpenFileName(QApplication.activeWindow(), _("Open"), str(documents()), kinds)[0]
    return Path(chosen) if chosen else None


def open_file(path: Path) -> None:
    """Show a file or a folder in the system's program for it."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute()))


def save_file(
    shell: Shell, path: Path, write: Write, lane: Lane = "files", then: Callable[[], object] = lambda: None
) -> None:
    """Run ``write`` as a ``LongJob``, and offer to open the file."""
    label, offer = _("Saving {file}…").format(file=path.name), (_("Open"), partial(open_file, path))
    LongJob(shell, label, partial(saved, path, write), lane, then=then, offer=offer)


def saved(path: Path, write: Write, progress: Progress) -> str:
    """Write at once, and say so. Raises ``RuleError``."""
    with writing(path):
        return " ".join([_("Saved as {file}.").format(file=path), write(progress) or ""]).strip()


def save_game(shell: Shell, game: Game | None = None) -> None:
    game = game or (shell.store.read(shell.host.name) if shell.host.name else shell.host.game)
    day = f"-{local_time(game.started):%Y-%m-%d}" if game and game.started else ""
    if game and (path := ask_where(shell, f"ship-captain-crew{day}.json", _("Saved game"))):
        save_file(shell, path, lambda progress: write_atomically(path, game.to_json()))


def open_game(shell: Shell) -> None:
    if chosen := ask_which(_("Saved game"), ".json"):
        shell.start(OpenFile(chosen))


def export_logbook(shell: Shell) -> None:
    from scc_companion.logbook.export import export

    store, names, people = shell.store, shell.store.names(), people_in(shell.store)

    def write(path: Path, progress: Progress) -> str:
        count = len(export(path, names, store.read, progress, people=people, histories=store.logbook.visits))
        left_out = ngettext(
            "{count} file could not be opened and was left out: see the logbook.",
            "{count} files could not be opened and were left out: see the logbook.",
            count,
        )
        return left_out.format(count=count) if count else ""

    if store.listing_problem:
        shell.notify(store.listing_problem)
    elif path := ask_where(shell, "ship-captain-crew.xlsx", _("Spreadsheet"), {".csv": "CSV"}):
        save_file(shell, path, partial(write, path))


def back_up_everything(shell: Shell) -> None:
    from scc_companion.storage.backup import back_up

    if path := ask_where(shell, f"ship-captain-crew-backup-{date.today()}.zip", _("Backup")):
        save_file(shell, path, partial(back_up, shell.store.logbook.data_dir, path, shell.store.unsaved))


def restore_backup(shell: Shell) -> None:
    from scc_companion.storage.restore import restore

    def show() -> None:
        shell.host.check_disk()
        found = shell.store.saved_settings
        shell.remember(replace(shell.settings, language=found.language, entry=found.entry))
        shell.refresh()

    if path := ask_which(_("Backup"), ".zip"):
        label = _("Restoring {file}…").format(file=path.name)
        cancelled = _("Cancelled. Restore the backup again to get the rest of it.")
        LongJob(shell, label, partial(restore, path, shell.store.logbook.data_dir), "files", cancelled, show)


def show_folder(shell: Shell) -> None:
    folder = shell.store.logbook.data_dir.absolute()
    text = _("Everything is kept in {folder}.").format(folder=folder)
    shell.notify(text, (_("Open the folder"), lambda: open_file(folder)))
