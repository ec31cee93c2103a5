"""A scrolling list of any length, whose rows are made only as they come near the view."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QWidget

from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.layout import discard, scroll_bar_style
from scc_companion.ui.widgets.theme import look

_ROW_HEIGHT, _GAP = 80, 6
# Rows that are made beyond the view, so that Tab finds them, and how far from it they are kept.
_AHEAD, _KEPT = 2, 30


def _stops(row: QWidget) -> list[QWidget]:
    return [one for one in row.findChildren(QWidget) if one.focusPolicy() != Qt.FocusPolicy.NoFocus]


class LongList(QAbstractScrollArea, Guarded):
    """The rows are real widgets, for keys and screen readers. Arrows, Page keys, Home and End change row."""

    def __init__(self) -> None:
        super().__init__()
        self._makers: Sequence[Callable[[], QWidget]] = ()
        self._rows: dict[int, QWidget] = {}
        self._before: QWidget | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.restyle()

    def restyle(self) -> None:
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())
        self._measure()

    def show_rows(self, makers: Sequence[Callable[[], QWidget]]) -> None:
        """Replace the rows, keeping the place in the list and the focus."""
        focused = self._focused()
        # Forgotten first: hiding a row hands its focus to the next, which would scroll and make more.
        old, self._makers, self._rows = self._rows, makers, {}
        for row in old.values():
            discard(row)
        self._measure()
        if focused is not None:
            self.go_to(focused)

    def rows(self) -> list[QWidget]:
        """The rows that exist now, from the top."""
        return [self._rows[number] for number in sorted(self._rows)]

    def go_to(self, number: int, by: int = 1) -> None:
        """Give the focus to that row, or to the next one in that direction that can take it."""
        number = min(max(0, number), len(self._makers) - 1)
        while 0 <= number < len(self._makers):
            self._reveal(number)
            if stops := _stops(self._rows[number]):
                stops[0].setFocus(Qt.FocusReason.TabFocusReason)
                return
            number += by

    def _focused(self) -> int | None:
        focus = QApplication.focusWidget()
        return next((number for number, row in self._rows.items() if focus and row.isAncestorOf(focus)), None)

    def _reveal(self, number: int) -> None:
        bar, step = self.verticalScrollBar(), look.px(_ROW_HEIGHT)
        bar.setValue(min(max(bar.value(), (number + 1) * step - self.viewport().height()), number * step))

    def _measure(self) -> None:
        bar, step, height = self.verticalScrollBar(), look.px(_ROW_HEIGHT), self.viewport().height()
        bar.setRange(0, max(0, len(self._makers) * step - height))
        bar.setSingleStep(step // 2)
        bar.setPageStep(height)
        self._place()

    def _place(self) -> None:
        view, step, top = self.viewport(), look.px(_ROW_HEIGHT), self.verticalScrollBar().value()
        first, last = top // step, (top + view.height()) // step
        for number in [number for number in self._rows if not first - _KEPT <= number <= last + _KEPT]:
            if number != self._focused():
                discard(self._rows.pop(number))
        near = range(max(0, first - _AHEAD), min(len(self._makers), last + _AHEAD + 1))
        if len(self._makers) <= _KEPT:  # A screen reader can then survey it all.
            near = range(len(self._makers))
        new = [number for number in near if number not in self._rows]
        for number in new:
            row = self._rows[number] = self._makers[number]()
            row.setParent(view)
            for stop in _stops(row):
                stop.installEventFilter(self)
        for number, row in self._rows.items():
            row.setGeometry(0, number * step - top, view.width(), step - look.px(_GAP))
            row.show()
        if new:
            self.follow_in_tab_order(self._before)

    def follow_in_tab_order(self, before: QWidget | None) -> None:
        """Tab comes to the rows from ``before``."""
        self._before = before
        stops = [stop for row in self.rows() for stop in _stops(row)]
        for first, second in pairwise([before, *stops] if before else stops):
            QWidget.setTabOrder(first, second)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and (number := self._focused()) is not None:
            self._reveal(number)
        # A button would keep the arrows for itself.
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self.move_by(event)

    def move_by(self, event: QKeyEvent) -> bool:
        """Act on a key that changes row. False for any other key."""
        page, count = max(1, self.viewport().height() // look.px(_ROW_HEIGHT)), len(self._makers)
        steps: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -page,
            Qt.Key.Key_PageDown: page,
            Qt.Key.Key_Home: -count,
            Qt.Key.Key_End: count,
        }
        if not (by := steps.get(event.key(), 0)):
            return False
        if (now := self._focused()) is None:
            now = self.verticalScrollBar().value() // look.px(_ROW_HEIGHT) - (by == 1)
        self.go_to(now + by, -1 if by == -1 else 1)
        return True
