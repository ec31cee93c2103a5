"""The host's clock, run by Qt's event loop."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class QtClock:
    def __init__(self, owner: QObject) -> None:
        self._owner = owner

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, call: Callable[[], None]) -> Callable[[], None]:
        timer = QTimer(self._owner, singleShot=True)
        timer.timeout.connect(timer.deleteLater)
        timer.timeout.connect(call)
        timer.start(round(1000 * seconds))

        def cancel() -> None:
            timer.stop()
            timer.deleteLater()

        return cancel
