"""What a PDF, a spreadsheet, a backup or a copy of a game must never be written over."""

import contextlib
import errno
import os
from pathlib import Path

from scc_companion.game import GameFileError
from scc_companion.i18n import _
from scc_companion.storage.documents import DOCUMENTS
from scc_companion.storage.games import read_game

GAME_FOLDERS = ("games", "history", "deleted")


def check_output(path: Path, data_dir: Path, *, is_game: bool = False) -> None:
    """Raises ``OSError`` for one of the logbook's own files, and for a saved game unless ``is_game``."""
    if any(_is_own(one, data_dir) for one in (path, Path(os.path.realpath(path)))):
        raise PermissionError(errno.EACCES, _("it belongs to the logbook. Choose another place"))
    if not is_game:
        with contextlib.suppress(GameFileError):
            read_game(path)
            raise PermissionError(errno.EACCES, _("it is a saved game. Choose another name"))


def _is_own(path: Path, data_dir: Path) -> bool:
    if path.suffix.lower() not in (".json", ".jsonl"):
        return False
    if _same(path.parent, data_dir):
        return path.name.lower() in DOCUMENTS or os.path.lexists(path)
    return any(_same(path.parent, data_dir / folder) for folder in GAME_FOLDERS)


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
