"""A player's ship in its outfit, the sea, and the island and the chest that it sails for."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.people.outfits import (
    AVATAR,
    HAT,
    Outfit,
    Part,
    Place,
    behind_avatar,
    item_picture,
    over_avatar,
)
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.theme import look

_SAND = "#f3e0a6"
_SPARKS = 12


def draw_ship(
    painter: QPainter, box: QRectF, player: Player, westward: bool = False, outfit: Outfit | None = None
) -> None:
    """The ship fills the square ``box``, and sails to the right unless it goes ``westward``.

    Without an ``outfit`` it wears what the player has chosen.
    """
    outfit = outfit or (Outfit() if player.computer else look.outfit_of(player.name))
    for name, place in behind_avatar(outfit):
        _draw_layer(painter, _placed(box, place, westward), name, player, westward)
    _draw_figure(painter, box, player, outfit.hat, westward)


def draw_item(painter: QPainter, box: QRectF, player: Player, part: Part, name: str) -> None:
    """One thing to wear, as large as fits: a sail in the player's colour, a flag, or a hat on the avatar."""
    box = paint.square_in(box)
    if part != "hat":
        _draw_layer(painter, box, item_picture(part, name), player, westward=False)
        return
    side = box.height() / (AVATAR.top + AVATAR.side - HAT.top)
    left = box.center().x() - (AVATAR.left + AVATAR.side / 2) * side
    _draw_figure(painter, QRectF(left, box.top() - HAT.top * side, side, side), player, name, westward=False)


def draw_waves(painter: QPainter, box: QRectF, level: float, colour: str, phase: float) -> None:
    """Water, from ``level`` to the bottom of ``box``."""
    steps = range(0, round(box.width()) + 4, 4)
    crest = [QPointF(x, level + look.px(5) * sin(x / look.px(13) + phase)) for x in steps]
    paint.set_brush_and_pen(painter, colour, None, 0)
    painter.drawPolygon([*crest, box.bottomRight(), box.bottomLeft()])


def draw_cloud(painter: QPainter, x: float, y: float, height: float, colour: str) -> None:
    for along, drop, size in ((-0.65, 0.15, 0.7), (0, 0, 1), (0.65, 0.15, 0.7)):
        paint.draw_disc(painter, paint.square(x + along * height, y + drop * height, size * height), colour)


def draw_island(painter: QPainter, island: QRectF, ashore: QRectF) -> QRectF:
    """Sand and a palm, on the part ``ashore`` that is in sight. Returns the place for the chest."""
    paint.set_brush_and_pen(painter, _SAND, palette.INK, 2 * look.scale)
    painter.drawEllipse(island)
    side = min(ashore.width() * 0.66, ashore.height() * 0.45)
    x = ashore.center().x() + (island.width() - ashore.width()) * 0.12
    paint.draw_picture(painter, paint.square(x + side * 0.15, island.top() - side * 0.1, side * 1.6), "palm")
    return paint.square(x, island.center().y() + side * 0.25, side)


def draw_chest(painter: QPainter, box: QRectF, opened: float = 0) -> None:
    """Shut at 0. On the way to 1 it jumps open, and stars fly out."""
    if 0 < opened < 1:
        draw_burst(painter, paint.inset(box, -box.width() * 0.8), "star", opened)
    jump = sin(min(1, opened * 2.5) * pi) * box.height() * 0.2
    paint.draw_picture(painter, box.translated(0, -jump), "treasure" if opened else "chest")


def draw_burst(painter: QPainter, box: QRectF, picture: str, share: float) -> None:
    """Small pictures that fly from the middle of ``box`` to its edge and fade, as ``share`` goes to 1."""
    side, centre = box.height() * 0.17, box.center()
    painter.save()
    painter.setOpacity(min(1, (1 - share) * 3))
    for number in range(_SPARKS):
        angle, way = 2 * pi * (number + 0.3) / _SPARKS, (1 - (1 - share) ** 3) * (0.5 - 0.08 * (number % 2))
        x, y = cos(angle) * (box.width() - side) * way, sin(angle) * (box.height() - side) * way
        paint.draw_picture(painter, paint.square(centre.x() + x, centre.y() + y, side), picture)
    painter.restore()


def _draw_figure(painter: QPainter, ship: QRectF, player: Player, hat: str, westward: bool) -> None:
    paint.draw_player(painter, _placed(ship, AVATAR, westward), player)
    for name, place in over_avatar(hat):
        _draw_layer(painter, _placed(ship, place, westward), name, player, westward)


def _placed(ship: QRectF, place: Place, westward: bool) -> QRectF:
    left, side = 1 - place.left - place.side if westward else place.left, ship.width()
    corner = ship.topLeft() + QPointF(left, place.top) * side
    return QRectF(corner, ship.size() * place.side)


def _draw_layer(painter: QPainter, box: QRectF, name: str, player: Player, westward: bool) -> None:
    # The sails are drawn in red, which stands for the player's colour.
    red = palette.player_colour(player.token) if name.startswith("sail-") else palette.RED
    paint.draw_picture(painter, box, name, red, westward)
