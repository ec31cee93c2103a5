"""The avatars of the people in a summary."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion.logbook.summary import Seat
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.layout import Drawing


def draw_avatar(painter: QPainter, box: QRectF, seat: Seat) -> None:
    paint.draw_badge(painter, box, seat.token, seat.name, seat.computer)


def avatar(seat: Seat, side: int) -> Drawing:
    return Drawing(side, side, lambda painter, box: draw_avatar(painter, box, seat))
