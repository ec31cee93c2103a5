"""``tallies.json``: each class's lessons by date, with what was printed for them and what was counted."""

import random
import secrets
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import get_args

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from scc_companion.classroom.classes import Ages, SchoolClass, saved_classes
from scc_companion.classroom.odds import SUMS, Counts, Experiment, Tally
from scc_companion.game import FAMILY, Rules
from scc_companion.storage.document import Document, Json
from scc_companion.storage.salvage import salvage
from scc_companion.storage.store import Store

# The key for tallies that belong to no class, and the date of those from before there were lessons.
NO_CLASS = UNDATED = ""
# No count in a file is believed beyond this.
_MOST = 1_000_000
# Short enough to type in again.
SHEET_NUMBERS = range(1, 100_000)


def fresh_seed() -> int:
    return random.choice(SHEET_NUMBERS)


class Counted(Struct, frozen=True, omit_defaults=True):
    """One table's counts, or one run of virtual dice."""

    experiment: Experiment
    counts: Counts
    # Rows are shown in this order.
    place: int = 0
    virtual: bool = False
    # Starting afresh has taken it off the chart.
    put_aside: bool = False

    def __post_init__(self) -> None:
        width = 2 if self.experiment == "crews" else len(SUMS)
        if len(self.counts) != width or min(self.counts) < 0 or not 0 < max(self.counts) <= _MOST:
            raise ValueError(self.counts)


# By key, what a row becomes. None removes it.
RowChanges = Mapping[str, Counted | None]


class Lesson(Struct, frozen=True, omit_defaults=True):
    """With the paper and the language, this is all that its pages depend on."""

    # By a random key, which stays when a row is corrected.
    rows: dict[str, Counted] = {}
    ages: Ages = "5-7"
    # Decides the exercises.
    seed: int = 0
    rules: Rules = FAMILY
    ink_saver: bool = True
    own_mats: bool = False
    own_sums: bool = False
    # The names, tables and levels when it was first printed. Until then it follows the class.
    printed_for: SchoolClass | None = None

    def rows_of(self, experiment: Experiment, **fields: bool) -> dict[str, Counted]:
        """In order, those that have these values."""
        return {
            key: row
            for key, row in sorted(self.rows.items(), key=lambda item: (item[1].place, item[0]))
            if row.experiment == experiment and all(getattr(row, name) == fields[name] for name in fields)
        }

    def tally(self, experiment: Experiment) -> Tally:
        kinds = (self.rows_of(experiment, virtual=virtual, put_aside=False) for virtual in (False, True))
        tables, virtual = (tuple(row.counts for row in rows.values()) for rows in kinds)
        return Tally(tables, virtual)

    def with_rows(self, changes: RowChanges) -> "Lesson":
        return replace(self, rows={key: row for key, row in {**self.rows, **changes}.items() if row})

    def adding(self, experiment: Experiment, rows: Iterable[Counts], virtual: bool = False) -> RowChanges:
        places = enumerate(rows, max((row.place for row in self.rows.values()), default=0) + 1)
        return {secrets.token_hex(5): Counted(experiment, row, place, virtual) for place, row in places}

    def starting_afresh(self, experiment: Experiment) -> RowChanges:
        """What is on the chart is put aside, in place of what was put aside before."""
        rows = self.rows_of(experiment)
        return {key: None if row.put_aside else replace(row, put_aside=True) for key, row in rows.items()}

    def bringing_back(self, experiment: Experiment) -> RowChanges:
        return {key: replace(row, put_aside=False) for key, row in self.rows_of(experiment).items()}


def shown_tally(class_key: str, lesson: Lesson, experiment: Experiment, revealed: bool = True) -> Tally:
    """As that class may see it. The true chance is never there before the first count."""
    tally = lesson.tally(experiment)
    stage = "revealed" if revealed and not tally.empty else "guessing"
    # Tallies that belong to no class have no age group, and are shown whole.
    young = class_key != NO_CLASS and lesson.ages == "5-7"
    return replace(tally, stage="counting" if young and experiment == "crews" else stage)


