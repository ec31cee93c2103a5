import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from scc_companion.classroom.lessons import LESSONS, NO_CLASS, UNDATED, Lessons
from scc_companion.classroom.odds import Tally
from scc_companion.storage.backup import back_up
from scc_companion.storage.restore import restore
from tests.documents import load, save, store_in

SAMPLE = Path(__file__).parent.parent / "samples" / "tallies-1.json"
TODAY = "2026-12-24"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return shutil.copy(SAMPLE, tmp_path / "data" / "tallies.json")


def test_the_sample_opens_whole(file):
    lesson = load(LESSONS, file.parent).latest(NO_CLASS)
    assert lesson.tally("crews") == Tally(((11, 9), (14, 6), (8, 12)), ((1, 1), (5, 3)))
    sums = lesson.with_rows(lesson.bringing_back("sums")).tally("sums")
    assert [[sum(row) for row in rows] for rows in (sums.tables, sums.virtual)] == [[20, 36], [10]]


@pytest.mark.parametrize("bad", [[14, "x"], [-1, 6], [0, 0], [14], [1e99, 1], None, "14", [1.5, 2]])
def test_one_bad_value_costs_one_row_and_the_original_is_kept(file, bad):
    document = json.loads(file.read_text())
    document["crews"]["tables"][1] = bad
    file.write_text(json.dumps(document))
    lesson = load(LESSONS, file.parent).latest(NO_CLASS)
    assert lesson.tally("crews").tables == ((11, 9), (8, 12)) and lesson.tally("sums").tables
    save(LESSONS, file.parent, Lessons())
    assert json.loads(file.with_suffix(".unreadable.json").read_text()) == document


def test_two_windows_keep_each_others_tables_even_with_equal_counts(tmp_path):
    windows = [(store := store_in(tmp_path), store.open(LESSONS).value) for _window in range(2)]
    for store, seen in windows:
        lesson = seen.latest("a")
        store.change(
            LESSONS, seen.with_lesson("a", TODAY, lesson.with_rows(lesson.adding("crews", [(1, 2)])))
        )
    assert load(LESSONS, tmp_path).lessons["a"][TODAY].tally("crews").tables == ((1, 2), (1, 2))


def test_a_restore_brings_back_no_row_that_was_corrected_or_removed(file, tmp_path):
    back_up(file.parent, tmp_path / "backup.zip", {}, lambda done, total: None)
    saved = load(LESSONS, file.parent)
    (first, row), (second, _row), _third = saved.latest(NO_CLASS).rows_of("crews", virtual=False).items()
    changes = {first: replace(row, counts=(12, 8)), second: None}
    save(
        LESSONS, file.parent, saved.with_lesson(NO_CLASS, UNDATED, saved.latest(NO_CLASS).with_rows(changes))
    )
    restore(tmp_path / "backup.zip", file.parent, lambda done, total: None)
    assert load(LESSONS, file.parent).latest(NO_CLASS).tally("crews").tables == ((12, 8), (8, 12))
