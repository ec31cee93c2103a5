"""A sync program. It moves one file at a time through a server, and never loses a version itself.

A rename travels as a new file and a deletion, in either order. A change wins over a deletion. Of two
changes, the one that reached the server first keeps the name.
"""

import os
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

CONFLICT_NAMES = {
    "Dropbox": "{stem} ({computer}'s conflicted copy 2026-12-24 {n}){suffix}",
    "Syncthing": "{stem}.sync-conflict-20261224-1830{n:02}-{computer}7K3QZ4{suffix}",
    "Nextcloud": "{stem} (conflicted copy 2026-12-24 1830{n:02}){suffix}",
    "OneDrive": "{stem}-DESKTOP-{computer}-{n}{suffix}",
    "Google Drive": "{stem} ({n}){suffix}",
    "iCloud": "{stem} {n}{suffix}",
}
_NOT_SYNCED = ("locks", "cache")


class _Copy(NamedTuple):
    revision: int = 0
    data: bytes | None = None


def files(folder: Path) -> dict[str, Path]:
    found = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in _NOT_SYNCED]
        for name in names:
            path = Path(parent, name)
            found[path.as_posix().removeprefix(f"{folder.as_posix()}/")] = path
    return found


class SyncProgram:
    def __init__(self, brand: str, folders: dict[str, Path]) -> None:
        self._pattern, self._folders = CONFLICT_NAMES[brand], folders
        self._server: dict[str, _Copy] = {}
        self._agreed: dict[str, dict[str, _Copy]] = {computer: {} for computer in folders}
        self._revisions, self._times = count(1), count(1_700_000_000, 10)

    def waiting(self, computer: str) -> list[str]:
        """The files that have changed on this computer or on the server."""
        here = {name: path.read_bytes() for name, path in files(self._folders[computer]).items()}
        return [
            name
            for name in sorted(here.keys() | self._server.keys())
            if (agreed := self._agreed[computer].get(name, _Copy())).data != here.get(name)
            or agreed != self._server.get(name, _Copy())
        ]

    def move(self, computer: str, name: str) -> str:
        """Sync one file, and say what happened."""
        path = self._folders[computer] / name
        here = path.read_bytes() if path.exists() else None
        agreed, there = self._agreed[computer].get(name, _Copy()), self._server.get(name, _Copy())
        if here == there.data:
            said = f"agrees on {name}"
        elif here != agreed.data and (there == agreed or there.data is None):
            there = self._server[name] = _Copy(next(self._revisions), here)
            said = f"sends {'the deletion of ' if here is None else ''}{name}"
        else:
            said = f"gets {'the deletion of ' if there.data is None else ''}{name}"
            if here not in (None, agreed.data):
                said += f", and keeps its own as {self._set_aside(computer, name)}"
            self._put(path, there.data)
        self._agreed[computer][name] = there
        return said

    def _set_aside(self, computer: str, name: str) -> str:
        folder, path = self._folders[computer], PurePosixPath(name)
        for n in count(2):
            free = path.with_name(
                self._pattern.format(stem=path.stem, suffix=path.suffix, computer=computer, n=n)
            )
            if not (folder / free).exists() and self._server.get(str(free), _Copy()).data is None:
                break
        (folder / path).rename(folder / free)
        return free.name

    def _put(self, path: Path, data: bytes | None) -> None:
        # A simulated hour passes within one tick of the file system's clock, so the times are set by hand.
        time = next(self._times)
        if data is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            arriving = path.with_name(".arriving")
            arriving.write_bytes(data)
            os.utime(arriving, (time, time))
            arriving.replace(path)
        os.utime(path.parent, (time, time))
