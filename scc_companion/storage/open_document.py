"""A document in one window: what it knows, what the disk holds, and bringing the two together."""

import contextlib
import errno
import os
import zlib
from pathlib import Path
from typing import Generic

from scc_companion.game import GameFileError
from scc_companion.i18n import _
from scc_companion.storage.document import RESTORED, Document, T, Version, is_copy
from scc_companion.storage.facts import Facts, merged
from scc_companion.storage.files import cannot_open, numbered, replacing
from scc_companion.storage.games import Now, read_limited, system_time

# Where a sync program's copies go once the document holds all that they say.
MERGED_FOLDER = "merged"


class OpenDocument(Generic[T]):
    """Opening one writes nothing."""

    def __init__(self, document: Document[T], data_dir: Path, now: Now = system_time) -> None:
        self.document, self.path, self._now = document, data_dir / document.name, now
        self._facts: Facts = {}
        self.value: T = document.kind()
        # The file and its copies, as they were last read or written.
        self._files: dict[Path, tuple[bytes, Version]] = {}
        # Why the file cannot be read just now.
        self._refusal: OSError | None = None
        # Set when another window, computer or backup has changed the value. Whoever tells of it resets it.
        self.has_news = False
        self.reload()
        self.has_news = False

    @property
    def unsaved(self) -> bool:
        return self._facts != self._saved.facts

    @property
    def problems(self) -> list[str]:
        """A sentence on each file that could not be read whole."""
        lines = [version.problem for _data, version in self._files.values() if version.problem]
        return [*lines, cannot_open(self.path, self._refusal)] if self._refusal else lines

    def change(self, value: T) -> None:
        """Record how ``value`` differs, as later than all that is known, whatever the clock says."""
        if value != self.value:
            seen = self._facts
            self.reload()
            known = max((fact.stamp for fact in self._facts.values()), default=0)
            stamp = max(int(self._now().timestamp() * 1000), known + 1, 1)
            self._take(self.document.shape.edited(seen, value, stamp))

    def suggest(self, value: T) -> None:
        """A change that nobody chose. It gives way to any that somebody did, at any time."""
        if value != self.value:
            self._take(self.document.shape.edited(self._facts, value, -1))

    def reload(self) -> None:
        """Take in whatever has changed on the disk."""
        before, value = self._files, self.value
        self._files, self._refusal = {}, None
        for path in (self.path, *self._copies()):
            try:
                data = read_limited(path)
            except (FileNotFoundError, NotADirectoryError, GameFileError):
                continue
            except OSError as error:
                self._refusal = error if path == self.path else self._refusal
                continue
            if path in before and before[path][0] == data:
                self._files[path] = before[path]
            else:
                self._files[path] = data, self.document.decode(data, path)
                self._take(self._files[path][1].facts)
        self.has_news = self.value != value or self.has_news

    def write(self) -> None:
        """Write what the file lacks, if anything, and clear away the copies. Raises ``OSError``."""
        self.reload()
        if self.unsaved:
            self._replace_file()
        for path, (data, version) in self._files.items():
            restored = RESTORED in path.name
            if path != self.path and not version.newer and (version.facts or restored):
                with contextlib.suppress(OSError):  # Where it stays, it does no harm.
                    if restored and not version.problem:
                        path.unlink()
                    else:
                        (folder := path.parent / MERGED_FOLDER).mkdir(exist_ok=True)
                        path.replace(folder / f"{path.stem}-{zlib.crc32(data):08x}.json")

    def _copies(self) -> list[Path]:
        with contextlib.suppress(OSError), os.scandir(self.path.parent) as files:
            return sorted(Path(file) for file in files if is_copy(file.name, self.path.name))
        return []

    @property
    def _saved(self) -> Version:
        return self._files[self.path][1] if self.path in self._files else Version({})

    def _take(self, facts: Facts) -> None:
        self._facts = merged(self._facts, facts)
        self.value = self.document.shape.value(self._facts)

    def _replace_file(self) -> None:
        if self._refusal:
            raise self._refusal
        if self._saved.newer:
            raise PermissionError(errno.EACCES, _("a newer version saved {file}").format(file=self.path.name))
        data = self.document.encode(self._facts)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path) as file:
            file.write(data)
            file.flush()
            if self._saved.problem:  # It may be easy to mend.
                names = numbered(self.path.with_suffix(".unreadable.json"))
                self.path.replace(next(name for name in names if not os.path.lexists(name)))
        self._files[self.path] = data, Version(self._facts)