class Lessons(Struct, frozen=True):
    # By the class's key and then the lesson's. The class that last changed one comes last.
    # A lesson's key is its date, its number on that day and a random mark, as 2026-12-24.01.9f3c.
    lessons: dict[str, dict[str, Lesson]] = {}

    def of(self, school_class: str) -> dict[str, Lesson]:
        return self.lessons.get(school_class, {})

    def get(self, school_class: str, key: str) -> Lesson:
        return self.of(school_class).get(key, Lesson())

    def latest(self, school_class: str) -> Lesson:
        return self.get(school_class, max(self.of(school_class), default=UNDATED))

    def with_lesson(self, school_class: str, key: str, lesson: Lesson | None) -> "Lessons":
        """None removes it."""
        dated = {**self.of(school_class), key: lesson}
        return self.with_class(school_class, {key: one for key, one in dated.items() if one})

    def with_class(self, school_class: str, dated: dict[str, Lesson]) -> "Lessons":
        return Lessons({key: one for key, one in {**self.lessons, school_class: dated}.items() if one})

    def begun(self, school_class: str, ages: Ages, today: date) -> tuple[str, "Lessons"]:
        """A new lesson's key, and the lessons with it. It has the latest one's choices, or else ``ages``."""
        earlier = self.of(school_class)
        number = max((n for n in range(99) for key in earlier if f"{today}.{n:02}" in key), default=0) + 1
        key = f"{today}.{number:02}.{secrets.token_hex(2)}"
        seed = next(seed for seed in iter(fresh_seed, 0) if all(seed != one.seed for one in earlier.values()))
        before = self.latest(school_class) if earlier else Lesson(ages=ages)
        return key, self.with_lesson(school_class, key, replace(before, rows={}, seed=seed, printed_for=None))


class _Lists(Struct):
    """An experiment in format 1."""

    earlier_tables: tuple[Counts, ...] = ()
    earlier_virtual: tuple[Counts, ...] = ()
    tables: tuple[Counts, ...] = ()
    virtual: tuple[Counts, ...] = ()


def _upgrade(json: Json, folder: Path | None, dropped: list[object]) -> Json:
    """Format 1 had one set of lists. A row's key follows from its counts, so every copy gives it the same."""
    rows: Json = {}
    seen: Counter[str] = Counter()
    old = {name: json[name] for name in get_args(Experiment) if name in json}
    for experiment, lists in salvage(old, dict[str, _Lists], dropped).items():
        for name, listed in to_builtins(lists).items():
            for counts in listed:
                row = {"experiment": experiment, "counts": counts, "virtual": name.endswith("virtual")}
                seen[str(row)] += 1
                key = f"{zlib.crc32(str(row).encode()):08x}-{seen[str(row)]}"
                rows[key] = row | {"place": len(rows), "put_aside": name.startswith("earlier")}
    return {"lessons": {NO_CLASS: {UNDATED: {"rows": rows}}}} | json


LESSONS = Document("tallies.json", Lessons, whole=[Counted, Rules], upgrade=_upgrade)


def saved_lessons(store: Store) -> Lessons:
    return store.open(LESSONS).value


def save_lesson(store: Store, school_class: str, key: str, lesson: Lesson | None) -> None:
    """None deletes the lesson."""
    store.change(LESSONS, saved_lessons(store).with_lesson(school_class, key, lesson))


def begin_lesson(store: Store, school_class: str) -> str:
    ages, today = saved_classes(store)[school_class].ages, store.now().astimezone().date()
    key, lessons = saved_lessons(store).begun(school_class, ages, today)
    store.change(LESSONS, lessons)
    return key


def latest_lesson(store: Store, school_class: str) -> str:
    """Its key. A saved class that has none gets its first."""
    if keys := saved_lessons(store).of(school_class):
        return max(keys)
    return begin_lesson(store, school_class) if school_class in saved_classes(store) else UNDATED


def latest_class(store: Store) -> str | None:
    """The key of the class whose lessons changed last, or else of the class that did."""
    classes = saved_classes(store)
    return next((key for key in reversed([*classes, *saved_lessons(store).lessons]) if key in classes), None)
