"""What the app remembers besides the games."""

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from scc_companion.game import FAMILY, DiceKind, Game, Player, Rules
from scc_companion.game.names import identity
from scc_companion.storage.document import Document, Json
from scc_companion.storage.people import People
from scc_companion.storage.salvage import fields_of

FORMAT = 1
# Settings that mean nothing on another computer.
_OF_THIS_COMPUTER = ("current", "window", "maximised", "full_screen", "camera", "camera_area")
_NOBODY = People()

T = TypeVar("T")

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
    # The name of the way of playing with real dice.
    entry: str = "dice"
    # The size of the window when it is neither maximised nor full screen.
    window: tuple[int, int] | None = None
    maximised: bool = False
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


class SettingsFile(Document[Settings]):
    NAME, EMPTY = "settings.json", Settings()
    merged, filled_in = staticmethod(merged), staticmethod(filled_in)

    def parse(self, json: Json, fallback: Settings, dropped: list[object]) -> Settings:
        return replace(fallback, **fields_of(json, Settings, dropped))
