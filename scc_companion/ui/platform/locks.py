"""One writer for each game, however often the app is launched."""

import errno
import os
from pathlib import Path

from PySide6.QtCore import QLockFile


class FileLocks:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "locks"
        self._held: dict[str, QLockFile] = {}

    def claim(self, name: str) -> bool:
        path = self._folder / f"{name}.lock"
        if name in self._held and path.exists():
            return True
        self._folder.mkdir(parents=True, exist_ok=True)
        if name in self._held:  # Its file has vanished, and Qt warns of unlocking without one.
            path.touch()
            self._held.pop(name).unlock()
        lock = QLockFile(str(path))
        lock.setStaleLockTime(0)  # A lock is stale when its holder has gone, never by its age.
        # Qt cannot tell that a lock from another host name is dead, as after restoring a backup.
        # Removing fails for as long as a live process holds the file.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            self._held[name] = lock
            return True
        if lock.error() == QLockFile.LockError.LockFailedError:
            return False
        code = errno.EACCES if lock.error() == QLockFile.LockError.PermissionError else errno.ENOSPC
        raise OSError(code, os.strerror(code))

    def release_except(self, names: set[str]) -> None:
        for name in self._held.keys() - names:
            self._held.pop(name).unlock()
