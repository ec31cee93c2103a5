"""Files that go in and out: single games, spreadsheets, backups, and the logbook's folder."""

import os
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _, local_time, ngettext
from scc_companion.people.stored import people_in
from scc_companion.storage.files import cannot_write, write_atomically
from scc_companion.storage.outputs import check_output
from scc_companion.table.actions import OpenFile
from scc_companion.ui.services.jobs import Progress
from scc_companion.ui.services.long_job import JobError, LongJob, open_file, opening, saving
from scc_companion.ui.services.screen import Shell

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


def write(shell: Shell, path: Path, data: bytes, remark: str = "") -> bool:
    """Write a small file, and say how that went. Returns whether it worked."""
    try:
        write_atomically(path, data)
    except OSError as error:
        shell.notify(cannot_write(path, error))
        return False
    shell.notify(_saved(path, remark), opening(path))
    return True


def _saved(path: Path, remark: str) -> str:
    return " ".join([_("Saved as {file}.").format(file=path), remark]).strip()


def _write_slowly(shell: Shell, path: Path, work: Callable[[Progress], str]) -> None:
    """``work`` writes the file, and returns a remark or nothing."""

    def worded(progress: Progress) -> str:
        try:
            return _saved(path, work(progress))
        except OSError as error:
            raise JobError(cannot_write(path, error)) from None

    LongJob(shell, saving(path), worded, refusals=(GameFileError,), saves=path)


def save_game(shell: Shell, game: Game | None = None) -> None:
    game = game or (shell.store.read(shell.host.name) if shell.host.name else shell.host.game)
    day = f"-{local_time(game.started):%Y-%m-%d}" if game and game.started else ""
    if game and (path := ask_where(shell, f"ship-captain-crew{day}.json", _("Saved game"))):
        write(shell, path, game.to_json())


def open_game(shell: Shell) -> None:
    if chosen := ask_which(_("Saved game"), ".json"):
        shell.start(OpenFile(chosen))


def export_logbook(shell: Shell) -> None:
    from scc_companion.logbook.export import export

    names = shell.store.names()
    if problem := shell.store.listing_problem:
        shell.notify(problem)
    elif path := ask_where(shell, "ship-captain-crew.xlsx", _("Spreadsheet"), {".csv": "CSV"}):

        def work(progress: Progress) -> str:
            count = len(
                export(
                    path,
                    names,
                    shell.store.read,
                    progress,
                    people=people_in(shell.store),
                    histories=shell.store.logbook.visits,
                )
            )
            left_out = ngettext(
                "{count} file could not be opened and was left out: see the logbook.",
                "{count} files could not be opened and were left out: see the logbook.",
                count,
            )
            return left_out.format(count=count) if count else ""

        _write_slowly(shell, path, work)


def back_up_everything(shell: Shell) -> None:
    from scc_companion.storage.backup import back_up

    if path := ask_where(shell, f"ship-captain-crew-backup-{date.today()}.zip", _("Backup")):
        folder, unsaved = shell.store.logbook.data_dir, dict(shell.store.unsaved)

        def work(progress: Progress) -> str:
            back_up(folder, path, unsaved, progress)
            return ""

        _write_slowly(shell, path, work)


def restore_backup(shell: Shell) -> None:
    from scc_companion.storage.restore import restore

    if (path := ask_which(_("Backup"), ".zip")) is None:
        return
    folder = shell.store.logbook.data_dir

    def work(progress: Progress) -> str:
        try:
            return restore(path, folder, progress)
        except OSError as error:
            raise JobError(cannot_write(folder, error)) from None

    def show() -> None:
        shell.host.check_disk()
        saved = shell.store.saved_settings
        shell.remember(replace(shell.settings, language=saved.language, entry=saved.entry))
        shell.refresh()

    label = _("Restoring {file}…").format(file=path.name)
    cancelled = _("Cancelled. Restore the backup again to get the rest of it.")
    LongJob(shell, label, work, refusals=(GameFileError,), cancelled=cancelled, then=show)


def show_folder(shell: Shell) -> None:
    folder = shell.store.logbook.data_dir.absolute()
    text = _("Everything is kept in {folder}.").format(folder=folder)
    shell.notify(text, (_("Open the folder"), lambda: open_file(folder)))
