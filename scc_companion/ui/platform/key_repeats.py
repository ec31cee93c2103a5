"""X11 repeats a held key as a release and a press at one instant, and Qt does not always mark them."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent

from scc_companion.ui.platform.callback_guard import Guarded

# No key repeats sooner after going down; and how long its release then waits for the press of a repeat.
_HELD_MS, _WAIT_MS = 100, 40


class KeyRepeats(QObject, Guarded):
    """A filter for a window handle. Behind it a held key comes up only once, and its repeats are marked."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._down_at = 0
        self._release: QKeyEvent | None = None
        self._wait = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self._wait.timeout.connect(self._let_go)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode() or event.isAutoRepeat():
            return False
        if event.type() == QEvent.Type.ShortcutOverride or event is self._release:
            return False
        key, last = event.key(), self._release
        if last and (last.key(), last.timestamp()) == (key, event.timestamp()):
            self._release = None
            native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
            repeat = QKeyEvent(event.type(), key, event.modifiers(), *native, event.text(), True)
            QCoreApplication.sendEvent(watched, repeat)
            return True
        self._let_go()
        if event.type() == QEvent.Type.KeyPress:
            self._down_at = event.timestamp()
        elif event.timestamp() - self._down_at >= _HELD_MS:
            self._release = event.clone()
            self._wait.start()
        return self._release is not None

    def _let_go(self) -> None:
        # Asked for anew, as PySide drops its wrapper of a pop-up's handle while the handle lives on.
        if self._release and (window := self.parent()):
            QCoreApplication.sendEvent(window, self._release)
            self._release = None
