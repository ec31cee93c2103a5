"""What the app remembers besides the games."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import FAMILY, DiceKind, Game, GameFileError, Player, Rules
from scc_companion.game.names import identity
from scc_companion.game.saved import read_json
from scc_companion.storage.files import write_atomically
from scc_companion.storage.games import read_limited

FORMAT = 1

Pace = Literal["slow", "steady", "quick"]
ThemeChoice = Literal["system", "light", "dark"]
Motion = Literal["system", "full", "reduced"]
# How real dice get into the app.
Entry = Literal["dice", "scores"]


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
    language: str | None = None
    theme: ThemeChoice = "system"
    motion: Motion = "system"
    pace: Pace = "steady"
    muted: bool = False
    voice: bool = False
    paper: Literal["a4", "letter"] | None = None
    entry: Entry = "dice"
    # The size of the window when it is neither maximised nor full screen.
    window: tuple[int, int] | None = None
    full_screen: bool = False

    def child_tasks(self, name: str) -> ChildTasks:
        return self.sailors.get(identity(name), ChildTasks())

    def with_child_tasks(self, name: str, child_tasks: ChildTasks) -> "Settings":
        sailors = {**self.sailors, identity(name): child_tasks}
        return replace(self, sailors={who: one for who, one in sailors.items() if one != ChildTasks()})


class SettingsFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "settings.json"
        self.unreadable = False

    def load(self) -> Settings:
        """The saved settings, or the defaults where there are none or they are damaged."""
        try:
            return read_json(read_limited(self.path), Settings, FORMAT)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, GameFileError):
            self.unreadable = True
        return Settings()

    def save(self, settings: Settings) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.unreadable and self.path.exists():  # It may be a newer version's, or easy to mend.
            self.path.replace(self.path.with_name("settings.unreadable.json"))
        self.unreadable = False
        write_atomically(self.path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
