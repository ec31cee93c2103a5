"""Merging a backup into the data folder. Nothing that is there is lost."""

import contextlib
import hashlib
import os
import zlib
from pathlib import Path, PurePosixPath

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _, ngettext
from scc_companion.storage.backup import Backup, Progress
from scc_companion.storage.document import NAMES, RESTORED, is_copy
from scc_companion.storage.files import numbered, writing
from scc_companion.storage.games import Logbook, read_limited
from scc_companion.storage.history import keep_beside, read_history

# For each folder of games, the folder that holds their histories.
_HISTORIES = {"games": "history", "deleted": "deleted"}
# By folder and fingerprint: the games that are here.
_Here = dict[tuple[str, bytes], Path]


def restore(path: Path, data_dir: Path, progress: Progress) -> str:
    """Add what a backup has and this folder lacks, and say how many games that was.

    Raises ``GameFileError``, which for a bad backup is before anything is written. It is safe to repeat.
    """
    Logbook(data_dir).names()  # In a folder that cannot be listed, every game would look new.
    backup = Backup(path, lambda done, total: progress(done, 5 * total))
    with contextlib.closing(backup), writing(data_dir):
        games = [name for name in backup.entries if str(name.parent) in _HISTORIES and name.suffix == ".json"]
        # The logbook first: a game that is in it need not be among the deleted too.
        games.sort(key=lambda name: (name.parts[0] != "games", name))
        here = _games_in(data_dir, progress)
        # The logbook's file for each game of the backup, and whether it is new.
        is_new: dict[Path, bool] = {}
        for number, name in enumerate(games):
            progress(len(games) + 4 * number, 5 * len(games))
            file, new = _add_game(backup, name, data_dir, here)
            if name.parts[0] == "games":
                is_new.setdefault(file, new)
        for name in sorted(backup.entries.keys() - {*games, *map(_history_of, games)}):
            progress(0, 0)
            _add_file(backup, name, data_dir)
    return _outcome(added := sum(is_new.values()), len(is_new) - added)


def _outcome(added: int, known: int) -> str:
    said = ngettext("{count} game was restored.", "{count} games were restored.", added).format(count=added)
    had = ngettext("{count} was here already.", "{count} were here already.", known).format(count=known)
    if known and not added:
        return _("Every game in this backup is here already.")
    return f"{said} {had}" if known else said


def _history_of(game: Path | PurePosixPath) -> PurePosixPath:
    return PurePosixPath(_HISTORIES[game.parent.name], f"{game.stem}.jsonl")


def _fingerprint(data: bytes) -> bytes:
    """Equal for two files of the same game in the same state, however an editor has spaced them."""
    if not data.startswith(b'{"format":') or data.find(b"\n") != len(data) - 1 or data.endswith(b"\r\n"):
        with contextlib.suppress(GameFileError):
            data = Game.from_json(data).to_json()
    return hashlib.sha256(data).digest()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _games_in(data_dir: Path, progress: Progress) -> _Here:
    here = {}
    for folder in _HISTORIES:
        for path in (data_dir / folder).glob("[!.]*.json"):
            progress(0, 0)
            with contextlib.suppress(OSError, GameFileError):
                here[folder, _fingerprint(read_limited(path))] = path
    return here


def _add_game(backup: Backup, name: PurePosixPath, data_dir: Path, here: _Here) -> tuple[Path, bool]:
    """Returns the game's file, and whether that is new."""
    fingerprint, folder, history = _fingerprint(backup.read(name)), name.parts[0], _history_of(name)
    steps = backup.read(history) if history in backup.entries else b""

    def is_free(game: Path) -> bool:
        past = data_dir / _history_of(game)
        return not os.path.lexists(game) and (not os.path.lexists(past) or _holds(past, steps))

    twin = here.get(("games", fingerprint)) or here.get((folder, fingerprint))
    target = twin or next(filter(is_free, numbered(data_dir / name)))
    past = data_dir / _history_of(target)
    if steps and not os.path.lexists(past):
        backup.write(history, past)
    elif twin and not read_history(past).startswith(steps):
        keep_beside(past, steps)
    if not twin:
        backup.write(name, target)
        here[folder, fingerprint] = target
    return target, not twin


def _add_file(backup: Backup, name: PurePosixPath, data_dir: Path) -> None:
    data = backup.read(name)
    if document := next((one for one in NAMES if str(name) == one or is_copy(str(name), one)), None):
        # Whoever has the document open, or opens it next, merges it like any other copy.
        backup.write(name, data_dir / f"{Path(document).stem}{RESTORED}{zlib.crc32(data):08x}.json")
        return
    path = next(one for one in numbered(data_dir / name) if not os.path.lexists(one) or _holds(one, data))
    if not os.path.lexists(path):
        backup.write(name, path)
