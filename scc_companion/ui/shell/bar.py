"""The dark bar along the top of the window, and the notice that can appear beneath it."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import BAR, Button
from scc_companion.ui.widgets.layout import Group, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

Offer = tuple[str, Callable[[], object]]  # a button's label, and what it does


class _Strip(Group):
    ground = "bar"

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look.colour(self.ground)))


class Bar(_Strip):
    def __init__(self, buttons: dict[str, Offer], go_back: Callable[[], None]) -> None:
        self._brand = Text(_("Ship, Captain, Crew"), 32, palette.GOLD, "title")
        self.back = Button(_("Back"), go_back, BAR, sign="left", height=42)
        self.title = Text("", 22, "on_dark", "bold", "centre")
        self.buttons = {
            key: Button(label, do, BAR, size=19, height=42) for key, (label, do) in buttons.items()
        }
        for key in ("undo", "redo"):
            self.buttons[key].repeating()
        self.buttons["mute"].set_content("", sign="muted", name=_("Switch the sound on"))
        inner = row(self._brand, self.back, (self.title, 1), *self.buttons.values(), gap=2)
        super().__init__(row(QWidget(), (inner, 1), gap=16, margin=8))

    def show_place(self, title: str, can_go_back: bool) -> None:
        self.title.setText(title)
        self._brand.setVisible(not can_go_back)
        self.back.setVisible(can_go_back)


class Notice(_Strip):
    """Says what would otherwise be a pop-up, without taking the keys from the game."""

    ground = "pale_gold"

    def __init__(self, closable: bool = True) -> None:
        self.text = Text("", 19, wrap=True)
        self.offer = Button("", self._accept, size=18, height=38)
        close = Button("", self.hide, sign="cross", size=18, height=38, name=_("Close this notice"))
        super().__init__(row(QWidget(), (self.text, 1), self.offer, close, gap=16, margin=7))
        self._closable = closable
        self._offered: Offer | None = None
        close.setVisible(closable)
        self.hide()

    def tell(self, text: str, offer: Offer | None = None) -> None:
        self.text.setText(text)
        self._offered = offer
        self.offer.set_content(offer[0] if offer else "")
        self.offer.setVisible(offer is not None)
        self.show()

    def _accept(self) -> None:
        self.setHidden(self._closable)
        if self._offered:
            self._offered[1]()
