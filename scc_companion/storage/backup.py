"""The whole data folder as one zip file."""

import contextlib
import os
import re
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath

import msgspec

from scc_companion.game import Game, GameFileError
from scc_companion.game.saved import read_json
from scc_companion.i18n import _
from scc_companion.storage.files import cannot_open, numbered, reason, replacing, write_atomically
from scc_companion.storage.games import Logbook
from scc_companion.storage.outputs import GAME_FOLDERS, MANIFEST

FORMAT = 1
MAX_FILES = 500_000
MAX_DEPTH = 20
MAX_FILE_BYTES = 50_000_000
MAX_TOTAL_BYTES = 2_000_000_000

Progress = Callable[[int, int], None]

# Logs, and earlier backups that were put in the folder.
_LEFT_OUT_FILES = re.compile(r"\.(log(\.\d+)?|zip)$", re.IGNORECASE)
# What some system does not allow in a name, and the place before the name of a Windows device.
_NOT_PORTABLE = re.compile(
    r'[\x00-\x1f<>:"|?*\\\ud800-\udfff]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE
)


def _belongs(name: PurePosixPath) -> bool:
    left_out = name.parts[0] in ("locks", "cache", MANIFEST) or _LEFT_OUT_FILES.search(name.name)
    return not (left_out or any(part.startswith(".") for part in name.parts))


def _files(folder: Path, within: PurePosixPath) -> Iterator[tuple[PurePosixPath, Path]]:
    for path in sorted(folder.iterdir()):
        if not _belongs(name := within / path.name):
            continue
        # The games may be a link into a synced folder. Any other link to a folder could lead anywhere.
        if path.is_dir() and (str(name) in GAME_FOLDERS or not path.is_symlink()):
            yield from _files(path, name)
        elif path.is_file():
            yield name, path


def back_up(data_dir: Path, target: Path, unsaved: Mapping[str, Game], progress: Progress) -> None:
    """Write a backup that is whole and can be restored, or none.

    Raises ``GameFileError`` about the data folder, and ``OSError`` about the target.
    """
    others = [path for path in data_dir.glob("*.json") if not path.name.startswith("settings")]
    if not (Logbook(data_dir).names() or unsaved or others):
        raise GameFileError(_("There are no games in {folder} yet.").format(folder=data_dir / "games"))
    sources: dict[PurePosixPath, Path | Game] = {}
    with _backing_up(data_dir):
        if data_dir.is_dir():  # Otherwise every game is still waiting for the disk.
            sources.update(_files(data_dir, PurePosixPath()))
    sources.update({PurePosixPath("games", f"{name}.json"): game for name, game in unsaved.items()})
    with replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
        taken: set[str] = set()
        for number, (name, source) in enumerate(sources.items()):
            progress(number, len(sources))
            portable = Path(*(_NOT_PORTABLE.sub("_", part) for part in name.parts))
            free = next(one.as_posix() for one in numbered(portable) if one.as_posix() not in taken)
            taken.add(free)
            if isinstance(source, Game):
                entry, data = zipfile.ZipInfo(free), source.to_json()
            else:
                with _backing_up(source), source.open("rb") as original:
                    entry = zipfile.ZipInfo.from_file(source, free, strict_timestamps=False)
                    data = original.read(MAX_FILE_BYTES + 1)
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        # Last, so that a damaged list of contents that ends early loses it.
        archive.writestr(zipfile.ZipInfo(MANIFEST), msgspec.json.encode({"format": FORMAT}))
        with _backing_up(target):
            _check_size(archive.infolist())


@contextlib.contextmanager
def _backing_up(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, GameFileError) as error:
        cause = cannot_open(error.filename or path, error) if isinstance(error, OSError) else error
        raise GameFileError(_("No backup was made. {reason}").format(reason=cause)) from None


def _check_size(entries: list[zipfile.ZipInfo]) -> None:
    if deep := next((one for one in entries if one.filename.count("/") > MAX_DEPTH), None):
        raise _no_place(deep.filename)
    sizes = [entry.file_size for entry in entries]
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_TOTAL_BYTES or max(sizes, default=0) > MAX_FILE_BYTES:
        raise GameFileError(_("It is too large: a backup holds up to 2 GB, and no file over 50 MB."))


def _no_place(name: str) -> GameFileError:
    return GameFileError(_("It holds “{name}”, which has no place in a logbook.").format(name=name[:60]))


class Backup:
    """A backup that has been read to its end and found sound. Raises ``GameFileError`` otherwise."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self._path = path
        with self._refusing(), contextlib.ExitStack() as opened:
            if path.is_dir():
                raise GameFileError(_("It is a folder. Choose the zip file, or compress the folder first."))
            if path.exists() and not path.is_file():
                raise GameFileError(_("It is not a file."))
            self._archive = opened.enter_context(zipfile.ZipFile(opened.enter_context(path.open("rb"))))
            self.entries = self._checked_entries()
            for number, entry in enumerate(everything := self._archive.infolist()):
                progress(number, len(everything))
                self._unpack(entry)
            self.close = opened.pop_all().close

    def read(self, name: PurePosixPath) -> bytes:
        with self._refusing():
            return self._unpack(self.entries[name])

    def write(self, name: PurePosixPath, path: Path) -> None:
        """Unpack one file. Raises ``OSError``."""
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, self.read(name))
        # A deleted game's time says which deletion is undone first.
        with contextlib.suppress(OSError, OverflowError):
            changed = time.mktime((*self.entries[name].date_time, 0, 0, -1))
            os.utime(path, (changed, changed))

    def _unpack(self, entry: zipfile.ZipInfo) -> bytes:
        # Only these two methods unpack in bounded memory, whatever size the entry claims.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
            raise zipfile.BadZipFile
        with self._archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    def _checked_entries(self) -> dict[PurePosixPath, zipfile.ZipInfo]:
        _check_size(self._archive.infolist())
        # A backup that was unpacked and compressed again lies in a folder, perhaps beside other files.
        names = self._archive.namelist()
        manifest = min((name for name in names if PurePosixPath(name).name == MANIFEST), key=len)
        read_json(self._unpack(self._archive.getinfo(manifest)), dict, FORMAT)
        root = manifest.removesuffix(MANIFEST)
        files = [name for name in names if name.startswith(root) and not name.endswith("/")]
        entries = {PurePosixPath(name.removeprefix(root)): self._archive.getinfo(name) for name in files}
        folders = {*map(PurePosixPath, GAME_FOLDERS), *(one for name in entries for one in name.parents)}
        for name in entries:
            outside = PureWindowsPath(name).anchor or any(map(_NOT_PORTABLE.search, name.parts))
            if outside or name in folders or not name.parts:
                raise _no_place(str(name))
        if len(entries) < len(files):
            raise zipfile.BadZipFile
        return {name: entry for name, entry in entries.items() if _belongs(name)}

    @contextlib.contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except GameFileError as error:
            cause = str(error)
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, ValueError):
            cause = _("It is damaged, or is not a backup made by SCC Companion.")
        except OSError as error:
            cause = f"{reason(error)}."
        else:
            return
        file = os.fsencode(self._path.name).decode(errors="replace")
        raise GameFileError(_("{file} cannot be restored. {reason}").format(file=file, reason=cause))
