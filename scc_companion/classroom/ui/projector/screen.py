"""The screen for the projector. It is locked as a child's is, as the screens behind it show levels."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from scc_companion.classroom.classes import SchoolClass, saved_classes
from scc_companion.classroom.lessons import LESSONS, NO_CLASS, UNDATED
from scc_companion.classroom.odds import Experiment, Tallies
from scc_companion.classroom.sentences import experiment_name
from scc_companion.classroom.sheets.pooled import SHEET
from scc_companion.classroom.ui.projector.page import Page
from scc_companion.classroom.ui.projector.turn import SharedTurn, rules_in_pictures
from scc_companion.i18n import _
from scc_companion.storage.settings import Table
from scc_companion.ui.screens.print_shop.output import print_sheet, request_for
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.choices import Radio, RadioGroup
from scc_companion.ui.widgets.layout import Group, column


class ProjectorScreen(Screen):
    for_child = keeps_child = True
    extra_commands = ("full_screen", "print")

    def __init__(
        self, shell: Shell, class_key: str = NO_CLASS, lesson_key: str = UNDATED, seed: int | None = None
    ) -> None:
        """With a ``seed`` the virtual dice fall the same way every time."""
        super().__init__(shell)
        self._keys, self.print_here = (class_key, lesson_key), self._print
        lesson = shell.store.open(LESSONS).value.get(*self._keys)
        self.charts = {key: Page(shell, self._keys, key, random.Random(seed)) for key in get_args(Experiment)}
        for page in self.charts.values():
            page.print.clicked.connect(self._print)
        self.turn = SharedTurn(shell, lesson.rules, random.Random(seed))
        parts = {_("Rules"): rules_in_pictures(lesson.rules), _("A turn together"): self.turn}
        if self.charts["crews"].tally.stage == "counting":
            parts[_("Ships and splashes")] = self.charts["crews"]
        else:
            parts |= {experiment_name(key): page for key, page in self.charts.items()}
        self.page = self.charts["crews"] if lesson.rows else parts[_("Rules")]
        radios = {part: Radio(name, 24, 48) for name, part in parts.items()}
        self.tabs = RadioGroup("", radios, self.page, self._choose)
        shown = dict.fromkeys([*parts.values(), *self.charts.values()])
        self.setLayout(column(self.tabs, *((part, 1) for part in shown), margin=16))
        for part in shown:
            part.setVisible(part is self.page)

    def copier(self) -> Callable[[], Screen]:
        return partial(ProjectorScreen, self.shell, *self._keys)

    def title(self) -> str:
        return saved_classes(self.shell.store).get(self._keys[0], SchoolClass()).name or _("Our class")

    def enter(self) -> None:
        self.refresh()
        self._focus()

    def refresh(self) -> None:
        for page in self.charts.values():
            page.refresh()

    def _focus(self) -> None:
        if isinstance(self.page, Page):
            self.page.entry.focus(0)
        else:
            self.page.setFocus()

    def _choose(self, part: Group) -> None:
        by_arrows = any(button.hasFocus() for button in self.tabs.buttons.values())
        self.page.hide()
        self.page = part
        part.show()
        self.refresh()
        if not by_arrows:
            self._focus()

    def _print(self) -> None:
        """The charts as the class sees them, and no print shop, which would lead on to the class."""
        tallies = Tallies(**{key: page.tally for key, page in self.charts.items()})
        request = request_for(self.shell, SHEET, Table()).with_extra(tallies)
        print_sheet(self.shell, replace(request, ink_saver=self.charts["crews"].lesson.ink_saver))

    def focusInEvent(self, event: QFocusEvent) -> None:
        # After a click on a button or on the chart, the next table's count can be typed at once.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and isinstance(self.page, Page) and self.page.correcting:
            self.page.correct(None)
        else:
            super().keyPressEvent(event)
