"""Keeping games and documents safe, also while the disk refuses them."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _
from scc_companion.storage.cache_file import CacheFile
from scc_companion.storage.document import Document, T
from scc_companion.storage.files import reason
from scc_companion.storage.games import Logbook, Now, read_all, stamped, system_time
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.open_document import OpenDocument
from scc_companion.storage.open_game import OpenGame
from scc_companion.storage.settings import OF_THIS_COMPUTER, SETTINGS, Settings, computer_key
from scc_companion.storage.versions import counting_game, earlier_versions, identity

# Another window's game, language or way of playing must not take over this one.
_OF_THIS_WINDOW = (*OF_THIS_COMPUTER, "language", "entry")


class Locks(Protocol):
    """Claims on games, which hold between processes and end with the one that made them."""

    def claim(self, name: str) -> bool:
        """False if another process has the game. Raises ``OSError`` if the claim cannot be recorded."""

    def release_except(self, names: set[str]) -> None: ...


class GameBusyError(GameFileError):
    def __init__(self) -> None:
        super().__init__(_("That game is open in another window. Play on there, or start another one here."))


class Store:
    """The only writer in the data folder. What cannot be written now is kept, for ``flush`` to try again."""

    def __init__(self, data_dir: Path, locks: Locks, now: Now = system_time) -> None:
        # The only wall clock of storage.
        self.now = now
        self.logbook = Logbook(data_dir, now)
        self._locks = locks
        self._open: str | None = None
        # The game on the table, and those that are waiting for the disk.
        self._games: dict[str, OpenGame] = {}
        # Why the last attempt to save failed.
        self.trouble: str | None = None
        # Why ``names`` could not read the folder.
        self.listing_problem: str | None = None
        self.on_trouble: Callable[[], None] = lambda: None
        # The digests of the earlier versions that the user knows of.
        self._told_file = CacheFile(data_dir, "earlier.json", set[str])
        self._told: set[str] = set()
        self._documents: dict[str, OpenDocument[Any]] = {}
        self._computer = computer_key(data_dir)
        # Tells this window's share of a document from every other's.
        self.window = os.urandom(4).hex()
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

    @property
    def unsaved(self) -> dict[str, Game]:
        return {name: one.game for name, one in self._games.items() if one.unsaved}

    def names(self) -> list[str]:
        """Every game, newest first, with those that are waiting for the disk."""
        try:
            saved, self.listing_problem = self.logbook.names(), None
        except GameFileError as problem:
            saved, self.listing_problem = [], str(problem)
        return [*sorted(self.unsaved.keys() - saved, reverse=True), *saved]

    def read(self, name: str) -> Game:
        return one.game if (one := self._games.get(name)) else self.logbook.load(name)

    def latest(self, name: str) -> Game:
        """The version that counts of the game in the file ``name``."""
        game = self.read(name)
        return counting_game(self.logbook.versions(name, game) | {name: game}, self.logbook.visits)[1]

    def history(self, name: str) -> HistoryFile:
        one = self._games.get(name)
        return one.history if one else HistoryFile.read(self.logbook.history_path(name))

    def earlier_versions(self, name: str) -> list[Game]:
        """Those with a score that the game lacks, from its other files and from all its histories."""
        game = self.latest(name)
        files = self.logbook.versions(name, game)
        own = self.history(name)  # Undo reaches its other steps.
        ends = (end for one in (own, *self.logbook.histories([name, *files])) for end in one.ends(own))
        others = [*files.values(), *(end for end in ends if identity(end) == identity(game))]
        return earlier_versions(game, others)

    def is_news(self, digests: Iterable[str]) -> bool:
        """Whether any of these earlier versions has yet to be told of. Now they all have been."""
        new = set(digests) - self._told
        self._told |= new
        return bool(new) and bool(new - (self._told_file.read() or set()))

    def find(self, game: Game) -> str | None:
        """The name of the version of this game that counts, if there is any."""
        for name, one in self._games.items():
            if identity(one.game) == identity(game):
                return name
        versions = self.logbook.versions(None, game)
        return counting_game(versions, self.logbook.visits)[0] if versions else None

    def games(self, problems: list[str]) -> Iterator[tuple[str, Game]]:
        return read_all(self.names(), self.read, problems, self.logbook.visits)

    def begin(self, game: Game) -> tuple[str, Game]:
        """Give a new game its time, seed and name, and put it on the table."""
        name = self.logbook.new_name(dated := stamped(game, self.now))
        self._games[name] = OpenGame(self.logbook, name, dated, on_disk=False)
        if not game.started:  # One from a file is as old as it was.
            self._games[name].stamp()
        return name, self.take_up(name)

    def take_up(self, name: str) -> Game:
        """Become the one writer of a game, at the version that counts. Raises ``GameFileError``."""
        with contextlib.suppress(OSError):  # Play goes on, and the claim is made again before any write.
            self._claim(name)
        try:
            if name not in self._games:
                self._games[name] = OpenGame(self.logbook, name, self.logbook.load(name), on_disk=True)
            with contextlib.suppress(OSError):
                self._games[name].look()
            self._open = name
            self._on_table(name)
        finally:
            self.flush()
        return self._games[name].sit_down()

    def look(self) -> tuple[Game | None, str]:
        """A version that now counts instead of the one on the table, and what other programs have done."""
        self.flush()
        if self._open is None or (one := self._games.get(self._open)) is None:
            return None, ""
        deleted, displaced, later = one.deleted, one.displaced, None
        with contextlib.suppress(OSError):  # The next look tries again.
            later = one.sit_down() if one.look() else None
        has_earlier = self.is_news(one.earlier)
        if one.deleted and not deleted:
            return later, _("This game was deleted somewhere else. Playing on brings it back.")
        if one.displaced and not displaced:
            return later, _("Another program replaced this game’s file. The game is kept beside it.")
        changed = _("This game was changed somewhere else. This is the latest version.") if later else ""
        kept = _("Another copy of this game has other scores. It is kept on the game’s page in the logbook.")
        return later, f"{changed} {kept if has_earlier else ''}".strip()

    def put_away(self) -> None:
        """No game is on the table any more."""
        self._open = None
        self.flush()

    def save(self, name: str, game: Game) -> None:
        """A game that has been deleted or closed meanwhile stays so."""
        if name in self._games:
            self._games[name].save(game)
            self._on_table(name)
            self.flush(thorough=False)

    def delete(self, name: str) -> list[str]:
        """Returns the names that the game had. Raises ``GameBusyError`` or ``OSError``."""
        try:
            self._claim(name)
            if name in self._games:
                self._games[name].write()
            names = self.logbook.files_of(name)
            for one in names:
                self._claim(one)
            with contextlib.suppress(GameFileError):  # The table's own file may have gone already.
                which = identity(self.read(name))
                names += [key for key, one in self._games.items() if identity(one.game) == which]
            self.logbook.delete(name)
            for one in names:
                self._games.pop(one, None)
        finally:
            self.flush()
        return names

    def flush(self, thorough: bool = True) -> None:
        """Write all that is waiting. Only a thorough flush also looks at the documents that seem saved."""
        trouble = None
        for name, one in list(self._games.items()):
            try:
                self._claim(name)
                one.write()
                if name != self._open:
                    one.look()
                    del self._games[name]
            except OSError as error:
                trouble = reason(error)
            except GameBusyError as error:
                trouble = str(error).rstrip(".")
        for document in self._documents.values():
            try:
                if thorough or document.unsaved:
                    document.write()
            except OSError as error:
                trouble = reason(error)
        self._locks.release_except(set(self._games))
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()

    def close(self) -> None:
        """Let go of every game, saved or not."""
        for one in self._games.values():
            with contextlib.suppress(OSError):
                one.look()
        if self._told:
            self._told_file.keep(self._told | (self._told_file.read() or set()))
        self._games.clear()
        self._locks.release_except(set())

    def _on_table(self, name: str) -> None:
        if name == self._open and name != self.settings.current:
            self._change_settings(replace(self.settings, current=name))

    def _claim(self, name: str) -> None:
        if not self._locks.claim(name):
            raise GameBusyError
