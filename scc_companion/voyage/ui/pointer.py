"""The hand that shows a child what to press next."""

from math import atan2, degrees, pi, sin

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.theme import look

# The direction from a target to the hand.
Side = tuple[float, float]
ABOVE, BELOW, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
# On a wide button, left of its label.
WITHIN = (-0.72, 0)
# On the right edge of a tile or a large area, clear of its neighbour.
AT_EDGE = (0.86, 0)


class Pointer(Canvas):
    """A ring round the target and a hand that taps at it a few times. Both move when the target does."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: QWidget | None = None
        self._ring = QRect()
        self.hand = QRectF()
        self.side: Side | None = None
        self._taps = Motion(self)
        self.hide()

    def point_at(self, target: QWidget | None, side: Side | None = BELOW) -> None:
        """With no ``side`` there is just the ring, which marks a choice and recommends nothing."""
        self.target, self.side = target, side
        self.setVisible(target is not None)
        if target is None:
            self._taps.stop()
            return
        moving: QWidget | None = target
        while moving is not None and moving is not self.parentWidget():
            moving.installEventFilter(self)
            moving = moving.parentWidget()
        self._place()
        self._taps.play(3600)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place()
        return False

    def _place(self) -> None:
        screen, target, side = self.parentWidget(), self.target, self.side or (0, 0)
        if screen is None or target is None:
            return
        edge, size = look.px(7), look.px(76) if self.side else 1
        ring = QRect(target.mapTo(screen, QPoint()), target.size()).adjusted(-edge, -edge, edge, edge)
        hand = QRect(0, 0, size, size)
        reach = QPointF(
            side[0] * (ring.width() + size - 5 * edge), side[1] * (ring.height() + size - 5 * edge)
        )
        hand.moveCenter(ring.center() + (reach / 2).toPoint())
        hand.moveTop(min(hand.top(), screen.height() - size))
        whole = ring.united(hand.adjusted(-2 * edge, -2 * edge, 2 * edge, 2 * edge))
        self.setGeometry(whole)
        self._ring, self.hand = ring.translated(-whole.topLeft()), QRectF(hand.translated(-whole.topLeft()))
        self.raise_()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_panel(painter, QRectF(self._ring), None, palette.INK, 18, 8)
        paint.draw_panel(painter, paint.inset(QRectF(self._ring), look.px(2)), None, palette.GOLD, 16, 4)
        if self.side:
            lift = abs(sin(self._taps.share * pi * 6)) * look.px(12)
            painter.translate(self.hand.center())
            painter.rotate(degrees(atan2(-self.side[0], self.side[1])))
            paint.draw_picture(painter, paint.square(0, lift, self.hand.width()), "hand")
