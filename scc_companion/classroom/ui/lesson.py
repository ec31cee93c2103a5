"""A class's lessons, and the chosen one's pack as stacks of pages. No child's level is on this screen."""

import contextlib
import dataclasses
from collections.abc import Callable
from datetime import datetime
from functools import partial
from statistics import mode

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QCheckBox

from scc_companion.classroom.classes import SchoolClass, saved_classes
from scc_companion.classroom.lessons import (
    NO_CLASS,
    Lesson,
    begin_lesson,
    latest_class,
    latest_lesson,
    save_lesson,
    saved_lessons,
)
from scc_companion.classroom.odds import pooled
from scc_companion.classroom.sentences import age_names
from scc_companion.classroom.sheets.whole_class import KINDS, lesson_request, parts
from scc_companion.classroom.sheets.worksheet import WorksheetOptions, with_options
from scc_companion.classroom.ui.class_list import ClassListScreen, refusal_of
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.classroom.ui.seating import SeatingScreen
from scc_companion.game import FAMILY, PRESETS, names
from scc_companion.i18n import _, long_date, ngettext
from scc_companion.narration.rules import rules_name
from scc_companion.sheets.request import Request
from scc_companion.ui.screens.print_shop.output import print_sheet, save_sheet, usual_paper
from scc_companion.ui.screens.print_shop.preview import draw_page, render_page
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import BLUE, GOLD, QUIET, Button, PaintedButton
from scc_companion.ui.widgets.choices import RadioGroup, Switch, Tile
from scc_companion.ui.widgets.inputs import labelled
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, fill_share, grid, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, heading, note
from scc_companion.ui.widgets.theme import look

_SMOOTH = Qt.TransformationMode.SmoothTransformation


