"""How far each person has come on the voyage. Open islands and rewards are worked out from it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game.names import person_key, tidy
from scc_companion.people.outfits import CHOICES, Outfit, Part
from scc_companion.people.people import People, usable_name
from scc_companion.storage.document import Document

IslandKey = Literal["lesson", "adding", "keep_or_roll", "holding", "rounds", "low_cargo", "race", "admiral"]
ISLAND_KEYS: tuple[IslandKey, ...] = get_args(IslandKey)
Star = Literal["played", "riddles", "won"]
STARS: tuple[Star, ...] = get_args(Star)
RIDDLES = 3
RIDDLE_LEVELS = range(1, 4)
# Each is also the name of its picture.
Currency = Literal["star", "treasure"]


class Reward(NamedTuple):
    """A piece of an outfit, and the stars or the treasure that earn it. Nothing is ever spent."""

    part: Part
    name: str
    price: int = 0
    currency: Currency = "star"


# The first choice for each part is owned from the start.
REWARDS = (
    Reward("sail", "stripes", 1),
    Reward("hat", "sailor", 2),
    Reward("flag", "heart", 4),
    Reward("sail", "dots", 6),
    Reward("hat", "bandana", 9),
    Reward("flag", "star", 12),
    Reward("sail", "stars", 15),
    Reward("sail", "rainbow", 18),
    Reward("hat", "crown", 22),
    Reward("flag", "fish", 15, "treasure"),
    Reward("sail", "waves", 35, "treasure"),
    Reward("hat", "pirate", 60, "treasure"),
    Reward("flag", "crown", 100, "treasure"),
)


class IslandProgress(Struct, frozen=True, omit_defaults=True):
    played: bool = False
    won: bool = False
    # Which of the island's riddles have ever been answered rightly, counting from 0.
    solved: frozenset[int] = frozenset()
    riddle_level: int = RIDDLE_LEVELS[0]
    # The half-played game, as in a game's file.
    game: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        if self.riddle_level not in RIDDLE_LEVELS:
            raise ValueError(self.riddle_level)

    def joined(self, other: "IslandProgress") -> "IslandProgress":
        """The best of both. This one's game comes first."""
        return IslandProgress(
            self.played or other.played,
            self.won or other.won,
            frozenset({*self.solved, *other.solved}),
            max(self.riddle_level, other.riddle_level),
            self.game or other.game,
        )


class Progress(Struct, frozen=True, omit_defaults=True):
    """One person's voyage.

    >>> progress = Progress().with_island("lesson", played=True)
    >>> progress.next_island, [reward.name for reward in progress.earned]
    ('adding', ['stripes'])
    """

    name: str = ""
    # By the island's key.
    islands: dict[str, IslandProgress] = {}
    treasure: int = 0
    wears: Outfit = Outfit()
    # Highest for whoever sailed last.
    order: int = 0
    # In the file, ``treasure`` leaves these out: what each window has brought home, which no other counts up.
    hauls: dict[str, int] = {}

    def __post_init__(self) -> None:
        if self.treasure < 0:
            raise ValueError(self.treasure)

    def at(self, key: str) -> IslandProgress:
        return self.islands.get(key) or IslandProgress()

    def with_island(self, key: IslandKey, **fields: object) -> "Progress":
        return replace(self, islands={**self.islands, key: replace(self.at(key), **fields)})

    def stars(self, key: IslandKey) -> tuple[Star, ...]:
        island = self.at(key)
        have = (island.played, set(range(RIDDLES)).issubset(island.solved), island.won)
        return tuple(star for star, has in zip(STARS, have, strict=True) if has)

    def star_share(self, key: IslandKey, star: Star) -> float:
        """How much of a star has been earned: each solved riddle is a part of its star."""
        return len(self.at(key).solved) / RIDDLES if star == "riddles" else star in self.stars(key)

    @property
    def star_count(self) -> int:
        return sum(len(self.stars(key)) for key in ISLAND_KEYS)

    @property
    def furthest_played(self) -> IslandKey | None:
        return next((key for key in reversed(ISLAND_KEYS) if self.at(key).played), None)

    @property
    def next_island(self) -> IslandKey:
        """The furthest island that is open."""
        place = ISLAND_KEYS.index(self.furthest_played) + 1 if self.furthest_played else 0
        return ISLAND_KEYS[min(place, len(ISLAND_KEYS) - 1)]

    @property
    def sailed_all(self) -> bool:
        return self.furthest_played == ISLAND_KEYS[-1]

    @property
    def suggested_island(self) -> IslandKey:
        """The latest island if its game is half played, or the next, or at the end one with a star left."""
        if (latest := self.furthest_played) and self.at(latest).game and not self.at(self.next_island).game:
            return latest
        unfinished = (key for key in ISLAND_KEYS if self.sailed_all and len(self.stars(key)) < len(STARS))
        return next(unfinished, self.next_island)

    def is_open(self, key: IslandKey) -> bool:
        return ISLAND_KEYS.index(key) <= ISLAND_KEYS.index(self.next_island)

    @property
    def purse(self) -> dict[Currency, int]:
        return {"star": self.star_count, "treasure": self.treasure}

    @property
    def earned(self) -> tuple[Reward, ...]:
        purse = self.purse
        return tuple(one for one in REWARDS if one.price <= purse[one.currency])

    @property
    def next_rewards(self) -> dict[Currency, Reward]:
        """The cheapest that are left, if any."""
        purse = self.purse
        return {one.currency: one for one in reversed(REWARDS) if one.price > purse[one.currency]}

    def owns(self, part: Part, name: str) -> bool:
        return name == CHOICES[part][0] or any((one.part, one.name) == (part, name) for one in self.earned)

    @property
    def outfit(self) -> Outfit:
        """What was chosen, as far as it is owned."""
        chosen = {part: getattr(self.wears, part) for part in CHOICES}
        return Outfit(**{part: name for part, name in chosen.items() if self.owns(part, name)})

    def joined(self, other: "Progress", treasure: int) -> "Progress":
        """The best of both, with that much treasure. This one's choices come first."""
        islands = dict(other.islands)
        for key, one in self.islands.items():
            islands[key] = one.joined(islands.get(key, one))
        wears = other.wears if self.wears == Outfit() else self.wears
        return Progress(self.name or other.name, islands, treasure, wears, max(self.order, other.order))


