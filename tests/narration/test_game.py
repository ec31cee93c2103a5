from scc_companion import FAMILY, MATCH, Game, Rules
from scc_companion.narration import game as say
from scripts.samples import entered


def table(rules, *scores):
    return entered(Game.new(rules, ["Ann", "Bo"]), *scores)


def test_rounds_are_counted_from_one():
    assert say.round_title(table(FAMILY), 0) == "Round 1 of 6"
    assert say.round_title(table(MATCH), 4) == "Round 5 of 5 · first to 3 points"
    assert say.round_title(table(FAMILY), None) == "Game over"
    assert say.turn_caption(table(FAMILY), 0, 1) == "Bo, round 1"


def test_the_result_names_the_winning_total():
    assert say.result_line(table(Rules(rounds=1), 4, 9)) == "With a total of 9. Well sailed, all!"
    assert say.result_line(table(MATCH, *[9, 2] * 3)) == "With 3 points. Well sailed, all!"


def test_each_kind_of_cell_is_spelled_out():
    game = table(FAMILY, 7, None)
    assert [say.cell_line(game, round, seat) for round in (0, 1) for seat in (0, 1)] == [
        "Ann, round 1: 7",
        "Bo, round 1: missed",
        "Ann, round 2: playing",
        "Bo, round 2: not played yet",
    ]
    ended_sooner = table(MATCH, 9, 2, 3, 8, 9, 2, 11, 7).correct(1, 0, 12)
    assert say.cell_line(ended_sooner, 3, 0) == "Ann, round 4: 11, not counting"


def test_the_round_in_which_a_race_is_reached_is_called_the_last():
    race = Rules(target=10)
    assert say.round_title(table(race, 9), 0) == "Round 1 · race to 10"
    assert say.round_title(table(race, 10), 0) == "Round 1, the last · race to 10"