class LessonScreen(Screen):
    def __init__(self, shell: Shell, school_class: str, key: str | None = None) -> None:
        """Without a ``key`` it opens at the class's latest lesson."""
        super().__init__(shell)
        self._class, self.key = school_class, key or latest_lesson(shell.store, school_class)
        self.classes = Picker(_("Class"), {NO_CLASS: ""}, NO_CLASS, self._open)
        # Each lesson's title and line, by its key.
        self._listed: dict[str, tuple[str, str]] = {}
        self._tiles = column()
        self._new = Button(_("A new lesson"), self._begin, sign="plus")
        self._delete = Button(_("Delete this lesson"), self._delete_lesson, QUIET, size=18, height=38)
        self._list = Button("", lambda: shell.push(ClassListScreen(shell, self._class, self._open)))
        self._seats = Button(_("Tables and levels"), lambda: shell.push(SeatingScreen(shell, self._class)))
        self.stacks = _Stacks(self.refresh)
        self.ages = RadioGroup(_("Age group"), age_names(), "5-7", partial(self._set, "ages"))
        self.rules = Picker(_("Rules"), {FAMILY: ""}, FAMILY, partial(self._set, "rules"))
        labels = {
            "ink_saver": _("Black and white"),
            "own_mats": _("A mat for each child"),
            "own_sums": _("Different sums for each"),
        }
        self._switches = {name: Switch(labels[name], False, partial(self._set, name)) for name in labels}
        catch_up = Button(_("Use the class as it is now"), self._catch_up, QUIET, size=18, height=38)
        changed = note(_("The class has changed since this lesson was printed. Its pages stay as they were."))
        self._changed = Group(column(changed, catch_up, gap=0))
        self._refusal = Text("", 18, "red", wrap=True)
        self.print = Button("", partial(self._put_out, print_sheet), GOLD, size=24, height=60)
        self.save = Button(_("Save as PDF…"), partial(self._put_out, save_sheet))
        self.print_here = self.print.click
        project = Button(_("Show on the projector"), style=BLUE, height=60)
        project.clicked.connect(lambda: shell.push(ProjectorScreen(shell, self._class, self.key)))
        listed = column((Scroll(column(self._tiles, None)), 1), self._delete, gap=0)
        left = column(self.classes, self._new, (listed, 1), self._list, self._seats, gap=8, margin=12)
        choices = column(heading(_("Before the lesson")), self.ages, labelled(_("Rules"), self.rules), gap=6)
        choices.add(*self._switches.values(), None)
        later = note(_("The rules, a turn played together, and the chart. No child’s level is ever on it."))
        below = self._changed, self._refusal, self.print, self.save, later, project
        right = column((Scroll(choices), 1), *below, gap=8, margin=14)
        self.setLayout(row((Card(left), 28), (self.stacks, 43), (Card(right), 29), gap=14, margin=16))
        self.refresh()

    @property
    def school_class(self) -> SchoolClass:
        return saved_classes(self.shell.store).get(self._class, SchoolClass())

    @property
    def lesson(self) -> Lesson:
        return saved_lessons(self.shell.store).get(self._class, self.key)

    def copier(self) -> Callable[[], Screen]:
        return partial(LessonScreen, self.shell, self._class, self.key)

    def title(self) -> str:
        return self.school_class.name

    def enter(self) -> None:
        self.refresh()
        self.lessons.buttons[self.key].setFocus()

    def refresh(self) -> None:
        store, one = self.shell.store, self.school_class
        lessons = saved_lessons(store).of(self._class)
        if lessons and self.key not in lessons:
            self.key = max(lessons)
        lesson, saved, named = self.lesson, saved_classes(store), self.shell.settings.named_rules
        by_name = sorted(saved, key=lambda key: names.identity(saved[key].name))
        offered = {key: saved[key].name for key in by_name} | {NO_CLASS: _("New class")}
        self.classes.offer(offered, self._class if self._class in saved else NO_CLASS)
        self._show_lessons(lessons or {self.key: lesson})
        self._list.set_content(_("The list of {count}").format(count=len(one.children)))
        self._delete.setVisible(len(lessons) > 1)
        self._new.setEnabled(self._class in saved)
        self._seats.setEnabled(bool(one.children) and not refusal_of(one.children))
        self.ages.show_value(lesson.ages)
        rules = (*PRESETS.values(), *named.values(), lesson.rules)
        self.rules.offer({one: rules_name(one, named) for one in rules}, lesson.rules)
        for name, switch in self._switches.items():
            switch.setChecked(getattr(lesson, name))
        self._show_pack()
        self.shell.refresh_bar()

    def _show_lessons(self, lessons: dict[str, Lesson]) -> None:
        words = {key: _lesson_words(key, lessons) for key in sorted(lessons)}
        if words != self._listed:
            self._listed = words
            tiles = {key: Tile(*words[key], "cup", height=92, size=20) for key in reversed(words)}
            self.lessons = RadioGroup(_("Lesson"), tiles, self.key, self._choose, upright=True)
            self._tiles.fill(self.lessons)
        self.lessons.show_value(self.key)

    def _show_pack(self) -> None:
        children, request = (
            (self.lesson.printed_for or self.school_class).children,
            self._request(self.lesson),
        )
        self._changed.setHidden(request == self._request(replace(self.lesson, printed_for=None)))
        self._refusal.show_if_any(refusal := refusal_of(children))
        printable = bool(children) and not refusal
        self.stacks.show_pack(request if printable else None)
        count = sum(one.pages for one in self.stacks.stacks.values() if printable and one.isChecked())
        label = ngettext("Print {count} page…", "Print {count} pages…", count)
        self.print.set_content(label.format(count=count) if count else _("Print…"))
        for button in (self.print, self.save):
            button.setEnabled(count > 0)

    def _request(self, lesson: Lesson) -> Request:
        return lesson_request(lesson, self.school_class, usual_paper(self.shell))

    def _set(self, field: str, value: object) -> None:
        save_lesson(self.shell.store, self._class, self.key, replace(self.lesson, **{field: value}))
        self.refresh()

    def _choose(self, key: str) -> None:
        self.key = key
        for stack in self.stacks.stacks.values():
            stack.setChecked(True)
        self.refresh()

    def _open(self, school_class: str | None) -> None:
        """None stands for a class that was deleted, and ``NO_CLASS`` for a new one."""
        if school_class == NO_CLASS:
            self.shell.push(ClassListScreen(self.shell, None, self._open))
        elif not (school_class := school_class or latest_class(self.shell.store)):
            self.shell.back()
        elif school_class != self._class:
            self._class = school_class
            self._choose(latest_lesson(self.shell.store, school_class))

    def _begin(self) -> None:
        self._choose(begin_lesson(self.shell.store, self._class))
        self._offer_undo(_("This lesson has new exercises."), None)

    def _delete_lesson(self) -> None:
        self._offer_undo(_("“{name}” was deleted.").format(name=self._listed[self.key][0]), self.lesson)
        save_lesson(self.shell.store, self._class, self.key, None)
        self.enter()

    def _offer_undo(self, said: str, earlier: Lesson | None) -> None:
        shell, keys = self.shell, (self._class, self.key)

        def undo() -> None:
            save_lesson(shell.store, *keys, earlier)
            shell.refresh()

        shell.notify(said, (_("Undo"), undo))

    def _catch_up(self) -> None:
        self._set("printed_for", None)
        self.print.setFocus()

    def _put_out(self, how: Callable[[Shell, Request], bool]) -> None:
        printed_for = self.lesson.printed_for or self.school_class
        unticked = {kind for kind, stack in self.stacks.stacks.items() if not stack.isChecked()}
        if how(self.shell, with_options(self._request(self.lesson), left_out=unticked)):
            self._set("printed_for", printed_for)


