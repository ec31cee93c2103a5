"""The dark bar along the top of the window, and the notices that can appear over its title."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import BAR, Button
from scc_companion.ui.widgets.layout import Card, Group, column, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

NoticeOffer = tuple[str, Callable[[], object]]  # a button's label, and what it does


class Bar(Group):
    def __init__(self, buttons: dict[str, NoticeOffer], go_back: Callable[[], None]) -> None:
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

    def room(self) -> QRect:
        """The part that holds no button."""
        title = self.title.geometry()
        left = look.px(4) if self.back.isHidden() else title.left()
        return QRect(left, 0, title.right() - left, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look.colour("bar")))


class Notice(Card):
    """Says what would otherwise be a pop-up, without taking the keys from the game."""

    def __init__(self, closable: bool = True) -> None:
        self.text = Text("", 18, wrap=True)
        self.offer = Button("", self._accept, size=18, height=38)
        close = Button("", self.hide, sign="cross", size=18, height=38, name=_("Close this notice"))
        super().__init__(
            row(QWidget(), (self.text, 1), self.offer, close, gap=8, margin=4), "pale_gold", palette.GOLD
        )
        self._closable = closable
        self._offered: NoticeOffer | None = None
        close.setVisible(closable)
        self.hide()

    def tell(self, text: str, offer: NoticeOffer | None = None) -> None:
        self.text.setText(text)
        self._offered = offer
        self.offer.set_content(offer[0] if offer else "")
        self.offer.setVisible(offer is not None)
        self.show()

    def withdraw(self, text: str) -> None:
        if self.text.text() == text:
            self.hide()

    def _accept(self) -> None:
        self.setHidden(self._closable)
        if self._offered:
            self._offered[1]()


class Notices(Group):
    """They float over the bar's title and take no room from the screen, so that nothing moves for them."""

    def __init__(self, window: QWidget, bar: Bar) -> None:
        self.strips = Notice(closable=False), Notice(closable=False), Notice()
        super().__init__(column(*self.strips, gap=2))
        self._bar = bar
        self.setParent(window)
        for watched in (self, bar.title):
            watched.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Move):
            room, edge = self._bar.room(), look.px(4)
            shown = not all(strip.isHidden() for strip in self.strips)
            height = max(self.heightForWidth(room.width()), room.height() - 2 * edge) if shown else 0
            self.setGeometry(room.left(), edge, room.width(), height)
        return False
