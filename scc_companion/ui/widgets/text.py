"""Text that fits its box, and is never read as markup."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from scc_companion.ui.widgets.base import Painted
from scc_companion.ui.widgets.theme import SMALLEST_TEXT, font, look

Align = Literal["left", "centre", "right"]

_LEADING = 1.24  # Line height over font size. Andika's own leaves room for stacked accents, and is too loose.
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_UNLIMITED = 100_000


class Block(NamedTuple):
    layout: QTextLayout
    pixels: int
    width: float
    height: float
    # Whether the text was elided because it did not fit at the smallest size.
    cut: bool = False


@lru_cache(maxsize=1024)
def block(text: str, pixels: int, weight: str, width: int = _UNLIMITED, anywhere: bool = False) -> Block:
    """``text`` broken into lines."""
    layout = QTextLayout(text.replace("\n", "\u2028"), font(pixels, weight))
    option = QTextOption()
    modes = QTextOption.WrapMode
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if anywhere else modes.WordWrap)
    # A sentence that opens with an Arabic name still runs from left to right.
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    widest = height = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height + pixels * (_LEADING / 2 + 0.35) - line.ascent()))
        widest = max(widest, line.naturalTextWidth())
        height += pixels * _LEADING
    layout.endLayout()
    return Block(layout, pixels, widest, height)


@lru_cache(maxsize=1024)
def fitted(text: str, pixels: int, weight: str, width: int, height: int) -> Block:
    """``text`` wrapped and shrunk until it fits; only as a last resort, cut."""
    smallest = min(pixels, SMALLEST_TEXT)
    sizes = [*range(pixels, smallest, -max(1, pixels // 20)), smallest]
    # A word is broken only where that at least doubles the size.
    for size, anywhere in sorted(product(sizes, (False, True)), key=lambda way: -way[0] / (1 + way[1])):
        if _fits(tried := block(text, size, weight, width, anywhere), width, height):
            return tried
    lines = max(1, int((height + 1) / (smallest * _LEADING)))
    for share in range(10 * lines, 10, -lines):  # In tenths of a line: wrapping wastes some of each.
        tried = block(elided(text, smallest, weight, width * share / 10), smallest, weight, width, True)
        if _fits(tried, width, height):
            return tried._replace(cut=True)
    return block(elided(text, smallest, weight, width), smallest, weight)._replace(cut=True)


def _fits(lines: Block, width: int, height: int) -> bool:
    return lines.width <= width and lines.height <= max(height + 1, lines.pixels * _LEADING)


def elided(text: str, pixels: int, weight: str, width: float) -> str:
    """As much of ``text`` as fits on one line."""
    return QFontMetricsF(font(pixels, weight)).elidedText(text, Qt.TextElideMode.ElideRight, width - 2)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: float,
    colour: str = "text",
    weight: str = "plain",
    align: Align = "centre",
) -> float:
    """Draw ``text`` in the middle of the height of ``box``. Returns the width that it took."""
    if not text or box.width() < 1:
        return 0
    lines = fitted(text, max(1, round(pixels)), weight, int(box.width()), int(box.height()))
    painter.setPen(QColor(look.colour(colour)))
    top = box.center().y() - lines.height / 2
    for number in range(lines.layout.lineCount()):
        line = lines.layout.lineAt(number)
        spare = box.width() - line.naturalTextWidth()
        line.draw(painter, QPointF(box.left() + spare * _ALIGN[align], top))
    return lines.width


def draw_line(painter: QPainter, box: QRectF, text: str, pixels: int, colour: str, weight: str) -> None:
    """Draw ``text`` from the left. It may shrink by a quarter before it loses its end."""
    shown = elided(text, max(pixels * 3 // 4, SMALLEST_TEXT), weight, box.width())
    line = QRectF(box.left(), box.center().y() - pixels * _LEADING / 2, box.width(), pixels * _LEADING)
    draw_text(painter, line, shown, pixels, colour, weight, "left")


class Text(Painted, QLabel):
    """A label. With ``wrap`` it asks its layout for as many lines as it needs."""

    def __init__(
        self,
        text: str = "",
        size: float = 20,
        colour: str = "text",
        weight: str = "plain",
        align: Align = "left",
        wrap: bool = False,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setText(text)
        self._size, self._colour, self._weight = size, colour, weight
        self._align: Align = align
        self._most_width = 420 if wrap else 900
        self.restyle()

    def restyle(self) -> None:
        """For subclasses whose size follows the scale."""

    def ignore_text_width(self) -> "Text":
        """Ask for no width, so that the layout's stretch decides it however long the text is."""
        self._most_width = 0
        return self

    def set_coloured_text(self, text: str, colour: str) -> None:
        self._colour = colour
        self.setText(text)
        self.update()

    def show_if_any(self, text: str) -> None:
        """With no text it takes no room."""
        self.setText(text)
        self.setVisible(bool(text))

    def sizeHint(self) -> QSize:
        lines = block(self.text(), look.text_px(self._size), self._weight)
        return QSize(min(ceil(lines.width) + 2, look.px(self._most_width)), ceil(lines.height) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), look.px(60)), ceil(look.text_px(self._size) * _LEADING) + 2)

    def heightForWidth(self, width: int) -> int:
        if not self.wordWrap():
            return -1
        return ceil(block(self.text(), look.text_px(self._size), self._weight, width, True).height) + 2

    def draw(self, painter: QPainter, box: QRectF) -> None:
        size = min(look.text_px(self._size), self.height() / 1.2)
        draw_text(painter, box, self.text(), size, self._colour, self._weight, self._align)


class RemarkText(Text):
    """Words that come and go among controls. It always takes two lines, so that it moves none of them."""

    def __init__(self, size: float = 18, colour: str = "red", weight: str = "plain") -> None:
        super().__init__("", size, colour, weight)

    def restyle(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(ceil(2 * look.text_px(self._size) * _LEADING) + 2)


def heading(text: str) -> Text:
    return Text(text, 24, weight="bold")


def note(text: str = "") -> Text:
    return Text(text, 18, "soft", wrap=True)
