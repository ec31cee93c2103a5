"""The dark bar along the top of the window, and the notices that can appear beside its title."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import BAR, Button
from scc_companion.ui.widgets.layout import Card, Group, column, row
from scc_companion.ui.widgets.text import Text, block
from scc_companion.ui.widgets.theme import SMALLEST_TEXT, look

_HEIGHT = 58
NoticeOffer = tuple[str, Callable[[], object]]  # a button's label, and what it does


class Bar(Group):
    def __init__(self, buttons: dict[str, NoticeOffer], back: Button, leave: Button) -> None:
        self._brand = Text(_("Ship, Captain, Crew"), 32, palette.GOLD, "title")
        self.back, self.leave = back, leave
        self.title = Text("", 22, "on_dark", "bold", "centre")
        # What the title and the brand give up while there is a notice.
        self.room = QWidget()
        self.buttons = {
            key: Button(label, do, BAR, size=19, height=42) for key, (label, do) in buttons.items()
        }
        for key in ("undo", "redo"):
            self.buttons[key].repeating()
        middle = (self.title, 2), (self.room, 6)
        inner = row(self._brand, back, leave, *middle, *self.buttons.values(), gap=2)
        super().__init__(row(QWidget(), (inner, 1), QWidget(), gap=18))
        self.room.hide()
        self.setFixedHeight(look.px(_HEIGHT))

    def show_place(self, title: str, way_out: Button | None) -> None:
        self.title.setText(title)
        for button in (self.back, self.leave):
            button.setVisible(button is way_out)
        self.make_room(not self.room.isHidden())

    def make_room(self, wanted: bool) -> None:
        self.room.setVisible(wanted)
        self._brand.setVisible(self.back.isHidden() and self.leave.isHidden() and not wanted)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look.colour("bar")))


class _NoticeText(Text):
    def heightForWidth(self, width: int) -> int:
        """It would rather shrink than take more lines."""
        return ceil(block(self.text(), max(look.px(13), SMALLEST_TEXT), "plain", width, True).height)


class Notice(Card):
    """Says what would otherwise be a pop-up, without taking the keys from the game."""

    def __init__(self, closable: bool = True) -> None:
        self.text = _NoticeText("", 18, wrap=True)
        self.offer = Button("", self._accept, size=18, height=38)
        close = Button("", self.hide, sign="cross", size=18, height=38, name=_("Close this notice"))
        line = row(QWidget(), (self.text, 1), self.offer, close, gap=8, margin=2)
        super().__init__(line, "pale_gold", palette.GOLD)
        self._closable = closable
        self._offered: NoticeOffer | None = None
        self._may_offer = True
        close.setVisible(closable)
        self.hide()

    def tell(self, text: str, offer: NoticeOffer | None = None) -> None:
        self.text.setText(text)
        self._offered = offer
        self.offer.set_content(offer[0] if offer else "")
        self.allow_offer(self._may_offer)
        self.show()

    def allow_offer(self, allowed: bool) -> None:
        self._may_offer = allowed
        self.offer.setVisible(allowed and self._offered is not None)

    def withdraw(self, text: str) -> None:
        if self.text.text() == text:
            self.hide()

    def _accept(self) -> None:
        self.setHidden(self._closable)
        if self._offered:
            self._offered[1]()


class Notices(Group):
    """They lie in the bar, beside its title. It grows only for what does not fit in the smallest letters."""

    def __init__(self, window: QWidget, bar: Bar) -> None:
        self.strips = Notice(closable=False), Notice(closable=False), Notice()
        super().__init__(column(*self.strips, gap=2))
        self._bar = bar
        self.setParent(window)
        for watched in (self, bar.room):
            watched.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Move):
            shown = not all(strip.isHidden() for strip in self.strips)
            self._bar.make_room(shown)
            room, edge = self._bar.room.geometry(), look.px(4)
            height = max(self.heightForWidth(room.width()), look.px(_HEIGHT) - 2 * edge)
            self._bar.setFixedHeight(height + 2 * edge)
            self.setGeometry(room.left(), edge, room.width(), height * shown)
        return False
