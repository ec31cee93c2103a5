"""Qt's combo box, in the app's look."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Painted
from scc_companion.ui.widgets.buttons import ENTER_KEYS, PLAIN, draw_ground, narrowed
from scc_companion.ui.widgets.gestures import watch_gestures
from scc_companion.ui.widgets.inputs import list_style
from scc_companion.ui.widgets.layout import scroll_bar_style
from scc_companion.ui.widgets.theme import font, look

T = TypeVar("T")

_TEXT_SIZE = 19
_MOST_ROWS = 13  # Twelve players and one more option, without scrolling.


class Picker(Painted, QComboBox, Generic[T]):
    """One of many options, from a list that drops down.

    ``on_choose`` is called when the user changes the choice, and never by ``offer``.
    """

    ground = PLAIN

    def __init__(
        self, name: str, options: Mapping[T, str], value: T, on_choose: Callable[[T], object]
    ) -> None:
        super().__init__(maxVisibleItems=_MOST_ROWS)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # On Linux, Qt gives screen readers the chosen text in place of a combo box's name.
        self.setAccessibleDescription(name)
        self.offer(options, value)
        self.currentIndexChanged.connect(self._update_name)
        self.currentIndexChanged.connect(lambda: on_choose(self.value))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def offer(self, options: Mapping[T, str], value: T) -> None:
        """Replace the options, and show ``value`` as chosen."""
        self._values = list(options)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(options.values()))
            self.setCurrentIndex(self._values.index(value))
        self._update_name()
        self.updateGeometry()

    def _update_name(self) -> None:
        self.setAccessibleName(f"{self.accessibleDescription()}: {self.currentText()}")

    def _wanted_width(self) -> int:
        labels = map(self.itemText, range(self.count()))
        widest = max(text.block(label, look.text_px(_TEXT_SIZE), "bold").width for label in labels)
        return ceil(widest) + look.px(60)

    def sizeHint(self) -> QSize:
        return QSize(min(self._wanted_width(), look.px(420)), look.px(42))

    def minimumSizeHint(self) -> QSize:
        return narrowed(self.sizeHint())

    def showPopup(self) -> None:
        # Styled on opening, so that it follows the theme and the scale and costs nothing at launch.
        self.setStyleSheet("QComboBox { combobox-popup: 0 }" + list_style("QListView") + scroll_bar_style())
        self.setFont(font(look.text_px(_TEXT_SIZE)))  # The list draws with this font, whatever its own.
        view = self.view()
        if not isinstance(view.itemDelegate(), QStyledItemDelegate):  # The stock one ignores style sheets.
            self.setItemDelegate(QStyledItemDelegate(self))
        view.setTextElideMode(Qt.TextElideMode.ElideRight)
        room = self.window().width() - self.mapTo(self.window(), self.rect().topLeft()).x()
        view.setMinimumWidth(min(self._wanted_width(), room))
        super().showPopup()
        watch_gestures(view.window())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt would open the list now, when the press may yet become a swipe."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The page scrolls, and the choice stays.

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        size = look.text_px(_TEXT_SIZE)
        words = box.adjusted(look.px(16), look.px(3), -look.px(40), -look.px(3))
        ink = draw_ground(painter, box, self, self.ground).ink
        text.draw_line(painter, words, self.currentText(), size, ink, "bold")
        arrow = paint.square(box.right() - look.px(23), box.center().y(), look.px(20))
        paint.draw_sign(painter, arrow, "down", ink)
        if self.hasFocus():
            paint.draw_focus(painter, box)
