"""The tray and its solid dice, seen without perspective from high above the near edge."""

import math
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import permutations, product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from scc_companion import palette
from scc_companion.ui.widgets.paint import draw_panel, inset, painter_on, square
from scc_companion.ui.widgets.theme import look
from scc_companion.ui.widgets.tumbling.recordings import DEPTH, WIDTH, Pose

_SIN, _COS = math.sin(math.radians(70)), math.cos(math.radians(70))
# In sides of a die. A die is a smaller cube, the core, padded all round by the radius of its edges.
_RIM, _WALL, _RADIUS = 0.2, 0.26, 0.13
_CORE = 0.5 - _RADIUS
_SIZE = complex(WIDTH + 2 * _RIM, DEPTH * _SIN + _WALL + 2 * _RIM)
_SHADOW = complex(0.3, 0.2)  # where the shadow of a point at height 1 falls
# A surface's colour depends on how far its normal, as seen, is from the one that faces the light.
_LIT = complex(-0.15, -0.4)
_IVORY = ((0.0, "#ffffff"), (0.25, "#fcfaf3"), (0.6, "#dbdcdc"), (1.0, "#96a8ba"))
_BALL, _BLUR = 48, 16  # In pixels: the radius of the lit ball, and a die's side in its shadow's picture.
_CORNERS = list(product((-1, 1), repeat=3))[1:]  # All but the one behind.
# An edge lies between two of the front faces (1), or between one and the back of another (-1).
_EDGES = [(i, j, sign) for sign in (-1, 1) for i, j in permutations(range(3), 2) if sign < 0 or i < j]
_UNIT, _DRAWN_OUT = QRectF(0, 0, 1, 1), QTransform.fromScale(1, 1000)
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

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


@cache
def _ball() -> QImage:
    """The colour of a surface for each normal, as a lit ball shows it."""
    shading = QRadialGradient(_point(_BALL * (_LIT + 1 + 1j)), _BALL * 1.5)
    shading.setStops([(stop, QColor(colour)) for stop, colour in _IVORY])
    ball = QImage(2 * _BALL + 1, 2 * _BALL + 1, QImage.Format.Format_RGB32)
    with QPainter(ball) as painter:
        painter.fillRect(ball.rect(), shading)
    return ball


