"""The tray and its solid dice, seen without perspective from high above the near edge."""

import math
import random
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise, product

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from scc_companion import palette
from scc_companion.ui.widgets.paint import inset, painter_on, square
from scc_companion.ui.widgets.theme import look
from scc_companion.ui.widgets.tumbling.recordings import DEPTH, WIDTH, Pose

_SIN, _COS = math.sin(math.radians(70)), math.cos(math.radians(70))
# In sides of a die. A die is a smaller cube, the core, padded all round by the radius of its edges.
_RIM, _WALL, _RADIUS = 0.2, 0.26, 0.13
_CORE = 0.5 - _RADIUS
_SIZE = complex(WIDTH + 2 * _RIM, DEPTH * _SIN + _WALL + 2 * _RIM)
ASPECT = _SIZE.real / _SIZE.imag
_SHADOW = complex(0.3, 0.2)  # where the shadow of a point at height 1 falls
# A surface's colour depends on how far its normal, as seen, is from the one that faces the light.
_LIT, _UNLIT = complex(-0.15, -0.4), 1.5
_IVORY = ((0.0, (255, 255, 255)), (0.25, (252, 250, 243)), (0.6, (219, 220, 220)), (1.0, (150, 168, 186)))

# Points on the screen are complex numbers. A direction is such a number, and its part towards the viewer.
_Direction = tuple[complex, float]


def _point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def _side(rect: QRectF) -> float:
    """A die's side in pixels, when the recorded tray just fits ``rect``."""
    return min(rect.width() / _SIZE.real, rect.height() / _SIZE.imag)


def _place(rect: QRectF, pose: Pose) -> tuple[complex, complex, float]:
    """The point of the felt under a die, the die's centre, and its side, which grows as it rises.

    In a tray of another shape the dice keep theirs, and their paths spread out to meet its walls.
    """
    side, (x, y, z) = _side(rect), pose.centre
    spare = complex(rect.width(), rect.height()) - side * _SIZE
    across = rect.center().x() + x * (side + spare.real / (WIDTH - 1))
    down = rect.center().y() + side * _WALL / 2 - y * (side * _SIN + spare.imag / (DEPTH - 1))
    return complex(across, down), complex(across, down - z * _COS * side), side * (0.97 + 0.06 * z)


def _seen(pose: Pose) -> list[_Direction]:
    """The directions of faces 1, 2 and 3."""
    return [(complex(x, -y * _SIN - z * _COS), z * _SIN - y * _COS) for x, y, z in pose.axes]


def _rounded_hull(centre: complex, spokes: list[complex], radius: float) -> QPainterPath:
    """The shape of a box with these three half-edges, padded by ``radius``."""
    spokes = [spoke if (spoke.imag, spoke.real) > (0, 0) else -spoke for spoke in spokes]
    turns = sorted(((math.degrees(math.atan2(abs(s.imag), s.real)), s) for s in spokes), key=lambda t: t[0])
    turns += [(angle + 180, -spoke) for angle, spoke in turns]
    path, corner, last = QPainterPath(), centre - sum(spokes), turns[-1][0] - 360
    path.arcMoveTo(square(corner.real, corner.imag, 2 * radius), 90 - last)
    for angle, spoke in turns:
        path.arcTo(square(corner.real, corner.imag, 2 * radius), 90 - last, last - angle)
        corner, last = corner + 2 * spoke, angle
    path.closeSubpath()
    return path


def outline(rect: QRectF, pose: Pose, margin: float = 0) -> QPainterPath:
    """A die's shape in the tray ``rect``, wider all round by ``margin`` of its side."""
    _felt, centre, side = _place(rect, pose)
    return _rounded_hull(
        centre, [way * _CORE * side for way, _near in _seen(pose)], (_RADIUS + margin) * side
    )


def _shade(normal: complex) -> QColor:
    return _shades()[min(255, int(abs(normal - _LIT) * 255 / _UNLIT))]


