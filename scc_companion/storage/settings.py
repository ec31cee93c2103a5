"""What the app remembers besides the games."""

import platform
import random
import zlib
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from scc_companion.game import FAMILY, DiceKind, Game, Player, Rules
from scc_companion.game.names import identity, person_key
from scc_companion.storage.document import Document, Json

_OF_THE_CAMERA = ("camera", "camera_id", "camera_turns", "camera_area")
# Settings that mean nothing on another computer.
OF_THIS_COMPUTER = ("current", "screen", "window", "maximised", "full_screen", *_OF_THE_CAMERA, "bookmark")

Pace = Literal["slow", "steady", "quick"]
ThemeChoice = Literal["system", "light", "dark"]
Motion = Literal["system", "full", "reduced"]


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
        first = random.randrange(len(game.players)) if self.starter is None else self.starter
        players = game.players[first:] + game.players[:first]
        return replace(game, players=players, dice=self.dice, coach=self.coach)

    @classmethod
    def of(cls, game: Game) -> "Table":
        present = tuple(replace(player, turns=()) for player in game.players if not player.away)
        return cls(present, game.rules, game.dice, game.coach)


class Bookmark(Struct, frozen=True):
    """The screen that a launch on the same day returns to."""

    day: date
    place: tuple[str, ...]


class Settings(Struct, frozen=True, omit_defaults=True):
    table: Table = Table()
    # The logbook's name for the game that was last on the table.
    current: str | None = None
    # What each child does for themselves, by the identity of the name.
    sailors: dict[str, ChildTasks] = {}
    # The house rules that have a name, by that name.
    named_rules: dict[str, Rules] = {}
    language: str | None = None
    theme: ThemeChoice = "system"
    motion: Motion = "system"
    # In per cent, or None to follow the system.
    text_size: Literal[100, 125, 150] | None = None
    pace: Pace = "steady"
    muted: bool = False
    voice: bool = False
    paper: Literal["a4", "letter"] | None = None
    # The name of the way of playing with real dice.
    entry: str = "dice"
    # The name of the screen that the window was on.
    screen: str | None = None
    # The size of the window when it is neither maximised nor full screen.
    window: tuple[int, int] | None = None
    maximised: bool = False
    full_screen: bool = False
    # The chosen camera's name, and the system's id for it if another had the same name.
    camera: str | None = None
    camera_id: str | None = None
    # Quarter turns clockwise that put its picture upright.
    camera_turns: int = 0
    # What it watches: left, top, right and bottom, as fractions of the picture. None until it is set up.
    camera_area: tuple[float, float, float, float] | None = None
    bookmark: Bookmark | None = None

    def child_tasks(self, name: str, key: Callable[[str], str] = person_key) -> ChildTasks:
        """The tasks of this spelling, or else of another spelling with the same ``key``."""
        person = key(name)
        others = (tasks for who, tasks in self.sailors.items() if key(who) == person)
        return self.sailors.get(identity(name)) or next(others, ChildTasks())

    def with_child_tasks(
        self, name: str, child_tasks: ChildTasks, key: Callable[[str], str] = person_key
    ) -> "Settings":
        person = key(name)
        spellings = [identity(name), *(who for who in self.sailors if key(who) == person)]
        tasks = self.sailors | dict.fromkeys(spellings, child_tasks)
        return replace(self, sailors={who: one for who, one in tasks.items() if one != ChildTasks()})


class SavedSettings(Settings, frozen=True):
    """The settings that computers share, and under the key of each computer those that are its own."""

    computers: dict[str, Settings] = {}

    def on(self, computer: str) -> Settings:
        own = self.computers.get(computer, Settings())
        return Settings(
            **{name: getattr(own if name in OF_THIS_COMPUTER else self, name) for name in asdict(own)}
        )

    def changed(self, computer: str, before: Settings, after: Settings) -> "SavedSettings":
        changes = {name: value for name, value in asdict(after).items() if value != getattr(before, name)}
        for name in ("sailors", "named_rules"):  # Entries that came from elsewhere meanwhile stay.
            old, new = getattr(before, name), getattr(after, name)
            kept = {key: one for key, one in getattr(self, name).items() if key in new or key not in old}
            changes[name] = kept | {key: one for key, one in new.items() if one != old.get(key)}
        own = {name: changes.pop(name) for name in OF_THIS_COMPUTER if name in changes}
        here = replace(self.computers.get(computer, Settings()), **own)
        return replace(self, computers=self.computers | ({computer: here} if own else {}), **changes)


def computer_key(data_dir: Path) -> str:
    """Tells computers apart without a file, which a sync program would copy."""
    place = f"{platform.node().partition('.')[0]} {data_dir.resolve()}"
    return f"{zlib.crc32(place.encode(errors='replace')):08x}"


def _upgrade(json: Json, folder: Path | None, dropped: list[object]) -> Json:
    """Format 1 did not say whose window and camera it held. Those in a copy are another computer's."""
    shared = {name: value for name, value in json.items() if name not in OF_THIS_COMPUTER}
    own = {name: json[name] for name in OF_THIS_COMPUTER if name in json}
    return {"computers": {computer_key(folder): own} if folder else {}} | shared


SETTINGS = Document(
    "settings.json",
    SavedSettings,
    whole=[Table, Rules, ChildTasks, Bookmark],
    upgrade=_upgrade,
    restore_gives_way=True,
)
