"""The coach's corner of the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.narration.coaching import Tip
from scc_companion.table.view import CoachView
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_FIGURES_SIZE, _FIGURES_LINES = 16, 4


class CoachPanel(Widget):
    def __init__(self, parent: QWidget, on_resize: Callable[[], None]) -> None:
        super().__init__(parent)
        self._title = Text(_("Coach"), 18, "soft", "bold", parent=self)
        self.advice = Text("", 20, parent=self)
        self.lead = Text("", 17, "soft", parent=self)
        self.figures = Text("", _FIGURES_SIZE, parent=self)
        self.figures.hide()
        self.more = Button("", self._toggle, QUIET, size=16, parent=self)
        self.more.set_content(_("Exact figures"), sign="down")
        self._on_resize = on_resize
        self._tip: Tip | None = None
        self._cargo: tuple[int, ...] = ()

    def wanted_height(self) -> int:
        """The figures take the place of the picture."""
        figures = round(_FIGURES_LINES * 1.3 * look.text_px(_FIGURES_SIZE))
        return (
            look.px(38)
            + _advice_height()
            + (look.px(36) if self.figures.isHidden() else figures)
            + look.px(36)
        )

    def _toggle(self) -> None:
        self.figures.setHidden(not self.figures.isHidden())
        self.more.set_content(self.more.label, sign="down" if self.figures.isHidden() else "up")
        self._on_resize()

    def show_advice(self, coach: CoachView, cargo: tuple[int, ...]) -> None:
        self.advice.setText(coach.advice)
        self.lead.setText(coach.lead)
        self.figures.setText("\n".join(coach.tip.figures) if coach.tip else "")
        if (coach.tip, cargo) != (self._tip, self._cargo):
            self._tip, self._cargo = coach.tip, cargo
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        px, width = look.px, self.width() - look.px(36)
        self._title.setGeometry(px(18), px(8), width // 2, px(28))
        self.more.setGeometry(self.width() - px(208), px(6), px(200), px(32))
        self.advice.setGeometry(px(18), px(36), width, _advice_height())
        self.lead.setGeometry(px(18), self.height() - px(36), width, px(28))
        top = px(38) + _advice_height()
        self.figures.setGeometry(px(18), top, width, self.lead.y() - top)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, QRectF(self.rect()), "card", "edge", 16)
            if self._tip and self.figures.isHidden():
                box = QRectF(
                    look.px(18), self.figures.y() + look.px(2), self.width() - look.px(36), look.px(32)
                )
                _draw_tip(painter, box, self._tip, self._cargo)


def _advice_height() -> int:
    return look.px(54 * look.text_scale)


def _draw_tip(painter: QPainter, box: QRectF, tip: Tip, cargo: tuple[int, ...]) -> None:
    """The cargo with the dice to hold in blue, then a tick for each good outcome among so many."""
    side = box.height()
    to_hold = list(tip.hold or ())
    for face in cargo:
        held = face in to_hold
        if held:
            to_hold.remove(face)
        style = paint.BLUE_DIE if held else paint.GHOST_DIE
        paint.draw_die(painter, QRectF(box.left(), box.top(), side, side), face, style)
        box.setLeft(box.left() + side * 1.15)
    if tip.parts:
        good, of = tip.parts
        box.setLeft(box.left() + side * 0.4 * bool(cargo))
        step = min(side * 1.05, box.width() / of)
        for number in range(of):
            disc = paint.square(box.left() + step * (number + 0.45), box.center().y(), step * 0.82)
            if number < good:
                paint.draw_disc(painter, disc, palette.GREEN, "green")
                paint.draw_sign(painter, paint.inset(disc, step * 0.17), "tick", palette.WHITE)
            else:
                paint.draw_disc(painter, disc, "well", "edge")