@cache
def _shades() -> list[QColor]:
    return [
        QColor(
            *(
                round(a + (b - a) * (step / 255 - start) / (end - start))
                for a, b in zip(one, other, strict=True)
            )
        )
        for (start, one), (end, other) in pairwise(_IVORY)
        for step in range(round(256 * start), round(256 * end))
    ]


@cache
def _ball() -> QRadialGradient:
    """The shading of a corner, for the square around it."""
    ball = QRadialGradient(_point((_LIT + 1 + 1j) / 2), _UNLIT / 2)
    ball.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, colour in _IVORY:
        ball.setColorAt(stop, QColor(*colour))
    return ball


@cache
def _pips(face: int) -> QPainterPath:
    path = QPainterPath()
    for x, y in palette.PIPS[face]:
        path.addEllipse(square(0.24 * x, 0.24 * y, 0.26 if face == 1 else 0.185))
    return path


def _paint_edge(
    painter: QPainter, middle: complex, half: complex, radius: float, one: _Direction, other: _Direction
) -> None:
    """The rounded edge between two faces, as far round as it can be seen."""
    (start, near), (end, far) = (one, other) if one[1] > other[1] else (other, one)
    if near <= 0 or abs(half) < 0.5:
        return
    if far < 0:
        end = (end * near - start * far) / math.hypot(near, far)
    across = 1j * half / abs(half)
    first, last = (middle + radius * across * (normal / across).real for normal in (start, end))
    gradient = QLinearGradient(_point(first), _point(last))
    gradient.setColorAt(0, _shade(start))
    gradient.setColorAt(0.5, _shade((start + end) / 2))
    gradient.setColorAt(1, _shade(end))
    painter.setBrush(gradient)
    start, end = middle + radius * start, middle + radius * end
    painter.drawConvexPolygon([_point(at) for at in (start - half, start + half, end + half, end - half)])


def _paint_die(painter: QPainter, rect: QRectF, pose: Pose) -> None:
    _felt, centre, side = _place(rect, pose)
    seen, core, radius = _seen(pose), _CORE * side, _RADIUS * side
    faces = [index + 1 if near > 0 else 6 - index for index, (_way, near) in enumerate(seen)]
    front = [(way, near) if near > 0 else (-way, -near) for way, near in seen]
    # Corners, edges and faces meet in the same colour, so they need no smoothing, and show no seams without.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_ball())
    for a, b, c in list(product((-1, 1), repeat=3))[1:]:
        corner = centre + core * (a * front[0][0] + b * front[1][0] + c * front[2][0])
        painter.drawEllipse(_point(corner), radius, radius)
    for (i, j), (a, b) in product(combinations(range(3), 2), ((1, -1), (-1, 1), (1, 1))):
        one, other = (a * front[i][0], a * front[i][1]), (b * front[j][0], b * front[j][1])
        _paint_edge(
            painter, centre + core * (one[0] + other[0]), core * front[3 - i - j][0], radius, one, other
        )
    base = painter.transform()
    for index, (face, (way, near)) in enumerate(zip(faces, front, strict=True)):
        u, v, middle = side * seen[index - 2][0], side * seen[index - 1][0], centre + way * side / 2
        painter.setTransform(QTransform(u.real, u.imag, v.real, v.imag, middle.real, middle.imag) * base)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(square(0, 0, 2 * _CORE), _shade(way))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink = QColor(palette.INK)
        ink.setAlphaF(min(1, 0.15 + 2 * near * near))  # Faint on the sides, so that the top is what is read.
        painter.fillPath(_pips(face), ink)
    painter.setTransform(base)
    painter.strokePath(outline(rect, pose), QPen(QColor(palette.INK), max(1, side / 55)))


