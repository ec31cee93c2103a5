"""Files of names, and the first choice of their rows and columns."""

import zipfile
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from scc_companion import RuleError
from scc_companion.people.name_lists.choice import first_choice, names, parted, short_names
from scc_companion.people.name_lists.tables import read_table
from scc_companion.people.name_lists.text import table_from_text

ROSTERS = Path(__file__).parents[1] / "samples" / "rosters"
TWO = [("Mira", "Quill"), ("Nell", "Arden")]


def children(table):
    return list(names(table, first_choice(table)))


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", name="class.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_table(tmp_path / name)

    return read


def test_nothing_is_taken_from_columns_without_a_header_until_one_is_chosen():
    choice = first_choice(table := read_table(ROSTERS / "notes.csv"))
    assert (choice.clear, names(table, choice)) == (False, ())
    assert names(table, replace(choice, roles=("whole", "out")))[::4] == tuple(TWO)


@given(st.lists(st.sampled_from(["Name", "First name", "Surname", "ID", "Notes", "", "Student"]), min_size=2))
def test_a_column_that_no_heading_names_gives_no_name(header):
    row = ["asthma" if cell in ("Notes", "", "ID") else "Mira" for cell in header]
    table = table_from_text("\n".join("\t".join(cells) for cells in (header, row, row)))
    assert table is None or "asthma" not in str(children(table))


@pytest.mark.parametrize(
    "text",
    [
        "Legal name,Preferred name\nMira Quill,\nEleanor Arden,Nell",
        "Forename,Known as,Surname\nMira,,Quill\nEleanor,Nell Arden,Arden",
        "Forename,Surname,Preferred surname\nMira,Quill,\nNell,Moss,Arden",
        "Name,Full name\nquillm,Mira Quill\nardenn,Nell Arden",
        "Nachname;Vorname;Klasse;Nachname;Vorname\nQuill;Mira;2b;Moss;Ada\nArden;Nell;2b;Roy;Ivo",
        "Nom et prénom\nQuill Mira\nArden Nell",
        "Oak School,,\nFirst,Last,Age\nMira,Quill,7\nFirst,Last,Age\nNell,Arden,7\nTotal,2,",
        "No.,Name\n1,Mira Quill\n2,Nell Arden\n,Ms Moss",
        "```csv\nFirst,Last\nMira,Quill\nNell,Arden\n```",
        "1. Mira Quill\n2. Nell Arden",
        'Class 2B\n"Quill, Mira"\n"Arden, Nell"',
    ],
)
def test_the_first_choice(read, text):
    assert (children(table := read(text)), first_choice(table).clear) == (TWO, True)


@pytest.mark.parametrize(
    "text",
    [
        "Students\nMira,asthma\nNell,",
        "Mira Quill,Student\nNell Arden,Student\nIdris Holt,Student",
        "Mira Quill,asthma,pupil\nNell Arden,,pupil\nIdris Holt,,new pupil",
        "Surname,Notes\nQuill,asthma",
        "Username,Notes\nquill0,asthma",
        "Mira Quill,asthma",
    ],
)
def test_a_doubtful_table_is_not_clear(read, text):
    assert not first_choice(read(text)).clear


def test_a_text_file_may_have_its_names_on_one_line(read):
    assert children(read("Mira Quill, Nell Arden", name="class.txt")) == TWO


def test_a_class_has_first_names_with_as_much_more_as_tells_them_apart():
    listed = ["Emma Lind", "Okoye, Emma", "ROSSI Leo", "Tom Baker", "Tom Bell", "Tom"]
    shown = ("Emma L.", "Emma O.", "Leo", "Tom Baker", "Tom Bell", "Tom")
    assert short_names([parted(name) for name in listed]) == shown


WESTERN = ("Zoë", "Jörg Müller", "José", "François", "Íñigo", "Émile")


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        *((one, WESTERN) for one in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")),
        ("cp1251", ("Мария", "Иван")),
    ],
)
def test_the_encodings_that_excel_saves(read, encoding, listed):
    table = read("\r\n".join(listed), encoding)
    assert tuple(name.whole for name in children(table)) == listed
    assert bool(table.warning) == encoding.startswith("cp")


def test_letters_that_may_be_wrong_come_with_a_remark(read):
    assert "not in Unicode" in read("Łukasz\nMichał\nZofia", "cp1250").warning


def test_the_first_sheet_with_a_header_is_read_and_another_can_be(tmp_path):
    book = Workbook()
    book.active.append(["Read this first"])
    sheet = book.create_sheet("2B")
    for row in (["Oak Primary"], [], [None, "No.", "Surname", "Forename", "Born"]):
        sheet.append(row)
    for number, (first, last) in enumerate(TWO, 1):
        sheet.append([None, number, f" {last}", f"{first}\n", date(2018, 2, 1)])
    book.create_sheet("Private").sheet_state = "hidden"
    book["Private"].append(["Name"])
    book.save(path := tmp_path / "school.xlsx")
    table = read_table(path)
    assert (children(table), table.sheet, table.sheets) == (TWO, "2B", ("Sheet", "2B"))
    assert (table.rows[2][1], read_table(path, "Sheet").rows) == ("1", (("Read this first",),))


def test_two_thousand_rows_open(read):
    assert len(children(read("First,Last\n" + "Mira,Quill\n" * 2000))) == 2000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"No,First name,Last name\n", "no names"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
        (b"PK\x03\x04broken", "damaged"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text"),
        (b"%PDF-1.4\n", "not a text"),
        (b"{\\rtf1 Mira}", "not a text"),
        (b"Mira\n" * 2001, "too large"),
        (None, "cannot be opened"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_refused_with_its_name_and_the_cause(tmp_path, data, cause):
    path = tmp_path / "{class}.xlsx"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(RuleError, match=cause) as refusal:
        read_table(path)
    assert "“{class}.xlsx”" in str(refusal.value)


def test_a_workbook_is_measured_before_it_is_unpacked(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "class.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21_000_000))
    with pytest.raises(RuleError, match="too large"):
        read_table(path)
