"""A text field of several lines."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QDropEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QSizePolicy

from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.layout import scroll_bar_style
from scc_companion.ui.widgets.paint import draw_panel, painter_on
from scc_companion.ui.widgets.theme import font, look

# The field asks for the height of its text, between so many lines.
_FEWEST_LINES, _MOST_LINES = 3, 10


class LinesField(QPlainTextEdit, Guarded):
    """Text and files that are pasted or dropped go to ``on_text`` and ``on_file``, not into the field."""

    def __init__(
        self,
        name: str,
        on_text: Callable[[str], None] = lambda text: None,
        on_file: Callable[[Path], None] = lambda file: None,
    ) -> None:
        super().__init__()
        self._on_text, self._on_file = on_text, on_file
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.viewport().setAutoFillBackground(False)
        self.blockCountChanged.connect(self.updateGeometry)
        self.restyle()

    def restyle(self) -> None:
        self.setFont(font(look.text_px(19)))
        self.document().setDocumentMargin(look.px(10))
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())
        colours = self.palette()
        colours.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        colours.setColor(QPalette.ColorRole.Text, QColor(look.colours.text))
        colours.setColor(QPalette.ColorRole.PlaceholderText, QColor(look.colours.soft))
        self.setPalette(colours)

    def _size_for(self, lines: int) -> QSize:
        return QSize(look.px(160), lines * self.fontMetrics().lineSpacing() + 2 * look.px(10) + 2)

    def sizeHint(self) -> QSize:
        return self._size_for(max(_FEWEST_LINES, min(self.blockCount(), _MOST_LINES)))

    def minimumSizeHint(self) -> QSize:
        return self._size_for(_FEWEST_LINES)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or _file_in(source) is not None

    def insertFromMimeData(self, source: QMimeData) -> None:
        if file := _file_in(source):
            self._on_file(file)
        else:
            self._on_text(source.text())

    def dropEvent(self, event: QDropEvent) -> None:
        if _file_in(event.mimeData()):  # After a "move", a file manager would delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
        action = event.dropAction()
        super().dropEvent(event)
        event.setDropAction(action)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.viewport().rect())
        with painter_on(self.viewport()) as painter:
            draw_panel(painter, box, "page", None, 10)
        super().paintEvent(event)
        with painter_on(self.viewport()) as painter:
            edge, width = ("focus", 3.5) if self.hasFocus() else ("edge", 2)
            draw_panel(painter, box, None, edge, 10, width)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()  # Or the edge would scroll with the text.


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
