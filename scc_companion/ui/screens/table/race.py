"""The big ship race, above the pad of scores."""

from math import ceil

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from scc_companion import palette
from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.ui.screens.table.fleet import Fleet
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.ship import draw_chest, draw_cloud, draw_island, draw_ship, draw_waves
from scc_companion.ui.widgets.theme import DARK, look

# With more ships than this the island lies in the middle, and half of them come from the right.
_MOST_LANES = 6
# A cloud, the sky, and then the water from the horizon to the front.
_DAY = (palette.WHITE, "#e0f1fb", "#b5def3", "#9fd2ee", "#8ac5e8", "#79b9e2", "#6aaedb")
_NIGHT = ("#35506e", "#16283f", "#1f4a70", "#1c4368", "#193c5f", "#163556", "#132e4c")
_HORIZON = 0.15


class Race(QLabel, Guarded):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.fleet = Fleet(self)

    def show_game(self, game: Game, in_turn: int) -> None:
        self._game, self._in_turn, self._sides = game, in_turn, 1 + (len(game.players) > _MOST_LANES)
        self.fleet.follow(game)
        totals = (f"{one.name} {total}" for one, total in zip(game.players, game.totals, strict=True))
        self.setAccessibleName(_("The ship race: {totals}").format(totals=", ".join(totals)))
        self.update()

    def _island(self) -> QRectF:
        width, height = self.width(), self.height()
        across = min(height * 0.4, width * 0.16)
        if self._sides == 2:
            return QRectF((width - across * 0.85) / 2, height * 0.4, across * 0.85, height * 0.48)
        return QRectF(width - across * 0.8, height * 0.36, across * 1.6, height * 0.52)

    def _draw_backdrop(self, painter: QPainter) -> None:
        box, island = QRectF(self.rect()), self._island()
        cloud, sky, *waters = _NIGHT if look.colours is DARK else _DAY
        paint.clip_rounded(painter, paint.inset(box, 1), 16)
        paint.draw_panel(painter, box, sky, radius=0)
        for across in (0.14, 0.62):
            draw_cloud(painter, box.width() * across, box.height() * 0.08, box.height() * 0.1, cloud)
        for number, colour in enumerate(waters):
            level = _HORIZON + (1 - _HORIZON) * number / len(waters)
            draw_waves(painter, box, box.height() * level, colour, phase=3 * number)
        draw_chest(painter, draw_island(painter, island, island & box))
        painter.setClipping(False)
        paint.draw_panel(painter, box, None, "edge", 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint.paint_cached(self, ("sea", self._sides), self._draw_backdrop)
        players, room, edge = self._game.players, self.height() * 0.93, look.px(12)
        lanes = ceil(len(players) / self._sides)
        # A hull may lie behind the next ship's flag and sail, but no avatar is ever covered.
        side = min(room / (1 + 0.68 * (lanes - 1)), room * 0.62, self.width() * 0.2)
        step, figure = min((room - side) / max(1, lanes - 1), side), max(look.text_px(22), side * 0.34)
        way, totals = self._island().left() - edge - side - figure * 1.3, []
        with paint.painter_on(self) as painter:
            for seat, player in enumerate(players):
                westward, lane = divmod(seat, lanes)
                top = self.height() * 0.975 - side - step * (lanes - 1 - lane)
                ship = QRectF(edge + way * self.fleet.share(player.token), top, side, side)
                total = QRectF(0, top + side * 0.4 - figure * 0.6, figure * 1.7, figure * 1.2)
                total.moveLeft(ship.right() - side * 0.08)
                for box in (ship, total) if westward else ():
                    box.moveLeft(self.width() - box.right())
                totals.append(total)
                painter.setOpacity(0.45 if player.away else 1)
                paint.set_brush_and_pen(painter, None, palette.WHITE, max(2, side / 26), dashed=True)
                start, wake = self.width() - edge if westward else edge, top + side * 0.86
                painter.drawLine(QLineF(start, wake, ship.center().x(), wake))
                if seat == self._in_turn:
                    paint.set_brush_and_pen(painter, palette.PALE_GOLD, palette.GOLD, 3 * look.scale)
                    painter.drawEllipse(ship.adjusted(-side * 0.16, side * 0.3, side * 0.16, side * 0.02))
                draw_ship(painter, ship, player, bool(westward))
            painter.setOpacity(1)
            for seat, (box, points) in enumerate(zip(totals, self._game.totals, strict=True)):
                fill = palette.GOLD if seat == self._in_turn else palette.WHITE
                paint.draw_panel(painter, box, fill, palette.INK, figure / look.scale / 2, 1.5)
                text.draw_text(painter, box, str(points), figure * 0.96, palette.INK, "bold")
