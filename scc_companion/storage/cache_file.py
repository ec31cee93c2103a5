"""A file that the app can do without, such as typing kept for the next visit. It is in no backup."""

import contextlib
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from scc_companion.storage.files import write_atomically

T = TypeVar("T")


class CacheFile(Generic[T]):
    def __init__(self, data_dir: Path, name: str, kind: type[T]) -> None:
        self._path, self._kind = data_dir / "cache" / name, kind

    def read(self) -> T | None:
        with contextlib.suppress(OSError, ValueError, RecursionError):
            return msgspec.json.decode(self._path.read_bytes(), type=self._kind)
        return None

    def keep(self, value: T | None) -> None:
        """None removes the file."""
        with contextlib.suppress(OSError):  # The window already warns of a disk that refuses.
            if value is None:
                self._path.unlink(missing_ok=True)
            else:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, msgspec.json.encode(value))
