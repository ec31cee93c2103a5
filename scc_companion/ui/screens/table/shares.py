"""A panel whose parts keep their places, whatever they say."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from scc_companion.ui.widgets.layout import BoxLayout, Group


def fill_share(*widgets: QWidget) -> None:
    """Have their stretch alone decide how large these are."""
    for widget in widgets:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


class Shares(Group):
    def __init__(self, parent: QWidget | None, layout: BoxLayout) -> None:
        super().__init__(layout)
        self.setParent(parent)
        fill_share(*layout.widgets())
