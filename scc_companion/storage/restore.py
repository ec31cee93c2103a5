"""Merging a backup into the data folder. Nothing that is there is lost."""

import contextlib
import os
import zlib
from pathlib import Path, PurePosixPath

from scc_companion.storage.backup import Backup, Progress
from scc_companion.storage.document import NAMES, is_copy, restored_name
from scc_companion.storage.files import holds, numbered
from scc_companion.storage.games import Logbook
from scc_companion.storage.restore_games import GamesRestore


def restore(path: Path, data_dir: Path, progress: Progress) -> str:
    """Add what a backup has and this folder lacks, and say how many games that was.

    Raises ``GameFileError`` before anything is written, or ``OSError`` from a write. It is safe to repeat.
    """
    Logbook(data_dir).names()  # In a folder that cannot be listed, every game would look new.
    with contextlib.closing(Backup(path, lambda done, total: progress(done, 5 * total))) as backup:
        games = GamesRestore(backup, data_dir, progress)
        said = games.restore()
        for name in sorted(backup.entries.keys() - games.entries):
            progress(0, 0)
            if document := next((one for one in NAMES if str(name) == one or is_copy(str(name), one)), None):
                # Whoever has the document open, or opens it next, merges it like any other copy.
                backup.write(name, data_dir / restored_name(document, f"{zlib.crc32(backup.read(name)):08x}"))
            else:
                _add_file(backup, name, data_dir)
    return said


def _add_file(backup: Backup, name: PurePosixPath, data_dir: Path) -> None:
    data = backup.read(name)
    for path in numbered(data_dir / name):
        if not os.path.lexists(path):
            backup.write(name, path)
        elif not holds(path, data):
            continue
        return
