import io

import pytest

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.logbook.export import write_csv
from scc_companion.logbook.rows import rows_of
from scc_companion.logbook.stats import League
from scc_companion.logbook.summary import summarise
from scripts.samples import entered


def test_a_computer_has_a_career_but_sets_no_record():
    league = League()
    league.add(
        summarise(
            "game", entered(Game.new(Rules(rounds=1), ["Ann", Player("Bosun", computer="bosun")]), 5, 12)
        )
    )
    assert league.careers["bosun"].wins == 1
    assert {feat: record[:2] for feat, record in league.records.items()} == {
        "best_game": (5, ("Ann",)),
        "afloat": (1, ("Ann",)),
    }


def test_turns_past_the_end_are_not_part_of_a_career():
    league = League()
    league.add(
        summarise("game", entered(Game.new(MATCH, ["Ann", "Bo"]), 9, 2, 3, 8, 9, 2, 11, 7).correct(1, 0, 12))
    )
    assert (league.careers["ann"].turns, league.careers["ann"].scored) == (3, 30)


@pytest.mark.parametrize("name", ["＝SUM(A1)", "＠Ann"])
def test_a_full_width_formula_stays_text_in_a_spreadsheet(name):
    write_csv(file := io.BytesIO(), rows_of("game", Game.new(FAMILY, [name]).enter(5)))
    assert f'"\'{name}"' in file.getvalue().decode()


@pytest.mark.parametrize(
    ("names", "mark"),
    [
        ("MAR1|1 Jan|Sept-2|May 4, 2020|1. März|3 août|2 de enero|DIC24|Okt 3|févr.5|5 PM|1E5|12%|3 €", "'"),
        ("#N/A|#NV|#¡VALOR!|#DIV/0!|TRUE|wahr|Falso|VRAI|'Al", "'"),
        ("May|April|Mars|Mark 2|Jan B|Emma 1|R2D2|O'Neil|Zoë|2Pac", ""),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet_of_any_of_our_languages(names, mark):
    for name in names.split("|"):
        write_csv(file := io.BytesIO(), rows_of("game", Game.new(FAMILY, [name]).enter(5)))
        assert f'"{mark}{name}"' in file.getvalue().decode()
