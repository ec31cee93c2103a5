"""What the app remembers besides the games."""

from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from scc_companion.game import FAMILY, DiceKind, Game, GameFileError, Player, Rules
from scc_companion.game.names import identity
from scc_companion.game.saved import read_json
from scc_companion.storage.games import read_limited
from scc_companion.storage.people import People
from scc_companion.storage.salvage import fields_of, with_unknown, write_document

FORMAT = 1
# Settings that mean nothing on another computer.
_OF_THIS_COMPUTER = ("current", "window", "full_screen", "camera", "camera_area")
_NOBODY = People()

T = TypeVar("T")

Pace = Literal["slow", "steady", "quick"]
ThemeChoice = Literal["system", "light", "dark"]
Motion = Literal["system", "full", "reduced"]
# How real dice get into the app.
Entry = Literal["dice", "scores", "camera"]


class ChildTasks(Struct, frozen=True, omit_defaults=True):
    """What a child does for themselves."""

    finds: bool = False
    adds: bool = False


class Table(Struct, frozen=True):
    """The choices on the set-up screen."""

    players: tuple[Player, ...] = ()
    rules: Rules = FAMILY
    dice: DiceKind = "real"
    coach: bool = False
    # The seat that starts, or None to draw for it.
    starter: int | None = 0

    def new_game(self) -> Game:
        """A game at this table. The seats are turned so that whoever starts is first."""
        game = Game.new(self.rules, self.players)
        if (first := self.starter) is None:
            import random

            first = random.randrange(len(game.players))
        players = game.players[first:] + game.players[:first]
        return replace(game, players=players, dice=self.dice, coach=self.coach)

    @classmethod
    def of(cls, game: Game) -> "Table":
        present = tuple(replace(player, turns=()) for player in game.players if not player.away)
        return cls(present, game.rules, game.dice, game.coach)


class Settings(Struct, frozen=True):
    format: int = FORMAT
    table: Table = Table()
    # The logbook's name for the game that was last on the table.
    current: str | None = None
    # By the identity of a name.
    sailors: dict[str, ChildTasks] = {}
    # The house rules that have a name, by that name.
    named_rules: dict[str, Rules] = {}
    language: str | None = None
    theme: ThemeChoice = "system"
    motion: Motion = "system"
    pace: Pace = "steady"
    muted: bool = False
    voice: bool = False
    paper: Literal["a4", "letter"] | None = None
    entry: Entry = "dice"
    # The size of the window when it is not full screen.
    window: tuple[int, int] | None = None
    full_screen: bool = False
    # The chosen camera's name.
    camera: str | None = None
    # What it watches: left, top, right and bottom, as fractions of the picture. None until it is set up.
    camera_area: tuple[float, float, float, float] | None = None

    def child_tasks(self, name: str, people: People = _NOBODY) -> ChildTasks:
        """The tasks of this spelling, or else of another spelling of the same person."""
        person = people.key(name)
        others = (tasks for who, tasks in self.sailors.items() if people.key(who) == person)
        return self.sailors.get(identity(name)) or next(others, ChildTasks())

    def with_child_tasks(self, name: str, child_tasks: ChildTasks, people: People = _NOBODY) -> "Settings":
        person = people.key(name)
        spellings = [identity(name), *(who for who in self.sailors if people.key(who) == person)]
        sailors = self.sailors | dict.fromkeys(spellings, child_tasks)
        return replace(self, sailors={who: one for who, one in sailors.items() if one != ChildTasks()})


def merged(theirs: Settings, ours: Settings, since: Settings) -> Settings:
    """``theirs`` with every change that led from ``since`` to ``ours``."""
    changed = {field: value for field, value in asdict(ours).items() if value != getattr(since, field)}
    changed["sailors"] = _merged_entries(theirs.sailors, ours.sailors, since.sailors)
    changed["named_rules"] = _merged_entries(theirs.named_rules, ours.named_rules, since.named_rules)
    return replace(theirs, **changed)


def _merged_entries(theirs: dict[str, T], ours: dict[str, T], since: dict[str, T]) -> dict[str, T]:
    gone = since.keys() - ours.keys()
    return {
        **{key: value for key, value in theirs.items() if key not in gone},
        **{key: value for key, value in ours.items() if value != since.get(key)},
    }


def filled_in(ours: Settings, theirs: Settings) -> Settings:
    """``ours``, with another computer's choice wherever this one has made none."""
    kept = {field: getattr(ours, field) for field in _OF_THIS_COMPUTER}
    return replace(merged(theirs, ours, Settings()), **kept)


class _Reading(NamedTuple):
    settings: Settings
    # The file's JSON, with the fields that this release does not know.
    document: dict[str, Any]
    damaged: bool


def _parse(data: bytes, fallback: Settings) -> _Reading:
    try:
        document = read_json(data, dict[str, Any], FORMAT)
    except GameFileError:
        return _Reading(fallback, {}, damaged=True)
    dropped: list[object] = []
    return _Reading(replace(fallback, **fields_of(document, Settings, dropped)), document, bool(dropped))


def read_settings(data: bytes) -> Settings:
    """Every usable setting in a file's bytes, and the defaults for the rest."""
    return _parse(data, Settings()).settings


class SettingsFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "settings.json"

    def load(self) -> Settings:
        """The saved settings, with the default for each one that is missing or makes no sense."""
        return self._read(Settings()).settings

    def save(self, settings: Settings, since: Settings | None = None) -> Settings:
        """Write what has changed ``since``, and return it together with other windows' changes."""
        found = self._read(settings)
        if since is not None:
            settings = merged(found.settings, settings, since)
        data = msgspec.json.encode(with_unknown(settings, found.document))
        write_document(self.path, data, keep_original=found.damaged)
        return settings

    def _read(self, fallback: Settings) -> _Reading:
        try:
            return _parse(read_limited(self.path), fallback)
        except (OSError, GameFileError):
            return _Reading(fallback, {}, damaged=True)
