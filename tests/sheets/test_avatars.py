import pytest

from scc_companion import FAMILY, Game, Player
from scc_companion.people.people import People
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import request_of

PLAYERS = (Player("Mira"), Player("Mabel"), Player("Bosun", computer="bosun"))


@pytest.mark.parametrize(
    "options",
    [
        {"sheet": "pad"},
        {"sheet": "pad", "layout": "child"},
        {"sheet": "guide", "per_child": True},
        {"sheet": "result"},
    ],
)
def test_a_named_sheet_has_the_chosen_avatars(options):
    game = Game.new(FAMILY, PLAYERS)
    while not game.over:
        game = game.enter(7)
    people = People().with_avatar("Mira", "frog").with_avatar("MABEL", "duck")
    pdf = render(request_of(players=PLAYERS, game=game, people=people, **options)).pdf
    assert (b"avatar-frog" in pdf, b"avatar-duck" in pdf, b"avatar-cat" in pdf) == (True, True, False)
