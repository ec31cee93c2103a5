"""Short animations. Each ends by itself, so a table at rest uses no processor time."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation
from PySide6.QtWidgets import QWidget

from scc_companion.ui.widgets.base import Canvas, Guarded
from scc_companion.ui.widgets.theme import look

_EASING = QEasingCurve(QEasingCurve.Type.InOutSine)


class Motion(QVariantAnimation, Guarded):
    """Calls ``frame`` with the share of the time that has passed, last of all with exactly 1.

    Without a ``frame`` it repaints its parent, which can ask for ``share``.
    """

    def __init__(self, parent: QWidget, frame: Callable[[float], object] | None = None) -> None:
        super().__init__(parent)
        self._frame = frame or (lambda share: parent.update())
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

    @property
    def share(self) -> float:
        """How much of the time has passed. At rest it is 1."""
        return float(self.currentValue()) if self.running else 1.0

    def finish(self) -> None:
        if self.running:
            self.stop()
            self._frame(1.0)

    def updateCurrentValue(self, share: float) -> None:
        if self.running:  # Qt also calls this when the range or the duration is set.
            self._frame(share)


class Overlay(Canvas):
    """It lies over its parent while ``motion`` plays, and takes no input."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.over, self.motion = parent, Motion(self, self._frame)
        self.hide()

    def _frame(self, share: float) -> None:
        self.setVisible(share < 1)
        self.raise_()
        self.update()


def eased(share: float) -> float:
    """The share of the way covered at a share of the time, starting and ending slowly."""
    return _EASING.valueForProgress(share)