def _paint_shadow(painter: QPainter, rect: QRectF, pose: Pose) -> None:
    """Layers of shade, which are fainter and further apart under a high die."""
    felt, side, height = _place(rect, pose)[0], _side(rect), pose.centre[2]
    spokes = [(complex(x, -y * _SIN) + z * _SHADOW) * _CORE * side for x, y, z in pose.axes]
    shade = QColor(2, 12, 22, round(44 / (0.7 + 0.6 * height)))
    for layer in range(4):
        radius = (_RADIUS - 0.04 + layer * (0.02 + 0.025 * height)) * side
        painter.fillPath(_rounded_hull(felt + height * _SHADOW * side, spokes, radius), shade)


def paint_dice(painter: QPainter, rect: QRectF, poses: Sequence[Pose], ringed: Container[int] = ()) -> None:
    """Dice in the tray ``rect``. Those whose index is in ``ringed`` get a gold ring."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setClipRect(inset(rect, _RIM * _side(rect)).toRect())
    for pose in poses:
        _paint_shadow(painter, rect, pose)
    painter.restore()
    painter.save()
    for index, pose in sorted(
        enumerate(poses), key=lambda die: die[1].centre[2] * _SIN - die[1].centre[1] * _COS
    ):
        if index in ringed:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for margin, alpha in ((0.17, 35), (0.13, 60), (0.09, 255)):
                gold = QColor(palette.GOLD)
                gold.setAlpha(alpha)
                painter.fillPath(outline(rect, pose, margin), gold)
        _paint_die(painter, rect, pose)
    painter.restore()


def paint_tray(painter: QPainter, rect: QRectF) -> None:
    """Felt in a wooden rim, filling ``rect``."""
    box = rect.toRect()
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(box.topLeft(), _tray(box.width(), box.height(), ratio, look.colours.tray))


@lru_cache(maxsize=1)
def _tray(width: int, height: int, ratio: float, cloth: str) -> QPixmap:
    pixmap = QPixmap(QSize(max(1, width), max(1, height)) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    whole = QRectF(0, 0, width, height)
    side = _side(whole)
    well = inset(whole, _RIM * side)
    felt = well.adjusted(0, _WALL * side, 0, 0)
    wood = QLinearGradient(0, 0, width / 6, height)
    for step, colour in enumerate(("#c98a4b", "#b06f35", "#bd7c40", "#a3622c", "#ad6b33", "#8f5426")):
        wood.setColorAt(step / 5, QColor(colour))
    light = QRadialGradient(0.45, 0.42, 0.72)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(cloth).lighter(150))
    light.setColorAt(1, QColor(cloth).darker(108))
    nap = QImage(random.Random(1).randbytes(128 * 128), 128, 128, QImage.Format.Format_Grayscale8).copy()
    with painter_on(pixmap) as painter:

        def panel(
            box: QRectF, radius: float, fill: QColor | QLinearGradient | QRadialGradient | QImage
        ) -> None:
            path = QPainterPath()
            path.addRoundedRect(box, radius * side, radius * side)
            painter.fillPath(path, fill)

        panel(whole, 0.36, QColor(palette.INK))
        panel(inset(whole, 0.025 * side), 0.335, QColor("#e0aa6b"))
        panel(inset(whole, 0.025 * side).adjusted(0, 0.03 * side, 0, 0), 0.335, wood)
        panel(inset(well, -0.02 * side), 0.2, QColor("#3d2210"))
        panel(well, 0.18, QColor("#6b3d1b"))
        panel(felt, 0.18, light)
        painter.setOpacity(0.035)
        panel(felt, 0.18, nap)
        painter.setOpacity(1)
        for start, end in ((well.topLeft(), QPointF(0, 0.62)), (well.topLeft(), QPointF(0.35, 0))):
            shade = QLinearGradient(start, start + end * side)  # of the far wall, and of the left one
            shade.setColorAt(0, QColor(2, 12, 22, 100))
            shade.setColorAt(1, QColor(2, 12, 22, 0))
            panel(well, 0.18, shade)
        painter.setPen(QPen(QColor(242, 182, 50, 70), max(1, side / 50), Qt.PenStyle.DashLine))
        painter.drawRoundedRect(inset(felt, 0.16 * side), 0.12 * side, 0.12 * side)
    return pixmap
