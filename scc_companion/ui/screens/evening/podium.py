"""A headline in the sky, and beneath it the best ships, each as large as its place, at the island."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.logbook.evening_sentences import place_word
from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.ship import draw_chest, draw_cloud, draw_island, draw_ship, draw_waves
from scc_companion.ui.widgets.theme import LIGHT, SMALL_TEXT, SMALLEST_TEXT, look

_MOST_SHIPS = 5
# The ships sail in for this share of the time, and the chest opens in the rest.
_ARRIVAL_MS, _SAILING = 2200, 0.55
_SHIP_SIZES = {1: 1.0, 2: 0.76, 3: 0.66}


class _Weather(NamedTuple):
    horizon: str
    sun: str
    cloud: str
    far_sea: str
    near_sea: str


_SUNSET = _Weather("#fad49b", "#feebb4", palette.WHITE, "#a0d3ee", "#74b9e0")
_NIGHT = _Weather("#4b4f7c", "#5c6490", "#4a637c", "#2c6488", "#22516f")


class Placed(NamedTuple):
    player: Player
    place: int
    # What stands after the name.
    figure: str


class Podium(Canvas):
    def __init__(self, title: str, line: str, ranked: Sequence[Placed]) -> None:
        super().__init__()
        self.title = text.Text(title, 64, weight="bold", align="centre", parent=self)
        self.line = text.Text(line, 24, align="centre", parent=self)
        self.confetti = Confetti(self)
        self.arrival = Motion(self)
        self.show_places(ranked)

    def celebrate(self) -> None:
        self.arrival.play(_ARRIVAL_MS)
        self.confetti.throw()

    def show_places(self, ranked: Sequence[Placed]) -> None:
        """``ranked`` comes best first. Those who share a place are all shown, or none of them."""
        too_many = [one.place for one in ranked[_MOST_SHIPS:]]
        best = [one for one in ranked if one.place in _SHIP_SIZES and one.place not in too_many]
        self._ships = best[::-1] or [one for one in ranked if one.place == 1]
        self.update()

    def set_line(self, line: str) -> None:
        self.line.setText(line)
        self.restyle()
        self.update()

    def _beside(self) -> int:
        """The width kept for the winners beside the words, where there is no height for ships beneath."""
        words = f"{self.title.text()}\n{self.line.text()}"
        lines = text.fitted(
            words, SMALLEST_TEXT, "bold", round(self.width() * 0.58), round(self.height() * 0.6)
        )
        return round(self.width() * 0.36) if not lines.cut and self.height() < look.px(250) else 0

    def restyle(self) -> None:
        """The words take the height that they need, and the ships what is left."""
        edge = look.px(14)
        width, top, height = self.width() - 2 * edge - self._beside(), look.px(6), self.height()
        for label, size, weight, share in ((self.title, 64, "bold", 0.21), (self.line, 24, "plain", 0.2)):
            pixels, share = look.text_px(size), share * (1.6 if self._beside() else 1)
            lines = text.fitted(label.text(), pixels, weight, width, round(height * share))
            if lines.cut:
                lines = text.block(label.text(), SMALLEST_TEXT, weight, width, True)
            label.setGeometry(edge, top, width, max(0, min(round(lines.height) + 1, height - top)))
            top += label.height()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        weather, beside = _SUNSET if look.colours is LIGHT else _NIGHT, self._beside()
        top = look.px(8) if beside else self.line.geometry().bottom() + look.px(4)
        plate = min(look.px(44), max(look.text_px(20) * 1.5, (box.height() - top) * 0.18))
        level = box.bottom() - (look.px(22) if beside else plate * 1.6)
        ships = [one for one in self._ships if one.place == 1 or not beside]
        sky = QLinearGradient(box.topLeft(), box.bottomLeft())
        sky.setColorAt(0, QColor(look.colour("pale_gold")))
        sky.setColorAt(1, QColor(weather.horizon))
        outline = QPainterPath()
        outline.addRoundedRect(box, look.px(12), look.px(12))
        painter.fillPath(outline, sky)
        painter.setClipPath(outline)
        if (tallest := level - top) < look.px(40):
            draw_waves(painter, box, max(level, top) + look.px(8), weather.near_sea, 0)
            return
        if not beside:
            _draw_sky(painter, QRectF(0, top, box.width(), tallest), weather)
        draw_waves(painter, box, level - min(tallest * 0.16, look.px(30)), weather.far_sea, 2)
        shore = min(tallest * 0.8, beside * 0.45 or box.width() * 0.2)
        coast = box.right() - shore
        island = QRectF(coast - shore * 0.1, level - shore * 0.42, shore * 1.5, shore * 0.9)
        draw_island(painter, island, QRectF(coast + shore * 0.2, 0, shore * 0.8, shore * 2))
        water = beside - shore if beside else coast * 0.98
        berth = min(water / max(1, len(ships)), look.px(300), max(tallest * 1.2, look.px(230)))
        centres = [coast - berth * (len(ships) - at - 0.5) for at in range(len(ships))]
        to_go = water * 0.6 * (1 - eased(min(1, self.arrival.share / _SAILING)))
        for one, x in zip(ships, centres, strict=True):
            side = min(tallest * 1.12, berth * 1.02) * _SHIP_SIZES[one.place]
            bow = x + max(0, berth - side) / 2 * (one is ships[-1]) + side / 2 - to_go
            draw_ship(painter, QRectF(bow - side, level - side * 0.88, side, side), one.player)
        draw_waves(painter, box, level, weather.near_sea, 0)
        chest = paint.square(coast + shore * 0.42, level - shore * 0.34, shore * 0.56)
        draw_chest(painter, chest, max(0, self.arrival.share - _SAILING) / (1 - _SAILING))
        if len(ships) <= _MOST_SHIPS and not beside:
            for one, x in zip(ships, centres, strict=True):
                # Beyond three ships the names need the room. The figures are among the prizes too.
                words = place_word(one.place), one.player.name, one.figure if len(ships) <= 3 else ""
                room = QRectF(x - berth * 0.48, level + plate * 0.35, berth * 0.96, plate)
                _draw_plate(painter, room, "  ".join(words).strip(), one.place == 1)


def _draw_sky(painter: QPainter, box: QRectF, weather: _Weather) -> None:
    paint.draw_disc(painter, paint.square(box.center().x(), box.bottom(), box.height() * 1.9), weather.sun)
    puff = min(look.px(34), box.height() / 4)
    for across, down in ((0.09, 0.2), (0.91, 0.12)):
        x, y = box.width() * across, box.top() + puff / 2 + box.height() * down
        draw_cloud(painter, x, y, puff, weather.cloud)


def _draw_plate(painter: QPainter, room: QRectF, words: str, golden: bool) -> None:
    size, pad = min(look.text_px(22), max(round(room.height() * 0.55), SMALL_TEXT)), look.px(9)
    spare = max(0, (room.width() - text.block(words, size, "bold").width) / 2 - 1.5 * pad)
    plate = room.adjusted(spare, 0, -spare, 0)
    fill, edge = (palette.GOLD, palette.INK) if golden else (palette.WHITE, palette.SAND)
    paint.draw_panel(painter, plate, fill, edge)
    text.draw_text(painter, plate.adjusted(pad, 0, -pad, 0), words, size, palette.INK, "bold")
