"""The teacher's part of the tour: a saved lesson, a class at its tables, and pooling its tallies."""

from collections.abc import Iterator
from itertools import cycle

from PySide6.QtWidgets import QApplication

from scc_companion.app.window import Window
from scc_companion.classroom.classes import Ages, Child, SchoolClass, save_class
from scc_companion.classroom.lessons import LESSONS, Lesson
from scc_companion.classroom.ui.class_list import ClassListScreen
from scc_companion.classroom.ui.lesson import LessonScreen
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.i18n import _
from scc_companion.sheets.request import table_title
from scripts.user import click, press, settle, wait_for

SEED = 3
CHILDREN = (
    "Emma", "Liam", "Zoë", "José", "Noah", "Aarav", "Chloé", "Mia", "Oliver", "Ava", "Sofia", "Lucas", "Amy",
    "Ethan", "Isla", "Omar", "Grace", "Jack", "Lily", "Leo", "Ella", "Max", "Ruby", "Ida", "Finn", "Yan",
)  # fmt: skip


def add_virtual(window: Window, count: int) -> None:
    page = window.front.page
    click(window, page.virtual[count])
    wait_for(lambda: not page.playing.busy)


def _grid(window: Window) -> Iterator[str]:
    last_names = cycle(("Baker", "Dubois", "Haddad", "Novak", "Okoye", "Patel", "Rossi"))
    rows = [f"{next(last_names)}\t{name}\t{101 + at}" for at, name in enumerate((*CHILDREN[:-1], "Emma"))]
    window.push(screen := ClassListScreen(window, None, lambda key: None))
    QApplication.clipboard().setText("\n".join(["Surname\tPreferred name\tID", *rows]))
    screen.editor.paste()
    settle()
    yield "class-grid"
    window.back()
    window.back()


def _class(window: Window) -> Iterator[str]:
    children = tuple(Child(name, (2, 1, 2, 2, 3)[place % 5]) for place, name in enumerate(CHILDREN))
    save_class(window.store, "otters", SchoolClass("Otters", children))
    earlier = Lesson(seed=SEED + 1)
    earlier = earlier.with_rows(earlier.adding("crews", [(84, 78)]))
    dated = {"2026-01-05": earlier, "2026-01-12": Lesson(seed=SEED)}
    window.store.change(LESSONS, window.store.open(LESSONS).value.with_class("otters", dated))
    window.push(screen := LessonScreen(window, "otters"))
    wait_for(lambda: not screen.stacks.drawing.busy)
    yield "class-lesson"
    click(window, _("Tables and levels"))
    click(window, f"{CHILDREN[5]}, {table_title(2)}")
    yield "class"
    window.back()
    window.back()


def open_projector(window: Window, class_key: str, ages: Ages) -> ProjectorScreen:
    """For a new lesson."""
    key = f"2026-01-12.{ages}"
    lessons = window.store.open(LESSONS).value
    window.store.change(LESSONS, lessons.with_lesson(class_key, key, Lesson(ages=ages)))
    window.push(screen := ProjectorScreen(window, class_key, key, SEED))
    settle()
    return screen


def _projector(window: Window) -> Iterator[str]:
    turn = open_projector(window, "otters", "5-7").turn
    yield "projector-rules"
    click(window, _("A turn together"))
    for stop in ("projector-turn", "projector-roll"):
        yield stop
        click(window, turn.roll)
        turn.felt.tumbling.setCurrentTime(turn.felt.tumbling.duration())
    yield "projector-later"
    click(window, _("Ships and splashes"))
    press(window, "13\n 11\n 15\n 12\n 14\n 9\n 10\n")
    yield "projector-ships"
    window.back()
    open_projector(window, "otters", "9-12")
    click(window, _("Crews"))
    yield "pooling-empty"
    press(window, "55/80\n 38\n 41\n 47\n 36\n 44\n 90\n")
    yield "pooling-refusal"
    press(window, "40\n")
    click(window, _("Reveal the true chance"))
    add_virtual(window, 10_000)
    yield "pooling"
    click(window, _("Two dice"))
    press(window, "1_2_2_5_4_9_6_3_1_2_1\n 0_3_4_3_7_4_5_6_3_1_0\n")
    yield "pooling-sums"
    window.back()


def pooling_stops(window: Window) -> Iterator[str]:
    yield from _grid(window)
    yield from _class(window)
    yield from _projector(window)
