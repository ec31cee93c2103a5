"""Keeping games and settings safe, also while the disk refuses them."""

import contextlib
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from scc_companion.storage.document import Document, T
from scc_companion.storage.files import reason
from scc_companion.storage.game_store import GameStore, Locks
from scc_companion.storage.games import Now, system_time
from scc_companion.storage.open_document import OpenDocument
from scc_companion.storage.settings import OF_THIS_COMPUTER, SETTINGS, Settings, computer_key

# Another window's game, language or way of playing must not take over this one.
_OF_THIS_WINDOW = (*OF_THIS_COMPUTER, "language", "entry")


class Store(GameStore):
    """The only writer in the data folder. What cannot be written now is kept, for ``flush`` to try again."""

    def __init__(self, data_dir: Path, locks: Locks, now: Now = system_time) -> None:
        super().__init__(data_dir, locks, now)
        self._documents: dict[str, OpenDocument[Any]] = {}
        self._computer = computer_key(data_dir)
        # Tells this window's share of a document from every other's.
        self.window = secrets.token_hex(4)
        self.settings = self.saved_settings
        # Told by ``reload`` when a document has changed from outside, with the settings as they were.
        self.on_news: Callable[[Settings], None] = lambda before: None

    def open(self, document: Document[T]) -> OpenDocument[T]:
        """From now on the store saves this document, and takes in what others change in it."""
        if document.name not in self._documents:
            self._documents[document.name] = OpenDocument(document, self.logbook.data_dir, self.now)
        return self._documents[document.name]

    def change(self, document: Document[T], value: T) -> None:
        self.open(document).change(value)
        self.flush()

    @property
    def saved_settings(self) -> Settings:
        """As a window would find them if it opened now."""
        return self.open(SETTINGS).value.on(self._computer)

    @property
    def unsaved_documents(self) -> dict[str, object]:
        """By file name, the values that are waiting for the disk."""
        return {name: one.value for name, one in self._documents.items() if one.unsaved}

    def last_game(self) -> str | None:
        """The game that was on the table when the app was last closed."""
        name = self.settings.current
        if name is None:  # The settings were lost, or the app ended before they were first saved.
            return next(iter(self.names()), None)
        path = self.logbook.path(name)
        with contextlib.suppress(OSError):
            if path.parent == self.logbook.folder and path.exists():
                return name
        return None

    def remember(self, settings: Settings) -> None:
        self._change_settings(settings)
        self.flush()

    def reload(self) -> None:
        """Take in what another window, a sync program or a restore has brought."""
        news = False
        for document in self._documents.values():
            document.reload()
            news, document.has_news = news or document.has_news, False
        if news:
            before = self.settings
            own = {name: getattr(before, name) for name in _OF_THIS_WINDOW}
            self.settings = replace(self.saved_settings, **own)
            self.on_news(before)

    def damage_lines(self) -> list[str]:
        return [line for one in self._documents.values() for line in one.problems]

    def _change_settings(self, settings: Settings) -> None:
        saved = self.open(SETTINGS)
        saved.change(saved.value.changed(self._computer, self.settings, settings))
        self.settings = settings

    def _on_table(self, name: str) -> None:
        if name == self._open and name != self.settings.current:
            self._change_settings(replace(self.settings, current=name))

    def _write_documents(self, thorough: bool) -> str | None:
        trouble = None
        for document in self._documents.values():
            try:
                if thorough or document.unsaved:
                    document.write()
            except OSError as error:
                trouble = reason(error)
        return trouble
