"""Keeping games and settings safe, also while the disk refuses them."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError
from scc_companion.game.names import checked
from scc_companion.i18n import _
from scc_companion.storage.classes import Classes, SchoolClass
from scc_companion.storage.classes_file import ClassesFile
from scc_companion.storage.document import OpenDocument
from scc_companion.storage.files import reason
from scc_companion.storage.games import Logbook, identity, read_all, stamped
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.open_game import OpenGame
from scc_companion.storage.outfits import Outfit
from scc_companion.storage.people import People
from scc_companion.storage.people_file import PeopleFile
from scc_companion.storage.progress import Progress, Voyages
from scc_companion.storage.settings import ChildTasks, Settings, SettingsFile
from scc_companion.storage.tallies import Tallies, TalliesFile
from scc_companion.storage.voyage_file import VoyageFile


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

    def __init__(self, data_dir: Path, locks: Locks) -> None:
        self.logbook = Logbook(data_dir)
        # Another window's language or game must not take over this one.
        self._settings = OpenDocument(SettingsFile(data_dir), follows_others=False)
        self._people = OpenDocument(PeopleFile(data_dir))
        self._voyages = OpenDocument(VoyageFile(data_dir))
        self._classes = OpenDocument(ClassesFile(data_dir))
        self._tallies = OpenDocument(TalliesFile(data_dir))
        self._documents: tuple[OpenDocument[Any], ...] = (
            self._settings,
            self._people,
            self._voyages,
            self._classes,
            self._tallies,
        )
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

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def people(self) -> People:
        return self._people.value

    @property
    def voyages(self) -> Voyages:
        return self._voyages.value

    @property
    def classes(self) -> Classes:
        return self._classes.value

    @property
    def tallies(self) -> Tallies:
        return self._tallies.value

    @property
    def unsaved(self) -> dict[str, Game]:
        return {name: one.game for name, one in self._games.items() if one.unsaved}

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
        game = stamped(game)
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
            self._give_faces(self._games[name].game)
            self._settings.value = replace(self.settings, current=name)
        finally:
            self.flush()
        return stamped(self._games[name].game)

    def put_away(self) -> None:
        """No game is on the table any more."""
        self._open = None
        self.flush()

    def save(self, name: str, game: Game) -> None:
        """A game that has been deleted or closed meanwhile stays so."""
        if name in self._games:
            self._games[name].game = game
            self._give_faces(game)
            self.flush()

    def remember(self, settings: Settings) -> None:
        self._settings.value = settings
        self.flush()

    def remember_people(self, people: People) -> None:
        self._people.value = people
        self.flush()

    def reload(self) -> None:
        """Take in what another window or a restored backup has added, except to the settings."""
        for document in self._documents:
            if document is not self._settings:
                document.reload()

    def damage_lines(self) -> list[str]:
        return [line for one in self._documents if (line := one.file.damage_line())]

    def remember_class(self, key: str, one: SchoolClass | None) -> None:
        """None deletes the class."""
        self._classes.value = self.classes.with_class(key, one)
        self.flush()

    def remember_tallies(self, counted: Tallies) -> None:
        self._tallies.value = counted
        self.flush()

    def voyagers(self) -> list[str]:
        """Everybody who has begun the voyage. Whoever sailed last comes first."""
        return self.voyages.names(self.people)

    def progress(self, name: str) -> Progress:
        return self.voyages.of(name, self.people)

    def change_progress(self, name: str, change: Callable[[Progress], Progress]) -> None:
        """Raises ``RuleError`` if ``name`` cannot be a name."""
        self._people.value = self.people.with_faces_for([name := checked(name)])
        self._voyages.value = self.voyages.changed(name, self.people, change)
        self.flush()

    def begin_voyage(self, name: str) -> None:
        """This person sails now, for the first time or again. Raises ``RuleError``."""
        self.change_progress(name, lambda progress: progress)

    def outfit(self, name: str) -> Outfit:
        return self.progress(name).outfit

    def wear(self, name: str, outfit: Outfit) -> None:
        self.change_progress(name, lambda progress: replace(progress, wears=outfit))

    def child_tasks(self, name: str) -> ChildTasks:
        return self.settings.child_tasks(name, self.people)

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
        try:
            for document in self._documents:
                document.write()
        except OSError as error:
            trouble = reason(error)
        self._locks.release_except(set(self._games))
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()

    def close(self) -> None:
        """Let go of every game, saved or not."""
        self._games.clear()
        self._locks.release_except(set())

    def _give_faces(self, game: Game) -> None:
        self._people.value = self.people.with_faces_for(one.name for one in game.players if not one.computer)

    def _claim(self, name: str) -> None:
        if not self._locks.claim(name):
            raise GameBusyError
