"""The screen for the projector, on which a class pools what its tables have counted."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from scc_companion.classroom.classes import saved_classes
from scc_companion.classroom.lessons import LESSONS, NO_CLASS, UNDATED, Experiment
from scc_companion.classroom.sentences import experiment_name
from scc_companion.classroom.ui.pooling.page import Page
from scc_companion.i18n import _
from scc_companion.sheets.request import Request
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import column, row


class PoolingScreen(Screen):
    def __init__(
        self, shell: Shell, school_class: str = NO_CLASS, seed: int | None = None, turns: Sequence[int] = ()
    ) -> None:
        """``turns`` are each table's share. With a ``seed`` the virtual dice fall the same way every time."""
        super().__init__(shell)
        self._class, self._turns, self.print_here = school_class, turns, self._print
        experiments: tuple[Experiment, ...] = get_args(Experiment)
        self._pages = {
            key: Page(shell, school_class, key, random.Random(seed), turns, self._print)
            for key in experiments
        }
        names = {key: experiment_name(key) for key in experiments}
        self.tabs: RadioGroup[Experiment] = RadioGroup("", names, "crews", self._choose)
        boards = column(*(page.board for page in self._pages.values()))
        sides = column(self.tabs, *((page.side, 1) for page in self._pages.values()))
        self.setLayout(row((boards, 74), (sides, 26), gap=16, margin=16))
        for page in self._pages.values():
            page.correct(None)
        self._show_page("crews")

    def copier(self) -> Callable[[], Screen]:
        return partial(PoolingScreen, self.shell, self._class, turns=self._turns)

    def title(self) -> str:
        one = saved_classes(self.shell.store).get(self._class)
        return " · ".join([_("Pool the tallies"), *([one.name] if one else [])])

    def enter(self) -> None:
        self.refresh()
        self.page.entry.focus(0)
        if not self.page.lesson.rows and self.shell.store.open(LESSONS).value.latest(NO_CLASS).rows:
            line = _("There are earlier tallies that belong to no class.")
            self.shell.notify(line, (_("They are this class’s"), self._adopt))

    def _adopt(self) -> None:
        lessons = self.shell.store.open(LESSONS)
        rows = lessons.value.latest(NO_CLASS).rows
        self.page.save(rows)
        self.shell.store.change(LESSONS, lessons.value.with_rows(NO_CLASS, UNDATED, dict.fromkeys(rows)))
        for page in self._pages.values():
            page.correct(None)
        self.page.entry.focus(0)

    def refresh(self) -> None:
        self.page.show()

    def _show_page(self, experiment: Experiment) -> None:
        self.page = self._pages[experiment]
        for page in self._pages.values():
            page.board.setVisible(page is self.page)
            page.side.setVisible(page is self.page)

    def _choose(self, experiment: Experiment) -> None:
        by_arrows = any(button.hasFocus() for button in self.tabs.buttons.values())
        self._show_page(experiment)
        self.page.show()
        if not by_arrows:
            self.page.entry.focus(0)

    def _print(self) -> None:
        from scc_companion.classroom.ui.pooling.print_screen import PrintScreen

        chosen = Request(sheet=PrintScreen.offered["pooled"]).with_extra(self.page.lesson.tallies)
        self.shell.push(PrintScreen(self.shell, "pooled", chosen=chosen))

    def focusInEvent(self, event: QFocusEvent) -> None:
        # After a click on a button or on the chart, the next table's count can be typed at once.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self.page.entry.focus(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page.correcting is not None:
            self.page.correct(None)
        else:
            super().keyPressEvent(event)
