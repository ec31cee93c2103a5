"""Buttons."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.theme import look

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Style(NamedTuple):
    fill: str | None
    edge: str | None
    ink: str
    face: str = "bold"
    hover: str = "pale_blue"
    off: str = "soft"


PLAIN = Style("card", "edge", "text")
CHOSEN = Style("pale_gold", palette.GOLD, "text", hover="pale_gold")
GOLD = Style(palette.GOLD, palette.INK, palette.INK, hover="#f8cb60")
BLUE = Style(palette.BLUE, "blue", palette.WHITE, hover="#174f93")
QUIET = Style(None, None, "blue")
BAR = Style(None, None, "on_dark", "plain", "tray", "off_on_dark")


class Pressable(QAbstractButton, Guarded):
    """What all buttons share. A click does not take the focus, so the table's keys go on working after it."""

    def __init__(self, on_click: Callable[[], object] | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._repeats = False
        if on_click:
            self.clicked.connect(lambda: on_click())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor)  # Not sooner: loading it would delay the launch.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Otherwise the second click would score for the next player, or press whatever has come up here.
        if self._repeats:
            super().mouseDoubleClickEvent(event)

    def repeating(self) -> Self:
        """Take both halves of a double click, as a key does that is pressed twice."""
        self._repeats = True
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
        """All that ``draw`` depends on, for a button whose pictures are worth keeping."""
        return None

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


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
        self.dress(label, style, sign, picture, name)

    def dress(
        self, label: str, style: Style | None = None, sign: str = "", picture: str = "", name: str = ""
    ) -> None:
        self.setAccessibleName(name or label)
        wanted = (label, style or self._style, sign, picture)
        if wanted != (self.label, self._style, self._sign, self._picture):
            self.label, self._style, self._sign, self._picture = wanted
            self.setText(label.replace("&", "&&"))  # A single one would make a shortcut.
            self.updateGeometry()
            self.update()

    def _icon_side(self, height: float) -> float:
        return (
            min(height * 0.74, look.px(72))
            if self._picture
            else look.px(self._size) * 1.05 * bool(self._sign)
        )

    def sizeHint(self) -> QSize:
        height = look.px(self._height)
        if not self.label:
            return QSize(height, height)
        icon = self._icon_side(height)
        words = text.block(self.label, look.px(self._size), self._style.face).width
        return QSize(ceil(words + icon + look.px(40 if icon else 32)), height)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(
            min(hint.width(), max(hint.height(), min(hint.width() * 2 // 3, look.px(160)))), hint.height()
        )

    def draw_ground(self, painter: QPainter, box: QRectF) -> Style:
        style = CHOSEN if self.isChecked() else self._style
        if not self.isEnabled():
            style = style._replace(fill=style.fill and "well", edge=style.edge and "edge", ink=style.off)
        elif self.underMouse():
            style = style._replace(fill=style.hover)
        paint.draw_panel(painter, box, style.fill, style.edge, 12, 3.5 if self.isChecked() else 2)
        return style

    def draw(self, painter: QPainter, box: QRectF) -> None:
        style, size = self.draw_ground(painter, box), look.px(self._size)
        icon = self._icon_side(box.height())
        lead = icon + look.px(8) if icon and self.label else icon
        room = box.width() - lead - min(look.px(16), box.width() / 8)
        height = box.height() - look.px(6)
        words = text.fitted(self.label, size, style.face, int(room), int(height)).width if self.label else 0
        left = box.center().x() - (lead + words) / 2
        icon_box = paint.square(left + icon / 2, box.center().y(), icon)
        if self._picture:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            paint.draw_picture(painter, icon_box, self._picture)
            painter.setOpacity(1)
        elif self._sign:
            paint.draw_sign(painter, icon_box, self._sign, style.ink if self.isEnabled() else "edge")
        words_box = QRectF(left + lead + (words - room) / 2, box.center().y() - height / 2, room, height)
        text.draw_text(painter, words_box, self.label, size, style.ink, style.face)


class Tile(Button):
    """A large button: a picture, a title and a line that explains it."""

    def __init__(self, title: str, line: str, picture: str = "", height: int = 96, size: int = 23) -> None:
        super().__init__(title, size=size, height=height, picture=picture)
        self._line = line
        self.setAccessibleDescription(line)

    def sizeHint(self) -> QSize:
        return QSize(look.px(280), look.px(self._height))

    def draw_art(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_picture(painter, box, self._picture)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_ground(painter, box)
        inner = paint.inset(box, look.px(9))
        side = min(inner.height(), inner.width() * 0.32)
        if self._picture:
            self.draw_art(painter, paint.square(inner.left() + side / 2, inner.center().y(), side))
        inner.setLeft(inner.left() + (side if self._picture else 0) + look.px(8))
        spare = max(0, inner.height() - look.px(104))  # In a tall tile the title passes beneath the tick.
        inner.adjust(0, spare * 0.8, 0, -spare * 0.2)
        title = QRectF(inner.left(), inner.top(), inner.width() - look.px(22) * (not spare), look.px(28))
        text.draw_text(painter, title, self.label, look.px(self._size), "text", "bold", "left")
        inner.setTop(title.bottom())
        text.draw_text(painter, inner, self._line, look.px(self._size * 0.8), "soft", align="left")
        if self.isChecked():
            tick = paint.square(box.right() - look.px(20), box.top() + look.px(21), look.px(22))
            paint.draw_sign(painter, tick, "tick", "green")


class Switch(Button):
    def __init__(self, label: str, on: bool, on_toggle: Callable[[bool], object]) -> None:
        super().__init__(label, style=QUIET._replace(face="plain"), height=42)
        self.setCheckable(True)
        self.setChecked(on)
        self.clicked.connect(lambda: on_toggle(self.isChecked()))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(look.px(48), 0)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        on, middle = self.isChecked(), box.center().y()
        track = QRectF(box.left() + look.px(6), middle - look.px(14), look.px(52), look.px(28))
        paint.draw_panel(painter, track, palette.GREEN if on else "well", "green" if on else "soft", 14)
        knob = paint.square(track.left() + look.px(38 if on else 14), middle, look.px(20))
        paint.draw_disc(painter, knob, palette.WHITE if on else "soft")
        if on:
            paint.draw_sign(painter, paint.inset(knob, look.px(4)), "tick", palette.GREEN)
        words = box.adjusted(look.px(68), 0, -look.px(4), 0)
        ink = "text" if self.isEnabled() else "soft"
        text.draw_text(painter, words, self.label, look.px(self._size), ink, align="left")
