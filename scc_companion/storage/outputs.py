"""What a PDF, a spreadsheet, a backup or a copy of a game must never be written over."""

import contextlib
import errno
import os
from pathlib import Path

from scc_companion.game import GameFileError
from scc_companion.i18n import _
from scc_companion.storage.document import NAMES
from scc_companion.storage.games import read_game

GAME_FOLDERS = ("games", "history", "deleted")
# The file that makes a zip file a backup.
MANIFEST = "scc-companion-backup.json"


def check_output(path: Path, data_dir: Path, *, is_game: bool = False, is_backup: bool = False) -> None:
    """Raises ``OSError`` for the logbook's own files. A saved game or a backup gives way only to its like."""
    if any(_is_own(one, data_dir) for one in (path, Path(os.path.realpath(path)))):
        raise PermissionError(errno.EACCES, _("it belongs to the logbook. Choose another place"))
    if not is_game:
        with contextlib.suppress(GameFileError):
            read_game(path)
            raise PermissionError(errno.EACCES, _("it is a saved game. Choose another name"))
    if not is_backup and _holds_backup(path):
        raise PermissionError(errno.EACCES, _("it is a backup. Choose another name"))


def _holds_backup(path: Path) -> bool:
    import zipfile  # Slow to load, and not needed at the launch.

    with contextlib.suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        if path.is_file():  # Opening a pipe would wait for its other end.
            with zipfile.ZipFile(path) as archive:
                return any(name.endswith(MANIFEST) for name in archive.namelist())
    return False


def _is_own(path: Path, data_dir: Path) -> bool:
    if path.suffix.lower() not in (".json", ".jsonl"):
        return False
    if _same(path.parent, data_dir):
        return path.name.lower() in NAMES or os.path.lexists(path)
    return any(_same(path.parent, data_dir / folder) for folder in GAME_FOLDERS)


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
