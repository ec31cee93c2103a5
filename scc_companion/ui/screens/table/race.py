"""The ship race: each ship is as far on its way to the island as its player's total."""

from collections.abc import Callable
from math import ceil, pi, sin, sqrt
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from scc_companion import palette
from scc_companion.game import Game, Player
from scc_companion.i18n import _
from scc_companion.ui.screens.table.sea import draw_sea
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import look

_SAIL_MS = 900
# With more ships than this the island lies in the middle, and half of them come from the right.
_MOST_LANES = 6


def distance_to_island(game: Game) -> float:
    """The total at which a ship arrives."""
    if game.over:
        return max(1, *game.totals)
    if game.rules.gives_points:
        return min(game.rules.goal or game.rules.rounds, game.rules.rounds)
    if game.rules.target:
        return max(game.rules.target, *game.totals)
    # About what one game in a hundred is won with. The island moves only for a leader who gets that far.
    return max(4 * game.rules.rounds + 10 * sqrt(game.rules.rounds), max(game.totals) + 2)


class Fleet:
    """How far each ship has come, by its player's token. ``redraw`` is called while any of them moves."""

    def __init__(self, widget: QWidget, redraw: Callable[[], object]) -> None:
        self._widget, self._redraw = widget, redraw
        # The share of the way at which each ship set out, and at which it stops.
        self._from: dict[int, float] = {}
        self.shares: dict[int, float] = {}
        self.sailed = 1.0
        self.sailing = Motion(widget, self._sail)

    def follow(self, game: Game) -> None:
        distance, totals = distance_to_island(game), zip(game.players, game.totals, strict=True)
        shares = {player.token: min(1, total / distance) for player, total in totals}
        if shares != self.shares:
            self._from = {token: self.share(token) for token in self.shares}
            self.shares = shares
            if self._from and self._widget.isVisible():
                self.sailed = 0.0
                self.sailing.play(_SAIL_MS)

    def _sail(self, sailed: float) -> None:
        self.sailed = sailed
        self._redraw()

    def moves(self, token: int) -> bool:
        return self._from.get(token, self.shares[token]) != self.shares[token]

    def share(self, token: int) -> float:
        end = self.shares[token]
        return end + (self._from.get(token, end) - end) * (1 - eased(self.sailed))


class _Place(NamedTuple):
    ship: QRectF
    total: QRectF
    westward: bool


class Race(QLabel, Guarded):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._players: tuple[Player, ...] = ()
        self._totals: tuple[int, ...] = ()
        self._in_turn: int | None = None
        self.fleet = Fleet(self, self.update)
        self._backdrop: tuple[object, QPixmap] | None = None

    def show_game(self, game: Game, in_turn: int | None) -> None:
        players = tuple(replace(player, turns=()) for player in game.players)
        self.fleet.follow(game)
        if (players, game.totals, in_turn) == (self._players, self._totals, self._in_turn):
            return
        self._players, self._totals, self._in_turn = players, game.totals, in_turn
        totals = (f"{one.name} {total}" for one, total in zip(players, game.totals, strict=True))
        self.setAccessibleName(_("The ship race: {totals}").format(totals=", ".join(totals)))
        self.update()

    @property
    def _two_sided(self) -> bool:
        return len(self._players) > _MOST_LANES

    def _island(self) -> QRectF:
        width, height = self.width(), self.height()
        across = min(height * 0.4, width * 0.16)
        if self._two_sided:
            return QRectF((width - across * 0.85) / 2, height * 0.4, across * 0.85, height * 0.48)
        return QRectF(width - across * 0.8, height * 0.36, across * 1.6, height * 0.52)

    def _draw_backdrop(self, painter: QPainter) -> None:
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, look.colours, look.scale, look.text_scale, self._two_sided)
        if not self._backdrop or self._backdrop[0] != key:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with paint.painter_on(pixmap) as backdrop:
                draw_sea(backdrop, QRectF(self.rect()), self._island())
            self._backdrop = (key, pixmap)
        painter.drawPixmap(0, 0, self._backdrop[1])

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            self._draw_backdrop(painter)
            lanes = ceil(len(self._players) / (1 + self._two_sided))
            room = self.height() * 0.93
            # A hull may lie behind the next ship's flag and sail, but no avatar is ever covered.
            side = min(room / (1 + 0.68 * (lanes - 1)), room * 0.62, self.width() * 0.2)
            step = min((room - side) / max(1, lanes - 1), side)
            places = []
            for seat, player in enumerate(self._players):
                westward, lane = divmod(seat, lanes)
                top = self.height() * 0.975 - side - step * (lanes - 1 - lane)
                places.append(self._place(player, QRectF(look.px(10), top, side, side), bool(westward)))
            for draw in (self._draw_water, self._draw_ship, self._draw_total):
                for seat, (player, place) in enumerate(zip(self._players, places, strict=True)):
                    painter.setOpacity(0.45 if player.away else 1)
                    draw(painter, seat, place)

    def _place(self, player: Player, start: QRectF, westward: bool) -> _Place:
        side, figure = start.width(), max(look.text_px(22), start.width() * 0.34)
        way = self._island().left() - start.right() - figure * 1.3
        ship = start.translated(way * self.fleet.share(player.token), 0)
        total = QRectF(
            ship.right() - side * 0.08, ship.top() + side * 0.4 - figure * 0.6, figure * 1.7, figure * 1.2
        )
        if westward:
            for box in (ship, total):
                box.moveLeft(self.width() - box.right())
        if self.fleet.moves(player.token):
            ship.translate(0, sin(self.fleet.sailed * 3 * pi) * side * 0.04)
        return _Place(ship, total, westward)

    def _draw_water(self, painter: QPainter, seat: int, place: _Place) -> None:
        ship, side, edge = place.ship, place.ship.width(), look.px(12)
        if self.fleet.share(self._players[seat].token):
            paint.set_brush_and_pen(painter, None, palette.WHITE, max(2, side / 26), dashed=True)
            y = ship.top() + side * 0.86
            painter.drawLine(
                QPointF(self.width() - edge if place.westward else edge, y), QPointF(ship.center().x(), y)
            )
        if seat == self._in_turn:
            paint.set_brush_and_pen(painter, palette.PALE_GOLD, palette.GOLD, 3 * look.scale)
            painter.drawEllipse(ship.adjusted(-side * 0.16, side * 0.02, side * 0.16, side * 0.02))

    def _draw_ship(self, painter: QPainter, seat: int, place: _Place) -> None:
        draw_ship(painter, place.ship, self._players[seat], place.westward)

    def _draw_total(self, painter: QPainter, seat: int, place: _Place) -> None:
        fill = palette.GOLD if seat == self._in_turn else palette.WHITE
        paint.draw_panel(
            painter, place.total, fill, palette.INK, place.total.height() / look.scale / 2.4, 1.5
        )
        figure = str(self._totals[seat])
        text.draw_text(painter, place.total, figure, place.total.height() * 0.8, palette.INK, "bold")
