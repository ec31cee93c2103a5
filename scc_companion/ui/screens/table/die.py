"""A die, or the empty place for one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import Pressable

# The share of a die's widget that the die fills. The rest is room to tilt.
FILL = 0.9


class DieLook(NamedTuple):
    face: int = 0
    style: paint.DieStyle = paint.WHITE_DIE
    ring: str | None = None
    # Counting on: the number before the first pip, and how many pips are lit.
    counting: tuple[int, int] | None = None
    # Shown in place of the pips of the die that counting starts from.
    numeral: bool = False
    angle: float = 0
    # On a die that was refused: a cross, or a lock if it only has to wait.
    mark: str = ""


class Die(Pressable):
    def __init__(self, parent: QWidget, on_click: Callable[[], object] | None = None) -> None:
        super().__init__(self._tap, parent)
        self._on_click = on_click
        self.look = DieLook()
        self._tappable = True
        self._travelling = False
        self.allow_taps(on_click is not None)

    def _tap(self) -> None:
        # A screen reader can press a die that neither the mouse nor Tab reaches.
        if self._tappable and self._on_click:
            self._on_click()

    def show_as(self, look: DieLook, name: str | None = None) -> None:
        if name is not None and name != self.accessibleName():
            self.setAccessibleName(name)
        if look != self.look:
            self.look = look
            self.update()

    def allow_taps(self, allowed: bool) -> None:
        if allowed != self._tappable:
            self._tappable = allowed
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if allowed else Qt.FocusPolicy.NoFocus)
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not allowed)

    def set_travelling(self, travelling: bool) -> None:
        """While a copy is on its way to or from here, this die is not drawn."""
        self._travelling = travelling
        self.update()

    def state(self) -> object:
        return None if self._travelling or self.look.angle else (type(self), self.look)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._travelling:
            return
        self.draw_body(painter, box)
        if sign := self.look.mark:
            outer = paint.square_in(box)
            side = outer.width() * FILL
            mark = paint.square(outer.right() - side * 0.18, outer.top() + side * 0.18, side * 0.36)
            paint.draw_disc(painter, mark, palette.RED if sign == "cross" else palette.BLUE)
            paint.draw_sign(painter, paint.inset(mark, side * 0.06), sign, palette.WHITE)

    def draw_body(self, painter: QPainter, box: QRectF) -> None:
        look = self.look
        outer = paint.square_in(box)
        side = outer.width() * FILL * (0.86 if look.angle else 1)
        painter.save()
        painter.translate(box.center())
        painter.rotate(look.angle)
        body = paint.square(0, 0, side)
        if look.ring:
            paint.set_brush_and_pen(painter, look.ring, None, 0)
            painter.drawRoundedRect(paint.square(0, 0, outer.width()), side * 0.22, side * 0.22)
        hovered = self._tappable and self.isEnabled() and self.underMouse() and look.style == paint.WHITE_DIE
        style = look.style._replace(fill=palette.PALE_GOLD) if hovered else look.style
        paint.draw_die(painter, body, look.face, style)
        painter.restore()
        body = paint.square(box.center().x(), box.center().y(), side)
        if look.numeral:
            _draw_number(painter, paint.inset(body, side * 0.09), look.face)
        if look.counting:
            start, lit = look.counting
            for number, pip in enumerate(paint.pip_boxes(body, look.face, 0.27)[:lit], start + 1):
                _draw_number(painter, pip, number)


def _draw_number(painter: QPainter, box: QRectF, number: int) -> None:
    paint.draw_disc(painter, box, palette.GOLD)
    text.draw_text(painter, paint.inset(box, -2), str(number), box.width() * 0.72, palette.INK, "bold")
