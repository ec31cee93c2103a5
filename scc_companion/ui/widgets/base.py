"""The bases of every class that Qt calls back."""

from PySide6.QtWidgets import QWidget

from scc_companion.ui.platform.callback_guard import Guarded

__all__ = ["Guarded", "Widget"]


class Widget(QWidget, Guarded):
    """A plain widget whose event handlers can raise without ending the process."""
