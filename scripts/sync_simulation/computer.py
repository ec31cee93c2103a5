"""One computer with an open window. Every call into the product is made here."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from scc_companion.classroom.classes import CLASSES, Child, SchoolClass, save_class, saved_classes
from scc_companion.game import Game, GameFileError, Rules
from scc_companion.logbook.export import export
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.backup import back_up
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.restore import restore
from scc_companion.table import actions
from scc_companion.voyage.progress import VOYAGES
from scc_companion.voyage.voyagers import change_progress, progress_of, voyagers_in
from scripts.headless import headless_host
from scripts.sync_simulation.ledger import Scores, Turn, Version

SETTINGS = {"theme": ("light", "dark"), "pace": ("slow", "quick"), "paper": ("a4", "letter")}
AVATARS = ("duck", "whale", "octopus", "cat")
ISLANDS = ("lesson", "adding", "keep_or_roll")
_ROUNDS = 3
# The first player's name tells the games apart, whatever their files are called.
_SECOND_PLAYER = "Bo"


class Computer:
    def __init__(self, name: str, folder: Path, time: datetime) -> None:
        self.name, self.folder, self.time = name, folder, time
        folder.mkdir()
        self.launch()

    def launch(self) -> None:
        """A window that was open is dropped without a word, as by a kill."""
        self._host = headless_host(self.folder, now=lambda: self.time)
        self._store = self._host.store
        self._store.open(PEOPLE)
        self._store.open(VOYAGES)
        self._store.open(CLASSES)
        self._host.resume()
        self._host.act(actions.SetWay("scores", remembered=False))

    def look(self) -> None:
        """What an idle window does by itself."""
        self._host.check_disk()
        self._host.runtime.clock.advance(3)

    # The table. Each move says whether it was accepted.

    @property
    def table(self) -> Version | None:
        return _version(self._host.game) if self._host.game else None

    def _act(self, action: actions.Action) -> bool:
        refusal = self._host.act(action)
        self._host.runtime.clock.advance(3)
        return refusal is None

    def start(self, game: str, seed: int) -> bool:
        new = Game.new(Rules(rounds=_ROUNDS), [game, _SECOND_PLAYER])
        return self._act(actions.Start(replace(new, started=self.time, seed=seed)))

    @property
    def next_turn(self) -> tuple[int, int] | None:
        game = self._host.game
        return None if game is None or game.current is None else (game.round, game.current)

    def score(self, score: int) -> bool:
        return self._act(actions.Score(score))

    def correct(self, turn: Turn) -> bool:
        return self._act(actions.Correct(*turn))

    def undo(self) -> bool:
        return self._act(actions.Undo())

    def open(self, file: str) -> bool:
        return self._act(actions.Open(file))

    def put_away(self) -> bool:
        return self._act(actions.PutAway())

    # The logbook

    def logbook(self) -> dict[str, Version]:
        """What counts, by the name of its file, as a spreadsheet shows it."""
        path = self.folder.with_suffix(".csv")
        path.unlink(missing_ok=True)
        names, read = self._store.names(), cache(self._store.read)
        export(path, names, read, _ignore, histories=self._store.logbook.visits)
        files = defaultdict(list)
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            files[row["game"]].append(row)
        logbook = {file: _exported(rows) for file, rows in files.items()}
        # A game with no score has no row.
        for file in names:
            version = _version(read(file))
            if not version.scores and all(version.game != other.game for other in logbook.values()):
                logbook[file] = version
        return logbook

    def delete(self, file: str, game: str) -> None:
        if self.table and self.table.game == game:
            self.put_away()
        self._store.delete(file)

    def back_up(self, target: Path) -> None:
        back_up(self.folder, target, self._store.unsaved, _ignore)

    def restore(self, backup: Path) -> None:
        restore(backup, self.folder, _ignore)
        self.look()

    def versions_in_reach(self) -> Iterator[Version]:
        """All that the app can show, and all in ``deleted/``."""
        for file in self._store.names():
            yield _version(self._store.read(file))
            yield from _steps(self._store.history(file))
            yield from map(_version, self._store.earlier_versions(file))
        yield from _versions_under(self.folder / "deleted")

    def versions_on_disk(self) -> Iterator[Version]:
        return _versions_under(self.folder)

    # The documents. None is what has never been chosen.

    def setting(self, field: str) -> str | None:
        value = getattr(self._store.settings, field)
        return value if value in SETTINGS[field] else None

    def set_setting(self, field: str, value: str) -> None:
        self._store.remember(replace(self._store.settings, **{field: value}))

    def avatar(self, person: str) -> str | None:
        people = people_in(self._store)
        return people.avatar(person) if people.has_avatar(person) else None

    def set_avatar(self, person: str, avatar: str) -> None:
        self._store.change(PEOPLE, people_in(self._store).with_avatar(person, avatar))

    def shown_name(self, person: str) -> str | None:
        shown = people_in(self._store).name_of(person)
        return None if shown == person else shown

    def rename(self, person: str, new: str) -> None:
        self._store.change(PEOPLE, people_in(self._store).renamed(person, new))

    def class_name(self, key: str) -> str | None:
        one = saved_classes(self._store).get(key)
        return one.name if one else None

    def name_class(self, key: str, name: str) -> None:
        one = saved_classes(self._store).get(key) or SchoolClass(children=(Child("Ida"), Child("Jon")))
        save_class(self._store, key, replace(one, name=name))

    def delete_class(self, key: str) -> None:
        save_class(self._store, key, None)

    def has_star(self, voyager: str, island: str) -> bool | None:
        return progress_of(self._store, voyager).at(island).played or None

    def treasure(self, voyager: str) -> int:
        return progress_of(self._store, voyager).treasure

    def sail(self, voyager: str, island: str, treasure: int) -> None:
        change_progress(
            self._store,
            voyager,
            lambda was: replace(was.with_island(island, played=True), treasure=was.treasure + treasure),
        )

    def documents(self) -> dict[str, object]:
        """All that two computers are to agree on."""
        return {
            "settings": {field: self.setting(field) for field in SETTINGS},
            "people": people_in(self._store).spellings,
            "classes": list(saved_classes(self._store).items()),
            "voyage": [progress_of(self._store, name) for name in voyagers_in(self._store)],
        }


def _ignore(done: int, of: int) -> None:
    pass


def _scores(turns: Iterable[tuple[int, int, int | None]]) -> Scores:
    return tuple(sorted(Turn(round, seat, score) for round, seat, score in turns if score is not None))


def _version(game: Game) -> Version:
    seats = enumerate(game.players)
    turns = ((round, seat, player.score(round)) for seat, player in seats for round in range(_ROUNDS))
    return Version(game.players[0].name, _scores(turns))


def _exported(rows: list[dict[str, str]]) -> Version:
    turns = ((int(row["round"]) - 1, int(row["player"] == _SECOND_PLAYER), int(row["score"])) for row in rows)
    return Version(rows[0]["player"], _scores(turns))


def _steps(history: HistoryFile) -> Iterator[Version]:
    for step in history.steps:
        with suppress(GameFileError):
            yield _version(history.game(step))


def _versions_under(folder: Path) -> Iterator[Version]:
    for path in folder.rglob("*.json"):
        with suppress(ValueError, GameFileError):
            yield _version(Game.from_json(path.read_bytes()))
    for path in folder.rglob("*.jsonl"):
        yield from _steps(HistoryFile(path.read_bytes()))
