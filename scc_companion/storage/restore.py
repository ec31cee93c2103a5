"""Merging a backup into the data folder. Nothing that is there is lost."""

import contextlib
import hashlib
import os
import time
from pathlib import Path, PurePosixPath

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _, ngettext
from scc_companion.storage.backup import Backup, Progress
from scc_companion.storage.documents import DOCUMENTS
from scc_companion.storage.files import numbered, write_atomically
from scc_companion.storage.games import Logbook, read_limited

# For each folder of games, the folder that holds their histories.
_HISTORIES = {"games": "history", "deleted": "deleted"}


def restore(path: Path, data_dir: Path, progress: Progress) -> str:
    """Add what a backup has and this folder lacks, and say how many games that was.

    Raises ``GameFileError`` before anything is written, or ``OSError`` from a write. It is safe to repeat.
    """
    Logbook(data_dir).names()  # In a folder that cannot be listed, every game would look new.
    with contextlib.closing(Backup(path, lambda done, total: progress(done, 5 * total))) as backup:
        names = backup.entries
        histories = {name: history for name in names if (history := _history_of(name))}
        merger = _Merger(backup, data_dir, progress)
        # Games first: one that is in the logbook need not be among the deleted too.
        order = sorted(names.keys() - histories.values(), key=lambda name: (name.parts[0] != "games", name))
        added: set[Path] = set()
        known: set[Path] = set()
        for number, name in enumerate(order):
            progress(len(order) + 4 * number, 5 * len(order))
            if name in histories:
                file, new = merger.add_game(name, histories[name])
                if name.parts[0] == "games":
                    (added if new else known).add(file)
            elif document := DOCUMENTS.get(str(name)):
                document(data_dir).restore(backup.read(name))
            else:
                merger.add_file(name)
    return _outcome(len(added), len(known - added))


def _outcome(added: int, known: int) -> str:
    said = ngettext("{count} game was restored.", "{count} games were restored.", added).format(count=added)
    had = ngettext("{count} was here already.", "{count} were here already.", known).format(count=known)
    if known and not added:
        return _("Every game in this backup is here already.")
    return f"{said} {had}" if known else said


def _history_of(name: PurePosixPath) -> PurePosixPath | None:
    """Where the history is, if ``name`` is a game's file."""
    folder = _HISTORIES.get(str(name.parent))
    return PurePosixPath(folder, f"{name.stem}.jsonl") if folder and name.suffix == ".json" else None


def _fingerprint(data: bytes) -> bytes:
    """Equal for two files of the same game in the same state, however an editor has spaced them."""
    if not data.startswith(b'{"format":') or data.find(b"\n") != len(data) - 1 or data.endswith(b"\r\n"):
        with contextlib.suppress(GameFileError):
            data = Game.from_json(data).to_json()
    return hashlib.sha256(data).digest()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


class _Merger:
    def __init__(self, backup: Backup, data_dir: Path, progress: Progress) -> None:
        self._backup, self._data_dir = backup, data_dir
        # By folder and fingerprint: the games that are here.
        self._here: dict[tuple[str, bytes], Path] = {}
        for folder in _HISTORIES:
            for path in (data_dir / folder).glob("[!.]*.json"):
                progress(0, 0)
                with contextlib.suppress(OSError, GameFileError):
                    self._here[folder, _fingerprint(read_limited(path))] = path

    def add_game(self, name: PurePosixPath, history: PurePosixPath) -> tuple[Path, bool]:
        """Returns the game's file, and whether that is new."""
        data, folder = self._backup.read(name), name.parts[0]
        steps = self._backup.read(history) if history in self._backup.entries else b""
        fingerprint = _fingerprint(data)

        def history_path(game: Path) -> Path:
            return self._data_dir / _HISTORIES[game.parent.name] / f"{game.stem}.jsonl"

        def is_free(game: Path) -> bool:
            past = history_path(game)
            return not os.path.lexists(game) and (not os.path.lexists(past) or _holds(past, steps))

        twin = self._here.get(("games", fingerprint)) or self._here.get((folder, fingerprint))
        target = twin or next(filter(is_free, numbered(self._data_dir / name)))
        if steps and not os.path.lexists(history_path(target)):
            self._write(history_path(target), steps, history)
        if not twin:
            self._write(target, data, name)
            self._here[folder, fingerprint] = target
        return target, not twin

    def add_file(self, name: PurePosixPath) -> None:
        data = self._backup.read(name)
        for path in numbered(self._data_dir / name):
            if not os.path.lexists(path):
                self._write(path, data, name)
            elif not _holds(path, data):
                continue
            return

    def _write(self, path: Path, data: bytes, name: PurePosixPath) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        # A deleted game's time says which deletion is undone first.
        with contextlib.suppress(OSError, OverflowError):
            changed = time.mktime((*self._backup.entries[name].date_time, 0, 0, -1))
            os.utime(path, (changed, changed))