def _lesson_words(key: str, lessons: dict[str, Lesson]) -> tuple[str, str]:
    """Its day, with a number from that day's second lesson on; and its age group and count."""
    day, lesson, title = key.partition(".")[0], lessons[key], _("Lesson")
    number = sum(other.startswith(day) and other <= key for other in lessons)
    with contextlib.suppress(ValueError):
        title = long_date(datetime.fromisoformat(day)) + f" ({number})" * (number > 1)
    crews, sunk = pooled(lesson.tally("crews").tables) or (0, 0)
    counted = _("Crews: {crews} of {turns}").format(crews=crews, turns=crews + sunk)
    return title, age_names()[lesson.ages] + (f"\n{counted}" if crews or sunk else "")


class _Stack(PaintedButton, QCheckBox):
    def __init__(self, on_toggle: Callable[[], None]) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.pages = 0
        self.setChecked(True)
        self.toggled.connect(lambda on: on_toggle())
        fill_share(self)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        words = paint.inset(box, look.px(4))
        words.setTop(words.bottom() - look.text_px(30))
        text.draw_text(painter, words, self.accessibleName(), look.text_px(19), "on_dark")
        room = box.adjusted(look.px(34), look.px(8), -look.px(34), -words.height() - look.px(14))
        painter.setOpacity(1 if self.isChecked() else 0.25)
        if self.image:
            size = (room.size() * self.devicePixelRatioF()).toSize()
            page = self.image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)
            for depth in reversed(range(min(3 if self.isChecked() else 1, self.pages))):
                draw_page(painter, room.translated(look.px(4 * depth), look.px(3 * depth)), page)
        painter.setOpacity(1)
        tick = paint.square(box.left() + look.px(18), box.top() + look.px(22), look.px(26))
        paint.draw_panel(painter, tick, "card", "edge", 6)
        if self.isChecked():
            paint.draw_sign(painter, paint.inset(tick, look.px(3)), "tick", "green")


class _Stacks(Card):
    def __init__(self, on_toggle: Callable[[], None]) -> None:
        self.stacks = {kind: _Stack(on_toggle) for kind in KINDS}
        super().__init__(grid([*self.stacks.values()], 2, gap=4, margin=10), "tray", None)
        self.drawing = Job(self, "paper")
        self._shown: Request | None = None

    def show_pack(self, request: Request | None) -> None:
        if request == self._shown:
            return
        self._shown = request
        self.drawing.cancel()
        for stack in self.stacks.values():
            stack.setVisible(request is not None)
        if request:
            for kind, (label, pages) in parts(request).items():
                self.stacks[kind].setAccessibleName(label)
                self.stacks[kind].pages = pages
            self.drawing.start(lambda progress: [_top_page(request, one) for one in KINDS], self._drawn)

    def _drawn(self, images: list[QImage]) -> None:
        for stack, image in zip(self.stacks.values(), images, strict=True):
            stack.image = image
        self.update()


def _top_page(request: Request, kind: str) -> QImage:
    if kind == "worksheet":  # It has no name, since the class may be watching, and could tell her level.
        usual = mode(request.extra(WorksheetOptions).levels)
        request = with_options(dataclasses.replace(request, players=(), seating=()), levels=(), level=usual)
    return render_page(with_options(request, left_out={*KINDS} - {kind}), 0, QSize(800, 800))[2]
