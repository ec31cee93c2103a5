"""A die, or the empty place for one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.table.actions import Action
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import Pressable

# How a part of the table tells the host of a tap.
Act = Callable[[Action], object]


class DieLook(NamedTuple):
    face: int = 0
    style: paint.DieStyle = paint.WHITE_DIE
    ringed: bool = False
    # Counting on: the number before the first pip, and how many pips are lit.
    counting: tuple[int, int] | None = None
    # Shown in place of the pips of the die that counting starts from.
    numeral: bool = False
    # On a die that was refused: a cross, or a lock if it only has to wait.
    mark: str = ""


class Die(Pressable):
    look = DieLook()

    def __init__(self, parent: QWidget, on_click: Callable[[], object] | None = None) -> None:
        # A screen reader can press a die that neither the mouse nor Tab reaches.
        super().__init__(lambda: self._tappable and on_click and on_click(), parent)
        self.allow_taps(on_click is not None)

    def show_as(self, look: DieLook, name: str | None = None) -> None:
        if name is not None and name != self.accessibleName():
            self.setAccessibleName(name)
        if look != self.look:
            self.look = look
            self.update()

    def allow_taps(self, allowed: bool) -> None:
        self._tappable = allowed
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if allowed else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not allowed)

    def state(self) -> object:
        return type(self), self.look

    def draw(self, painter: QPainter, box: QRectF) -> None:
        box = paint.square_in(box)
        self.draw_body(painter, box)
        if sign := self.look.mark:
            mark = box.adjusted(box.width() * 0.68, 0, 0, -box.height() * 0.68)
            paint.draw_disc(painter, mark, palette.RED if sign == "cross" else palette.BLUE)
            paint.draw_sign(painter, paint.inset(mark, mark.width() / 6), sign, palette.WHITE)

    def draw_body(self, painter: QPainter, box: QRectF) -> None:
        look, body = self.look, paint.inset(box, box.width() * 0.05)
        if look.ringed:
            paint.set_brush_and_pen(painter, palette.GOLD, None, 0)
            painter.drawRoundedRect(box, box.width() / 5, box.width() / 5)
        hovered = self._tappable and self.isEnabled() and self.underMouse() and look.style == paint.WHITE_DIE
        style = look.style._replace(fill=palette.PALE_GOLD) if hovered else look.style
        paint.draw_die(painter, body, look.face, style)
        if look.numeral:
            _draw_number(painter, paint.inset(body, body.width() * 0.09), look.face)
        if look.counting:
            start, lit = look.counting
            for number, pip in enumerate(paint.pip_boxes(body, look.face, 0.27)[:lit], start + 1):
                _draw_number(painter, pip, number)


def _draw_number(painter: QPainter, box: QRectF, number: int) -> None:
    paint.draw_disc(painter, box, palette.GOLD)
    text.draw_text(painter, paint.inset(box, -2), str(number), box.width() * 0.72, palette.INK, "bold")
