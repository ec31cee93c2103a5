"""Short animations. Each ends by itself, so a table at rest uses no processor time."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QObject

from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.theme import look


class Motion(QAbstractAnimation, Guarded):
    """Calls ``frame`` with the share of the time that has passed, last of all with exactly 1."""

    def __init__(self, parent: QObject, frame: Callable[[float], object]) -> None:
        super().__init__(parent)
        self._frame = frame
        self._milliseconds = 0

    def play(self, milliseconds: int, essential: bool = False) -> None:
        """With reduced motion this jumps to the end, unless the timing itself is the message."""
        self.stop()
        if look.reduced_motion and not essential:
            self._frame(1.0)
        else:
            self._milliseconds = milliseconds
            self.start()

    @property
    def running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    def finish(self) -> None:
        if self.running:
            self.stop()
            self._frame(1.0)

    def duration(self) -> int:
        return self._milliseconds

    def updateCurrentTime(self, time: int) -> None:
        self._frame(time / self._milliseconds)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)
