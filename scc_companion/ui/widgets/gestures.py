"""What a press of the mouse or a finger means: a click, the rest of a double click, or a swipe.

Qt's own double click ends at a drift of 5 px and knows no third click, and its lists ignore a finger.
"""

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QEvent, QLineF, QObject, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QAbstractSlider, QApplication, QWidget

from scc_companion.ui.platform.key_repeats import KeyRepeats
from scc_companion.ui.widgets.base import Guarded

# In pixels: how far a hand strays between the clicks of a double click, and during one click.
_DRIFT, _SWIPE = 32, 16
_NOWHERE = QPointF(-10_000, -10_000)
# Properties of a widget: each quick click on it counts; a drag on it is its own business.
REPEATS, DRAGS = "repeats", "drags"


class _Press(Struct):
    at: QPointF
    milliseconds: int
    # What the first click of the run was on. It may since have been deleted, so it is only compared.
    first: QWidget | None
    repeats: bool
    # Whether the widgets are kept from seeing any more of this press.
    dropped: bool = False
    may_swipe: bool = False
    swiping: bool = False
    # The list under the press, and how far down it was.
    area: QAbstractScrollArea | None = None
    scrolled: int = 0


class Gestures(QObject, Guarded):
    """Sees the mouse events of a window and its pop-ups, and those made of touches, before any widget."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._press: _Press | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not event.spontaneous():
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._press = self._begin(event) if event.button() == Qt.MouseButton.LeftButton else None
        if not (press := self._press) or Qt.MouseButton.LeftButton not in event.buttons() | event.button():
            return False
        if press.may_swipe:
            self._follow(press, watched, event)
        press.may_swipe &= event.type() != QEvent.Type.MouseButtonRelease
        event.accept()  # Or Qt would close an open menu.
        return press.dropped

    def _begin(self, event: QMouseEvent) -> _Press:
        at, last = event.globalPosition(), self._press
        top = QApplication.activePopupWidget() or self._window
        target = top.childAt(top.mapFromGlobal(at.toPoint()))
        press = _Press(at, event.timestamp(), target, bool(target and target.property(REPEATS)))
        if (
            last
            and not last.swiping
            and 0 <= press.milliseconds - last.milliseconds < QApplication.doubleClickInterval()
            and QLineF(last.at, at).length() <= _DRIFT
        ):
            # In a field it selects a word, and on a scroll bar it turns another page.
            same = target is not None and target is last.first and not isinstance(target, QAbstractButton)
            press.dropped = not (same or (last.repeats and press.repeats))
            press.first, press.repeats = last.first, last.repeats
        if target and not target.property(DRAGS) and not isinstance(target, QAbstractSlider):
            areas = _lists_around(target)
            press.area = next((area for area in areas if area.verticalScrollBar().maximum()), None)
            press.scrolled = press.area.verticalScrollBar().value() if press.area else 0
            finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            selects_text = target.cursor().shape() == Qt.CursorShape.IBeamCursor
            press.may_swipe = finger or (bool(areas) and not selects_text)
        return press

    def _follow(self, press: _Press, window: QObject, event: QMouseEvent) -> None:
        way = QLineF(press.at, event.globalPosition())
        press.swiping |= way.length() > _SWIPE
        if not press.swiping:
            return
        if not press.dropped:
            press.dropped = True
            if not (press.area and QApplication.activePopupWidget()):  # A list that dropped would close.
                _let_go(window)
        if press.area in self._window.findChildren(QAbstractScrollArea):  # Unless it has been deleted.
            bar = press.area.verticalScrollBar()
            # Some bars count lines, not pixels.
            bar.setValue(press.scrolled - round(way.dy() * bar.pageStep() / press.area.viewport().height()))


def watch_gestures(top: QWidget) -> None:
    """Call this whenever the window or one of its pop-ups has been shown."""
    window = top
    while parent := window.parentWidget():
        window = parent
    handle = top.windowHandle()
    handle.installEventFilter(window.findChild(Gestures) or Gestures(window))
    handle.installEventFilter(handle.findChild(KeyRepeats) or KeyRepeats(handle))


def _lists_around(widget: QWidget) -> list[QAbstractScrollArea]:
    """The innermost comes first."""
    parent = None if widget.isWindow() else widget.parentWidget()
    outer = _lists_around(parent) if parent else []
    return [widget, *outer] if isinstance(widget, QAbstractScrollArea) else outer


def _let_go(window: QObject) -> None:
    """Release the button far from whatever it pressed, which is then not clicked."""
    buttons, plain = Qt.MouseButton, Qt.KeyboardModifier.NoModifier
    kind = QEvent.Type.MouseButtonRelease
    release = QMouseEvent(kind, _NOWHERE, _NOWHERE, buttons.LeftButton, buttons.NoButton, plain)
    QCoreApplication.sendEvent(window, release)
