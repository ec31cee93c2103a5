"""Saved classes, and the tables into which they are split."""

import json
import random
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
    ("listed", "printed"),
    [
        ("Emma Lang|Tom Baker|emma Okoye", "Emma L.|Tom|emma O."),
        ("Jo Lang|Jo Lange|Jo Oak|Jo", "Jo Lang|Jo Lange|Jo O.|Jo"),
        ("Jo Ash|Jo Ash|Al Éluard|Al Eco", "Jo Ash|Jo Ash 2|Al É.|Al E."),
        ("Jo L.|Jo Lang", "Jo L.|Jo Lang"),
    ],
)
def test_a_sheet_shows_as_little_as_tells_children_apart(listed, printed):
    assert SchoolClass().with_names(listed.split("|")).printed_names() == printed.split("|")


def test_a_first_name_of_two_words_outlasts_retyping_the_list():
    one = SchoolClass().with_children([Child("Mary Ann Lee", first_words=2)])
    assert one.with_names(["Mary Ann Lee", "Mary Oak"]).printed_names() == ["Mary Ann", "Mary"]


@pytest.mark.parametrize("seed", range(5))
def test_a_newer_list_moves_nobody_and_a_newcomer_inherits_no_level(seed):
    chance = random.Random(seed)
    alike = [f"{first} Schmi{end}" for first in ("Ann", "Anna", "Anne", "Jo") for end in "dtzkmnpqrs"]
    for _try in range(40):
        pool, count = chance.sample(alike, 40), chance.randint(2, 32)
        children = tuple(Child(name, chance.choice((1, 3))) for name in pool[:count])
        one = SchoolClass("", children, chance.choice(TABLE_SIZES))
        stay, new = (
            chance.sample(pool[:count], chance.randint(1, count)),
            pool[count:][: chance.randint(0, 8)],
        )
        newer = one.with_names(sorted(stay + new))

        def tables(of, stay=stay):
            kept = (
                [of.children[at] for at in table if of.children[at].name in stay] for table in of.tables()
            )
            return [table for table in kept if table]

        assert tables(newer) == tables(one)
        assert {child for child in newer.children if child.name not in stay} == set(map(Child, new))
        came, left = one.came_and_left([Child(name) for name in stay + new])
        assert ([child.name for child in came], len(left)) == (new, count - len(stay))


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
        ("BCXDEFGHIAY", ["BCXY", "DEF", "GHIA"]),
        ("BCXEFGHIA", ["BC", "EFX", "GHIA"]),
        ("ABCDEFGHI", ["BC", "DEF", "GHIA"]),
        ("TUVWXY", ["TUV", "WXY"]),
    ],
)
def test_rearranged_tables_outlast_all_but_a_list_of_strangers(rearranged, listed, tables):
    assert seated(rearranged.with_names(listed)) == tables


@pytest.mark.parametrize("seating", [(2, 2), (9, 0), (10, -1)])
def test_a_seating_that_does_not_seat_the_class_gives_even_tables(rearranged, seating):
    assert seated(replace(rearranged, seating=seating)) == ["BCD", "EFG", "HIA"]


def test_a_first_name_alone_stands_for_the_one_child_who_has_it():
    one = SchoolClass(children=(Child("emma", 3), Child("Jo", 1)))
    assert [child.level for child in one.with_names(["Jo Ash", "Emma Lang", "Jo Oak"]).children] == [3, 2, 2]
