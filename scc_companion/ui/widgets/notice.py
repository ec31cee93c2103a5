"""A notice, as it appears beside the title in the window's bar."""

from collections.abc import Callable
from math import ceil

from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, row
from scc_companion.ui.widgets.text import Text, block
from scc_companion.ui.widgets.theme import SMALLEST_TEXT, look

NoticeOffer = tuple[str, Callable[[], object]]  # a button's label, and what it does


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
