"""Pictures of the real PDF: any page, and the large preview."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from scc_companion import palette
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Printed, Request
from scc_companion.ui.platform.printing import picture
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.theme import look


def render_page(request: Request, page: int, room: QSize) -> tuple[Printed, int, QImage]:
    """A PDF of just the nearest page that the sheet has, its number, and its picture as large as fits."""
    printed = render(request, only=page)
    return printed, min(page, printed.pages - 1), picture(printed.pdf, room)


def draw_page(painter: QPainter, box: QRectF, image: QImage) -> None:
    page = QRectF(box.topLeft(), QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
    page.moveCenter(box.center())
    page = QRectF(page.toRect())
    paint.draw_panel(painter, paint.inset(page, -1), palette.WHITE, "edge", 1, 1)
    painter.drawImage(page, image)


class Preview(Canvas):
    def __init__(self, on_resize: Callable[[], None]) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.words = ""
        self._on_resize = on_resize

    def _box(self) -> QRectF:
        return paint.inset(QRectF(self.rect()), look.px(14))

    def room(self) -> QSize:
        return (self._box().size() * self.devicePixelRatioF()).toSize()

    def show_page(self, image: QImage | None, words: str) -> None:
        """``words`` are the accessible name, and are drawn when there is no image."""
        self.image, self.words = image, words
        self.setAccessibleName(words)
        self.update()

    def restyle(self) -> None:
        self._on_resize()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_panel(painter, box, "tray", radius=16)
        if self.image:
            draw_page(painter, self._box(), self.image)
        else:
            text.draw_text(painter, paint.inset(box, look.px(44)), self.words, look.text_px(24), "on_dark")
