"""The coach's corner of the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.narration.coaching import Tip
from scc_companion.table.view import CoachView
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.layout import Card, Drawing, column, row
from scc_companion.ui.widgets.text import RemarkText, Text
from scc_companion.ui.widgets.theme import look


class CoachPanel(Card):
    def __init__(self) -> None:
        self.advice, self.lead, self.figures = RemarkText(20, "text"), Text("", 17, "soft"), Text("", 16)
        self.more = Button(_("Exact figures"), self._toggle, QUIET, size=16, height=28, sign="down")
        self._picture = Drawing(380, 32, self._draw_tip)
        self._tip: Tip | None = None
        self._cargo: tuple[int, ...] = ()
        head = row((Text(_("Coach"), 18, "soft", "bold"), 1), self.more)
        super().__init__(column(head, self.advice, self._picture, self.figures, self.lead, gap=3, margin=12))
        self.figures.hide()
        self.restyle()

    def restyle(self) -> None:
        self.figures.setFixedHeight(round(4 * 1.3 * look.text_px(16)))  # Four lines, whatever they say.

    def _toggle(self) -> None:
        """The figures take the place of the picture."""
        opening = self.figures.isHidden()
        self.figures.setVisible(opening)
        self._picture.setHidden(opening)
        self.more.set_content(self.more.label, sign="up" if opening else "down")

    def show_advice(self, coach: CoachView, cargo: tuple[int, ...]) -> None:
        self.advice.setText(coach.advice)
        self.lead.setText(coach.lead)
        self.figures.setText("\n".join(coach.tip.figures) if coach.tip else "")
        self._tip, self._cargo = coach.tip, cargo
        self._picture.update()

    def _draw_tip(self, painter: QPainter, box: QRectF) -> None:
        """The cargo with the dice to hold in blue, then a tick for each good outcome among so many."""
        if not self._tip:
            return
        side, to_hold = box.height(), list(self._tip.hold or ())
        for face in self._cargo:
            if held := face in to_hold:
                to_hold.remove(face)
            style = paint.BLUE_DIE if held else paint.GHOST_DIE
            paint.draw_die(painter, QRectF(box.left(), 0, side, side), face, style)
            box.setLeft(box.left() + side * 1.15)
        good, of = self._tip.parts or (0, 0)
        for number in range(of):
            step = min(side * 1.05, box.width() / of)
            disc = paint.square(box.left() + step * (number + 0.5), side / 2, step * 0.82)
            if number < good:
                paint.draw_disc(painter, disc, palette.GREEN, "green")
                paint.draw_sign(painter, paint.inset(disc, step * 0.17), "tick", palette.WHITE)
            else:
                paint.draw_disc(painter, disc, "well", "edge")
