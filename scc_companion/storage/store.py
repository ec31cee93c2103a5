"""Keeping games and settings safe, also while the disk refuses them."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from scc_companion.game import Game
from scc_companion.game.names import checked
from scc_companion.storage.classes import Classes, SchoolClass
from scc_companion.storage.classes_file import ClassesFile
from scc_companion.storage.document import OpenDocument
from scc_companion.storage.files import reason
from scc_companion.storage.game_store import GameStore, Locks
from scc_companion.storage.games import Now, system_time
from scc_companion.storage.outfits import Outfit
from scc_companion.storage.people import People
from scc_companion.storage.people_file import PeopleFile
from scc_companion.storage.progress import Progress, Voyages
from scc_companion.storage.settings import ChildTasks, Settings, SettingsFile
from scc_companion.storage.tallies import Tallies, TalliesFile
from scc_companion.storage.voyage_file import VoyageFile


class Store(GameStore):
    """The only writer in the data folder. What cannot be written now is kept, for ``flush`` to try again."""

    def __init__(self, data_dir: Path, locks: Locks, now: Now = system_time) -> None:
        super().__init__(data_dir, locks, now)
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

    def _on_table(self, name: str, game: Game) -> None:
        self._people.value = self.people.with_faces_for(one.name for one in game.players if not one.computer)
        if name == self._open:
            self._settings.value = replace(self.settings, current=name)

    def _write_documents(self) -> str | None:
        try:
            for document in self._documents:
                document.write()
        except OSError as error:
            return reason(error)
        return None
