"""A button that a small child does not press by accident."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import BAR, ENTER_KEYS, Button
from scc_companion.ui.widgets.gestures import DRAGS
from scc_companion.ui.widgets.motion import Motion

HOLD_MS = 2000
# How long a screen reader's second press is waited for.
SECOND_PRESS_MS = 6000
_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)


class HoldButton(Button):
    """It fills while the pointer, Space or Enter holds it, and acts when it is full.

    A screen reader's press has no duration. Its first press fills the button, and a second one acts only
    once that is full, so quick presses do nothing.
    """

    def __init__(self, label: str, on_held: Callable[[], object], announce: Callable[[str], object]) -> None:
        style = BAR._replace(edge="off_on_dark")
        # Keys and the pointer never reach Qt's button, so only a screen reader clicks it.
        super().__init__(label, self._press, style, size=19, height=42, sign="lock")
        self._on_held, self._announce = on_held, announce
        self.share, self._held = 0.0, False
        self._filling = Motion(self, self._fill)
        self._second_press = QTimer(self, singleShot=True)
        self._second_press.timeout.connect(self._empty)
        self.setAccessibleDescription(_("Hold it for two seconds. Or press, wait, and press again."))
        self.repeating().setProperty(DRAGS, True)  # A hold may follow a click, and a finger may drift.

    def _start(self, held: bool) -> None:
        self._empty()
        self._held = held
        self._filling.play(HOLD_MS, essential=True)

    def _empty(self) -> None:
        self._filling.stop()
        self._second_press.stop()
        self._fill(0)

    def _fill(self, share: float) -> None:
        self.share = share
        self.update()
        if share == 1 and self._held:
            self._act()
        elif share == 1:
            self._second_press.start(SECOND_PRESS_MS)
            self._announce(_("Now press again."))

    def _press(self) -> None:
        if self._second_press.isActive():
            self._act()
        else:
            self._start(held=False)
            self._announce(_("Wait for two seconds."))

    def _act(self) -> None:
        self.window().windowHandle().installEventFilter(self)
        self._on_held()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The key that is still down must not repeat into the next screen."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.key() not in _KEYS:
            watched.removeEventFilter(self)
        return event.key() in _KEYS and event.isAutoRepeat()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._start(held=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() and not self.hitButton(event.position().toPoint()):
            self._empty()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._empty()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._start(held=True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS and not event.isAutoRepeat() and self._held:
            self._empty()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._empty()

    def hideEvent(self, event: QHideEvent) -> None:
        self._empty()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        if self.share:
            painter.save()
            painter.setClipRect(box.adjusted(0, 0, (self.share - 1) * box.width(), 0))
            paint.draw_panel(painter, box, palette.GOLD, radius=12)
            self.draw_content(painter, box, BAR._replace(ink=palette.INK))
            painter.restore()
