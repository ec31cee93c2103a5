"""What a power cut leaves is what was synced."""

import errno
import os
import stat

import pytest

from scc_companion import FAMILY, Game
from scc_companion.storage.files import write_atomically
from scc_companion.storage.history import HistoryFile
from scc_companion.table.actions import Digit, Enter, Start
from scripts.headless import headless_host

FULL, BARRIER = 51, 85


@pytest.fixture
def on_disk(monkeypatch):
    """Tells whether a file was synced at the size that it has now."""
    sizes = {}

    def fsync(handle):
        state = os.fstat(handle)
        sizes[state.st_ino] = state.st_size

    monkeypatch.setattr(os, "fsync", fsync)
    return lambda path: sizes.get(path.stat().st_ino) == path.stat().st_size


def test_a_replaced_file_is_on_the_disk_and_so_is_its_name(tmp_path, on_disk):
    write_atomically(tmp_path / "game.json", b"data")
    assert on_disk(tmp_path / "game.json")
    assert on_disk(tmp_path) or os.name == "nt"


def test_each_step_of_a_history_is_on_the_disk_but_a_half_typed_die_does_not_wait(tmp_path, on_disk):
    path, history = tmp_path / "game.jsonl", HistoryFile()
    step, game = None, Game.new(FAMILY, ["Ann", "Bo"])
    for score in (7, 0, 12):
        game = game.enter(score)
        step = history.add(step, game)
        history.write(path)
        assert on_disk(path)
    history.note({"keys": [["6"]]})
    history.write(path)
    assert (on_disk(path), HistoryFile.read(path).notes) == (False, {"keys": [["6"]]})


@pytest.fixture
def as_on_macos(monkeypatch):
    """From its call on, lists the renames and what the drive is asked to do."""
    fcntl = pytest.importorskip("fcntl")

    def begin(offered=(FULL, BARRIER)):
        done, rename = [], os.replace

        def ask(handle, request):
            if request not in offered:
                raise OSError(errno.ENOTSUP, "Operation not supported")
            done.append((request, "folder" if stat.S_ISDIR(os.fstat(handle).st_mode) else "file"))

        monkeypatch.setattr("sys.platform", "darwin")
        monkeypatch.setattr(fcntl, "F_FULLFSYNC", FULL, raising=False)
        monkeypatch.setattr(fcntl, "fcntl", ask)
        monkeypatch.setattr(os, "replace", lambda *paths: (rename(*paths), done.append("rename")))
        return done

    return begin


def test_on_macos_a_move_ends_with_its_only_full_sync(tmp_path, as_on_macos):
    host = headless_host(tmp_path)
    host.act(Start(Game.new(FAMILY, ["Ann", "Bo"])))
    host.act(Digit(5))
    host.act(Enter())  # The first move also makes the history's file.
    done = as_on_macos()
    for score in (7, 8, 9):
        done.clear()
        for action in (Digit(score), Enter()):
            host.act(action)
        assert done == [(BARRIER, "file"), (BARRIER, "file"), "rename", (FULL, "folder")]
    assert host.store.logbook.load(host.name).totals == (13, 16)


def test_on_macos_a_step_that_no_file_follows_is_synced_in_full(tmp_path, as_on_macos):
    path, history, game = tmp_path / "game.jsonl", HistoryFile(), Game.new(FAMILY, ["Ann", "Bo"])
    history.write(path)
    done = as_on_macos()
    history.add(None, game)
    history.write(path)
    assert done == [(FULL, "file")]


@pytest.mark.parametrize(
    ("offered", "expected"), [([FULL], [(FULL, "file"), "rename", (FULL, "folder")]), ([], ["rename"])]
)
def test_a_macs_other_drives_get_the_best_that_they_offer(tmp_path, on_disk, as_on_macos, offered, expected):
    done = as_on_macos(offered)
    write_atomically(tmp_path / "game.json", b"data")
    assert done == expected and on_disk(tmp_path / "game.json")


def test_on_macos_a_full_disk_is_noticed(tmp_path, as_on_macos, monkeypatch):
    def fsync(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    as_on_macos()
    monkeypatch.setattr(os, "fsync", fsync)  # As the tests of a full disk do.
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "game.json", b"data")
