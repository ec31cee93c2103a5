"""The handle by which a row is moved in its list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import FAINT, Button
from scc_companion.ui.widgets.gestures import DRAGS
from scc_companion.ui.widgets.inputs import Menu

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Grip(Button):
    """It is dragged, takes the arrows, or opens a menu. Alt and an arrow work anywhere in the row."""

    def __init__(self, row: QWidget, move: Callable[[int], object]) -> None:
        """``move`` is given -1 for a place up, and 1 for a place down."""
        super().__init__("", self._offer, FAINT, height=32, sign="grip")
        self._row, self._move = row, move
        self.setProperty(DRAGS, True)
        for key, by in _STEPS.items():
            shortcut = QShortcut(QKeyCombination(Qt.KeyboardModifier.AltModifier, key), row)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(move, by))

    def _offer(self) -> None:
        menu = Menu(self)
        menu.addAction(_("Move up"), partial(self._move, -1))
        menu.addAction(_("Move down"), partial(self._move, 1))
        menu.drop_from(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._move(_STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The row changes places with each neighbour whose middle the pointer has passed."""
        if not event.buttons() or not (parent := self._row.parentWidget()):
            return
        pointer, own = parent.mapFromGlobal(event.globalPosition()).y(), self._row.geometry().center().y()
        for other in parent.findChildren(type(self._row)):
            if min(own, pointer) < other.geometry().center().y() < max(own, pointer):
                self.setDown(False)  # A drag does not end in a click.
                self._move(1 if pointer > own else -1)
