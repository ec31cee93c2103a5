"""Beginning a lesson, and the list of a class's lessons."""

import contextlib
from collections.abc import Callable
from datetime import datetime

from scc_companion.classroom.classes import Ages, saved_classes
from scc_companion.classroom.lessons import LESSONS, UNDATED, Lesson
from scc_companion.i18n import _, long_date
from scc_companion.storage.store import Store
from scc_companion.ui.widgets.choices import RadioGroup, Tile
from scc_companion.ui.widgets.layout import Group, column


def age_names() -> dict[Ages, str]:
    return {"5-7": _("Ages 5 to 7"), "9-12": _("Ages 9 to 12")}


def begin_lesson(store: Store, school_class: str) -> str:
    ages, today = saved_classes(store)[school_class].ages, store.now().astimezone().date()
    key, lessons = store.open(LESSONS).value.begun(school_class, ages, today)
    store.change(LESSONS, lessons)
    return key


def latest_lesson(store: Store, school_class: str) -> str:
    """Its key. A saved class that has none gets its first."""
    keys = store.open(LESSONS).value.keys_of(school_class)
    if not keys and school_class in saved_classes(store):
        return begin_lesson(store, school_class)
    return max(keys, default=UNDATED)


def latest_class(store: Store) -> str | None:
    """The key of the class whose lessons changed last, or else of the class that did."""
    classes = saved_classes(store)
    return next(
        (key for key in reversed([*classes, *store.open(LESSONS).value.lessons]) if key in classes), None
    )


class LessonList(Group):
    def __init__(self, on_choose: Callable[[str], object]) -> None:
        self._column, self._on_choose = column(), on_choose
        super().__init__(self._column)
        self._words: dict[str, tuple[str, str]] = {}

    def show_lessons(self, lessons: dict[str, Lesson], chosen: str) -> None:
        words = {key: (_title(key, lessons), _line(lessons[key])) for key in sorted(lessons)}
        if words != self._words:
            self._words = words
            tiles = {key: Tile(*words[key], "cup", height=92, size=20) for key in reversed(words)}
            self.choice = RadioGroup(_("Lesson"), tiles, chosen, self._on_choose, upright=True)
            self._column.fill(self.choice)
        self.choice.show_value(chosen)


def _title(key: str, lessons: dict[str, Lesson]) -> str:
    """Its day, with a number from that day's second lesson on."""
    day = key.partition(".")[0]
    number = sum(other.startswith(day) and other <= key for other in lessons)
    with contextlib.suppress(ValueError):
        return long_date(datetime.fromisoformat(day)) + f" ({number})" * (number > 1)
    return _("Lesson")


def _line(lesson: Lesson) -> str:
    tables = lesson.tally("crews").tables
    counted = _("Crews: {crews} of {turns}").format(
        crews=sum(row[0] for row in tables), turns=sum(map(sum, tables))
    )
    return "\n".join([age_names()[lesson.ages], *([counted] if tables else [])])
