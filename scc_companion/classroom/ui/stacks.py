"""The pack before it is printed: a stack for each kind of page, which can be left out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import mode

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from scc_companion.classroom.sheets import whole_class
from scc_companion.classroom.sheets.worksheet import WorksheetOptions, with_options
from scc_companion.sheets.request import Request
from scc_companion.ui.screens.print_shop.preview import draw_page, render_page
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import PaintedButton
from scc_companion.ui.widgets.layout import Card, column, row
from scc_companion.ui.widgets.theme import look

# Which of the pack's parts holds the worksheets.
_WORKSHEETS = 1
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Stack(PaintedButton, QCheckBox):
    def __init__(self, on_toggle: Callable[[], None]) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.pages: list[int] = []
        self.setChecked(True)
        self.toggled.connect(lambda on: on_toggle())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        words = paint.inset(box, look.px(4))
        words.setTop(words.bottom() - look.text_px(30))
        text.draw_text(painter, words, self.accessibleName(), look.text_px(19), "on_dark")
        room = box.adjusted(look.px(34), look.px(8), -look.px(34), -words.height() - look.px(14))
        painter.setOpacity(1 if self.isChecked() else 0.25)
        if self.image:
            size = (room.size() * self.devicePixelRatioF()).toSize()
            page = self.image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)
            for depth in reversed(range(min(3 if self.isChecked() else 1, len(self.pages)))):
                draw_page(painter, room.translated(look.px(4 * depth), look.px(3 * depth)), page)
        painter.setOpacity(1)
        tick = paint.square(box.left() + look.px(18), box.top() + look.px(22), look.px(26))
        paint.draw_panel(painter, tick, "card", "edge", 6)
        if self.isChecked():
            paint.draw_sign(painter, paint.inset(tick, look.px(3)), "tick", "green")


class Stacks(Card):
    def __init__(self, on_toggle: Callable[[], None]) -> None:
        self.stacks = [Stack(on_toggle) for _part in range(4)]
        rows = (row(*((one, 1) for one in self.stacks[at : at + 2]), gap=4) for at in (0, 2))
        super().__init__(column(*((one, 1) for one in rows), gap=4, margin=10), "tray", None)
        self.drawing = Job(self, "paper")
        self._shown: Request | None = None

    def show_pack(self, request: Request | None) -> None:
        if request == self._shown:
            return
        self._shown = request
        self.drawing.cancel()
        for stack in self.stacks:
            stack.setVisible(request is not None)
        if request:
            for stack, part in zip(self.stacks, whole_class.parts(request), strict=True):
                stack.setAccessibleName(part.label)
                stack.pages = part.pages
            self.drawing.start(lambda progress: _top_pages(request), self._drawn)

    def ticked(self, request: Request) -> Request:
        """``request`` for just the pages of the stacks that are ticked."""
        left_out = {page for stack in self.stacks if not stack.isChecked() for page in stack.pages}
        return replace(request, sheet=replace(request.sheet, pages=partial(_pages_but, left_out)))

    def _drawn(self, images: list[QImage]) -> None:
        for stack, image in zip(self.stacks, images, strict=True):
            stack.image = image
        self.update()


def _pages_but(left_out: set[int], request: Request) -> list[object]:
    return [page for at, page in enumerate(whole_class.pages(request)) if at not in left_out]


def _top_pages(request: Request) -> list[QImage]:
    """The worksheet has no name, since the class may be watching, and could tell that child's level."""
    usual = mode(request.extra(WorksheetOptions).levels)
    nameless = with_options(replace(request, players=(), seating=()), levels=(), level=usual)
    shown = [nameless if at == _WORKSHEETS else request for at in range(4)]
    return [
        render_page(one, whole_class.parts(one)[at].pages[0], QSize(800, 800))[2]
        for at, one in enumerate(shown)
    ]
