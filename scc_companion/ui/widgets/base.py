"""The bases of every class that Qt calls back."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scc_companion.ui.platform.callback_guard import Guarded
from scc_companion.ui.widgets.paint import painter_on

__all__ = ["Canvas", "Guarded", "Painted", "Widget"]

if TYPE_CHECKING:
    _QtWidget = QWidget
else:
    _QtWidget = object  # A PySide6 class can have only one Qt base, which each subclass names.


class Widget(Guarded, QWidget):
    """A plain widget whose event handlers can raise without ending the process."""


class Painted(Guarded, _QtWidget):
    """A mixin for any of Qt's widgets: ``draw`` paints it in place of Qt."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class Canvas(Painted, QWidget):
    """A drawing that takes whatever room there is. ``name`` is for screen readers."""

    def __init__(self, parent: QWidget | None = None, name: str = "") -> None:
        super().__init__(parent, accessibleName=name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        """Put the children in their places, after a change of size or of the look."""
