"""A text field of several lines."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QPlainTextEdit

from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.layout import scroll_bar_style
from scc_companion.ui.widgets.theme import font, look


class LinesField(QPlainTextEdit, Guarded):
    """Text and files that are pasted or dropped go to ``on_text`` and ``on_file``, not into the field."""

    def __init__(
        self,
        name: str,
        on_text: Callable[[str], None] = lambda text: None,
        on_file: Callable[[Path], None] = lambda file: None,
    ) -> None:
        super().__init__(tabChangesFocus=True)
        self._on_text, self._on_file = on_text, on_file
        self.setAccessibleName(name)
        self.restyle()

    def restyle(self) -> None:
        colours, px = look.colours, look.px
        self.setFont(font(look.text_px(19)))
        self.setStyleSheet(f"""
            QPlainTextEdit {{ background: {colours.page}; color: {colours.text}; padding: {px(6)}px;
                              placeholder-text-color: {colours.soft};
                              border: {px(3)}px solid {colours.edge}; border-radius: {px(10)}px; }}
            QPlainTextEdit:focus {{ border-color: {colours.focus}; }}
            {scroll_bar_style()}
        """)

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


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
