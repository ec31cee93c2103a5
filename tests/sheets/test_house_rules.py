"""Sheets, summaries, awards and the export under the published house rules."""

from itertools import product

import pytest

from scc_companion import MATCH, Game, Player, Rules
from scc_companion.app.sheets import SHEETS
from scc_companion.classroom import odds
from scc_companion.classroom.sheets import adding
from scc_companion.game import Hand
from scc_companion.logbook.export import rows_of
from scc_companion.logbook.summary import summarise
from scc_companion.narration import rules as say
from scc_companion.palette import PALE_GOLD, RED
from scc_companion.people.people import People
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.rules import worked_turn
from scripts.samples import entered
from tests.evenings import evening_of
from tests.sheets.samples import opened, played, printed_texts, request_of, shapes, texts

ENDS = [{"rounds": 3}, {"target": 20}] + [
    {"scoring": "points", "rounds": 3, "best_cargo": best, "tied_round": tied}
    for best, tied in product(("high", "low"), ("share", "replay"))
]
COMBINATIONS = [
    Rules(**end, crew=crew, leader_caps=caps, reroll=("both", "either", "none")[number % 3])
    for number, (end, crew, caps) in enumerate(product(ENDS, ((6, 5, 4), (1, 2, 3)), (False, True)))
]
LOW = Rules(scoring="points", best_cargo="low", crew=(1, 2, 3))
PLAYERS = (Player("Ann"), Player("Mia", rolls=4))


@pytest.mark.parametrize("rules", COMBINATIONS, ids=say.rules_label)
def test_a_random_game_goes_through_everything(rules):
    game = played(rules, PLAYERS)
    assert all(seat.award for seat in summarise("game", game).seats)
    assert len(list(rows_of("game", game))) == 2 * (game.round + 1)
    facts = {"rules": rules, "players": PLAYERS, "game": game, "evening": evening_of(game), "answers": False}
    # The kit has the guide, the rules card and a pad. The other sheets know no rule.
    for sheet, layout in product(("kit", "result", "evening", "adding", "chance"), ("table", "child")):
        if layout == "table" or "layout" in SHEETS[sheet].options:
            printed = render(request_of(sheet="pad" if layout == "child" else sheet, layout=layout, **facts))
            assert printed.overflows == ()
            if (sheet, layout) == ("kit", "table"):
                card = texts(printed.pdf)[1]
                assert [line for line in say.rule_lines(rules, PLAYERS) if line not in card] == []


def test_every_combination_is_told_from_the_others():
    exported = {next(rows_of("game", played(rules, PLAYERS))).rules for rules in COMBINATIONS}
    assert len(exported) == len(set(map(say.rules_label, COMBINATIONS))) == len(COMBINATIONS)


def test_the_worked_turn_holds_the_low_die():
    turn, story = worked_turn(Rules(scoring="points", best_cargo="low", crew=(1, 2, 3), reroll="either"))
    assert (turn.score, story[0][:17], story[2][:13]) == (3, "The 1 is the ship", "The 1 is held")


def test_the_worksheets_follow_the_crew_and_low_cargo():
    assert sum(bool(Hand().after(faces, crew=LOW.crew).cargo) for faces in adding.rolls(0, LOW.crew)) == 12
    assert "Circle the ship (1), then the captain (2)" in printed_texts(sheet="adding", rules=LOW)[0]
    with opened(render(request_of(sheet="chance", rules=LOW)).pdf) as document:
        key = document.pages[1]
        rings = shapes(key, non_stroking_color=PALE_GOLD, stroking_color=RED)
        circled = [key.crop(box).extract_text() for box in sorted(rings)]
    assert circled == ["Keep" if sum(cargo) <= 6 else "Roll" for cargo in odds.dilemmas(0)]


def test_a_long_race_goes_on_over_the_page():
    game = entered(Game.new(Rules(target=90), ["Ann", "Bo"]), *[2, 0] * 45)
    printed = render(request_of(sheet="result", game=game))
    first, second, third, _certificate = texts(printed.pdf)
    assert ["over the page" in page for page in (first, second, third)] == [True, True, False]
    assert ("30" in first.split(), "45" in third.split(), printed.overflows) == (True, True, ())


def test_the_result_has_the_names_of_today_and_says_why_the_sunk_got_a_point():
    rules = Rules(scoring="points", rounds=2)
    game = entered(Game.new(rules, ["Ann", "Bo"]), 0, 0, 9, 4)
    sheet, certificate = printed_texts(
        sheet="result", game=game, people=People().renamed("Ann", "Annie"), named_rules={"Grandpa’s": rules}
    )
    assert all(
        words in sheet for words in ("Annie wins", "Grandpa’s", "Everybody sank in round 1. That is a tie")
    )
    assert "Annie" in certificate
    assert say.all_sunk_line(entered(Game.new(MATCH, ["Ann", "Bo"]), 5, 5)) == ""
