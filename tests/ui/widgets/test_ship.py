"""Ships in their outfits."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.people.outfits import CHOICES, Outfit
from scc_companion.ui.widgets.ship import draw_item, draw_ship
from scc_companion.ui.widgets.theme import look

pytestmark = pytest.mark.usefixtures("qapp")
MIA = Player("Mia", token=3)
FINERY = Outfit("rainbow", "fish", "pirate")


def pixels(draw, *arguments, side=45, **options):
    """The colours of a drawing, row by row."""
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.cyan)
    with QPainter(image) as painter:
        draw(painter, QRectF(0, 0, side, side), *arguments, **options)
    return [image.pixelColor(x, y).name() for y in range(side) for x in range(side)]


@pytest.mark.parametrize("part", CHOICES)
def test_each_item_differs_from_the_others_on_a_small_ship(part):
    ships = [pixels(draw_ship, MIA, outfit=Outfit(**{part: name})) for name in CHOICES[part]]
    for number, ship in enumerate(ships):
        for other in ships[:number]:
            assert sum(one != two for one, two in zip(ship, other, strict=True)) > 60


@pytest.mark.parametrize("westward", [False, True])
@pytest.mark.parametrize("sail", CHOICES["sail"])
def test_every_sail_is_at_the_bow_in_the_players_colour(sail, westward):
    ship = pixels(draw_ship, MIA, westward, Outfit(sail), side=100)
    bow = [colour for at, colour in enumerate(ship) if (at % 100 < 45 if westward else at % 100 >= 55)]
    assert bow.count(palette.player_colour(MIA.token)) > 300
    assert palette.RED not in ship


def test_a_ship_wears_its_persons_outfit_unless_it_is_given_one(monkeypatch):
    plain, fine = (pixels(draw_ship, MIA, outfit=outfit) for outfit in (Outfit(), FINERY))
    monkeypatch.setattr(look, "outfit_of", {"Mia": FINERY}.get)
    assert pixels(draw_ship, MIA) == fine != plain
    assert pixels(draw_ship, MIA, outfit=Outfit()) == plain


def test_a_computer_does_not_wear_the_outfit_of_a_namesake(monkeypatch):
    computer = Player("Mia", computer="bosun")
    monkeypatch.setattr(look, "outfit_of", {"Mia": FINERY}.get)
    assert pixels(draw_ship, computer) == pixels(draw_ship, computer, outfit=Outfit())


def test_every_item_can_be_drawn_alone():
    items = [tuple(pixels(draw_item, MIA, part, name)) for part in CHOICES for name in CHOICES[part]]
    assert len(set(items)) == len(items)
    assert all(item.count("#00ffff") < 0.75 * len(item) for item in items)
