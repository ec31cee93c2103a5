"""All that a choice can lead to, as smiling, level and sad smileys."""

from math import ceil

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.pictures import Outcomes
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.cast import Cast

# The ground of an outcome, and the colour and the smile of its smiley.
_VERDICTS = {
    "good": ("pale_green", "#6fcf8f", 1),
    "same": ("well", "#e6dfcc", 0),
    "bad": ("pale_blue", "#9db4d6", -1),
}


def _draw_smile(painter: QPainter, box: QRectF, colour: str, smile: int) -> None:
    side, x, y = box.width(), box.center().x(), box.center().y()
    paint.set_brush_and_pen(painter, colour, palette.INK, max(1.0, side / 16))
    painter.drawEllipse(box)
    mouth = QRectF(x - side * 0.24, y + side * (0.14 if smile < 0 else -0.1), side * 0.48, side * 0.38)
    if smile:
        painter.drawArc(mouth, 16 * (200 if smile > 0 else 20), 16 * 140)
    else:
        painter.drawLine(QLineF(mouth.left(), y + side * 0.2, mouth.right(), y + side * 0.2))
    for eye in (-1, 1):
        paint.draw_disc(
            painter, paint.square(x + eye * side * 0.17, y - side * 0.12, side * 0.14), palette.INK
        )


def draw_outcomes(painter: QPainter, box: QRectF, outcomes: Outcomes, cast: Cast) -> None:
    """Each choice fills the same area, so the one with more smiles looks better at a glance."""
    paint.draw_panel(
        painter, box, "card", "green" if outcomes.best else "edge", width=5 if outcomes.best else 2
    )
    inner = paint.inset(box, look.px(12))
    head = QRectF(inner.left(), inner.top(), inner.width(), min(look.px(76), inner.height() * 0.24))
    rebus.draw_symbols(painter, head, cast.symbols(outcomes.choice))
    inner.setTop(head.bottom() + look.px(8))
    # Keeping changes nothing, which is good news when every other choice is worse.
    sure_and_best = outcomes.best and len(outcomes.rolls) == 1
    across = {1: 1, 6: 2}.get(len(outcomes.rolls), 6)
    wide, high = inner.width() / across, inner.height() / ceil(len(outcomes.rolls) / across)
    for number, outcome in enumerate(outcomes.rolls):
        down, along = divmod(number, across)
        cell = paint.inset(
            QRectF(inner.left() + along * wide, inner.top() + down * high, wide, high), look.scale
        )
        ground, colour, smile = _VERDICTS["good" if sure_and_best else outcome.verdict]
        paint.draw_panel(painter, cell, ground, radius=6)
        cell = paint.inset(cell, min(wide, high) * 0.06)
        upper = cell.adjusted(0, 0, 0, -cell.height() * 0.42)
        _draw_smile(painter, paint.inset(paint.square_in(upper), upper.height() * 0.05), colour, smile)
        rebus.draw_symbols(painter, cell.adjusted(0, upper.height(), 0, 0), [*map(rebus.die, outcome.dice)])
    if outcomes.best:
        rebus.draw_mark(
            painter, paint.square(box.right() - look.px(38), box.top() + look.px(38), look.px(50)), "tick", 1
        )
