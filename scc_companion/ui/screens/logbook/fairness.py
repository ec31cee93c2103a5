"""The faces that have been rolled, beside what fair dice would give."""

from collections import Counter
from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from scc_companion.game import FACES
from scc_companion.i18n import _, decimal, ngettext
from scc_companion.logbook.stats import Statistics
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.layout import BoxLayout, Card, column, row
from scc_companion.ui.widgets.text import Text, heading, note
from scc_companion.ui.widgets.theme import look


class FaceChart(Canvas):
    def __init__(self, counts: Counter[int]) -> None:
        super().__init__(name=", ".join(f"{face}: {counts[face]}" for face in FACES))
        self._counts = counts

    def draw(self, painter: QPainter, box: QRectF) -> None:
        px, counts = look.px, self._counts
        fair = counts.total() / len(FACES)
        # Fair dice keep a face within two standard deviations of its share about 19 times in 20.
        spread = 2 * sqrt(fair * (1 - 1 / len(FACES)))
        area = box.adjusted(0, px(4), 0, -px(92))
        unit = area.height() / max(1, fair + spread, *counts.values())
        step, level = area.width() / len(FACES), area.bottom() - fair * unit
        band = QRectF(0, level - spread * unit, area.width(), (spread + min(spread, fair)) * unit)
        paint.draw_panel(painter, band, "pale_green", radius=4)
        for number, face in enumerate(FACES):
            x, height = step * (number + 0.5), counts[face] * unit
            bar = QRectF(x - step * 0.3, area.bottom() - height, step * 0.6, height)
            paint.draw_panel(painter, bar, "blue", radius=5)
            paint.draw_die(painter, paint.square(x, area.bottom() + px(34), px(50)), face)
            label = QRectF(x - step / 2, area.bottom() + px(62), step, px(28))
            text.draw_text(painter, label, decimal(counts[face], 0), look.text_px(21), weight="bold")
        paint.set_brush_and_pen(painter, None, "text", 2 * look.scale, dashed=True)
        painter.drawLine(QPointF(0, level), QPointF(area.right(), level))


def _card(title: str, counts: Counter[int]) -> tuple[Card, int]:
    thrown = counts.total()
    line = ngettext(
        "{count} die thrown. Fair dice give about {share} of each face.",
        "{count} dice thrown. Fair dice give about {share} of each face.",
        thrown,
    ).format(count=decimal(thrown, 0), share=decimal(thrown / len(FACES), 0))
    words = Text(line if thrown else _("None have been thrown yet."), 19, wrap=True)
    return Card(column(heading(title), words, (FaceChart(counts), 1), margin=18)), 1


def fairness_page(statistics: Statistics) -> BoxLayout:
    cards = (
        _card(_("Real dice"), statistics.faces["real"]),
        _card(_("Virtual dice"), statistics.faces["virtual"]),
    )
    remark = _(
        "The dashed line is a fair share. Even with fair dice, about 1 bar in 20 ends outside "
        "the green band. The computer rolls the same dice as you, and cannot see them coming."
    )
    return column((row(*cards, gap=24), 1), note(remark))
