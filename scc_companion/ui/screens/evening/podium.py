"""A headline in the sky, and beneath it the best ships, each as large as its place."""

from collections.abc import Sequence
from math import sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.logbook.evening_sentences import place_word
from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import LIGHT, SMALLEST_TEXT, look

_MOST_SHIPS = 5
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


class Podium(Widget):
    def __init__(self, title: str, line: str, ranked: Sequence[Placed]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.title = text.Text(title, 64, weight="bold", align="centre", parent=self)
        self.line = text.Text(line, 24, align="centre", parent=self)
        self.confetti = Confetti(self)
        self.show_places(ranked)

    def show_places(self, ranked: Sequence[Placed]) -> None:
        # Those who share a place are all shown, or none of them.
        best = [
            one
            for one in ranked
            if one.place in _SHIP_SIZES and sum(other.place <= one.place for other in ranked) <= _MOST_SHIPS
        ]
        self._ships = [*best[1::2][::-1], *best[::2]] if best else [one for one in ranked if one.place == 1]
        self.update()

    def set_line(self, line: str) -> None:
        self.line.setText(line)
        self.restyle()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        """The words take the height that they need, and the ships what is left."""
        edge = look.px(14)
        width, top, height = self.width() - 2 * edge, look.px(6), self.height()
        for label, size, weight, share in ((self.title, 64, "bold", 0.21), (self.line, 24, "plain", 0.2)):
            pixels = look.text_px(size)
            lines = text.fitted(label.text(), pixels, weight, width, round(height * share))
            if lines.cut:
                lines = text.block(label.text(), SMALLEST_TEXT, weight, width, True)
            label.setGeometry(QRect(edge, top, width, max(0, min(round(lines.height) + 1, height - top))))
            top += label.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, weather = QRectF(self.rect()), _SUNSET if look.colours is LIGHT else _NIGHT
        room = QRectF(box)
        room.setTop(self.line.geometry().bottom() + look.px(4))
        plate = min(look.px(44), max(look.text_px(20) * 1.5, room.height() * 0.18))
        level = box.bottom() - plate * 1.6
        with paint.painter_on(self) as painter:
            sky = QLinearGradient(box.topLeft(), box.bottomLeft())
            sky.setColorAt(0, QColor(look.colour("pale_gold")))
            sky.setColorAt(1, QColor(weather.horizon))
            outline = QPainterPath()
            outline.addRoundedRect(box, look.px(12), look.px(12))
            painter.fillPath(outline, sky)
            painter.setClipPath(outline)
            if (tallest := level - room.top()) < look.px(40):
                _draw_waves(painter, box, max(level, room.top()) + look.px(8), weather.near_sea, 0)
                return
            _draw_sky(painter, QRectF(0, room.top(), box.width(), tallest), weather)
            _draw_waves(painter, box, level - min(tallest * 0.16, look.px(30)), weather.far_sea, 2)
            berth = min(box.width() * 0.96 / max(1, len(self._ships)), look.px(300))
            centres = [
                box.center().x() + berth * (at - (len(self._ships) - 1) / 2) for at in range(len(self._ships))
            ]
            for one, x in zip(self._ships, centres, strict=True):
                side = min(tallest * 1.12, berth * 1.02) * _SHIP_SIZES[one.place]
                draw_ship(painter, QRectF(x - side / 2, level - side * 0.88, side, side), one.player)
            _draw_waves(painter, box, level, weather.near_sea, 0)
            if len(self._ships) <= _MOST_SHIPS:
                # Beyond three ships the names need the room. The figures are among the prizes too.
                crowded = len(self._ships) > 3
                for one, x in zip(self._ships, centres, strict=True):
                    room = QRectF(x - berth * 0.48, level + plate * 0.35, berth * 0.96, plate)
                    _draw_plate(painter, room, one._replace(figure="") if crowded else one)


def _draw_sky(painter: QPainter, box: QRectF, weather: _Weather) -> None:
    paint.draw_disc(painter, paint.square(box.center().x(), box.bottom(), box.height() * 1.9), weather.sun)
    puff = min(look.px(34), box.height() / 4)
    for across, down in ((0.09, 0.2), (0.91, 0.12)):
        x, y = box.width() * across, box.top() + puff / 2 + box.height() * down
        for along, drop, size in ((-0.65, 0.15, 0.7), (0, 0, 1), (0.65, 0.15, 0.7)):
            paint.draw_disc(
                painter, paint.square(x + along * puff, y + drop * puff, size * puff), weather.cloud
            )


def _draw_waves(painter: QPainter, box: QRectF, level: float, colour: str, phase: float) -> None:
    steps = range(0, round(box.width()) + 4, 4)
    crest = [QPointF(x, level + look.px(5) * sin(x / look.px(13) + phase)) for x in steps]
    paint.set_brush_and_pen(painter, colour, None, 0)
    painter.drawPolygon([*crest, box.bottomRight(), box.bottomLeft()])


def _draw_plate(painter: QPainter, room: QRectF, one: Placed) -> None:
    """The place, the name and the figure. Only the name gives way."""
    size, pad = look.text_px(min(22, room.height() / look.scale * 0.55)), look.px(9)
    words = place_word(one.place), one.player.name, one.figure
    place, name, figure = (text.block(word, size, "bold").width + pad * bool(word) for word in words)
    name = min(name, room.width() - place - figure - 2 * pad)
    spare = (room.width() - place - name - figure) / 2 - pad
    plate = room.adjusted(spare, 0, -spare, 0)
    fill, edge = (palette.GOLD, palette.INK) if one.place == 1 else (palette.WHITE, palette.SAND)
    paint.draw_panel(painter, plate, fill, edge)
    left = plate.left() + pad
    for word, width in zip(words, (place, name, figure), strict=True):
        text.draw_text(
            painter, QRectF(left, plate.top(), width, plate.height()), word, size, palette.INK, "bold"
        )
        left += width
