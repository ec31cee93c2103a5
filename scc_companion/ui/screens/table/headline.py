"""Whose turn it is, which roll, and what the turn has to bring."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look


class Headline(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = Text("", 54, weight="bold", parent=self)
        self.need = Text("", 25, palette.INK, "bold", "centre", parent=self)
        self.roll = Text("", 23, "soft", align="right", parent=self)
        self._player: Player | None = None
        self._dots: tuple[str | None, ...] = ()

    def show_view(self, view: View) -> None:
        visible, allowed = view.visible, view.visible.rolls_allowed * view.visible.shows_dice
        used = len(visible.turn.rolls) + (visible.phase is Phase.TUMBLE)
        # With cargo aboard no further roll is due, so the count stays with the one just made.
        due = visible.phase is Phase.THROW and not (visible.hand.cargo and not visible.typed)
        self.title.setText(view.title)
        count = _("Roll {roll} of {rolls}").format(roll=used + due, rolls=allowed)
        self.roll.setText(count if allowed else "")
        dots = (("text",) * used + (palette.GOLD,) * due + (None,) * allowed)[:allowed]
        if (dots, visible.player, view.need) != (self._dots, self._player, self.need.text()):
            self.need.show_if_any(view.need)
            self._dots, self._player = dots, visible.player
            self.restyle()
            self.update()

    def restyle(self) -> None:
        left, words = round(self.height() * 0.98), self.roll.sizeHint().width() + look.px(12)
        right = self.width() - look.px(30) * len(self._dots) - look.px(8)
        # The line of what is needed takes the lower part, beneath the title and the count of rolls.
        top = round(self.height() * 0.57) if self.need.text() else self.height()
        self.roll.setGeometry(right - words, 0, words, top)
        self.title.setGeometry(left, 0, right - words - left, top)
        across = min(self.need.sizeHint().width() + look.px(28), self.width() - left)
        self.need.setGeometry(left, top, across, self.height() - top)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        side = self.height() * 0.82
        if self._player:
            paint.draw_player(painter, paint.square(side / 2, self.height() / 2, side), self._player)
        paint.draw_panel(painter, QRectF(self.need.geometry()), palette.GOLD, radius=10)
        for number, fill in enumerate(reversed(self._dots)):
            x = self.width() - look.px(13 + 30 * number)
            paint.draw_disc(painter, paint.square(x, self.roll.height() / 2, look.px(21)), fill, "text")
