"""Lists of names and whole classes on the command line."""

import shutil
from pathlib import Path

import pytest

from scc_companion.app import start as app
from tests.sheets.samples import texts

SAMPLE = Path(__file__).parents[1] / "samples" / "classes-1.json"


def pages():
    return texts(Path("out.pdf").read_bytes())


@pytest.fixture
def saved(run):
    Path("data").mkdir(exist_ok=True)
    shutil.copy(SAMPLE, "data/classes.json")


def test_a_doubtful_file_is_read_the_likelier_way_and_the_other_is_offered(run):
    Path("list.txt").write_text("Quill, Mira\nVarga, Tobin\n", "utf-16")
    status, said = run("print guide -o out.pdf --per-child --players-file list.txt")
    assert (status, "--reading 2" in said, len(pages()), "Mira Quill" in pages()[0]) == (0, True, 2, True)
    run("print guide -o out.pdf --per-child --players-file list.txt --reading 2")
    assert "Mira Quill" not in pages()[0]


def test_play_takes_a_file_and_names_together(run, monkeypatch):
    tables = []
    monkeypatch.setattr(app, "run", lambda folder, table, entry, camera: tables.append(table) or 0)
    Path("list.txt").write_text("1. Mira\n2. Tobin\n")
    assert run("play --players Ann --players Bo,Cy --players-file list.txt")[0] == 0
    assert [player.name for player in tables[0].players] == ["Ann", "Bo", "Cy", "Mira", "Tobin"]


def test_the_lesson_is_in_handing_out_order(run):
    names = ["Mira", "Tobin", "Ravi", "Zoe", "Noor"]
    assert run(f"print class -o out.pdf --players {','.join(names)} --table-size 3") == (0, "")
    found = [[name for name in names if name in page] for page in pages()]
    first, second = (
        [table, *([name] for name in table for _sheet in "12")] for table in (names[:3], names[3:])
    )
    assert found == [[], *first, *second, names]
    assert ("First find a 6" in pages()[2], "Sheet number" in pages()[3]) == (True, True)


def test_a_saved_class_brings_its_tables_levels_and_ages(run, saved):
    assert run("print class -o out.pdf --class ' otters' --seed 5") == (0, "")
    lesson = pages()
    assert ("Emma 2" in lesson[1], "Łucja" in lesson[8]) == (True, True)
    run("print chance -o out.pdf --class Otters --seed 5 --per-child")
    assert pages()[:2] == [lesson[3], lesson[5]]
    run("print chance -o out.pdf --class Otters --seed 5 --per-child --level 2")
    assert (pages()[0] == lesson[3], pages()[1] == lesson[5]) == (False, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--class Seals", "not one of: Otters"),
        ("--class Otters --players Ann", "either --class or names"),
        ("--players-file gone.csv", "gone.csv"),
        ("--table-size 0", "2 to 12"),
        ("--level 4", "--level"),
        ("--ages 8", "9-12"),
    ],
)
def test_a_wrong_call_names_its_cause(run, saved, flags, cause):
    status, said = run(f"print class -o out.pdf {flags}")
    assert (status, cause in said, Path("out.pdf").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("line", "remark"), [("map --players Mia", "Mia has not sailed"), ("adding --players Mia", "--per-child")]
)
def test_names_that_do_less_than_expected_get_a_remark(run, line, remark):
    status, said = run(f"print {line} -o out.pdf")
    assert (status, remark in said) == (0, True)
