"""The open screens. Only the last is shown."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent

from scc_companion.ui.services.screen import Screen
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.layout import discard


class ScreenStack(Widget):
    """It has no layout, as what a screen asks for must not resize the window."""

    def __init__(self, before_entering: Callable[[], None], after_entering: Callable[[], None]) -> None:
        super().__init__()
        self.screens: list[Screen] = []
        self._before_entering, self._after_entering = before_entering, after_entering

    @property
    def front(self) -> Screen:
        return self.screens[-1]

    @property
    def can_go_back(self) -> bool:
        """Whether one press may close the screen in front."""
        return len(self.screens) > 1 and not self.front.keeps_child

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.front.leave()
            self.front.hide()
        self.screens.append(screen)
        screen.setParent(self)
        self._show_front()

    def back(self) -> None:
        if len(self.screens) > 1:
            self.drop(keep=len(self.screens) - 1)
            self._show_front()

    def drop(self, keep: int) -> None:
        if len(self.screens) > keep:
            self.front.leave()
        while len(self.screens) > keep:
            self.front.close_down()
            discard(self.screens.pop())

    def _show_front(self) -> None:
        self._before_entering()
        self.front.setGeometry(self.rect())
        self.front.show()
        self.front.enter()
        self._after_entering()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.screens:
            screen.setGeometry(self.rect())
