"""What a power cut leaves is what was synced."""

import os

import pytest

from scc_companion import FAMILY, Game
from scc_companion.storage.files import write_atomically
from scc_companion.storage.history import HistoryFile


@pytest.fixture
def on_disk(monkeypatch):
    """Tells whether a file was synced at the size that it has now."""
    sizes = {}

    def fsync(handle):
        state = os.fstat(handle)
        sizes[state.st_ino] = state.st_size

    monkeypatch.setattr("sys.platform", "linux")  # macOS has a call of its own.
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
