"""The page for the fridge, and the certificates."""

import pytest

from scc_companion import Game, Player, Rules
from scc_companion.game import RuleError
from scc_companion.logbook.evening_sentences import award_title
from scc_companion.sheets.drawing.document import render
from scripts.samples import entered
from tests.evenings import evening_of, one_round
from tests.sheets.samples import NAMES, printed_texts, request_of


def test_one_page_and_a_certificate_for_every_person():
    versus = entered(Game.new(Rules(rounds=1), ["Ann", "Bo", Player("Bosun", computer="bosun")]), 12, 0, 11)
    evening = evening_of(one_round(Ann=9, Bo=0), versus, one_round(Cy=5))
    page, ann, bo = printed_texts(sheet="evening", evening=evening)
    for words in ("2026", "Ann wins the evening!", "2 wins, 21 treasure", "Ann (9)", "a game of 12!"):
        assert words in page
    assert "Bosun" not in page and "Cy" not in page
    places = [
        ann.index(words) for words in ("Champion of the evening", "Ann", "2 wins, 21 treasure", "Full chest")
    ]
    assert places == sorted(places)
    assert award_title(evening.standings[1].award.kind) in bo and "Champion" not in bo


def test_a_certificate_has_the_wins_of_somebody_who_is_not_champion():
    evening = evening_of(one_round(Ann=9, Bo=0), one_round(Ann=2, Bo=3))
    assert "1 win, 3 treasure" in printed_texts(sheet="evening", evening=evening)[2]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("guests", [0, 1, 20])
def test_a_long_evening_still_fits_one_page(paper, guests):
    games = [one_round(**{name: 2 + (at + game) % 11 for at, name in enumerate(NAMES)}) for game in range(20)]
    games += [one_round(**{f"Guest {number}": 5, "Bo": 2}) for number in range(guests)]
    printed = render(request_of(sheet="evening", evening=evening_of(*games), paper=paper))
    assert (printed.pages, printed.overflows) == (13 + guests, ())


def test_without_an_evening_it_says_so():
    with pytest.raises(RuleError, match="no evening"):
        render(request_of(sheet="evening"))
