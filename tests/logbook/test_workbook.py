from datetime import datetime

import openpyxl
import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, Game
from scc_companion.logbook import workbook
from scc_companion.logbook.export import export
from scripts.samples import entered

EVENING = datetime(2026, 3, 14, 19, 30, 5)


def exported(path, games, progress=lambda done, total: None):
    export(path, list(games), games.get, progress)
    return openpyxl.load_workbook(path)


@pytest.mark.parametrize("name", ["Zoë", "=1+1", "007", "#N/A", "TRUE", "<b>&"])
def test_dates_and_numbers_are_true_and_names_are_text(tmp_path, name):
    game = replace(Game.new(FAMILY, [name]), started=EVENING.astimezone()).enter(7).enter(0)
    sheet = exported(tmp_path / "out.XLSX", {"=odd\x07": game}).active
    assert list(sheet.values) == [
        ("game", "started", "rules", "round", "player", "score"),
        ("=odd?", EVENING, "family", 1, name, 7),
        ("=odd?", EVENING, "family", 2, name, 0),
    ]
    assert [cell.data_type for cell in sheet[3]] == list("sdsnsn")


def some_games():
    return {str(seed): entered(replace(Game.new(FAMILY, ["A"]), seed=seed), 5, 6) for seed in range(5)}


def test_a_full_sheet_goes_on_in_the_next_with_whole_games(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 6)
    book = exported(tmp_path / "out.xlsx", some_games())
    assert {sheet.title: sheet.max_row for sheet in book} == {"Logbook": 5, "Logbook 2": 5, "Logbook 3": 3}


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv"])
def test_a_cancelled_export_leaves_the_old_file(tmp_path, name):
    def cancel(done, total):
        if done == 3:
            raise InterruptedError

    (tmp_path / name).write_text("old")
    with pytest.raises(InterruptedError):
        exported(tmp_path / name, some_games(), cancel)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
