import json
import os
import shutil

import pytest

from scc_companion.logbook.cache import summaries
from scc_companion.logbook.summary import summarise
from scc_companion.storage.games import Logbook, read_all
from scripts.samples import fill_logbook


@pytest.fixture
def logbook(tmp_path):
    fill_logbook(tmp_path, 4)
    return Logbook(tmp_path)


def visit(logbook, unsaved=()):
    """How many games were read. The summaries are checked against the games themselves."""
    read, unsaved, names = [], dict(unsaved), logbook.names()
    found = summaries(logbook, names, unsaved, [], lambda done, total: read.append(done))
    games = read_all(names, lambda name: unsaved.get(name) or logbook.load(name), [], logbook.visits)
    assert found == [summarise(name, game) for name, game in games]
    return len(read)


def test_only_new_and_changed_games_are_read_again(logbook):
    assert [visit(logbook), visit(logbook)] == [4, 0]
    first, second, *_rest = logbook.names()
    game = logbook.load(first)
    logbook.save(first, game.correct(0, 0, 2))
    logbook.delete(second)
    assert visit(logbook) == 1
    before = logbook.path(first).stat()
    logbook.save(first, game.correct(0, 0, 3))
    os.utime(logbook.path(first), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [visit(logbook), visit(logbook, {first: game}), visit(logbook)] == [1, 1, 0]


def test_a_cache_from_an_older_release_is_made_again(logbook):
    visit(logbook)
    path = logbook.data_dir / "cache" / "summaries.json"
    kept = json.loads(path.read_bytes())
    assert " altered" in kept["made_by"]
    path.write_text(json.dumps(kept | {"made_by": kept["made_by"].replace(" altered", "")}))
    assert [visit(logbook), visit(logbook)] == [4, 0]


def test_a_copy_counts_once(logbook):
    name = logbook.names()[0]
    shutil.copy(logbook.path(name), logbook.path(f"{name} (1)"))
    assert [visit(logbook), visit(logbook)] == [5, 0]


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"made_by": "0.0", "entries": []}'])
def test_a_damaged_cache_is_made_again(logbook, damage):
    visit(logbook)
    (logbook.data_dir / "cache" / "summaries.json").write_bytes(damage)
    assert [visit(logbook), visit(logbook)] == [4, 0]
