"""A player's ship in its outfit: their colour on the sail, a flag, and their avatar under a hat."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.people.outfits import Outfit, Part
from scc_companion.people.ship_layout import AVATAR, HAT, Place, behind_avatar, item_picture, over_avatar
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.theme import look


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


def _draw_figure(painter: QPainter, ship: QRectF, player: Player, hat: str, westward: bool) -> None:
    paint.draw_player(painter, _placed(ship, AVATAR, westward), player)
    for name, place in over_avatar(hat):
        _draw_layer(painter, _placed(ship, place, westward), name, player, westward)


def _placed(ship: QRectF, place: Place, westward: bool) -> QRectF:
    left, side = 1 - place.left - place.side if westward else place.left, ship.width()
    return QRectF(
        ship.left() + left * side, ship.top() + place.top * side, place.side * side, place.side * side
    )


def _draw_layer(painter: QPainter, box: QRectF, name: str, player: Player, westward: bool) -> None:
    # The sails are drawn in red, which stands for the player's colour.
    red = palette.player_colour(player.token) if name.startswith("sail-") else palette.RED
    paint.draw_picture(painter, box, name, red, westward)
