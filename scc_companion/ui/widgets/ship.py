"""A player's ship: their colour on the sail, and their face in front of it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.ui.widgets import paint


def _sail() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(22, 16)
    path.lineTo(74, 16)
    path.quadTo(88, 42, 78, 66)
    path.lineTo(18, 66)
    path.quadTo(28, 42, 22, 16)
    return path


def _flag() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(48, 1)
    path.lineTo(68, 7)
    path.lineTo(48, 13)
    path.closeSubpath()
    return path


def draw_ship(painter: QPainter, box: QRectF, player: Player, westward: bool = False) -> None:
    """The ship fills the square ``box``, and sails to the right unless it goes ``westward``."""
    painter.save()
    if westward:
        painter.translate(2 * box.center().x(), 0)
        painter.scale(-1, 1)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.height() / 100)
    paint.set_brush_and_pen(painter, palette.GOLD, palette.INK, 2.6)
    painter.drawLine(48, 2, 48, 70)
    painter.drawPath(_flag())
    paint.set_brush_and_pen(painter, palette.player_colour(player.token), palette.INK, 2.6)
    painter.drawPath(_sail())
    painter.restore()
    paint.draw_picture(painter, box, "hull")
    painter.restore()
    paint.draw_player(
        painter, paint.square(box.center().x(), box.top() + box.height() * 0.42, box.width() * 0.54), player
    )
