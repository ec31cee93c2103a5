import csv
import io

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Rules
from scc_companion.game import seating
from scc_companion.logbook.export import rows_of, write_csv
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import summarise
from scripts import samples

SHORT = Rules(rounds=2)


def entered(rules, names, scores):
    return samples.entered(Game.new(rules, names), *scores)


def test_careers_and_records_compare_like_with_like():
    tied = entered(SHORT, ["Ann", "Bo"], [12, 6, 0, 6])
    games = (
        tied,
        seating.tie_break(tied, "tied").enter(12).enter(0),
        entered(replace(SHORT, word="cargo"), [" ANN", "Cy"], [12, 2, 12, 0]),
        entered(SHORT, ["ann"], [4]),
        entered(MATCH, ["Ann", "Bo"], [9, 2] * 3),
    )
    statistics = Statistics(summarise("game", game) for game in games)
    assert set(statistics.leagues) == {SHORT, MATCH}
    league = statistics.leagues[SHORT]
    ann, bo, _cy = league.ranking()
    assert (ann.name, ann.games, ann.wins, ann.best_game, ann.scored / ann.turns, ann.twelves) == (
        "Ann",
        2,
        2,
        24,
        9,
        3,
    )
    assert (bo.name, bo.wins) == ("Bo", 1)
    assert {feat: record[:2] for feat, record in league.records.items()} == {
        "best_game": (24, ("ANN",)),
        "margin": (22, ("ANN",)),
        "afloat": (2, ("Bo", "ANN")),
        "twelves": (2, ("ANN",)),
    }
    assert statistics.leagues[MATCH].careers["ann"].best_game == 3


def test_faces_are_counted_by_kind_of_dice():
    game = Game.new(FAMILY, ["Ann"]).roll(6, 1, 1, 2, 2).roll(3, 3, 3, 1, virtual=True)
    statistics = Statistics([summarise("game", game)])
    assert statistics.faces == {"real": {6: 1, 1: 2, 2: 2}, "virtual": {3: 3, 1: 1}}


def exported(game):
    write_csv(file := io.BytesIO(), rows_of("20260101-000000-000000-abcd", game))
    data = file.getvalue()
    assert data.startswith(b"\xef\xbb\xbfgame,started,rules,round,player,score\r\n")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_export_has_one_row_for_each_turn_that_counts():
    game = entered(FAMILY, ["Zoë", 'A, "B"; C'], [0, 12]).skip().enter(5).roll(1, 1, 1, 1, 1)
    assert [(row["rules"], row["round"], row["player"], row["score"]) for row in exported(game)] == [
        ("family", "1", "Zoë", "0"),
        ("family", "1", 'A, "B"; C', "12"),
        ("family", "2", 'A, "B"; C', "5"),
    ]
    assert len(exported(entered(MATCH, ["A", "B"], [9, 2, 9, 2, 2, 9, 2, 9]).correct(2, 0, 12))) == 6


@pytest.mark.parametrize("name", ["=1+1", "+44", "-x", "@SUM(A1)", "＝1", "007", "1/2", "1e3", "TRUE"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    assert exported(entered(FAMILY, [name], [5]))[0]["player"] == f"'{name}"
