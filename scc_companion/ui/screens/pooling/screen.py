"""The screen for the projector, on which a class pools what its tables have counted."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from scc_companion.i18n import _
from scc_companion.logbook.pooling import Experiment
from scc_companion.narration.pooling import experiment_name
from scc_companion.ui.screens.pooling.page import Page
from scc_companion.ui.shell.screen import Screen, Shell
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import column, row


class PoolingScreen(Screen):
    def __init__(self, shell: Shell, seed: int | None = None, turns: Sequence[int] = ()) -> None:
        """With a ``seed`` the virtual dice fall the same way every time. ``turns`` are each table's share."""
        super().__init__(shell)
        self._turns, self.print_here = turns, self._print
        experiments: tuple[Experiment, ...] = get_args(Experiment)
        self._pages = {key: Page(shell, key, random.Random(seed), turns, self._print) for key in experiments}
        names = {key: experiment_name(key) for key in experiments}
        self.tabs: RadioGroup[Experiment] = RadioGroup("", names, "crews", self._choose)
        boards = column(*(page.board for page in self._pages.values()))
        sides = column(self.tabs, *((page.side, 1) for page in self._pages.values()))
        self.setLayout(row((boards, 74), (sides, 26), gap=16, margin=16))
        for page in self._pages.values():
            page.correct(None)
        self._show_page("crews")

    def copier(self) -> Callable[[], Screen]:
        return partial(PoolingScreen, self.shell, turns=self._turns)

    def title(self) -> str:
        return _("Pool the tallies")

    def enter(self) -> None:
        self.refresh()
        self.page.entry.focus(0)

    def refresh(self) -> None:
        self.shell.store.reload()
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
        from scc_companion.ui.screens.pooling.print_screen import PrintScreen

        self.shell.push(PrintScreen(self.shell))

    def focusInEvent(self, event: QFocusEvent) -> None:
        # After a click on a button or on the chart, the next table's count can be typed at once.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self.page.entry.focus(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page.correcting is not None:
            self.page.correct(None)
        else:
            super().keyPressEvent(event)
