"""An evening's standings and news."""

from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.logbook.awards import awards
from scc_companion.logbook.evening_sentences import champions_line, news_lines
from scripts.samples import FAMILY_OF_FIVE, entered, played
from tests.evenings import evening_of, one_round


def table(evening):
    return [(one.place, one.player.name, one.wins, one.treasure) for one in evening.standings]


def test_wins_come_before_treasure_while_people_come_and_go():
    evening = evening_of(one_round(Ann=3, Bo=2), one_round(Cy=12, bo=11, Di=11, Ed=11))
    assert table(evening) == [
        (1, "Cy", 1, 12), (2, "Ann", 1, 3), (3, "bo", 0, 13), (4, "Di", 0, 11), (4, "Ed", 0, 11),
    ]  # fmt: skip
    assert len({one.player.token for one in evening.standings}) == 5
    assert len({one.award.kind for one in evening.standings}) == 5
    assert champions_line(evening) == "Cy wins the evening!"


def test_a_match_adds_its_cargo_and_not_its_points():
    match = entered(Game.new(MATCH, ["Ann", "Bo"]), 5, 4, 5, 4, 5, 4)
    assert table(evening_of(one_round(Ann=0, Bo=9), match)) == [(1, "Bo", 1, 21), (2, "Ann", 1, 15)]


def test_a_tie_is_a_win_each_until_a_tie_break_decides_it():
    tied = one_round(Ann=9, Bo=9)
    assert champions_line(evening_of(tied)) == "Ann and Bo share the evening!"
    again = replace(one_round(Ann=4, Bo=4), tie_break_of="0")
    evening = evening_of(tied, again, replace(one_round(Ann=2, Bo=3), tie_break_of="1"))
    assert (table(evening), evening.finished) == ([(1, "Bo", 1, 9), (2, "Ann", 0, 9)], 1)


def test_an_abandoned_game_gives_an_award_but_no_treasure():
    abandoned = entered(Game.new(Rules(rounds=2), ["Cy", "Ann"]), 12, 5)
    evening = evening_of(one_round(Ann=3, Bo=2), abandoned, Game.new(MATCH, ["Never rolled"]))
    assert table(evening) == [(1, "Ann", 1, 3), (2, "Bo", 0, 2), (3, "Cy", 0, 0)]
    assert evening.standings[2].award == ("turns", 1)


def test_the_latest_evening_is_one_with_a_finished_game_unless_another_is_named():
    games = {"before": [one_round(Ann=3, Di=0), one_round(Bo=4, Di=0)]}
    assert table(evening_of(Game.new(MATCH, ["Cy"]), **games))[0] == (1, "Bo", 1, 4)
    assert table(evening_of(one_round(Cy=12), **games))[0] == (1, "Bo", 1, 4)
    assert table(evening_of(one_round(Cy=2), name="-2", **games))[0] == (1, "Ann", 1, 3)
    assert evening_of(Game.new(MATCH, ["Cy"])) is None


def test_news_is_what_beats_an_earlier_game_under_the_same_rules():
    first = one_round(Ann=8, Bo=3)
    assert evening_of(first).news == evening_of(first, before=[first]).news == ()
    assert (
        evening_of(entered(Game.new(Rules(rounds=2), ["Ann", "Bo"]), 9, 9, 9, 9), before=[first]).news == ()
    )
    assert news_lines(evening_of(one_round(Ann=9, Bo=5, Cy=6), before=[first]).news) == [
        "New record for Ann: a game of 9!",
        "A new personal best for Bo (5)!",
    ]


def test_a_computer_and_a_game_ended_early_set_no_best():
    table = Game.new(Rules(rounds=2), ["Ann", "Bo", Player("Bosun", computer="bosun")])
    before = [entered(table, 2, 0, 2, 3, 0, 2)]
    assert evening_of(entered(table, 2, 0, 9, 2, 0, 9), before=before).news == ()
    assert evening_of(entered(table, 11, 0, 2).finish(), before=before).news == ()


def test_a_game_in_which_nobody_took_a_turn_is_no_result():
    untouched = Game.new(MATCH, ["Ann", "Bo"])
    evening = evening_of(untouched, one_round(Ann=3, Bo=2), untouched.roll(1, 1, 2, 2, 3), untouched)
    assert [result.name for result in evening.results] == ["1", "2"]


def test_an_evening_of_one_game_has_the_awards_of_that_game():
    for seed in range(50):
        game = played(FAMILY, FAMILY_OF_FIVE, seed)
        given = {one.player.name: one.award for one in evening_of(game).standings}
        assert given == dict(zip(FAMILY_OF_FIVE, awards(game), strict=True))
