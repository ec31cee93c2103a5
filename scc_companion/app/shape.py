"""The window's screen, size and state, which the settings remember and the scale of the look follows."""

from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from scc_companion.storage.store import Store
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.layout import restyle_all
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look

SMALLEST = (850, 480)
_TITLE_BAR = QSize(0, 32)
_AT_REST_MS = 500


class WindowShape(QObject, Guarded):
    def __init__(self, window: QWidget, store: Store) -> None:
        """The window takes the remembered shape, on the remembered screen if that is still there."""
        super().__init__(window)
        self._window, self._store = window, store
        # Qt's own ``normalGeometry`` is wrong where a desktop resizes a window before calling it maximised.
        self._plain_size = DESIGN_SIZE
        # Before full screen, in which X11 forgets it.
        self._maximised = False
        # Runs out once the place, the size and the state have stopped changing.
        self.changed = QTimer(window, singleShot=True, interval=_AT_REST_MS)
        self.changed.timeout.connect(self.remember)
        application = cast(QGuiApplication, QGuiApplication.instance())
        application.screenRemoved.connect(self._come_back, Qt.ConnectionType.QueuedConnection)
        saved = store.settings
        named = (screen for screen in QGuiApplication.screens() if screen.name() == saved.screen)
        self._fit(next(named, window.screen()), *(saved.window or DESIGN_SIZE))
        self._follow_size()
        self._read()
        if saved.maximised:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        if saved.full_screen:
            self.toggle_full_screen()
        self._remembered = self._read()
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.WindowStateChange):
            self._follow_size()
            self.changed.start()
        return False

    def _fit(self, screen: QScreen, width: int, height: int) -> None:
        """Go to the middle of ``screen``, with as much of this size as it has room for."""
        window, room = self._window, screen.availableSize() - _TITLE_BAR
        window.setScreen(screen)
        window.setMinimumSize(QSize(*SMALLEST).boundedTo(room))
        window.resize(min(max(width, 0), room.width()), min(max(height, 0), room.height()))
        spare = room - window.size()
        window.move(screen.availableGeometry().topLeft() + QPoint(spare.width(), spare.height()) / 2)

    def _come_back(self) -> None:
        """A screen has gone. A window that is now out of sight goes to the main one."""
        if not QGuiApplication.screenAt(self._window.geometry().center()):
            state = self._window.windowState()
            self._window.setWindowState(Qt.WindowState.WindowNoState)
            self._fit(QGuiApplication.primaryScreen(), *self._plain_size)
            self._window.setWindowState(state)

    def _read(self) -> dict[str, object]:
        """The shape as settings."""
        window = self._window
        if not window.isFullScreen():
            self._maximised = window.isMaximized()
            if not self._maximised:
                self._plain_size = window.width(), window.height()
        return {
            "screen": window.screen().name(),
            "window": self._plain_size,
            "maximised": self._maximised,
            "full_screen": window.isFullScreen(),
        }

    def remember(self) -> None:
        self.changed.stop()
        if (shape := self._read()) != self._remembered:
            self._remembered = shape
            self._store.remember(replace(self._store.settings, **shape))

    def toggle_full_screen(self) -> None:
        self._read()
        state = self._window.windowState() ^ Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | Qt.WindowState.WindowMaximized if self._maximised else state)

    def _follow_size(self) -> None:
        fit = min(self._window.width() / DESIGN_SIZE[0], self._window.height() / DESIGN_SIZE[1])
        # In steps, so that dragging the window's edge does not set all its text anew for every pixel.
        if (scale := int(fit * 40 + 0.01) / 40) != look.scale:
            look.scale = scale
            restyle_all(self._window)
