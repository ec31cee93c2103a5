"""Beside the tutorial: the order of the dice in pictures, and how far the child has come."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.table.visible import VisibleState
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.theme import look


class TutorialChart(Widget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._visible: VisibleState | None = None
        self._progress = 0.0

    def show_step(self, visible: VisibleState, progress: float) -> None:
        self._visible, self._progress = visible, progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = paint.inset(QRectF(self.rect()), look.px(14))
        way = min(look.px(70), box.height() * 0.17)
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, QRectF(self.rect()), "card", "edge")
            painter.translate(box.topLeft())
            self._draw_order(painter, QRectF(0, 0, box.width(), box.height() - way))
            painter.translate(0, box.height() - way)
            self._draw_voyage(painter, QRectF(0, 0, box.width(), way))

    def _draw_order(self, painter: QPainter, box: QRectF) -> None:
        if not self._visible:
            return
        hand, crew = self._visible.hand, self._visible.crew
        aboard, step = hand.aboard, box.height() / 4
        for number, picture in enumerate(("ship", "captain", "crew", "treasure")):
            line = QRectF(0, number * step, box.width(), step - look.px(6))
            if number == aboard:
                paint.draw_panel(painter, line, "pale_gold", palette.GOLD, width=3)
            middle, die = line.center().y(), min(step * 0.7, box.width() * 0.17)
            if number < len(crew):
                paint.draw_die(
                    painter, paint.square(box.width() * 0.24, middle, die), crew[number], paint.GREEN_DIE
                )
            else:
                cargo = hand.cargo or (0, 0)
                for place, face in enumerate(cargo):
                    spot = paint.square(box.width() * (0.14 + 0.19 * place), middle, die)
                    paint.draw_die(painter, spot, face, paint.BLUE_DIE if face else paint.slot("blue"))
            paint.draw_sign(painter, paint.square(box.width() * 0.5, middle, step * 0.3), "arrow", "soft")
            paint.draw_picture(painter, paint.square(box.width() * 0.71, middle, step * 0.8), picture)
            if number < aboard:
                paint.draw_sign(
                    painter, paint.square(box.width() * 0.92, middle, step * 0.34), "tick", "green"
                )

    def _draw_voyage(self, painter: QPainter, box: QRectF) -> None:
        side = box.height() * 0.8
        sea = QRectF(0, box.bottom() - look.px(18), box.width(), look.px(14))
        paint.draw_panel(painter, sea, "pale_blue", radius=7)
        sailed = (box.width() - 2 * side) * self._progress
        paint.draw_panel(painter, QRectF(0, sea.top(), sailed + side, sea.height()), "blue", radius=7)
        paint.draw_picture(painter, QRectF(box.right() - side, 0, side, side), "trophy")
        paint.draw_picture(painter, QRectF(sailed, look.px(3), side, side), "ship")
