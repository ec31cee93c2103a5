"""Writing a file so that it is either whole or as it was."""

import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import BinaryIO

from scc_companion.game import GameFileError
from scc_companion.i18n import _

# A file's size, time and number. Replacing it changes the number, even where the clock is coarse.
FileState = tuple[int, int, int]
_F_BARRIERFSYNC = 85  # From macOS's <sys/fcntl.h>. Python has no name for it.


def file_state(path: Path | str) -> FileState | None:
    try:
        found = os.stat(path)  # noqa: PTH116 (a Path for each of thousands is slow)
    except OSError:
        return None
    return found.st_size, found.st_mtime_ns, found.st_ino


def write_atomically(path: Path, data: bytes) -> None:
    """Replace ``path`` with ``data``, on the disk by the time this returns. Raises ``OSError``."""
    with replacing(path) as file:
        file.write(data)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place and the mode of ``path`` if the block ends well. Raises ``OSError``."""
    if path.exists() and not path.is_file():
        # A device or a pipe must be written to, never replaced. A folder raises here.
        with path.open("wb") as device:
            yield device
        return
    if path.is_symlink():
        path = Path(os.path.realpath(path))
    mode = _writable_mode(path)
    # Not named after the target, whose name may already be as long as the system allows.
    draft = path.with_name(f".scc-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                with contextlib.suppress(OSError):  # A memory stick may have no modes.
                    draft.chmod(mode)
            yield file
            file.flush()
            sync(file.fileno(), last=False)
        _replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def sync(handle: int, last: bool = True) -> None:
    """Put an open file on the disk. Unless it is the ``last``, another sync on that drive must follow.

    On macOS, fsync only hands the data to the drive's cache, and to empty that takes 5 to 20 ms. Once is
    enough, as fcntl(2) promises: a barrier stores all that was handed over before any later write, so a name
    never comes before its data, and the last, full sync stores all of it before it returns.
    """
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # A drive without barriers is synced in full. Some network drives offer nothing beyond fsync.
        for request in [fcntl.F_FULLFSYNC] if last else [_F_BARRIERFSYNC, fcntl.F_FULLFSYNC]:
            with contextlib.suppress(OSError):
                fcntl.fcntl(handle, request)
                return


def numbered(path: Path) -> Iterator[Path]:
    """``path``, and then the names for a second, a third and any further file beside it."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def reason(error: OSError) -> str:
    """The system's own words for what went wrong, without the path."""
    return error.strerror or str(error)


def cannot_open(file: Path | str, cause: Exception | str) -> str:
    """The sentences for a file that could not be read."""
    name = os.fsencode(file).decode(errors="replace")
    why = f"{reason(cause)}." if isinstance(cause, OSError) else cause
    return _("{file} cannot be opened. {reason}").format(file=name, reason=why)


def cannot_write(file: Path | str, error: OSError) -> str:
    """The sentence for a file that could not be written."""
    return _("{file} cannot be written: {reason}.").format(file=file, reason=reason(error))


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an ``OSError`` into a ``GameFileError`` that says why ``path`` cannot be written."""
    try:
        yield
    except OSError as error:
        raise GameFileError(cannot_write(path, error)) from None


def _writable_mode(path: Path) -> int | None:
    """The mode of the file, if there is one. A rename would replace even a write-protected file."""
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
    except FileNotFoundError:
        return None
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, _("it is write-protected"), str(path))
    return mode


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or an indexer has the target open, usually for a moment.
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network drives cannot sync one. The file itself is synced.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync(handle)
        finally:
            os.close(handle)
