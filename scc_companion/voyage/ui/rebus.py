"""Sentences made of pictures, signs and numbers, for a child who cannot read, and what shows them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import PLAIN, Pressable, Style, draw_ground
from scc_companion.ui.widgets.layout import Drawing, fill_share
from scc_companion.ui.widgets.theme import DARK, look

_GAP = 0.1
# What has to be done for each star.
STAR_PICTURES = {"played": "cup", "riddles": "riddle", "won": "trophy"}


class Symbol(NamedTuple):
    """``width`` is in heights of its line."""

    width: float
    draw: Callable[[QPainter, QRectF], object]


def picture(name: str) -> Symbol:
    return Symbol(1, partial(paint.draw_picture, name=name))


def star(share: float) -> Symbol:
    """It fills with gold and then smiles. Its white is dimmed at night, when it would outshine gold."""
    earned = share >= 1

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.save()
        painter.setOpacity(0.3 if look.colours is DARK and not earned else 1)
        paint.draw_picture(painter, box, "star-smiling" if earned else "star-empty")
        if 0 < share < 1:
            painter.setOpacity(1)
            painter.setClipRect(box.adjusted(0, box.height() * (0.85 - 0.7 * share), 0, 0))
            paint.draw_picture(painter, box, "star")
        painter.restore()

    return Symbol(0.95, draw)


def sign(name: str, colour: str, width: float) -> Symbol:
    return Symbol(width, partial(paint.draw_sign, name=name, colour=colour))


def figure(value: object, colour: str = "text") -> Symbol:
    def draw(painter: QPainter, box: QRectF) -> None:
        text.draw_text(painter, box, str(value), box.height() * 0.62, colour, "bold")

    return Symbol(0.1 + 0.4 * len(str(value)), draw)


def space(width: float = 0.3) -> Symbol:
    return Symbol(width, lambda painter, box: None)


def draw_mark(painter: QPainter, box: QRectF, name: str, share: float) -> None:
    """A sign on a disc, in the upper right corner of ``box``."""
    side = min(box.width(), box.height()) * share
    mark = paint.square(box.right() - side * 0.4, box.top() + side * 0.4, side)
    colour = palette.GREEN if name == "tick" else palette.BLUE
    paint.draw_disc(painter, mark, colour, palette.WHITE)
    paint.draw_sign(painter, paint.inset(mark, side * 0.2), name, palette.WHITE)


def length(symbols: Sequence[Symbol]) -> float:
    return sum(symbol.width + _GAP for symbol in symbols) - _GAP


def draw_symbols(painter: QPainter, box: QRectF, symbols: Sequence[Symbol], most: float = 1e6) -> None:
    """In the middle of ``box``, as large as fits, and at ``most`` that many pixels high."""
    unit = min(box.height(), box.width() / length(symbols), most)
    left = box.center().x() - unit * length(symbols) / 2
    for symbol in symbols:
        symbol.draw(painter, QRectF(left, box.center().y() - unit / 2, unit * symbol.width, unit))
        left += unit * (symbol.width + _GAP)


def cut_foot(box: QRectF, height: float) -> QRectF:
    """Takes that much off the bottom of ``box``, and returns it."""
    box.setBottom(box.bottom() - height)
    return QRectF(box.left(), box.bottom(), box.width(), height)


class Rebus(Drawing):
    """One line of symbols, at most ``height`` high."""

    def __init__(self, symbols: Sequence[Symbol], height: int) -> None:
        super().__init__(0, height, lambda painter, box: draw_symbols(painter, box, symbols, look.px(height)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)


class Tile(Pressable):
    """A large button of symbols. It has a tick while it is checked."""

    def __init__(
        self, name: str, art: Sequence[Symbol], on_click: Callable[[], object], ground: Style = PLAIN
    ) -> None:
        super().__init__(on_click)
        self._art, self._ground = art, ground
        # Beneath the art come the caption and then the foot, each on a line of its own if there is one.
        self.caption = name
        self.foot: Sequence[Symbol] = ()
        self.setAccessibleName(name)
        fill_share(self)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.isChecked():
            paint.draw_panel(painter, box, "pale_green", "green", 12, 5)
        else:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            draw_ground(painter, box, self, self._ground)
        inner = paint.inset(box, look.px(10))
        line = min(look.px(56), inner.height() * 0.26)
        if self.foot:
            draw_symbols(painter, cut_foot(inner, line * 0.8), self.foot)
        if self.caption:
            words, size = cut_foot(inner, line), look.text_px(26 if self.foot else 20)
            text.draw_text(painter, words, self.caption, size, weight="bold")
        draw_symbols(painter, inner, self._art)
        if self.isChecked():
            corner = paint.square(box.right() - look.px(30), box.top() + look.px(30), look.px(38))
            draw_mark(painter, corner, "tick", 1)
