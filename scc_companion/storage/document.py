"""A JSON file at the top of the data folder, which several windows and a backup may each add to."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from scc_companion.game import GameFileError
from scc_companion.i18n import _
from scc_companion.storage.games import read_limited
from scc_companion.storage.salvage import lenient_document, with_unknown, write_document

T = TypeVar("T")
Json = dict[str, Any]


class _Found(NamedTuple, Generic[T]):
    value: T
    # The file's JSON, with the fields that this release does not know. None if it has none.
    json: Json | None
    damaged: bool


class Document(ABC, Generic[T]):
    NAME: ClassVar[str]
    FORMAT: ClassVar[int] = 1
    EMPTY: T

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / self.NAME
        # What the last ``load`` found.
        self._loaded = _Found(self.EMPTY, None, damaged=False)

    @abstractmethod
    def parse(self, json: Json, fallback: T, dropped: list[object]) -> T:
        """Everything usable in ``json``. What is not is added to ``dropped``."""

    @staticmethod
    @abstractmethod
    def merged(theirs: T, ours: T, since: T) -> T:
        """``theirs`` with every change that led from ``since`` to ``ours``."""

    @staticmethod
    @abstractmethod
    def filled_in(ours: T, theirs: T) -> T:
        """``ours``, with what only another computer has. It is the same however often it is done."""

    def load(self) -> T:
        self._loaded = self._read(self.EMPTY)
        return self._loaded.value

    def damage_line(self) -> str:
        """What the last ``load`` had to leave out, if anything."""
        if not self._loaded.damaged:
            return ""
        if self._loaded.json is None:
            line = _("{file} is damaged, so the app goes on without it. The file is kept, and can be mended.")
        else:
            line = _("Something in {file} could not be read, and is left out. The original is kept.")
        return line.format(file=self.path)

    def save(self, value: T, since: T | None = None) -> T:
        """Write what has changed ``since``, and return it together with other windows' changes."""
        found = self._read(value if since is None else since)
        if since is not None:
            value = self.merged(found.value, value, since)
        json = {"format": self.FORMAT, **with_unknown(value, found.json)}
        write_document(self.path, msgspec.json.encode(json), keep_original=found.damaged)
        return value

    def restore(self, data: bytes) -> None:
        """Add what the same file of a backup holds."""
        ours = self.load()
        if (both := self.filled_in(ours, self._parsed(data, self.EMPTY).value)) != ours:
            self.save(both, ours)

    def _read(self, fallback: T) -> _Found[T]:
        try:
            return self._parsed(read_limited(self.path), fallback)
        except (FileNotFoundError, NotADirectoryError):
            return _Found(fallback, None, damaged=False)
        except (OSError, GameFileError):
            return _Found(fallback, None, damaged=True)

    def _parsed(self, data: bytes, fallback: T) -> _Found[T]:
        dropped: list[object] = []
        json = lenient_document(data, self.FORMAT, dropped)
        value = fallback if json is None else self.parse(json, fallback, dropped)
        return _Found(value, json, bool(dropped))


class OpenDocument(Generic[T]):
    """A document's value in one window, which may be ahead of the disk."""

    def __init__(self, file: Document[T], follows_others: bool = True) -> None:
        """With ``follows_others``, a save also takes in what other windows have changed."""
        self.file, self._follows_others = file, follows_others
        self.value = self._saved = file.load()

    def write(self) -> None:
        """Write a change, or a file that has vanished. Raises ``OSError``."""
        if self.value != self._saved or (
            self.value != self.file.EMPTY and not os.path.lexists(self.file.path)
        ):
            both = self.file.save(self.value, self._saved)
            self.value = self._saved = both if self._follows_others else self.value

    def reload(self) -> None:
        """Take in what another window or a restored backup has added."""
        saved = self.file.load()
        self.value, self._saved = self.file.merged(saved, self.value, self._saved), saved
