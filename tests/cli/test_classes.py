"""Lists of names and whole classes on the command line."""

import shutil
from pathlib import Path

import pytest

from scc_companion.app import start as app
from tests.sheets.samples import texts

SAMPLE = Path(__file__).parents[1] / "samples" / "classes-1.json"
ROSTERS = SAMPLE.with_name("rosters")
CHILDREN = ["Mira Quill", "Tobias Wren", "Zoë Marsh", "Idris Holt", "Nell Arden"]


def pages():
    return texts(Path("out.pdf").read_bytes())


@pytest.fixture
def seated(monkeypatch):
    tables = []
    monkeypatch.setattr(app, "run", lambda folder, table, entry, camera: tables.append(table) or 0)
    return lambda: [player.name for player in tables[0].players]


@pytest.fixture
def saved(run):
    Path("data").mkdir(exist_ok=True)
    shutil.copy(SAMPLE, "data/classes.json")


@pytest.mark.parametrize(
    "roster", sorted(set(ROSTERS.iterdir()) - {ROSTERS / "notes.csv"}), ids=lambda path: path.name
)
def test_a_file_with_a_clear_header_just_works(run, seated, roster):
    status, said = run(f"play --players-file {shutil.copy(roster, '.')}")
    assert (status, [name.title() for name in seated()]) == (0, CHILDREN)
    assert ("not in Unicode" in said) == (roster.name == "siecle.csv")
    assert ("Left out: “Points Possible; Student, Test”" in said) == (roster.name == "canvas.csv")


def test_a_file_with_no_header_shows_its_columns_and_prints_only_the_chosen_one(run):
    line = f"print class -o out.pdf --players-file {shutil.copy(ROSTERS / 'notes.csv', '.')}"
    status, said = run(line)
    assert (status, "--name-columns" in said, Path("out.pdf").exists()) == (2, True, False)
    assert "1: Mira Quill | Tobias Wren" in said
    assert run(f"{line} --name-columns 1") == (0, "")
    assert [word in "".join(pages()) for word in ("Mira", "Quill", "asthma")] == [True, False, False]


@pytest.mark.parametrize("columns", ["5,3", "imię,NAZWISKO", "Imię,3"])
def test_columns_are_named_by_heading_or_by_their_number_in_the_file(run, seated, columns):
    Path("list.csv").write_text(";Lp;Nazwisko;;Imię\n;1;Quill;;Mira\n;2;Wren;;Tobias\n", "utf-8")
    assert run(f"play --players-file list.csv --name-columns {columns}")[0] == 0
    assert seated() == CHILDREN[:2]


@pytest.mark.parametrize("columns", ["0", "9", "1,1", "1,2,3", "Town", "1,"])
def test_columns_that_the_file_lacks_are_refused(run, columns):
    roster = shutil.copy(ROSTERS / "preferred.csv", ".")
    status, said = run(f"play --players-file {roster} --name-columns {columns}")
    assert (status, "3: Preferred Forename | Mira" in said) == (2, True)


def test_play_takes_a_file_and_names_together(run, seated):
    Path("list.txt").write_text("1. Mira\n2. Tobin\n")
    assert run("play --players Ann --players Bo,Cy --players-file list.txt")[0] == 0
    assert seated() == ["Ann", "Bo", "Cy", "Mira", "Tobin"]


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
    assert ("Emma 2" in lesson[1], "Łucja" in lesson[6]) == (True, True)
    assert "What are the chances?" in lesson[3] and "Sheet number 5" in lesson[3]
    run("print chance -o out.pdf --class Otters --seed 5 --per-child")
    own_levels = pages()
    run("print chance -o out.pdf --class Otters --seed 5 --per-child --level 2")
    assert (pages()[0] == own_levels[0], pages()[1] == own_levels[1]) == (False, True)
    assert "tally mark under its sum" in lesson[3] and "tally mark under its sum" not in lesson[4]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--class Seals", "not one of: Otters"),
        ("--class Otters --players Ann", "either --class or names"),
        ("--players-file gone.csv", "gone.csv"),
        ("--players Ann,Bo --name-columns 1", "needs a --players-file"),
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
