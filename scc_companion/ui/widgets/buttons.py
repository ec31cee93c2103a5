"""Push buttons, and the painting and input handling that they share with radio buttons and switches."""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING, NamedTuple, Self

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Painted
from scc_companion.ui.widgets.gestures import REPEATS
from scc_companion.ui.widgets.theme import look

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# By key: the step to the right, and the step down.
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Style(NamedTuple):
    """A button's theme colours and font weight. ``off`` is the label's colour while it is disabled."""

    fill: str | None
    edge: str | None
    ink: str
    weight: str = "bold"
    hover: str = "pale_blue"
    off: str = "soft"


PLAIN = Style("card", "edge", "text")
CHOSEN = Style("pale_gold", "chosen", "text", hover="pale_gold")
GOLD = Style(palette.GOLD, palette.INK, palette.INK, hover="#f8cb60")
BLUE = Style(palette.BLUE, "blue", palette.WHITE, hover="#174f93")
QUIET = Style(None, None, "blue")
FAINT = Style(None, None, "soft")
BAR = Style(None, None, "on_dark", "plain", "tray", "off_on_dark")


def draw_ground(painter: QPainter, box: QRectF, widget: QWidget, style: Style, edge: float = 2) -> Style:
    """Draw the panel behind a control. Returns ``style`` as changed by hovering or being disabled."""
    if not widget.isEnabled():
        style = style._replace(fill=style.fill and "well", edge=style.edge and "edge", ink=style.off)
    elif widget.underMouse():
        style = style._replace(fill=style.hover)
    paint.draw_panel(painter, box, style.fill, style.edge, 12, edge)
    return style


def narrowed(hint: QSize) -> QSize:
    """The least size for a control that would like ``hint``. Its label shrinks to fit."""
    width = max(hint.height(), min(hint.width() * 2 // 3, look.px(160)))
    return QSize(min(hint.width(), width), hint.height())


if TYPE_CHECKING:
    _QtButton = QAbstractButton
else:
    _QtButton = object  # As for ``Painted``.


class PaintedButton(Painted, _QtButton):
    """A mixin for any of Qt's button classes: ``draw`` paints it, and Enter presses it.

    A click does not take the focus, so the screen's keys go on working after it.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor)  # Set late, as loading it slows the launch.

    def repeating(self) -> Self:
        """Count a double click as two clicks."""
        self.setProperty(REPEATS, True)
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        if (state := self.state()) and not (self.isDown() or self.hasFocus() or self.underMouse()):
            paint.paint_cached(self, state, self._draw_whole)
        else:
            with paint.painter_on(self) as painter:
                self._draw_whole(painter)

    def _draw_whole(self, painter: QPainter) -> None:
        box = QRectF(self.rect())
        self.draw(painter, paint.inset(box, 1.5 * look.scale) if self.isDown() else box)
        if self.hasFocus():
            paint.draw_focus(painter, box, min(12, box.height() / look.scale / 4))

    def state(self) -> object:
        """A cache key holding all that ``draw`` depends on, or None to draw afresh each time."""
        return None


class Pressable(PaintedButton, QAbstractButton):
    """The base of every push button."""

    def __init__(self, on_click: Callable[[], object] | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        if on_click:
            self.clicked.connect(lambda: on_click())


class Button(Pressable):
    """A label, a sign or a picture, or a label with one of them. ``name`` is for screen readers."""

    def __init__(
        self,
        label: str = "",
        on_click: Callable[[], object] | None = None,
        style: Style = PLAIN,
        *,
        size: float = 20,
        height: float = 46,
        sign: str = "",
        picture: str = "",
        name: str = "",
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(on_click, parent)
        self._size, self._height = size, height
        self.label, self._style, self._sign, self._picture = "", style, "", ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_content(label, style, sign, picture, name)

    def set_content(
        self, label: str, style: Style | None = None, sign: str = "", picture: str = "", name: str = ""
    ) -> None:
        """Replace what the button shows. Without a ``style`` it keeps the one it has."""
        self.setAccessibleName(name or label)
        wanted = (label, style or self._style, sign, picture)
        if wanted != (self.label, self._style, self._sign, self._picture):
            self.label, self._style, self._sign, self._picture = wanted
            self.setText(label.replace("&", "&&"))  # A single & would make a shortcut.
            self.updateGeometry()
            self.update()

    def _icon_side(self, height: float) -> float:
        if self._picture:
            return min(height * 0.74, look.px(72))
        return look.text_px(self._size) * 1.05 if self._sign else 0

    def sizeHint(self) -> QSize:
        height = look.px(self._height)
        if not self.label:
            return QSize(height, height)
        icon = self._icon_side(height)
        words = text.block(self.label, look.text_px(self._size), self._style.weight).width
        return QSize(ceil(words + icon + look.px(40 if icon else 32)), height)

    def minimumSizeHint(self) -> QSize:
        return narrowed(self.sizeHint())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_content(painter, box, draw_ground(painter, box, self, self._style))

    def draw_content(self, painter: QPainter, box: QRectF, style: Style) -> None:
        size, icon = look.text_px(self._size), self._icon_side(box.height())
        lead = icon + look.px(8) if icon and self.label else icon
        room = box.width() - lead - min(look.px(16), box.width() / 8)
        height = box.height() - look.px(6)
        words = text.fitted(self.label, size, style.weight, int(room), int(height)).width if self.label else 0
        left = box.center().x() - (lead + words) / 2
        icon_box = paint.square(left + icon / 2, box.center().y(), icon)
        if self._picture:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            paint.draw_picture(painter, icon_box, self._picture)
            painter.setOpacity(1)
        elif self._sign:
            paint.draw_sign(painter, icon_box, self._sign, style.ink if self.isEnabled() else "edge")
        words_box = QRectF(left + lead + (words - room) / 2, box.center().y() - height / 2, room, height)
        text.draw_text(painter, words_box, self.label, size, style.ink, style.weight)
