"""One player, called up for their award, above the row of all who will be."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.logbook.award_sentences import award_line, award_picture, award_title
from scc_companion.logbook.tonight import Standing
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.layout import Card, column, row
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.text import Text

_ENTRANCE_MS = 700
_RAYS = 16


class _Spotlight(Widget):
    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self._standing, self._share = standing, 0.0
        self._motion = Motion(self, self._enter)
        self._motion.play(_ENTRANCE_MS)

    def _enter(self, share: float) -> None:
        self._share = eased(share)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = paint.square_in(QRectF(self.rect()))
        side, centre = box.width(), box.center()
        with paint.painter_on(self) as painter:
            paint.set_brush_and_pen(painter, palette.GOLD, None, 0)
            for ray in range(_RAYS):  # Qt counts sixteenths of a degree.
                painter.drawPie(box, round(16 * (ray * 360 / _RAYS + 40 * self._share)), 16 * 180 // _RAYS)
            paint.draw_player(
                painter, paint.square(centre.x(), centre.y(), side * 0.68), self._standing.player
            )
            medal = paint.square(
                centre.x() + side * 0.28, centre.y() + side * 0.28, side * 0.42 * self._share
            )
            if self._share > 0.1:
                paint.draw_in_ring(painter, medal, palette.INK, award_picture(self._standing.award.kind))


class _Queue(Widget):
    def __init__(self, standings: Sequence[Standing], called: int) -> None:
        super().__init__()
        self._standings, self._called = standings, called

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._standings)
        step = min(self.height() * 1.15, self.width() / count)
        with paint.painter_on(self) as painter:
            for at, one in enumerate(self._standings):
                x = self.width() / 2 + step * (at - (count - 1) / 2)
                self._draw(painter, paint.square(x, self.height() / 2, step * 0.85), one, at)

    def _draw(self, painter: QPainter, box: QRectF, one: Standing, at: int) -> None:
        side = box.width()
        paint.draw_player(painter, box if at == self._called else paint.inset(box, side * 0.14), one.player)
        if at < self._called:
            medal = paint.square(box.right() - side * 0.2, box.bottom() - side * 0.24, side * 0.48)
            paint.draw_in_ring(painter, medal, palette.GOLD, award_picture(one.award.kind))


class Stage(Card):
    def __init__(self, standings: Sequence[Standing], called: int) -> None:
        one = standings[called]
        name = Text(one.player.name, 84, weight="bold", align="centre")
        title = Text(award_title(one.award.kind), 76, "blue", "title", "centre")
        line = Text(award_line(one.award), 38, align="centre")
        for label in (name, title, line):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            label.setMinimumHeight(1)
        words = column(None, (name, 4), (title, 3), (line, 2), None, gap=0)
        called_up = row((_Spotlight(one), 2), (words, 3), gap=24)
        super().__init__(
            column((called_up, 5), (_Queue(standings, called), 1), margin=20), "pale_gold", palette.GOLD
        )
