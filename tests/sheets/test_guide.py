import pytest

from scc_companion.game import FAMILY, MATCH, Player
from scc_companion.narration import rules as say
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import SPRINT, die_spaces, printed_texts, request_of

TABLE = Player("Annie"), Player("Mia", rolls=5), Player("Bosun", computer="bosun")


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_five_spaces_take_a_real_die(paper, ink_saver):
    spaces = die_spaces(render(request_of(sheet="guide", paper=paper, ink_saver=ink_saver)).pdf)
    sizes = [(right - left, bottom - top) for left, top, right, bottom in spaces]
    assert sizes == [pytest.approx((25, 25), abs=0.01)] * 5


def test_it_reads_from_top_to_bottom():
    (text,) = printed_texts(sheet="guide")
    steps = [
        "1 2 3 Ship",
        "a 6.",
        "Captain Got",
        "a 5.",
        "only the four dice that are left",
        "Crew Got",
        "a 4.",
        "only the three dice that are left",
        "Treasure",
        "0 1 2 3 4 5 6 7 8 9 10 11 12",
    ]
    places = [text.index(step) for step in steps]
    assert places == sorted(places)


@pytest.mark.parametrize("rules", [FAMILY, MATCH, SPRINT])
def test_the_words_follow_the_rules(rules):
    (text,) = printed_texts(sheet="guide", rules=rules, players=TABLE)
    for line in (
        say.cargo_line(rules),
        say.reroll_line(rules),
        say.winning_line(rules),
        "Mia may roll 5 times.",
    ):
        assert line in text


def test_each_child_gets_a_mat_with_their_name_and_their_rolls():
    annie, mia = printed_texts(sheet="guide", players=TABLE, per_child=True)
    assert "Annie" in annie and "1 2 3 Ship" in annie and "Mia" not in annie
    assert "Mia" in mia and "1 2 3 4 5 Ship" in mia


def test_without_names_the_mat_has_a_line_for_one():
    (text,) = printed_texts(sheet="guide", per_child=True)
    assert "Name" in text
