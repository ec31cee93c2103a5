"""Adding the games of a backup to the data folder, each with its history."""

import contextlib
import hashlib
import os
from pathlib import Path, PurePosixPath

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _, ngettext
from scc_companion.storage.backup import Backup, Progress
from scc_companion.storage.files import holds, numbered
from scc_companion.storage.games import read_limited
from scc_companion.storage.history import keep_beside, read_history

# For each folder of games, the folder that holds their histories.
_HISTORIES = {"games": "history", "deleted": "deleted"}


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


class GamesRestore:
    def __init__(self, backup: Backup, data_dir: Path, progress: Progress) -> None:
        self._backup, self._data_dir, self._progress = backup, data_dir, progress
        self._histories = {name: history for name in backup.entries if (history := _history_of(name))}
        # The files of the backup that are dealt with here.
        self.entries = {*self._histories, *self._histories.values()}
        # By folder and fingerprint: the games that are here.
        self._here: dict[tuple[str, bytes], Path] = {}
        for folder in _HISTORIES:
            for path in (data_dir / folder).glob("[!.]*.json"):
                progress(0, 0)
                with contextlib.suppress(OSError, GameFileError):
                    self._here[folder, _fingerprint(read_limited(path))] = path

    def restore(self) -> str:
        """Add the games, and say how many that was."""
        # The logbook first: a game that is in it need not be among the deleted too.
        order = sorted(self._histories, key=lambda name: (name.parts[0] != "games", name))
        added: set[Path] = set()
        known: set[Path] = set()
        for number, name in enumerate(order):
            self._progress(len(order) + 4 * number, 5 * len(order))
            file, new = self._add_game(name, self._histories[name])
            if name.parts[0] == "games":
                (added if new else known).add(file)
        return _outcome(len(added), len(known - added))

    def _add_game(self, name: PurePosixPath, history: PurePosixPath) -> tuple[Path, bool]:
        """Returns the game's file, and whether that is new."""
        data, folder = self._backup.read(name), name.parts[0]
        steps = self._backup.read(history) if history in self._backup.entries else b""
        fingerprint = _fingerprint(data)

        def history_path(game: Path) -> Path:
            return self._data_dir / _HISTORIES[game.parent.name] / f"{game.stem}.jsonl"

        def is_free(game: Path) -> bool:
            past = history_path(game)
            return not os.path.lexists(game) and (not os.path.lexists(past) or holds(past, steps))

        twin = self._here.get(("games", fingerprint)) or self._here.get((folder, fingerprint))
        target = twin or next(filter(is_free, numbered(self._data_dir / name)))
        if steps and not os.path.lexists(history_path(target)):
            self._backup.write(history, history_path(target))
        elif twin and not read_history(history_path(target)).startswith(steps):
            keep_beside(history_path(target), steps)
        if not twin:
            self._backup.write(name, target)
            self._here[folder, fingerprint] = target
        return target, not twin
