"""The big pad: one tap enters a whole turn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import SCORES
from scc_companion.i18n import _
from scc_companion.table.actions import Action, Score, SetWay
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import PLAIN, Button, Pressable, Style, draw_ground
from scc_companion.ui.widgets.theme import look

_COLUMNS = 6


class PictureButton(Pressable):
    """A picture above a word."""

    def __init__(
        self,
        parent: QWidget,
        label: str,
        picture: str,
        size: int,
        style: Style,
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(on_click, parent)
        self._label, self._picture, self._size, self._style = label, picture, size, style
        self.setAccessibleName(label)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = draw_ground(painter, box, self, self._style).ink
        inner = paint.inset(box, look.px(7))
        word = inner.adjusted(0, inner.height() * 0.68, 0, 0)
        paint.draw_picture(painter, inner.adjusted(0, 0, 0, -word.height()), self._picture)
        text.draw_text(painter, word, self._label, look.text_px(self._size), ink, "bold")


class ScorePad(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], object]) -> None:
        super().__init__(parent)
        sunk = PLAIN._replace(fill="pale_blue", hover="pale_gold")
        self.sunk = PictureButton(self, _("Sunk"), "sunk", 30, sunk, partial(act, Score(0)))
        self.buttons = [
            Button(
                str(score),
                partial(act, Score(score)),
                PLAIN._replace(edge="text"),
                size=56,
                name=_("Score {score}").format(score=score),
                parent=self,
            )
            for score in SCORES[1:]
        ]
        self.dice = PictureButton(self, _("Type dice"), "cup", 16, PLAIN, partial(act, SetWay("dice")))

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap, left = look.px(8), round(self.width() * 0.203)
        self.sunk.setGeometry(0, 0, left - gap - look.px(2), self.height())
        across, down = (self.width() - left + gap) / _COLUMNS, (self.height() + gap) / 2
        for number, button in enumerate([*self.buttons, self.dice]):
            line, column = divmod(number, _COLUMNS)
            place = QRectF(left + column * across, line * down, across - gap, down - gap)
            button.setGeometry(place.toRect())
