"""What the print shop has for a teacher: the worksheets' options, and the ways to a class's lessons."""

from typing import Any

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator

from scc_companion.classroom.lessons import NO_CLASS, fresh_seed, latest_class, latest_lesson
from scc_companion.classroom.sheets.worksheet import WorksheetOptions, level_names, with_options
from scc_companion.classroom.ui.class_list import ClassListScreen, keep_as_class
from scc_companion.classroom.ui.lesson import LessonScreen
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.game import MAX_PLAYERS
from scc_companion.i18n import _
from scc_companion.ui.screens.print_shop.screen import PrintShop
from scc_companion.ui.widgets.buttons import BLUE, Button
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.inputs import Field, labelled
from scc_companion.ui.widgets.layout import Group, column
from scc_companion.ui.widgets.picker import Picker


class ShopAdditions:
    def __init__(self, shop: PrintShop) -> None:
        self._shop, self._options = shop, shop.options
        self._in_class = shop.options.request.players
        if WorksheetOptions not in shop.options.request.extras:
            self._set(seed=fresh_seed())
        chosen = shop.options.request.extra(WorksheetOptions)
        names = level_names(shop.options.request.sheet.key)
        self.level = Picker(_("Level"), names, chosen.level, lambda level: self._set(level=level))
        answers = Switch(_("With the answer key"), chosen.answers, lambda on: self._set(answers=on))
        self.seed = Field(_("Sheet number"), str(chosen.seed), size=19)
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), self.seed))
        self.seed.textChanged.connect(lambda typed: self._set(seed=int(typed or 0)))
        fresh = Button(
            _("Other dice, please"), lambda: self.seed.setText(str(fresh_seed())), picture="cup", height=54
        )
        shop.options.add_line("level", self.level, after="rules")
        shop.options.add_line("answers", answers, after="pages")
        shop.options.add_line("seed", Group(column(labelled(_("Sheet number"), self.seed), fresh)), "answers")
        self.whole_class = Button(_("Lessons for a class…"), self._open_class, BLUE, height=44)
        self.project = Button(_("Show on the projector"), self._project, picture="screen")
        shop.options.add_line("learn", Group(column(self.whole_class, self.project, gap=8)), after="evening")
        self.follow_sheet()

    def follow_sheet(self) -> None:
        self.project.setHidden("level" in self._options.request.sheet.options)
        self.level.offer(level_names(self._options.request.sheet.key), self.level.value)

    def close_down(self) -> None:
        if len(self._new_names()) > MAX_PLAYERS:
            keep_as_class(self._shop.shell, self._new_names())

    def _set(self, **fields: Any) -> None:
        self._options.set(extras=with_options(self._options.request, **fields).extras)

    def _new_names(self) -> list[str]:
        """The names that were typed in the shop, unless a class has been made of them already."""
        players = self._options.request.players
        return [] if players in (self._shop.at_table, self._in_class) else [one.name for one in players]

    def _open_class(self) -> None:
        shell = self._shop.shell
        key = keep_as_class(shell, typed) if (typed := self._new_names()) else latest_class(shell.store)
        self._in_class = self._options.request.players
        shell.push(LessonScreen(shell, key) if key else ClassListScreen(shell, None, self._listed))

    def _listed(self, key: str | None) -> None:
        if key:
            self._shop.shell.push(LessonScreen(self._shop.shell, key))

    def _project(self) -> None:
        shell = self._shop.shell
        key = latest_class(shell.store) or NO_CLASS
        shell.push(ProjectorScreen(shell, key, latest_lesson(shell.store, key)))
