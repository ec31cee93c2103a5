"""A line chart. Each line has its player's badge at its end and on its way, as colours are not enough."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.theme import DARK, look


class Plot(NamedTuple):
    players: Sequence[Player]
    # For each point in time, a value for each player.
    points: Sequence[Sequence[float]]
    # The values that get a horizontal line. The last is the top of the chart.
    gridlines: Sequence[float]
    gridline_label: Callable[[float], str]
    # The labels under the chart, by point in time.
    labels: dict[int, str]
    # The step that ends at this point in time is highlighted.
    marked: int | None = None


class LineChart(Canvas):
    def __init__(self, name: str, plot: Plot | None = None) -> None:
        super().__init__(name=name)
        self.plot = plot

    def show_plot(self, plot: Plot) -> None:
        self.plot = plot
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if (plot := self.plot) is None:
            return
        px, size = look.px, look.text_px(16)
        area = box.adjusted(px(66), px(18), -px(60), -px(30))

        def at(time: int, value: float) -> QPointF:
            x = area.left() + area.width() * time / max(1, len(plot.points) - 1)
            return QPointF(x, area.bottom() - area.height() * value / plot.gridlines[-1])

        if plot.marked:
            band = QRectF(at(plot.marked - 1, plot.gridlines[-1]), at(plot.marked, 0))
            paint.draw_panel(painter, band, "pale_gold", palette.GOLD, 4, 1.5)
        for value in plot.gridlines:
            y = at(0, value).y()
            paint.set_brush_and_pen(painter, None, "edge", 1)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            label = QRectF(0, y - px(12), px(62), px(24))
            text.draw_text(painter, label, plot.gridline_label(value), size, "soft", align="right")
        for time, words in plot.labels.items():
            label = paint.square(at(time, 0).x(), area.bottom() + px(17), px(30))
            text.draw_text(painter, label, words, size, "soft")
        lines = [[*map(at, count(), values)] for values in zip(*plot.points, strict=True)]
        side = min(px(32), self.height() / len(lines))
        y = -side / 2
        # The badges at the ends keep their order, and make room for each other.
        for number, seat in enumerate(sorted(range(len(lines)), key=lambda seat: lines[seat][-1].y())):
            line, player = lines[seat], plot.players[seat]
            y = min(max(line[-1].y(), y + side), self.height() - side * (len(lines) - number - 0.5))
            badge = paint.square(self.width() - px(18), y, side * 0.94)
            colour = QColor(palette.player_colour(player.token))
            ink = colour.lighter(150 if look.colours is DARK else 100).name()
            paint.set_brush_and_pen(painter, None, ink, 3.2 * look.scale)
            painter.drawPolyline(line)
            paint.set_brush_and_pen(painter, None, ink, 1.2 * look.scale, dashed=True)
            painter.drawLine(line[-1], badge.center())
            paint.draw_player(painter, badge, player)
        for seat, place in clearest_points(lines, px(30)).items():
            paint.draw_player(painter, paint.square(place.x(), place.y(), px(30)), plot.players[seat])


def clearest_points(lines: Sequence[Sequence[QPointF]], apart: float) -> dict[int, QPointF]:
    """For each line that ever runs alone, where it is furthest from the others: at their ends many meet."""
    gaps = [
        (min(abs(point.y() - other[time].y()) for other in lines if other is not line), seat, time)
        for seat, line in enumerate(lines if len(lines) > 1 else [])
        for time, point in enumerate(line[:-1])
    ]
    found: dict[int, QPointF] = {}
    for gap, seat, time in sorted(gaps, reverse=True):
        if gap and all(QLineF(lines[seat][time], taken).length() >= apart for taken in found.values()):
            found.setdefault(seat, lines[seat][time])
    return found
