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
# X11 repeats a key as a release and a press, and Qt does not always mark them as a repeat.
_KEY_UP_MS = 40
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
        self._key_up = QTimer(self, singleShot=True, interval=_KEY_UP_MS)
        self._key_up.timeout.connect(self._let_go_of_key)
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
            self._on_held()
        elif share == 1:
            self._second_press.start(SECOND_PRESS_MS)
            self._announce(_("Now press again."))

    def _press(self) -> None:
        if self._second_press.isActive():
            self._on_held()
        else:
            self._start(held=False)
            self._announce(_("Wait for two seconds."))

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
            self.window().windowHandle().installEventFilter(self)
            self._start(held=True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS:
            self._key_up.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes the key until it is let go, so that it does not repeat into the next screen."""
        taken = isinstance(event, QKeyEvent) and event.key() in _KEYS
        if taken and event.type() == QEvent.Type.KeyPress:
            self._key_up.stop()
        elif (taken and event.type() == QEvent.Type.KeyRelease) or event.type() == QEvent.Type.FocusOut:
            self._key_up.start()
        return taken

    def _let_go_of_key(self) -> None:
        self.window().windowHandle().removeEventFilter(self)
        if self._held:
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
