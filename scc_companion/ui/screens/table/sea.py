"""The water of the race: the sky, waves and island of the big one, and the lane in a scoreboard's row."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.ship import draw_chest, draw_island, draw_ship
from scc_companion.ui.widgets.theme import DARK, look

# The sky, and then the water from the horizon to the front.
_DAY = ("#e0f1fb", "#b5def3", "#9fd2ee", "#8ac5e8", "#79b9e2", "#6aaedb")
_NIGHT = ("#16283f", "#1f4a70", "#1c4368", "#193c5f", "#163556", "#132e4c")
HORIZON = 0.15


def draw_sea(painter: QPainter, box: QRectF, island: QRectF) -> None:
    night = look.colours is DARK
    sky, *waters = _NIGHT if night else _DAY
    outline = QPainterPath()
    outline.addRoundedRect(paint.inset(box, 1), look.px(16), look.px(16))
    painter.save()
    painter.setClipPath(outline)
    paint.draw_panel(painter, box, sky, radius=0)
    for across in (0.14, 0.62):
        _draw_cloud(painter, box.width() * across, box.height() * HORIZON * 0.5, box.height() * 0.045, night)
    for number, colour in enumerate(waters):
        top = box.height() * (HORIZON + (1 - HORIZON) * number / len(waters))
        paint.set_brush_and_pen(painter, colour, None, 0)
        painter.drawPath(_waves(box, top, number))
    draw_chest(painter, draw_island(painter, island, island & box))
    painter.restore()
    paint.draw_panel(painter, box, None, "edge", 16)


def draw_lane(painter: QPainter, box: QRectF, player: Player, share: float, won: bool) -> None:
    """A ship that has come ``share`` of the way to its chest, which opens for a winner who has arrived."""
    side = box.height()
    water = QRectF(box.left(), box.bottom() - side * 0.4, box.width(), side * 0.36)
    chest = paint.square(box.right() - side * 0.42, box.bottom() - side * 0.42, side * 0.8)
    ship = QRectF(
        box.left() + (chest.left() - box.left() - side * 1.05) * share,
        box.top() - side * 0.04,
        side * 1.08,
        side * 1.08,
    )
    ahead, behind = ("#2c5a80", "#4f9bd6") if look.colours is DARK else ("#9fd2ee", "#5ba7dc")
    radius = water.height() / 2 / look.scale
    paint.draw_panel(painter, water, ahead, radius=radius)
    water.setRight(ship.center().x())
    paint.draw_panel(painter, water, behind, radius=radius)
    draw_chest(painter, chest, won and share == 1)
    draw_ship(painter, ship, player)


def _draw_cloud(painter: QPainter, x: float, y: float, size: float, night: bool) -> None:
    paint.set_brush_and_pen(painter, "#35506e" if night else palette.WHITE, None, 0)
    for across, down, radius in ((-1.2, 0.25, 0.6), (0, 0, 0.85), (1.2, 0.3, 0.6)):
        painter.drawEllipse(QPointF(x + across * size, y + down * size), radius * size * 1.5, radius * size)


def _waves(box: QRectF, top: float, number: int) -> QPainterPath:
    length = look.px(24)
    path, x = QPainterPath(QPointF(-length * (1 + number % 2), top)), -length * (1 + number % 2)
    rise = min(look.px(8), box.height() / 36)
    while x < box.width():
        path.quadTo(x + length / 2, top + rise, x + length, top)
        x, rise = x + length, -rise
    path.lineTo(x, box.bottom())
    path.lineTo(-2 * length, box.bottom())
    return path
