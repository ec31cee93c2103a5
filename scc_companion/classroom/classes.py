"""A teacher's classes. Their children are not people of the logbook."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from scc_companion.classroom.edited_list import earlier_places
from scc_companion.game import names
from scc_companion.game.seating import TABLE_SIZES, USUAL_TABLE_SIZE, even_tables, seats_exactly, split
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

    def __post_init__(self) -> None:
        force_setattr(self, "name", names.tidy(self.name))
        if not self.name or self.level not in WORKSHEET_LEVELS:
            raise ValueError(self)


class SchoolClass(Struct, frozen=True):
    name: str = ""
    # In seating order: the first few share the first table.
    children: tuple[Child, ...] = ()
    table_size: int = USUAL_TABLE_SIZE
    ages: Ages = "5-7"
    # How many sit at each table, once a child has been moved. Unless they seat the class, tables are even.
    seating: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.table_size not in TABLE_SIZES:
            raise ValueError(self.table_size)

    def tables(self) -> list[Sequence[int]]:
        """For each table, its children's places in ``children``."""
        places = range(len(self.children))
        return split(places, self.seating) if self._rearranged else even_tables(places, self.table_size)

    @property
    def _rearranged(self) -> bool:
        return bool(self.seating) and seats_exactly(self.seating, len(self.children))

    def moved(self, place: int, table: int) -> "SchoolClass":
        """With the child at ``place`` in a new last seat of that table. A table that is left empty goes."""
        tables = [[at for at in one if at != place] for one in self.tables()]
        tables[table].append(place)
        children = tuple(self.children[at] for one in tables for at in one)
        return replace(self, children=children, seating=tuple(len(one) for one in tables if one))

    def with_names(self, listed: Sequence[str]) -> "SchoolClass":
        """With these children. One who stays keeps their level, also if their name is corrected."""
        before = earlier_places([child.name for child in self.children], listed)
        children = (
            Child(name, self.children[before[place]].level if place in before else USUAL_LEVEL)
            for place, name in enumerate(listed)
        )
        return replace(self, children=tuple(children), seating=self._seating_after(before, len(listed)))

    def _seating_after(self, before: dict[int, int], count: int) -> tuple[int, ...]:
        """Rearranged tables outlast a few changes to the list. A new child sits with the name above."""
        if not self._rearranged or 2 * len(before) <= count:
            return ()
        had = [number for number, table in enumerate(self.tables()) for _place in table]
        now = [0]
        for place in range(count):
            now.append(had[before[place]] if place in before else now[-1])
        sizes = tuple(Counter(now[1:]).values())
        return sizes if now == sorted(now) and seats_exactly(sizes, count) else ()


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
