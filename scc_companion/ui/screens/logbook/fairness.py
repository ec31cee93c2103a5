"""The faces that have been rolled, beside what fair dice would give."""

from collections import Counter
from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import FACES
from scc_companion.i18n import _, decimal, ngettext
from scc_companion.logbook.stats import Statistics
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.layout import Card, Group, column, row
from scc_companion.ui.widgets.text import Text, heading, note
from scc_companion.ui.widgets.theme import look


class FaceChart(Widget):
    def __init__(self, counts: Counter[int]) -> None:
        super().__init__()
        self._counts = counts
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(", ".join(f"{face}: {counts[face]}" for face in FACES))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, counts = look.px, self._counts
        fair = counts.total() / len(FACES)
        # Fair dice keep a face within two standard deviations of its share about 19 times in 20.
        spread = 2 * sqrt(fair * (1 - 1 / len(FACES)))
        area = QRectF(self.rect()).adjusted(0, px(4), 0, -px(92))
        unit = area.height() / max(1, fair + spread, *counts.values())
        step = area.width() / len(FACES)
        with paint.painter_on(self) as painter:
            band = QRectF(
                0, area.bottom() - (fair + spread) * unit, area.width(), min(2 * spread, fair + spread) * unit
            )
            paint.draw_panel(painter, band, "pale_green", radius=4)
            for number, face in enumerate(FACES):
                x, height = step * (number + 0.5), counts[face] * unit
                paint.draw_panel(
                    painter,
                    QRectF(x - step * 0.3, area.bottom() - height, step * 0.6, height),
                    "blue",
                    radius=5,
                )
                paint.draw_die(painter, paint.square(x, area.bottom() + px(34), px(50)), face)
                label = QRectF(x - step / 2, area.bottom() + px(62), step, px(28))
                text.draw_text(painter, label, decimal(counts[face], 0), look.text_px(21), weight="bold")
            paint.set_brush_and_pen(painter, None, "text", 2 * look.scale, dashed=True)
            y = area.bottom() - fair * unit
            painter.drawLine(QPointF(0, y), QPointF(area.right(), y))


class FairnessPage(Group):
    def __init__(self, statistics: Statistics) -> None:
        cards = []
        for title, counts in (
            (_("Real dice"), statistics.faces["real"]),
            (_("Virtual dice"), statistics.faces["virtual"]),
        ):
            thrown = counts.total()
            line = ngettext(
                "{count} die thrown. Fair dice give about {share} of each face.",
                "{count} dice thrown. Fair dice give about {share} of each face.",
                thrown,
            ).format(count=decimal(thrown, 0), share=decimal(thrown / len(FACES), 0))
            words = Text(line if thrown else _("None have been thrown yet."), 19, wrap=True)
            cards.append((Card(column(heading(title), words, (FaceChart(counts), 1), margin=18)), 1))
        remark = note(
            _(
                "The dashed line is a fair share. Even with fair dice, about 1 bar in 20 ends outside "
                "the green band. The computer rolls the same dice as you, and cannot see them coming."
            )
        )
        super().__init__(column((row(*cards, gap=24), 1), remark))
