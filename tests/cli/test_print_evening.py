"""``print evening``."""

from pathlib import Path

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