@lru_cache(maxsize=12)
def _pips(face: int, pixels: int) -> QImage:
    """A face's pips alone, as hollows that catch the light on their far side."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    hollow = QRadialGradient(0.66, 0.72, 0.5)
    hollow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    hollow.setStops([(0, QColor("#37536f")), (1, QColor(palette.INK).darker(130))])
    with painter_on(image) as painter:
        painter.scale(pixels, pixels)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(hollow)
        for x, y in palette.PIPS[face]:
            painter.drawEllipse(square(0.5 + 0.325 * x, 0.5 + 0.325 * y, 0.35 if face == 1 else 0.25))
    return image


def _onto(origin: complex, across: complex, down: complex) -> QTransform:
    return QTransform(across.real, across.imag, down.real, down.imag, origin.real, origin.imag)


def _paint_edges(
    painter: QPainter, centre: complex, side: float, front: list[_Direction], base: QTransform
) -> None:
    """The rounded edges of the three faces in ``front``, each as far round as it can be seen."""
    brush, core, radius = QBrush(_ball()), _CORE * side, _RADIUS * side
    for i, j, sign in _EDGES:
        (start, near), end, far = front[i], sign * front[j][0], sign * front[j][1]
        half, middle = core * front[3 - i - j][0], centre + core * (start + end)
        if far < 0:
            end = (end * near - start * far) / math.hypot(near, far)
        if abs(end - start) > 0.02:
            # Across the edge lies the ball's line from one normal to the other, drawn out along its length.
            step = 1 / (_BALL * (end - start))
            first = -_BALL * (start + 1 + 1j) * step
            brush.setTransform(_onto(first, step, 1j * step) * _DRAWN_OUT)
            painter.setTransform(
                _onto(middle + radius * start - half, radius * (end - start), 2 * half) * base
            )
            painter.fillRect(_UNIT, brush)


def _paint_die(painter: QPainter, rect: QRectF, pose: Pose) -> None:
    _felt, centre, side = _place(rect, pose)
    seen, shape, ball, base = _seen(pose), outline(rect, pose), _ball(), painter.transform()
    front = [(way, near) if near > 0 else (-way, -near) for way, near in seen]
    # Corners, edges and faces meet in the same colour: without smoothing they are quick, and show no seams.
    painter.setRenderHints(_SMOOTH, False)
    painter.fillPath(shape, QColor(_IVORY[2][1]))
    painter.setPen(Qt.PenStyle.NoPen)
    brush, radius = QBrush(ball), _RADIUS * side
    brush.setTransform(_onto(-radius * (1 + 1j), radius / _BALL, 1j * radius / _BALL))
    painter.setBrush(brush)
    for a, b, c in _CORNERS:
        corner = _point(centre + _CORE * side * (a * front[0][0] + b * front[1][0] + c * front[2][0]))
        painter.setBrushOrigin(corner)
        painter.drawEllipse(corner, radius, radius)
    painter.setBrushOrigin(0, 0)
    _paint_edges(painter, centre, side, front, base)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    solid = painter.opacity()
    pixels = round(_side(rect) * painter.device().devicePixelRatioF()) + 1
    for index, (way, near) in enumerate(front):
        across, down = (2 * _CORE * side * seen[index - step][0] for step in (2, 1))
        painter.setTransform(_onto(centre + (way * side - across - down) / 2, across, down) * base)
        painter.fillRect(_UNIT, ball.pixelColor(_point(_BALL * (way + 1 + 1j)).toPoint()))
        # Pips are faint on the sides, so that the top is what is read.
        painter.setOpacity(solid * min(1, 0.15 + 2 * near * near))
        painter.drawImage(_UNIT, _pips(index + 1 if seen[index][1] > 0 else 6 - index, pixels))
        painter.setOpacity(solid)
    painter.setTransform(base)
    painter.setRenderHints(_SMOOTH)
    painter.strokePath(shape, QPen(QColor(palette.INK), 0))


def _paint_shadow(painter: QPainter, rect: QRectF, pose: Pose) -> None:
    """It is drawn small and enlarged, which blurs it. Under a high die it is fainter and softer."""
    height, side = pose.centre[2], _side(rect)
    small = QImage(_BLUR * 2, _BLUR * 2, QImage.Format.Format_ARGB32_Premultiplied)
    small.fill(0)
    spokes = [(complex(x, -y * _SIN) + z * _SHADOW) * _CORE * _BLUR for x, y, z in pose.axes]
    shade = QColor(2, 12, 22, round(80 / (0.7 + 0.6 * height)))
    with painter_on(small) as inner:
        for spread in (-0.02, 0.04 + 0.03 * height):
            inner.fillPath(_rounded_hull(_BLUR * (1 + 1j), spokes, (_RADIUS + spread) * _BLUR), shade)
    middle = _place(rect, pose)[0] + height * _SHADOW * side
    painter.drawImage(square(middle.real, middle.imag, 2 * side), small)


def paint_dice(painter: QPainter, rect: QRectF, poses: Sequence[Pose], ringed: Container[int] = ()) -> None:
    """Dice in the tray ``rect``. Those whose index is in ``ringed`` get a gold ring."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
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
            painter.fillPath(outline(rect, pose, 0.1), QColor(palette.GOLD))
        _paint_die(painter, rect, pose)
    painter.restore()


def paint_tray(painter: QPainter, rect: QRectF) -> None:
    """Felt in a wooden rim, filling ``rect``."""
    side, cloth = _side(rect), QColor(look.colours.tray)
    unit, well = side / look.scale, inset(rect, _RIM * side)
    draw_panel(painter, rect, "#b06f35", palette.INK, 0.36 * unit)
    draw_panel(painter, inset(well, -2), "#5a3217", "#3d2210", 0.2 * unit)  # The far wall stays in sight.
    light = QRadialGradient(0.45, 0.42, 0.72)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0, cloth.lighter(150)), (1, cloth.darker(115))])
    painter.setBrush(light)
    painter.drawRoundedRect(well.adjusted(0, _WALL * side, 0, 0), 0.18 * side, 0.18 * side)
