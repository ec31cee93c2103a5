"""Keeping the games safe, also while the disk refuses them."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _
from scc_companion.storage.files import reason
from scc_companion.storage.games import Logbook, Now, identity, read_all, stamped
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.open_game import OpenGame


class Locks(Protocol):
    """Claims on games, which hold between processes and end with the one that made them."""

    def claim(self, name: str) -> bool:
        """False if another process has the game. Raises ``OSError`` if the claim cannot be recorded."""

    def release_except(self, names: set[str]) -> None: ...


class GameBusyError(GameFileError):
    def __init__(self) -> None:
        super().__init__(_("That game is open in another window. Play on there, or start another one here."))


class GameStore(ABC):
    """The games' half of ``Store``."""

    def __init__(self, data_dir: Path, locks: Locks, now: Now) -> None:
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
        # Told when another program has replaced a game's file, and that file is kept under a new name.
        self.on_conflict: Callable[[], None] = lambda: None

    @abstractmethod
    def _on_table(self, name: str, game: Game) -> None:
        """A game has been taken up or has changed."""

    @abstractmethod
    def _write_documents(self) -> str | None:
        """Write all else that is waiting. Returns why some of it could not be."""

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

    def history(self, name: str) -> HistoryFile:
        one = self._games.get(name)
        return one.history if one else HistoryFile.read(self.logbook.history_path(name))

    def find(self, game: Game) -> str | None:
        """The name of this game or of another version of it."""
        for name, one in self._games.items():
            if identity(one.game) == identity(game):
                return name
        return self.logbook.find(game)

    def games(self, problems: list[str]) -> Iterator[tuple[str, Game]]:
        return read_all(self.names(), self.read, problems)

    def begin(self, game: Game) -> tuple[str, Game]:
        """Give a new game its time, seed and name, and put it on the table."""
        game = stamped(game, self.now)
        name = self.logbook.new_name(game)
        self._games[name] = OpenGame(self.logbook, name, game, on_disk=False)
        return name, self.take_up(name)

    def take_up(self, name: str) -> Game:
        """Become the one writer of a game. Raises ``GameFileError``."""
        with contextlib.suppress(OSError):  # Play goes on, and the claim is made again before any write.
            self._claim(name)
        try:
            if name not in self._games:
                self._games[name] = OpenGame(self.logbook, name, self.logbook.load(name), on_disk=True)
            self._open = name
            self._on_table(name, self._games[name].game)
        finally:
            self.flush()
        return stamped(self._games[name].game, self.now)

    def put_away(self) -> None:
        """No game is on the table any more."""
        self._open = None
        self.flush()

    def save(self, name: str, game: Game) -> None:
        """A game that has been deleted or closed meanwhile stays so."""
        if name in self._games:
            self._games[name].game = game
            self._on_table(name, game)
            self.flush()

    def delete(self, name: str) -> None:
        """Raises ``GameBusyError`` or ``OSError``."""
        self._claim(name)
        try:
            if name in self._games:
                self._games[name].write()
            self.logbook.delete(name)
            self._games.pop(name, None)
        finally:
            self.flush()

    def flush(self) -> None:
        """Write all that is waiting, and whatever has vanished from the disk."""
        trouble = None
        for name, one in list(self._games.items()):
            try:
                self._claim(name)
                if one.write():
                    self.on_conflict()
                if name != self._open:
                    del self._games[name]
            except OSError as error:
                trouble = reason(error)
            except GameBusyError as error:
                trouble = str(error).rstrip(".")
        trouble = self._write_documents() or trouble
        self._locks.release_except(set(self._games))
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()

    def close(self) -> None:
        """Let go of every game, saved or not."""
        self._games.clear()
        self._locks.release_except(set())

    def _claim(self, name: str) -> None:
        if not self._locks.claim(name):
            raise GameBusyError
