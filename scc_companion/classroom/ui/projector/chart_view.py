"""A chart of the tallies, drawn as on paper and large enough for the back of a classroom."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from scc_companion.classroom.charts import DARK_GOLD, Chart, draw_chart
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, PALE_GREEN, SAND
from scc_companion.sheets.drawing import BOLD, Box, Point
from scc_companion.sheets.drawing.pen import Align
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.text import draw_text
from scc_companion.ui.widgets.theme import DARK, look

# Design pixels to the paper's millimetre, and to its point of type.
_PER_MM, _PER_POINT = 6.4, 2.26
_THEMED = {BLUE: "blue", GREEN: "green", PALE_GREEN: "pale_green", INK: "text", GREY: "soft", SAND: "edge"}


class ChartView(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.chart = Chart({})
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_chart(self, chart: Chart, figures: str) -> None:
        """``figures`` are for screen readers."""
        self.chart = chart
        self.setAccessibleName(figures)
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        pen = _ScreenPen(painter)
        draw_chart(pen, Box(0, 0, self.width() / pen.mm, self.height() / pen.mm), self.chart)
        if self.hasFocus():
            paint.draw_focus(painter, box)


class _ScreenPen:
    def __init__(self, painter: QPainter) -> None:
        self._painter, self.mm = painter, _PER_MM * look.scale
        self._colours = _THEMED | ({DARK_GOLD: GOLD} if look.colours is DARK else {})

    def line(self, points: Sequence[Point], colour: str, weight: float, dash: float = 0) -> None:
        paint.set_brush_and_pen(self._painter, None, self._themed(colour), weight * self.mm, dashed=dash > 0)
        self._painter.drawPolyline([QPointF(*point) * self.mm for point in points])

    def polygon(self, points: Sequence[Point], fill: str, stroke: str, weight: float) -> None:
        paint.set_brush_and_pen(self._painter, self._themed(fill), self._themed(stroke), weight * self.mm)
        self._painter.drawPolygon([QPointF(*point) * self.mm for point in points])

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        box = Box(*centre, 0, 0).inset(-radius)
        paint.draw_disc(self._painter, self._rect(box), self._themed(colour), "card")

    def picture(self, name: str, box: Box) -> None:
        paint.draw_picture(self._painter, self._rect(box), name)

    def text(self, text: str, box: Box, size: float, font: str, colour: str, align: Align) -> None:
        pixels, weight = look.text_px(size * _PER_POINT), "bold" if font == BOLD else "plain"
        draw_text(self._painter, self._rect(box), text, pixels, self._themed(colour), weight, align)

    def _rect(self, box: Box) -> QRectF:
        return QRectF(*(length * self.mm for length in box))

    def _themed(self, colour: str) -> str:
        return self._colours.get(colour, colour)
