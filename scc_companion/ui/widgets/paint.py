"""Drawing the things that recur: panels, dice, pictures, signs and players' badges."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.assets import resource
from scc_companion.game import Player
from scc_companion.people.people import avatar_picture
from scc_companion.ui.widgets.theme import look

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
QPixmapCache.setCacheLimit(16384)  # In KiB: enough for the felt and every die and button on a sharp screen.


def painter_on(surface: QPaintDevice) -> QPainter:
    painter = QPainter(surface)
    painter.setRenderHints(_SMOOTH)
    return painter


def paint_cached(widget: QWidget, state: object, draw: Callable[[QPainter], None]) -> None:
    """Paint ``widget``, calling ``draw`` only for a ``state`` that has not been drawn lately.

    The end of a turn changes some thirty dice and buttons, and copying is quicker than drawing curves.
    """
    ratio, theme = widget.devicePixelRatioF(), look.colours.page
    key = repr((state, widget.width(), widget.height(), ratio, look.scale, look.text_scale, theme))
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(widget.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painter_on(pixmap) as painter:
            draw(painter)
        QPixmapCache.insert(key, pixmap)
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, pixmap)


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def square(x: float, y: float, side: float) -> QRectF:
    """A square around a point."""
    return QRectF(x - side / 2, y - side / 2, side, side)


def square_in(box: QRectF) -> QRectF:
    return square(box.center().x(), box.center().y(), min(box.width(), box.height()))


def set_brush_and_pen(
    painter: QPainter, fill: str | None, edge: str | None, width: float, dashed: bool = False
) -> None:
    """Set the painter's brush and pen from theme colours."""
    brush, pen = _brush_and_pen(fill and look.colour(fill), edge and look.colour(edge), width, dashed)
    painter.setBrush(brush)
    painter.setPen(pen)


@lru_cache(maxsize=256)
def _brush_and_pen(fill: str | None, edge: str | None, width: float, dashed: bool) -> tuple[QBrush, QPen]:
    pen = QPen(QColor(edge), width) if edge else QPen(Qt.PenStyle.NoPen)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([2.4, 2.8])
    return QBrush(QColor(fill)) if fill else QBrush(), pen


def draw_panel(
    painter: QPainter,
    box: QRectF,
    fill: str | None,
    edge: str | None = None,
    radius: float = 14,
    width: float = 2,
    dashed: bool = False,
) -> None:
    """A rounded box, its edge inside ``box``. Radius and width are design sizes."""
    width, radius = width * look.scale, radius * look.scale
    set_brush_and_pen(painter, fill, edge, width, dashed)
    painter.drawRoundedRect(inset(box, width / 2) if edge else box, radius, radius)


def draw_disc(painter: QPainter, box: QRectF, fill: str | None, edge: str | None = None) -> None:
    set_brush_and_pen(painter, fill, edge, max(1.0, box.width() / 11))
    painter.drawEllipse(box)


def clip_rounded(painter: QPainter, box: QRectF, radius: float) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(box, look.px(radius), look.px(radius))
    painter.setClipPath(outline)


def draw_focus(painter: QPainter, box: QRectF, radius: float = 12) -> None:
    """The focus ring, in two colours so that it shows on any background."""
    draw_panel(painter, box, None, "card", radius, 6)
    draw_panel(painter, box, None, "focus", radius, 4)


class DieStyle(NamedTuple):
    fill: str | None
    edge: str | None
    pips: str
    dashed: bool = False


WHITE_DIE = DieStyle(palette.WHITE, palette.INK, palette.INK)
GREEN_DIE = DieStyle(palette.GREEN, "green", palette.WHITE)
BLUE_DIE = DieStyle(palette.BLUE, "blue", palette.WHITE)
IDLE_DIE = DieStyle("well", "edge", "edge")
GHOST_DIE = DieStyle(None, "soft", "soft", dashed=True)


def slot(edge: str) -> DieStyle:
    """The dashed outline of a die that has not been rolled yet."""
    return DieStyle(None, edge, "edge", dashed=True)


def pip_boxes(box: QRectF, face: int, size: float = 0.17) -> list[QRectF]:
    side, centre = box.width(), box.center()
    return [
        square(centre.x() + x * side * 0.245, centre.y() + y * side * 0.245, side * size)
        for x, y in palette.PIPS.get(face, ())
    ]