class Voyages(Struct, frozen=True):
    """Everybody's progress. A person has that of all their spellings together."""

    # By ``person_key``.
    sailors: dict[str, Progress] = {}

    def of(self, name: str, people: People) -> Progress:
        whole = Progress()
        for share in (self.sailors[key] for key in self._spellings(name, people)):
            whole = whole.joined(share, max(0, whole.treasure + share.treasure + sum(share.hauls.values())))
        return replace(whole, name=people.name_of(whole.name or tidy(name)))

    def names(self, people: People) -> list[str]:
        """Whoever sailed last comes first."""
        latest = sorted(self.sailors, key=lambda key: -self.sailors[key].order)
        return list(dict.fromkeys(self.of(key, people).name for key in latest))

    def changed(
        self, name: str, people: People, change: Callable[[Progress], Progress], window: str
    ) -> "Voyages":
        """With a change to that person's whole progress, of which each other spelling keeps its share."""
        before, key = self.of(name, people), people.key(name)
        after, voyagers = change(before), dict(self.sailors)
        own = voyagers.get(key, Progress())
        touched = {island: one for island, one in after.islands.items() if one != before.at(island)}
        for other in self._spellings(name, people):
            voyagers[other] = replace(voyagers[other], wears=after.wears)
            for island in (one for one in ISLAND_KEYS if one in touched and one in voyagers[other].islands):
                level = touched[island].riddle_level
                voyagers[other] = voyagers[other].with_island(island, game=None, riddle_level=level)
        last = max((one.order for other, one in voyagers.items() if other != key), default=0)
        haul = own.hauls.get(window, 0) + after.treasure - before.treasure
        voyagers[key] = Progress(
            after.name,
            own.islands | touched,
            own.treasure,
            after.wears,
            max(own.order, last + 1),
            own.hauls | ({window: haul} if haul else {}),
        )
        return Voyages(voyagers)

    def _spellings(self, name: str, people: People) -> list[str]:
        """The person's own key comes first."""
        person = people.key(name)
        keys = (key for key in self.sailors if people.key(key) == person)
        return sorted(keys, key=lambda key: key != person)


def _tidied(voyages: Voyages, dropped: list[object]) -> Voyages:
    voyagers: dict[str, Progress] = {}
    for spelling, one in voyages.sailors.items():
        key = person_key(spelling)
        if name := usable_name(one.name if person_key(one.name) == key else spelling, dropped):
            twin = voyagers.get(key, one)
            both = twin.joined(one, max(twin.treasure, one.treasure))
            voyagers[key] = replace(both, name=name, hauls=twin.hauls | one.hauls)
    return Voyages(voyagers)


VOYAGES = Document("voyage.json", Voyages, tidy=_tidied)
