"""What ``print`` takes from the logbook."""

from pathlib import Path

from scc_companion import Game, Rules
from scc_companion.table.actions import Start, TieBreak
from scripts.headless import headless_host, type_keys
from scripts.samples import FAMILY_OF_FIVE, fill_logbook
from tests.sheets.samples import texts


def test_it_prints_the_latest_evening(run, tmp_path):
    fill_logbook(tmp_path / "data", 2)
    assert run("print evening -o out.pdf") == (0, "")
    page, *certificates = texts(Path("out.pdf").read_bytes())
    assert len(certificates) == 5 and all(name in page for name in FAMILY_OF_FIVE)


def test_an_empty_logbook_is_refused(run):
    status, message = run("print evening -o out.pdf")
    assert (status, "no finished game" in message, Path("out.pdf").exists()) == (2, True, False)


def test_the_latest_result_is_the_game_that_a_tie_break_decided(run, tmp_path):
    host = headless_host(tmp_path / "data")
    host.act(Start(Game.new(Rules(rounds=1), ["Ann", "Bo", "Cy"])))
    type_keys(host, "+9 +2 +9")
    host.act(TieBreak())
    type_keys(host, "+3 +4")
    assert run("print result -o out.pdf") == (0, "")
    sheet, _certificate = texts(Path("out.pdf").read_bytes())
    assert "Cy wins!" in sheet and "Bo" in sheet
