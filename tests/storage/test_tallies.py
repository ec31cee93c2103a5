import json
import shutil
from pathlib import Path

import pytest

from scc_companion.storage.backup import back_up
from scc_companion.storage.restore import restore
from scc_companion.storage.tallies import Tallies, TalliesFile, Tally

SAMPLE = Path(__file__).parent.parent / "samples" / "tallies-1.json"


@pytest.fixture
def file(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "tallies.json")
    return TalliesFile(tmp_path)


def test_the_sample_opens_whole(file):
    tallies = file.load()
    assert tallies.crews == Tally(((11, 9), (14, 6), (8, 12)), ((1, 1), (5, 3)))
    assert [sum(row) for row in tallies.sums.brought_back().tables] == [20, 36]


@pytest.mark.parametrize("bad", [[14, "x"], [-1, 6], [0, 0], [14], [1e99, 1], None, "14", [1.5, 2]])
def test_one_bad_value_costs_one_row_and_the_original_is_kept(file, bad):
    document = json.loads(file.path.read_text())
    document["crews"]["tables"][1] = bad
    file.path.write_text(json.dumps(document))
    tallies = file.load()
    assert tallies.crews.tables == ((11, 9), (8, 12)) and tallies.sums.tables
    file.save(Tallies(), tallies)
    assert json.loads(file.path.with_suffix(".unreadable.json").read_text()) == document


def test_two_windows_keep_each_others_tables(tmp_path):
    file = TalliesFile(tmp_path)
    for row in ((1, 2), (3, 4)):
        file.save(Tallies(Tally((row,))), since=Tallies())
    assert sorted(file.load().crews.tables) == [(1, 2), (3, 4)]


def test_a_backup_brings_its_tables_once(file, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    back_up(file.path.parent, other / "backup.zip", {}, lambda done, total: None)
    TalliesFile(other).save(Tallies(Tally(((14, 6), (1, 1)))), Tallies())
    for _time in range(2):
        restore(other / "backup.zip", other, lambda done, total: None)
    assert TalliesFile(other).load().crews.tables == ((14, 6), (1, 1), (11, 9), (8, 12))
    assert TalliesFile(other).load().sums == file.load().sums
