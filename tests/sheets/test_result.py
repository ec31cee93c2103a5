from scc_companion.game import FAMILY, MATCH, Game, Rules, seating
from scc_companion.palette import GOLD, INK
from scc_companion.sheets.drawing.document import render
from scripts.samples import entered
from tests.sheets.samples import NAMES, SPRINT, opened, played, printed_texts, request_of, shapes


def result(game):
    return printed_texts(sheet="result", game=game)


def test_the_scores_and_the_winners_certificate():
    sheet, certificate = result(entered(Game.new(Rules(rounds=2), ["Ann", "Bo"]), 7, 0, 4, 12))
    assert "Bo wins!" in sheet
    assert "7 4 11 0 12 12" in sheet
    assert "dash" not in sheet and "brackets" not in sheet
    assert "Bo" in certificate and "A treasure of 12 in all!" in certificate


def test_the_game_brings_its_own_rules_and_date():
    sheet, *certificates = result(played(MATCH, ["Ann", "Bo"]))
    assert "Points" in sheet
    assert all("March 1" in page and "2026" in page for page in (sheet, *certificates))


def test_every_tied_winner_gets_a_certificate():
    sheet, ann, cy = result(entered(Game.new(SPRINT, ["Ann", "Bo", "Cy"]), 9, 3, 9))
    assert "Ann and Cy share the win!" in sheet
    assert "Ann A shared win" in ann and "Cy A shared win" in cy


def test_twelve_who_all_sank_share_the_win():
    game = entered(Game.new(SPRINT, NAMES), *[0] * 12)
    sheet, *certificates = result(game)
    assert "12 players share the win!" in sheet
    assert len(certificates) == 12
    assert "of 0" not in certificates[0]
    assert render(request_of(sheet="result", game=game)).overflows == ()


def test_a_skipped_turn_and_a_player_who_left_are_not_zeros():
    game = seating.leave(entered(Game.new(Rules(rounds=2), ["Ann", "Bo"]), None, 0), 1).enter(5)
    sheet, _certificate = result(game)
    assert "– 5 5 0 – 0" in sheet
    assert "left early Bo" in sheet and "A dash is" in sheet


def test_turns_past_the_end_are_shown_as_not_counting():
    game = entered(Game.new(MATCH, ["Ann", "Bo"]), 9, 2, 3, 8, 9, 2, 11, 7).correct(1, 0, 12)
    sheet, certificate = result(game)
    assert "9 12 9 (11) 3" in sheet and "do not count" in sheet
    assert "3 points in all!" in certificate


def test_a_long_game_at_a_full_table_turns_the_paper():
    wide, upright = (
        render(request_of(sheet="result", game=played(rules, NAMES))).pdf
        for rules in (Rules(rounds=20), FAMILY)
    )
    landscape = b"/MediaBox [ 0 0 841.8898 595.2756 ]"
    assert landscape in wide and landscape not in upright


def test_the_race_has_the_highest_total_on_top():
    sheet, _certificate = result(entered(Game.new(SPRINT, ["Ann", "Bo", "Cy"]), 5, 9, 2))
    assert "Bo 9 Ann 5 Cy 2" in sheet


def test_a_star_marks_each_point_and_the_winner():
    game = entered(Game.new(Rules(scoring="points", rounds=2), ["Ann", "Bo"]), 9, 2, 7, 7)
    with opened(render(request_of(sheet="result", game=game)).pdf) as document:
        page = document.pages[0]
        gold = shapes(page, non_stroking_color=GOLD, stroking_color=INK)
        stars = [box for box in gold if 15 < box[2] - box[0] < 18 and box[1] > 140]
        assert [left > page.width * 0.7 for left, *_rest in stars] == [False, False, False, True]


def test_a_game_that_was_ended_early_says_so():
    game = Game.new(FAMILY, ["Ann"]).enter(7).enter(9)
    assert "ended early, after round 2." in result(game.finish())[0]
    assert "ended early" not in result(game.enter(2).enter(2).enter(2).enter(2))[0]
