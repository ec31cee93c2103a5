"""Short animations. Each ends by itself, so a table at rest uses no processor time."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.theme import look

_EASING = QEasingCurve(QEasingCurve.Type.InOutSine)


class Motion(QVariantAnimation, Guarded):
    """Calls ``frame`` with the share of the time that has passed, last of all with exactly 1."""

    def __init__(self, parent: QObject, frame: Callable[[float], object]) -> None:
        super().__init__(parent)
        self._frame = frame
        self.setStartValue(0.0)
        self.setEndValue(1.0)

    def play(self, milliseconds: int, essential: bool = False) -> None:
        """With reduced motion this jumps to the end, unless it is ``essential``, as paced counting is."""
        self.stop()
        if look.reduced_motion and not essential:
            self._frame(1.0)
        else:
            self.setDuration(milliseconds)
            self.start()

    @property
    def running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def finish(self) -> None:
        if self.running:
            self.stop()
            self._frame(1.0)

    def updateCurrentValue(self, share: float) -> None:
        if self.running:  # Qt also calls this when the range or the duration is set.
            self._frame(share)


def eased(share: float) -> float:
    """The share of the way covered at a share of the time, starting and ending slowly."""
    return _EASING.valueForProgress(share)
