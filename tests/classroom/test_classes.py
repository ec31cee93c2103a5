"""Saved classes, and the tables into which they are split."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from scc_companion.classroom.classes import CLASSES, Child, Classes, SchoolClass, save_class, saved_classes
from scc_companion.game.seating import TABLE_SIZES, even_tables
from scc_companion.storage.outputs import check_output
from tests.documents import store_in

SAMPLE = Path(__file__).parents[1] / "samples" / "classes-1.json"
KEY = "3f9a1c07"
CHILDREN = Child("Emma", 1), Child("Tobin Varga"), Child("Emma", 3), Child("Łucja"), Child("Mira")
OTTERS = SchoolClass("Otters", CHILDREN, 3, "9-12")
SEALS = SchoolClass("Seals", (Child("Bo"),))


@pytest.fixture
def file(tmp_path):
    (tmp_path / "classes.json").write_bytes(SAMPLE.read_bytes())
    return tmp_path / "classes.json"


def test_tables_are_even_and_nobody_sits_alone():
    for count in range(2, 41):
        for size in TABLE_SIZES:
            tables = even_tables(range(count), size)
            sizes = [len(table) for table in tables]
            assert [child for table in tables for child in table] == list(range(count))
            assert 2 <= min(sizes) >= max(sizes) - 1 and max(sizes) <= max(size, 3)
    assert [len(table) for table in even_tables(range(26), 4)] == [4, 4, 4, 4, 4, 3, 3]


@pytest.mark.parametrize(
    ("names", "levels"),
    [
        (["Mira", "Emma", "Emma", "New"], [2, 1, 3, 2]),
        (["Emma B", "Tobin Varga", "Emma", "Łucja", "Mira"], [1, 2, 3, 2, 2]),
        (["Emma", "Tobin Varga", "Emma K", "Łucja", "Mira"], [1, 2, 3, 2, 2]),
    ],
)
def test_levels_stay_with_their_children(names, levels):
    assert OTTERS.with_names(names).children == tuple(map(Child, names, levels))


def test_the_sample_opens_whole(file):
    assert store_in(file.parent).open(CLASSES).value == Classes({KEY: OTTERS})


@pytest.mark.parametrize(
    ("good", "bad", "left"),
    [
        ('"level": 1', '"level": 9', replace(OTTERS, children=(Child("Emma"), *CHILDREN[1:]))),
        ('"name": "Mira"', '"name": " "', replace(OTTERS, children=CHILDREN[:-1])),
        ('"table_size": 3', '"table_size": 0', replace(OTTERS, table_size=4)),
        ('"9-12"', "null", replace(OTTERS, ages="5-7")),
        ('"format": 1', '"format": "x"', OTTERS),
    ],
)
def test_one_bad_value_costs_only_itself(file, good, bad, left):
    file.write_text(edited := SAMPLE.read_text("utf-8").replace(good, bad), "utf-8")
    save_class(store_in(file.parent), "new", SEALS)
    assert store_in(file.parent).open(CLASSES).value == Classes({KEY: left, "new": SEALS})
    assert file.with_suffix(".unreadable.json").read_text("utf-8") == edited
    assert json.loads(file.read_bytes())["format"] == 2


def test_two_windows_keep_each_others_changes(file):
    one, two = store_in(file.parent), store_in(file.parent)
    two.open(CLASSES)
    save_class(one, KEY, replace(OTTERS, name="4b"))
    save_class(one, "new", SEALS)
    save_class(two, KEY, replace(OTTERS, table_size=5))
    both = [("new", SEALS), (KEY, replace(OTTERS, name="4b", table_size=5))]
    assert list(saved_classes(store_in(file.parent)).items()) == both


def test_a_deleted_class_leaves_no_name_and_no_part_behind_and_can_be_brought_back(file):
    one, two = store_in(file.parent), store_in(file.parent)
    two.open(CLASSES)
    save_class(one, KEY, None)
    save_class(two, KEY, replace(OTTERS, table_size=5))
    assert store_in(file.parent).open(CLASSES).value == Classes() and "Emma" not in file.read_text("utf-8")
    save_class(one, KEY, OTTERS)
    two.reload()
    assert two.open(CLASSES).value == Classes({KEY: OTTERS})


def test_no_output_takes_the_files_name(tmp_path):
    with pytest.raises(PermissionError):
        check_output(tmp_path / "classes.json", tmp_path)


def seated(one):
    return ["".join(one.children[place].name for place in table) for table in one.tables()]


@pytest.fixture
def rearranged():
    return SchoolClass(table_size=3).with_names("ABCDEFGHI").moved(0, 2)


def test_a_child_moves_alone_and_an_empty_table_goes(rearranged):
    assert seated(rearranged) == ["BC", "DEF", "GHIA"]
    assert seated(rearranged.moved(1, 1).moved(0, 1)) == ["DEFCB", "GHIA"]


@pytest.mark.parametrize(
    ("listed", "tables"),
    [
        ("BCDFGHIA", ["BC", "DF", "GHIA"]),
        ("BCXDEFGHIAY", ["BCX", "DEF", "GHIAY"]),
        ("BCXEFGHIA", ["BC", "XEF", "GHIA"]),
        ("ABCDEFGHI", ["ABC", "DEF", "GHI"]),
        ("BUVWXY", ["BUV", "WXY"]),
    ],
)
def test_rearranged_tables_outlast_a_few_changes_but_not_a_new_list(rearranged, listed, tables):
    assert seated(rearranged.with_names(listed)) == tables


@pytest.mark.parametrize("seating", [(2, 2), (9, 0), (10, -1)])
def test_a_seating_that_does_not_seat_the_class_gives_even_tables(rearranged, seating):
    assert seated(replace(rearranged, seating=seating)) == ["BCD", "EFG", "HIA"]


@pytest.mark.parametrize(
    ("listed", "levels"),
    [
        (["Emma Lang", "Anna Schmidto"], [3, 1]),
        (["Anna Schmidt", "emma", "Bo", "Anna Schmidt"], [2, 3, 2, 1]),
        (["Emmy", "Zed", "Anna Schmidt"], [3, 2, 2]),
    ],
)
def test_a_corrected_name_keeps_its_level_among_other_edits(listed, levels):
    had = {"Anna Schmidt": 2, "Al": 2, "emma": 3, "Bo": 2, "Anna Schmidto": 1}
    one = SchoolClass(children=tuple(map(Child, had, had.values())))
    assert [child.level for child in one.with_names(listed).children] == levels
