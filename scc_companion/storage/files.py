"""Writing a file so that it is either whole or as it was."""

import contextlib
import os
import time
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace ``path`` with ``data``, on the disk by the time this returns. Raises ``OSError``."""
    if path.exists() and not path.is_file():
        # A device or a pipe must be written to, never replaced. A folder raises here.
        path.write_bytes(data)
        return
    if path.is_symlink():
        path = Path(os.path.realpath(path))
    # Not named after the target, whose name may already be as long as the system allows.
    draft = path.with_name(f".scc-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def reason(error: OSError) -> str:
    """The system's own words for what went wrong, without the path."""
    return error.strerror or str(error)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or an indexer has the target open, usually for a moment.
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network drives cannot sync one. The file itself is synced.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
