"""Files that go in and out: single games, the CSV table, and the logbook's folder."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _, ngettext
from scc_companion.logbook.export import to_csv
from scc_companion.session.actions import Open
from scc_companion.storage.files import reason, write_atomically
from scc_companion.storage.games import read_game
from scc_companion.ui.shell.jobs import Job
from scc_companion.ui.shell.screen import Shell

_last_folder: Path | None = None


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return _last_folder or (folder if folder.is_dir() else Path.home())


def ask_where(shell: Shell, suggestion: str, kind: str) -> Path | None:
    """Let the user choose a file to write, ending like ``suggestion``."""
    global _last_folder
    path = _documents() / suggestion
    suffix, parent = path.suffix, QApplication.activeWindow()
    while chosen := QFileDialog.getSaveFileName(parent, _("Save"), str(path), f"{kind} (*{suffix})")[0]:
        complete = chosen.lower().endswith(suffix)
        path = Path(chosen if complete else chosen + suffix)
        # The dialog has asked about replacing the name as typed. About the completed one it must ask anew.
        if complete or not os.path.lexists(path):
            _last_folder = path.parent
            return path
    shell.notify(_("Nothing was saved."))
    return None


def write(shell: Shell, path: Path, data: bytes, remark: str = "") -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        shell.notify(_("{file} cannot be written: {reason}.").format(file=path, reason=reason(error)))
    else:
        saved = _("Saved as {file}.").format(file=path)
        shell.notify(f"{saved} {remark}".strip())


def save_game(shell: Shell, game: Game | None = None) -> None:
    game = game or shell.host.game
    day = f"-{game.started.astimezone():%Y-%m-%d}" if game and game.started else ""
    if game and (path := ask_where(shell, f"ship-captain-crew{day}.json", _("Saved game"))):
        write(shell, path, game.to_json())


def open_game(shell: Shell) -> None:
    kinds = _("Saved game") + " (*.json);;" + _("All files") + " (*)"
    if chosen := QFileDialog.getOpenFileName(
        QApplication.activeWindow(), _("Open"), str(_documents()), kinds
    )[0]:
        try:
            name = shell.store.add(read_game(Path(chosen)))
            shell.start(Open(name))
            if shell.host.name == name:
                line = _("This is the game as {file} has it. Every other game is still in the logbook.")
                shell.notify(line.format(file=Path(chosen).name))
        except GameFileError as error:
            shell.notify(str(error))


def export_csv(shell: Shell) -> None:
    if (path := ask_where(shell, "ship-captain-crew.csv", _("Spreadsheet"))) is None:
        return
    problems: list[str] = []
    games = shell.store.games(problems)

    def finish(table: bytes) -> None:
        left_out = ngettext(
            "{count} file could not be opened and was left out: see the logbook.",
            "{count} files could not be opened and were left out: see the logbook.",
            len(problems),
        )
        write(shell, path, table, left_out.format(count=len(problems)) if problems else "")

    Job(None, "files").start(lambda progress: to_csv(reversed(list(games))), finish)


def show_folder(shell: Shell) -> None:
    folder = shell.store.logbook.data_dir.absolute()
    text = _("Everything is kept in {folder}. Copy that folder to make a backup.").format(folder=folder)
    shell.notify(
        text, (_("Open the folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder))))
    )