def draw_die(painter: QPainter, box: QRectF, face: int, style: DieStyle = WHITE_DIE) -> None:
    """A die in the square ``box``. Face 0 has no pips."""
    side = box.width() / look.scale
    draw_panel(painter, box, style.fill, style.edge, side * 0.17, max(1.3, side * 0.028), style.dashed)
    set_brush_and_pen(painter, style.pips, None, 0)
    for pip in pip_boxes(box, face):
        painter.drawEllipse(pip)


@lru_cache(maxsize=192)
def picture(name: str, side: int, red: str = palette.RED, mirrored: bool = False) -> QPixmap:
    """What is red in the drawing gets the colour ``red``."""
    drawing = resource("art", f"{name}.svg").read_bytes().replace(palette.RED.encode(), red.encode())
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    return pixmap.transformed(QTransform.fromScale(-1, 1)) if mirrored else pixmap


def draw_picture(
    painter: QPainter, box: QRectF, name: str, red: str = palette.RED, mirrored: bool = False
) -> None:
    box = QRectF(square_in(box).toRect())
    pixmap = picture(name, max(1, round(box.width() * painter.device().devicePixelRatioF())), red, mirrored)
    painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))


# Lines through points x, y, x, y… in a box of 24 × 24.
_SPEAKER = (2, 9, 6, 9, 12, 4, 12, 20, 6, 15, 2, 15, 2, 9)
_SIGNS: dict[str, tuple[tuple[float, ...], ...]] = {
    "tick": ((4, 13, 10, 19, 20, 5),),
    "cross": ((6, 6, 18, 18), (18, 6, 6, 18)),
    "plus": ((12, 5, 12, 19), (5, 12, 19, 12)),
    "grip": ((3, 5, 21, 5), (3, 12, 21, 12), (3, 19, 21, 19)),
    "minus": ((5, 12, 19, 12),),
    "left": ((15, 5, 8, 12, 15, 19),),
    "right": ((9, 5, 16, 12, 9, 19),),
    "up": ((5, 15, 12, 8, 19, 15),),
    "down": ((5, 9, 12, 16, 19, 9),),
    "arrow": ((3, 12, 21, 12), (14, 5, 21, 12, 14, 19)),
    "erase": ((1, 12, 8, 4, 23, 4, 23, 20, 8, 20, 1, 12), (12, 9, 18, 15), (18, 9, 12, 15)),
    "lock": (
        (5, 11, 19, 11, 19, 21, 5, 21, 5, 11),
        (8, 11, 8, 6, 10, 3, 14, 3, 16, 6, 16, 11),
        (12, 15, 12, 17),
    ),
    "speaker": (_SPEAKER, (16, 9, 17, 12, 16, 15), (20, 6, 22, 12, 20, 18)),
    "muted": (_SPEAKER, (16, 9, 22, 15), (22, 9, 16, 15)),
    "crown": ((3, 20, 1, 6, 7.5, 12, 12, 3, 16.5, 12, 23, 6, 21, 20, 3, 20),),
}


def draw_sign(painter: QPainter, box: QRectF, name: str, colour: str, fill: str | None = None) -> None:
    box = square_in(box)
    unit = box.width() / 24
    set_brush_and_pen(painter, fill, colour, unit * (1.7 if fill else 2.8))
    for line in _SIGNS[name]:
        pairs = zip(line[::2], line[1::2], strict=True)
        points = [QPointF(box.left() + x * unit, box.top() + y * unit) for x, y in pairs]
        (painter.drawPolygon if fill else painter.drawPolyline)(points)


def draw_in_ring(painter: QPainter, box: QRectF, colour: str, name: str) -> None:
    """A picture on white, in a ring of ``colour``."""
    box = square_in(box)
    ring = max(1.5, box.width() * 0.06)
    set_brush_and_pen(painter, palette.WHITE, colour, ring)
    painter.drawEllipse(inset(box, ring / 2))
    draw_picture(painter, inset(box, box.width() * 0.11), name)


def draw_badge(painter: QPainter, box: QRectF, token: int, name: str, portrait: str | None = None) -> None:
    """A person's avatar, or a computer's portrait, in a ring of the player's colour."""
    picture = (look.portrait_of(name) or portrait) if portrait else avatar_picture(look.avatar_of(name))
    draw_in_ring(painter, box, palette.player_colour(token), picture)


def draw_player(painter: QPainter, box: QRectF, player: Player) -> None:
    draw_badge(painter, box, player.token, player.name, player.computer)
