"""The window's size and state, which the settings remember and the scale of the look follows."""

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from scc_companion.storage.store import Store
from scc_companion.ui.widgets.layout import restyle_all
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look

SMALLEST = (850, 480)
_TITLE_BAR = QSize(0, 32)
_AT_REST_MS = 500


class WindowShape:
    def __init__(self, window: QWidget, store: Store) -> None:
        self._window, self._store = window, store
        # Qt's own ``normalGeometry`` is wrong where a desktop resizes a window before calling it maximised.
        self._plain_size = DESIGN_SIZE
        # Before full screen, in which X11 forgets it.
        self._maximised = False
        self._remembered = self._read()
        # Runs out once the size and the state have stopped changing.
        self.changed = QTimer(window, singleShot=True, interval=_AT_REST_MS)
        self.changed.timeout.connect(self.remember)

    def restore(self) -> None:
        """Take the remembered shape, with as much of its size as the screen has room for."""
        window, saved = self._window, self._store.settings
        room, (width, height) = window.screen().availableSize() - _TITLE_BAR, saved.window or DESIGN_SIZE
        window.setMinimumSize(QSize(*SMALLEST).boundedTo(room))
        window.resize(min(max(width, 0), room.width()), min(max(height, 0), room.height()))
        self.follow_size()
        self._read()
        if saved.maximised:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        if saved.full_screen:
            self.toggle_full_screen()
        self._remembered = self._read()

    def _read(self) -> tuple[tuple[int, int], bool, bool]:
        """The plain size, whether it is maximised, and whether it is full screen."""
        window = self._window
        if not window.isFullScreen():
            self._maximised = window.isMaximized()
            if not self._maximised:
                self._plain_size = window.width(), window.height()
        return self._plain_size, self._maximised, window.isFullScreen()

    def remember(self) -> None:
        self.changed.stop()
        if (shape := self._read()) != self._remembered:
            size, maximised, full = self._remembered = shape
            self._store.remember(
                replace(self._store.settings, window=size, maximised=maximised, full_screen=full)
            )

    def toggle_full_screen(self) -> None:
        self._read()
        state = self._window.windowState() ^ Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | Qt.WindowState.WindowMaximized if self._maximised else state)

    def follow_size(self) -> None:
        fit = min(self._window.width() / DESIGN_SIZE[0], self._window.height() / DESIGN_SIZE[1])
        # In steps, so that dragging the window's edge does not set all its text anew for every pixel.
        if (scale := int(fit * 40 + 0.01) / 40) != look.scale:
            look.scale = scale
            restyle_all(self._window)
