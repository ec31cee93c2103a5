"""A chart of the tallies, large enough for the back of a classroom."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.classroom.charts import DARK_GOLD, Chart, Point
from scc_companion.classroom.odds import Series
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.theme import DARK, look


class ChartView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.chart = Chart({})
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_chart(self, chart: Chart, figures: str) -> None:
        """``figures`` are for screen readers."""
        self.chart = chart
        self.setAccessibleName(figures)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, chart = look.px, self.chart
        area = QRectF(self.rect()).adjusted(px(84), px(18), -px(44), -px(73) - look.text_px(35))
        if not chart.up:  # Pictures need neither axes nor a legend.
            area = QRectF(self.rect()).adjusted(0, px(4), 0, -px(50))

        def at(point: Point) -> QPointF:
            return QPointF(area.left() + area.width() * point[0], area.bottom() - area.height() * point[1])

        with paint.painter_on(self) as painter:
            if chart.divide is not None:
                paint.draw_panel(painter, QRectF(at((chart.divide, 1)), at((1, 0))), "page", radius=0)
                paint.set_brush_and_pen(painter, None, "soft", 2.5 * look.scale)
                painter.drawLine(at((chart.divide, 0)), at((chart.divide, 1)))
            paint.set_brush_and_pen(painter, "pale_green", "green", 1.6 * look.scale)
            for outline in chart.bands:
                painter.drawPolygon([*map(at, outline)])
            self._draw_axes(painter, area)
            for mark, top_left, bottom_right in chart.bars:
                _draw_bar(painter, QRectF(at(top_left), at(bottom_right)), mark)
            for name, top_left, bottom_right in chart.pictures:
                paint.draw_picture(painter, QRectF(at(top_left), at(bottom_right)), name)
            for mark, points in chart.lines.items():
                _draw_line(painter, [*map(at, points)], mark)
            self._draw_legend(painter, QRectF(px(10), self.height() - px(40), self.width() - px(10), px(36)))
            if self.hasFocus():
                paint.draw_focus(painter, QRectF(self.rect()))

    def _draw_axes(self, painter: QPainter, area: QRectF) -> None:
        px, size = look.px, look.text_px(25)
        for height, label in self.chart.up.items():
            y = area.bottom() - area.height() * height
            paint.set_brush_and_pen(painter, None, "edge", 1)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            text.draw_text(painter, QRectF(0, y - px(17), px(76), px(34)), label, size, align="right")
        for place, label in self.chart.across.items():
            box = QRectF(area.left() + area.width() * place - px(39), area.bottom() + px(4), px(78), px(32))
            text.draw_text(painter, box, label, size, weight="bold")
        below, words, ink = (look.text_px(35), 22, "soft") if self.chart.up else (px(4), 34, "text")
        for start, end, label in self.chart.captions:
            box = QRectF(area.left(), area.bottom() + below, area.width() * (end - start), px(words * 1.35))
            text.draw_text(painter, box.translated(area.width() * start, 0), label, look.text_px(words), ink)

    def _draw_legend(self, painter: QPainter, box: QRectF) -> None:
        px, size, legend = look.px, look.text_px(22), self.chart.legend
        widths = [text.block(label, size, "plain").width for label in legend.values()]
        stretch, left = min(1.2, (box.width() - px(60) * len(legend)) / max(1, sum(widths))), box.left()
        for (mark, label), width in zip(legend.items(), widths, strict=True):
            sample, middle = QRectF(left, box.top() + px(6), px(36), px(24)), box.center().y()
            if mark == "band":
                paint.draw_panel(painter, sample, "pale_green", "green", 0, 1.6)
            elif self.chart.bars and mark != "truth":
                _draw_bar(painter, sample.adjusted(px(14), 0, 0, 0), mark)
            else:
                ends = [sample.center().x()] if mark == "real" else [left, sample.right()]
                _draw_line(painter, [QPointF(x, middle) for x in ends], mark)
            words = QRectF(left + px(46), box.top(), width * stretch + px(4), box.height())
            text.draw_text(painter, words, label, size, align="left")
            left = words.right() + px(10)


def _draw_line(painter: QPainter, points: list[QPointF], mark: Series) -> None:
    gold = palette.GOLD if look.colours is DARK else DARK_GOLD
    colour, width = {"real": ("blue", 6), "virtual": (gold, 4), "truth": ("text", 3)}[mark]
    paint.set_brush_and_pen(painter, None, colour, width * look.scale, dashed=mark == "truth")
    painter.drawPolyline(points)
    for point in points if mark == "real" else ():
        paint.draw_disc(painter, paint.square(point.x(), point.y(), look.px(20)), colour, "card")


def _draw_bar(painter: QPainter, box: QRectF, mark: Series) -> None:
    if mark == "real":
        paint.draw_panel(painter, box, "blue", radius=0)
        return
    paint.set_brush_and_pen(painter, palette.GOLD, DARK_GOLD, 1.5 * look.scale)
    painter.drawRect(box)
    for stripe in range(look.px(10), int(box.height()), look.px(10)):
        painter.drawLine(box.bottomLeft() - QPointF(0, stripe), box.bottomRight() - QPointF(0, stripe))
