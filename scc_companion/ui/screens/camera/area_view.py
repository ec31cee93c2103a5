"""The whole picture, in which the throwing area is dragged out or moved with the arrow keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QTransform

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.screens.camera.live_view import LiveView
from scc_companion.ui.services.camera import TableCamera
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import ARROWS
from scc_companion.ui.widgets.gestures import DRAGS
from scc_companion.ui.widgets.layout import fill_share

if TYPE_CHECKING:
    from scc_companion.ui.services.camera_thread import Sight

# Areas are in fractions of the picture.
WHOLE = QRectF(0, 0, 1, 1)
_SMALLEST, _STEP = 0.15, 0.025


class AreaView(LiveView):
    def __init__(self, camera: TableCamera, on_area: Callable[[QRectF], None]) -> None:
        super().__init__(None, camera, keeps_score=False)
        self._on_area = on_area
        self.setProperty(DRAGS, True)
        self._drag: tuple[QPointF, QPointF] | None = None
        fill_share(self)
        self.setAccessibleName(_("The throwing area. The arrow keys move it, and with Shift they resize it."))

    def part_shown(self, image: QImage) -> QRectF:
        return QRectF(image.rect())

    @property
    def area(self) -> QRectF:
        if self._drag:
            return QRectF(*self._drag).normalized() & WHOLE
        area = self.camera.area
        return QRectF(QPointF(area.left, area.top), QPointF(area.right, area.bottom))

    def _fraction(self, event: QMouseEvent) -> QPointF:
        place = self.place_of(QRectF(self.sight.image.rect()) if self.sight else QRectF(self.rect()))
        offset = event.position() - place.topLeft()
        return QPointF(offset.x() / place.width(), offset.y() / place.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag = (self._fraction(event),) * 2

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = (self._drag[0], self._fraction(event))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        area, self._drag = self.area, None
        self._choose(area)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            event.ignore()
            return
        x, y = (_STEP * way for way in ARROWS[event.key()])
        resizing = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        area = self.area.adjusted(0, 0, x, y) if resizing else self.area.translated(x, y)
        self._choose(area & WHOLE)

    def _choose(self, area: QRectF) -> None:
        if min(area.width(), area.height()) >= _SMALLEST:
            self._on_area(area)
        self.update()

    def draw_sight(self, painter: QPainter, sight: "Sight") -> None:
        super().draw_sight(painter, sight)
        place, area = self.place_of(QRectF(sight.image.rect())), self.area
        inside = QTransform(place.width(), 0, 0, place.height(), place.x(), place.y()).mapRect(area)
        outside = QPainterPath()
        outside.addRect(place)
        outside.addRect(inside)
        painter.fillPath(outside, QColor(8, 17, 27, 150))
        paint.draw_panel(painter, inside, None, palette.GOLD, 6, 4, dashed=True)
