"""The map: islands on the sea, the route between them, and the child's ship."""

import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.buttons import Pressable
from scc_companion.ui.widgets.layout import Drawing
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import DARK, look
from scc_companion.voyage.progress import ISLAND_KEYS, STARS, IslandKey, Progress
from scc_companion.voyage.sentences import island_name, islander_picture
from scc_companion.voyage.ui.rebus import draw_symbols, picture, star

# The middle of each island, and of the ship that lies beside it, as shares of the map.
_ISLANDS = (
    (0.135, 0.83), (0.5, 0.835), (0.865, 0.82), (0.865, 0.495),
    (0.5, 0.505), (0.135, 0.495), (0.17, 0.17), (0.54, 0.175),
)  # fmt: skip
_BERTHS = (
    (0.315, 0.82), (0.675, 0.83), (0.7, 0.74), (0.69, 0.49),
    (0.325, 0.52), (0.305, 0.42), (0.35, 0.17), (0.71, 0.28),
)  # fmt: skip
# The water, its ripples and the shallows.
_DAY, _NIGHT = ("#9fd2ee", "#c9e7f7", "#c4e4f5"), ("#193c5f", "#2b577f", "#24507a")
_LEG_MS = 900


def _waters() -> tuple[str, str, str]:
    return _NIGHT if look.colours is DARK else _DAY


def draw_water(painter: QPainter, box: QRectF) -> None:
    water, ripples, _shallows = _waters()
    paint.draw_panel(painter, box, water, "edge", 16)
    paint.set_brush_and_pen(painter, None, ripples, 2.2 * look.scale)
    source, wave, room = random.Random(4), look.px(13), paint.inset(box, look.px(30))
    for _ripple in range(round(box.width() * box.height() / look.px(110) ** 2)):
        x, y = room.left() + source.random() * room.width(), room.top() + source.random() * room.height()
        path = QPainterPath(QPointF(x - wave, y))
        for left in (x - wave, x):
            path.quadTo(left + wave / 2, y + wave * 0.7, left + wave, y)
        painter.drawPath(path)


class IslandButton(Pressable):
    def __init__(self, parent: Canvas, key: IslandKey, on_click: Callable[[], object]) -> None:
        super().__init__(on_click, parent)
        self._key = key
        self.stars: list[bool] = []
        self.is_open = self.chosen = False

    def show_progress(self, progress: Progress, chosen: IslandKey) -> None:
        self.stars = [one in progress.stars(self._key) for one in STARS]
        self.is_open, self.chosen = progress.is_open(self._key), self._key == chosen
        name = _("{island}, stars: {stars} of 3") if self.is_open else _("{island}, not open yet")
        self.setAccessibleName(name.format(island=island_name(self._key), stars=sum(self.stars)))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        name, high, middle = island_name(self._key), box.height(), box.center().x()
        halo = QRectF(middle - high * 0.48, box.top() + high * 0.04, high * 0.96, high * 0.84)
        shallows = halo.adjusted(0, high * 0.42, 0, -high * 0.04)
        edge = palette.GOLD if self.chosen or self.underMouse() else None
        paint.set_brush_and_pen(painter, "pale_gold" if self.chosen else _waters()[2], edge, 5 * look.scale)
        painter.drawEllipse(halo if self.chosen else shallows)
        island = paint.square(middle - high * 0.08 * self.is_open, box.top() + high * 0.39, high * 0.74)
        paint.draw_picture(painter, island, f"island-{self._key}")
        if self.is_open:
            face = islander_picture(self._key, "happy" if all(self.stars) else "calm")
            place = paint.square(middle + high * 0.29, box.top() + high * 0.5, high * 0.4)
            paint.draw_picture(painter, place, face)
        size, inside = look.text_px(18), look.px(9)
        words = min(text.block(name, size, "bold").width + 2, box.width() - 2 * inside)
        plate = QRectF(middle - words / 2 - inside, box.top() + high * 0.67, words + 2 * inside, high * 0.15)
        paint.draw_panel(painter, plate, palette.WHITE if self.is_open else palette.PALE_BLUE, palette.INK, 9)
        ink = palette.INK if self.is_open else palette.GREY
        text.draw_text(painter, plate.adjusted(inside, 0, -inside, 0), name, size, ink, "bold")
        beneath = QRectF(box.left(), plate.bottom() + high * 0.01, box.width(), high * 0.16)
        draw_symbols(painter, beneath, [*map(star, self.stars)] if self.is_open else [picture("padlock")])


class SeaMap(Canvas):
    def __init__(self, player: Player, at: int, on_island: Callable[[IslandKey], object]) -> None:
        super().__init__()
        self.islands = [IslandButton(self, key, partial(on_island, key)) for key in ISLAND_KEYS]
        self._westward = False
        self.ship = Drawing(0, 0, lambda painter, box: draw_ship(painter, box, player, self._westward))
        self.ship.setParent(self)
        self.ship.lower()  # It passes behind the islands.
        # The ship's place, counted in islands.
        self._from = self._to = self._at = float(at)
        self._sailing = Motion(self, self._sail)

    def sail_to(self, number: int) -> None:
        self._from, self._to = self._at, number
        self._sailing.play(round(_LEG_MS * abs(self._to - self._from) ** 0.5) + 1)

    def _sail(self, share: float) -> None:
        self._at = self._from + (self._to - self._from) * eased(share)
        self._place_ship()

    def _point(self, shares: tuple[float, float]) -> QPointF:
        return QPointF(shares[0] * self.width(), shares[1] * self.height())

    def _place_ship(self) -> None:
        leg = min(int(self._at), len(_BERTHS) - 2)
        start, end, share = self._point(_BERTHS[leg]), self._point(_BERTHS[leg + 1]), self._at - leg
        point = start + (end - start) * share
        bob = sin(share * pi * 4) * look.px(4)
        self._westward = _ISLANDS[leg + 1][0] < _ISLANDS[leg][0]
        self.ship.setGeometry(paint.square(point.x(), point.y() + bob, self.height() * 0.14).toRect())
        self.ship.update()

    def restyle(self) -> None:
        high = min(self.height() * 0.315, self.width() * 0.26)
        wide = max(high, self.width() * 0.245)
        for island, shares in zip(self.islands, _ISLANDS, strict=True):
            middle = self._point(shares)
            island.setGeometry(QRectF(middle.x() - wide / 2, middle.y() - high / 2, wide, high).toRect())
        self._place_ship()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_water(painter, box)
        legs = pairwise(map(self._point, _ISLANDS))
        for (start, end), island in zip(legs, self.islands[1:], strict=True):
            across, outward = end - start, 1 if start.x() > self.width() / 2 else -1
            bend = QPointF(-across.y() * 0.45 * outward, abs(across.x()) * 0.22)
            path = QPainterPath(start)
            path.quadTo((start + end) / 2 + bend, end)
            sailed = palette.GOLD if look.colours is DARK else palette.RED
            colour, width = (sailed, 6) if island.is_open else (palette.WHITE, 4)
            paint.set_brush_and_pen(painter, None, colour, width * look.scale, dashed=True)
            painter.drawPath(path)
