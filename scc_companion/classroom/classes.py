"""A teacher's classes. Their children are not people of the logbook."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from scc_companion.game import MAX_PLAYERS, names
from scc_companion.game.seating import TABLE_SIZES, USUAL_TABLE_SIZE, even_tables, seats_exactly, split
from scc_companion.people.name_lists.choice import Name, short_names
from scc_companion.storage.document import Document
from scc_companion.storage.store import Store

# How hard a worksheet is.
WORKSHEET_LEVELS = (1, 2, 3)
USUAL_LEVEL = 2

Ages = Literal["5-7", "9-12"]


class Child(Struct, frozen=True):
    # It may be too long to print, so that nothing that was typed is lost.
    name: str
    level: int = USUAL_LEVEL
    # How many of the name's words are the first name, as in "Mary Ann Lee".
    first_words: int = 1

    def __post_init__(self) -> None:
        force_setattr(self, "name", names.tidy(self.name))
        if not self.name or self.level not in WORKSHEET_LEVELS or self.first_words < 1:
            raise ValueError(self)

    @classmethod
    def called(cls, name: Name) -> "Child":
        return cls(name.whole, first_words=len(name.first.split()))

    @property
    def parts(self) -> Name:
        words = self.name.split()
        return Name(" ".join(words[: self.first_words]), " ".join(words[self.first_words :]))


class SchoolClass(Struct, frozen=True):
    name: str = ""
    # In seating order: the first few share the first table.
    children: tuple[Child, ...] = ()
    table_size: int = USUAL_TABLE_SIZE
    ages: Ages = "5-7"
    # How many sit at each table, once a child has moved, come or left. Otherwise tables are even.
    seating: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.table_size not in TABLE_SIZES:
            raise ValueError(self.table_size)

    def tables(self) -> list[Sequence[int]]:
        """For each table, its children's places in ``children``."""
        places = range(len(self.children))
        rearranged = self.seating and seats_exactly(self.seating, len(places))
        return split(places, self.seating) if rearranged else even_tables(places, self.table_size)

    def moved(self, place: int, table: int) -> "SchoolClass":
        """With the child at ``place`` in a new last seat of that table. A table that is left empty goes."""
        tables = [[at for at in one if at != place] for one in self.tables()]
        tables[table].append(place)
        children = tuple(self.children[at] for one in tables for at in one)
        return replace(self, children=children, seating=tuple(len(one) for one in tables if one))

    def printed_names(self) -> list[str]:
        """First names. Children who share one get an initial, their last names or a number."""
        return names.told_apart([*short_names([child.parts for child in self.children])])

    def with_names(self, listed: Sequence[str]) -> "SchoolClass":
        return self.with_children([Child(name) for name in listed])

    def with_children(self, listed: Sequence[Child]) -> "SchoolClass":
        """With a newer list. Whoever stays keeps their table and level, and a newcomer gets a free seat."""
        stay = {}
        for place, at in _matches(self.children, listed).items():
            had, new = self.children[at], listed[place]
            # Only a file's columns or a comma say that a first name has several words.
            stay[at] = had if had.name == new.name and new.first_words == 1 else replace(new, level=had.level)
        if not stay:
            return replace(self, children=tuple(listed), seating=())
        seats = self.tables()
        tables = [[stay[at] for at in table if at in stay] for table in seats]
        room = [max(len(table), self.table_size) for table in seats]
        for child in self.came_and_left(listed)[0]:
            vacated = [at for at, table in enumerate(seats) if len(tables[at]) < len(table)]
            free = vacated or [at for at, table in enumerate(tables) if len(table) < room[at]]
            if free:
                tables[free[0]].append(child)
            elif len(smallest := min(tables, key=len)) <= self.table_size < MAX_PLAYERS:
                smallest.append(child)  # An extra chair is kinder than a table alone.
            else:
                tables.append([child])
                room.append(self.table_size)
        children = tuple(child for table in tables for child in table)
        seating = tuple(len(table) for table in tables if table)
        return self if children == self.children else replace(self, children=children, seating=seating)

    def came_and_left(self, listed: Sequence[Child]) -> tuple[list[Child], list[Child]]:
        """Who is only on a newer list, and who is only in the class."""
        before = _matches(self.children, listed)
        came = [child for place, child in enumerate(listed) if place not in before]
        return came, [child for at, child in enumerate(self.children) if at not in before.values()]

    def known_by_first_name(self, listed: Sequence[Child]) -> list[tuple[Child, Child]]:
        """Each child on a newer list who shares only a first name with their earlier self, and that self."""
        pairs = ((listed[place], self.children[at]) for place, at in _matches(self.children, listed).items())
        return [(new, had) for new, had in pairs if names.person_key(new.name) != names.person_key(had.name)]


class Classes(Struct, frozen=True):
    # By a random key, which stays when a class is renamed. The one that changed last comes last.
    classes: dict[str, SchoolClass] = {}

    def key_of(self, name: str) -> str | None:
        wanted = names.person_key(name)
        return next((key for key, one in self.classes.items() if names.person_key(one.name) == wanted), None)

    def with_class(self, key: str, one: SchoolClass | None) -> "Classes":
        """With ``one`` as the latest class, or without the class that has this key."""
        others = {other: kept for other, kept in self.classes.items() if other != key}
        return Classes(others | ({key: one} if one else {}))


CLASSES = Document("classes.json", Classes)


def saved_classes(store: Store) -> dict[str, SchoolClass]:
    return store.open(CLASSES).value.classes


def save_class(store: Store, key: str, one: SchoolClass | None) -> None:
    """None deletes the class."""
    store.change(CLASSES, store.open(CLASSES).value.with_class(key, one))


def _matches(before: Sequence[Child], after: Sequence[Child]) -> dict[int, int]:
    """For each place in ``after``, the place that this person had in ``before``, if they were there.

    A name that is only alike is somebody else's. A first name alone stands for a whole name,
    where each list has just one person who is called so.

    >>> _matches([Child("Al Lee"), Child("emma")], [Child("Emma Lang"), Child("Al Leer")])
    {0: 1}
    """
    old, new = ([names.person_key(child.name) for child in one] for one in (before, after))
    places = _places(old)
    found = {place: places[name].pop(0) for place, name in enumerate(new) if places[name]}
    old_firsts, new_firsts = (_places([name.partition(" ")[0] for name in one]) for one in (old, new))
    for first, (place, *others) in new_firsts.items():
        if not others and len(had := old_firsts[first]) == 1 and first in (old[had[0]], new[place]):
            found[place] = had[0]
    return found


def _places(keys: Sequence[str]) -> defaultdict[str, list[int]]:
    places = defaultdict(list)
    for place, key in enumerate(keys):
        places[key].append(place)
    return places
