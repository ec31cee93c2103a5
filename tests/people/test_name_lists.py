"""Names that are typed or pasted."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scc_companion.game.names import tidy
from scc_companion.people.name_lists.text import read_edited, read_text, remark, table_from_text

FULL = ("Mira Quill", "Tobin Varga")
SHORT = ("Mira", "Tobin")


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Ann,Bo",
            "Annie, Donna, Grandpa Joe",
            " Ann ; Łucja,<b>A&B, ",
            "Name, 2Pac",
            "1,2,3",
            "Quill, Mira",
        ),
        *("Class 3B, Class 4A", "明，华、伟", "50 Cent, A. Lee", "\"Ace\" Joe, O'Neil, 'Tis", "Emma, Emma"),
        *(
            "Ann, Bo; Cy, Di",
            "-_-, *Star*",
            "1. FC Köln, Bayern",
            "R2-D2",
            "🙂;🐙",
            "",
            "3-D, 4-D",
            ":-), 8)",
        ),
        *("Team 1 Red, Team 2 Blue", "1-Up"),
    ],
)
def test_on_one_line_every_part_is_a_name(line):
    parts = tuple(filter(None, map(tidy, re.split("[,;，；、،]", line))))
    assert read_text(line)[0].names == parts


@pytest.mark.parametrize(
    "text",
    [
        *("Mira\nTobin", "Mira\tTobin", "\ufeffMira\r\n\r\n \r\nTobin\r\n", "Mira\rTobin", "Mira,\nTobin,"),
        *(
            "1. Mira\n2. Tobin",
            "1) Mira\n2) Tobin",
            "1 Mira\n2 Tobin",
            "1.\tMira\n2.\tTobin",
            "1-Mira\n2-Tobin",
        ),
        *(
            "• Mira\n• Tobin",
            "- Mira\n- Tobin",
            "-Mira\n-Tobin",
            "a) Mira\nb) Tobin",
            "- [x] Mira\n- [ ] Tobin",
        ),
        *("\uf0b7\tMira\n\uf0b7\tTobin", "o\tMira\no\tTobin", "1. Mira, 2. Tobin", "1. Mira 2. Tobin"),
        *('"Mira"\n"Tobin"', "“Mira”, “Tobin”", "'Mira', 'Tobin'", "« Mira »\n« Tobin »"),
        *("Name\nMira\nTobin", "Élèves\nMira\nTobin", "Student's name:\n-----\nMira\nTobin"),
        *("Name,Age\nMira,7\nTobin,8", "Mira,7,f\nTobin,8,m", "Who\tAge\nMira\t7\nTobin\t8"),
        *("Mira\tmira@example.org\t3B\nTobin\ttobin@example.org\t3B", "| Name |\n|---|\n| Mira |\n| Tobin |"),
    ],
)
def test_the_trimmings_of_a_list_are_not_names(text):
    assert read_text(text)[0].names == SHORT


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name\nMira,Quill\nTobin,Varga",
        "Last Name\tFirst Name\tParent name\nQuill\tMira\tAda\nVarga\tTobin\tIvo",
        "Nr.;Name;Vorname;Klasse\n1;Quill;Mira;3b\n;;;\n2;Varga;Tobin;3b",
        "sep=;\nNom;Prénom;Né(e) le\nQuill;Mira;01/02/2018\nVarga;Tobin;03/04/2018",
        "Apellidos,Nombre\nQuill,Mira\nVarga,Tobin",
        'Student ID,Student Name\n17,"Quill, Mira"\n18,"Varga, Tobin"',
        'Apellidos y nombre;Curso\n"Quill, Mira";3\n"Varga, Tobin";3',
        "Name,First name\nMira Quill,Mira\nTobin Varga,Tobin",
        "Last, First\nQuill, Mira\nVarga, Tobin",
    ],
)
def test_a_header_leaves_no_doubt(text):
    readings = read_text(text)
    assert ([reading.names for reading in readings], remark(readings)) == ([FULL], "")


@pytest.mark.parametrize(
    "text",
    [
        *("Quill, Mira\nVarga, Tobin", "1. Quill, Mira\n2. Varga, Tobin"),
        *("Name\nQuill, Mira\nVarga, Tobin", "7\tQuill, Mira\n8\tVarga, Tobin", "Quill,Mira\nVarga, Tobin"),
    ],
)
def test_two_parts_on_each_line_are_likelier_one_person(text):
    readings = read_text(text)
    assert (readings[0].names, sorted(readings[1].names)) == (FULL, ["Mira", "Quill", "Tobin", "Varga"])
    assert ("Mira Quill, Tobin Varga" in remark(readings), table_from_text(text)) == (True, None)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Bo, Cy\nDi, Ed, Flo", ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")),
        ("Ann, Bo\nCy", ("Ann", "Bo", "Cy")),
        ("Smith, Mary Ann\nBo Chan", ("Mary Ann Smith", "Bo Chan")),
        ("Bo\nCy\nSmith, Mary Ann\nQuill, Mira", ("Bo", "Cy", "Mary Ann Smith", "Mira Quill")),
        ("Ann, Grandpa Joe\nBo, Cy, Di", ("Ann", "Grandpa Joe", "Bo", "Cy", "Di")),
        ("Ann, Bo,\nCy, Di", ("Ann", "Bo", "Cy", "Di")),
        ("Ann Lee, Bo Chan\nCy Roy, Di Fox", ("Ann Lee", "Bo Chan", "Cy Roy", "Di Fox")),
        ("Grandpa Joe\nAnn, Bo, Cy\nDi, Ed", ("Grandpa Joe", "Ann", "Bo", "Cy", "Di", "Ed")),
        ("Emma, K.\nEmma, L.", ("Emma K.", "Emma L.")),
        ("Quill, Mira\nQuill, Bo\nQuill, Cy", ("Mira Quill", "Bo Quill", "Cy Quill")),
        ("Quill, Mira\nVarga, Tobin, Jr.", ("Mira Quill", "Tobin Varga Jr.")),
        ("Last, James\nQuill, Mira", ("James Last", "Mira Quill")),
        ("Child, Julia\nQuill, Mira", ("Julia Child", "Mira Quill")),
        ("Mira Quill\tRobins\nBo Chan\tRobins\nCy Roy\tRobins", ("Mira Quill", "Bo Chan", "Cy Roy")),
        ('"Quill, Mira"\n"Varga, Tobin"', FULL),
        ("```csv\n\x1b[32mMira\x1b[0m\nTobin\n```", SHORT),
        (",;,\n;", ()),
        pytest.param("Ann," * 101 + "\nBo", ("Ann",) * 101 + ("Bo",), id="wider than any table"),
        ("Emma\nEmma\nEmma", ("Emma", "Emma", "Emma")),
        ("2Pac\n50 Cent\nJimmy Page\nAnn", ("2Pac", "50 Cent", "Jimmy Page", "Ann")),
        ("Group 1\nGroup 2\nGroup 3", ("Group 1", "Group 2", "Group 3")),
        ("Primer apellido;Segundo apellido;Nombre\nGarcía;Ruiz;Ana", ("Ana García Ruiz",)),
        ("First,Last\nCher,\nMira,Quill", ("Cher", "Mira Quill")),
    ],
)
def test_the_likelier_reading(text, names):
    assert read_text(text)[0].names == names


@pytest.mark.parametrize("title", ["Class 3B", "Klassenliste 2026", "Who is coming:", "CM1 2026-2027"])
def test_a_title_is_left_out_openly(title):
    readings = read_text(f"{title}\nMira\nTobin")
    assert [reading.names for reading in readings] == [SHORT, (title, *SHORT)]
    assert remark(readings) == f"Left out: “{title}”."
    assert read_edited(f"{title}\nMira\nTobin")[0].names == (title, *SHORT)


@pytest.mark.parametrize("word", ["and", "AND", "&", "und", "y", "et"])
def test_a_list_that_ends_like_a_sentence_offers_its_last_part_as_two_names(word):
    readings = read_text(f"Mira, Tobin {word} Mary Ann")
    assert [one.names for one in readings] == [("Mira", f"Tobin {word} Mary Ann"), (*SHORT, "Mary Ann")]
    assert len(read_text(f"Tobin {word} Ann")) == len(read_text("Mira, Sandy Bo")) == 1


@pytest.mark.parametrize("gap", ["\t", ",", ", ", ";"])
def test_pasted_columns_are_a_table_and_a_note_does_not_join_a_name(gap):
    text = f"Mira Quill{gap}asthma\nTobin Varga{gap}needs glasses"
    assert table_from_text(text).rows == (("Mira Quill", "asthma"), ("Tobin Varga", "needs glasses"))
    assert read_text(text)[0].names == FULL


@given(st.lists(st.sampled_from([*',;\t\n\n"“”|-• 1.é', "Name", "Ann", "Last", "Class 3", "sep=", "Jr."])))
def test_any_text_gives_different_readings_of_tidy_names(parts):
    readings = read_text("".join(parts))
    assert len({reading.names for reading in readings}) == len(readings) > 0
    assert all(name and name == tidy(name) for reading in readings for name in reading.names)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Quill,  Mira\nVarga,  Tobin", FULL),
        ('Mira Quill <m@example.org>; "Varga, Tobin" <t@example.org>', FULL),
        ("Girls\nMira\nBoys\nTom Boys", ("Mira", "Tom Boys")),
        ("Table 1\nMira\nAna Mesa\nTable 2\nTobin", ("Mira", "Ana Mesa", "Tobin")),
        ("Attendance\nMira\nTobin", SHORT),
    ],
)
def test_lists_from_a_classroom(text, names):
    assert read_text(text)[0].names == names


def test_a_few_numbered_lines_with_two_parts_are_one_child_each():
    taken, *others = read_text("1. Anna Berg\n2. Ben\n3) Müller, Chloé\nEmma\n5\tKlein\tIda\nFinn\nHassan")
    assert taken.names == ("Anna Berg", "Ben", "Chloé Müller", "Emma", "Ida Klein", "Finn", "Hassan")
    assert len(others[0].names) == 9
