import contextlib
import os
import random
import shutil
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY
from scc_companion.game import GameFileError
from scc_companion.storage import backup
from scc_companion.storage.restore import restore
from scc_companion.storage.settings import ChildTasks, Settings
from scripts.samples import played
from tests.documents import store_in

ONE, TWO, THREE = (played(FAMILY, ["Ann", "Bo"], seed).to_json() for seed in (1, 2, 3))


def quiet(done, total):
    pass


def fill(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def move(tmp_path):
    def move(theirs, ours=(), unsaved=()):
        fill(tmp_path / "old", theirs)
        fill(tmp_path / "new", dict(ours))
        backup.back_up(tmp_path / "old", tmp_path / "b.zip", dict(unsaved), quiet)
        return restore(tmp_path / "b.zip", tmp_path / "new", quiet), contents(tmp_path / "new")

    return move


def test_everything_moves_but_locks_logs_and_caches(move):
    kept = {"games/a.json": ONE, "history/a.jsonl": b"a", "deleted/b.json": TWO, "later/x/y.txt": b"y"}
    local = {"locks/a.lock": b"", "errors.log": b"", "cache/summaries.json": b"", "games/.scc-1.tmp": b""}
    assert move(kept | local) == ("1 game was restored.", kept)


def test_format_1_is_restored_whole(tmp_path):
    samples = Path(__file__).parent.parent / "samples"
    assert restore(samples / "backup-1.zip", tmp_path, quiet) == "1 game was restored."
    assert (tmp_path / "games" / "sample.json").read_bytes() == (samples / "game-1.json").read_bytes()
    assert store_in(tmp_path).settings.pace == "slow"


def test_a_copy_within_the_backup_is_not_said_to_have_been_here(move):
    assert move({"games/a.json": ONE, "games/b.json": ONE})[0] == "1 game was restored."


def test_restoring_merges_and_can_be_repeated(move):
    ours = {"games/a.json": ONE, "history/a.jsonl": b"ours", "games/c.json": THREE, "notes.txt": b"ours"}
    respaced = THREE.replace(b",", b",\r\n")
    theirs = {"games/a.json": TWO, "history/a.jsonl": b"theirs", "games/z.json": respaced, "notes.txt": b"2"}
    both = ours | {"games/a-2.json": TWO, "history/a-2.jsonl": b"theirs", "notes-2.txt": b"2"}
    assert move(theirs, ours) == ("1 game was restored. 1 was here already.", both)
    assert move(theirs) == ("Every game in this backup is here already.", both)


def test_settings_only_fill_in_what_is_not_set_here(move, tmp_path):
    adds, finds = ChildTasks(adds=True), ChildTasks(finds=True)
    theirs = Settings(theme="dark", pace="slow", window=(900, 500), sailors={"mia": adds, "bo": adds})
    store_in(tmp_path / "old").remember(theirs)
    store_in(tmp_path / "new").remember(ours := Settings(theme="light", sailors={"mia": finds}))
    move({"games/a.json": ONE})
    both = replace(ours, pace="slow", sailors={"mia": finds, "bo": adds})
    assert store_in(tmp_path / "new").settings == both


def test_games_that_are_waiting_for_the_disk_are_in_the_backup(move):
    assert move({}, unsaved={"a": played(FAMILY, ["Ann", "Bo"], 1)})[1] == {"games/a.json": ONE}


@pytest.mark.skipif(os.name == "nt", reason="no such names there")
def test_odd_names_and_times_can_be_restored_anywhere(move, tmp_path):
    fill(tmp_path / "old", {"games/18:30.json": ONE, "games/18?30.json": TWO, "games/con.json": THREE})
    os.utime(tmp_path / "old/games/con.json", (0, 0))
    assert move({})[1] == {"games/18_30.json": ONE, "games/18_30-2.json": TWO, "games/_con.json": THREE}


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        *(
            ({name: b"x"}, "no place")
            for name in ("../x", "games/../../x", "C:/x", "..\\x", "history", "nul")
        ),
        ({"a/" * 20_000 + "b": b""}, "no place"),
        ({"a": b"", "a/b": b""}, "no place"),
        ({"games/big.json": bytes(5001)}, "too large"),
        ({backup.MANIFEST: b'{"format": 2}'}, "newer version"),
        ({backup.MANIFEST: None}, "not a backup"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_written(tmp_path, monkeypatch, extra, cause):
    monkeypatch.setattr(backup, "MAX_FILE_BYTES", 5000)
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        for name, data in ({backup.MANIFEST: b'{"format": 1}', "games/a.json": ONE} | extra).items():
            if data is not None:
                archive.writestr(name, data)
    with pytest.raises(GameFileError, match=cause):
        restore(tmp_path / "b.zip", tmp_path / "deep" / "new", quiet)
    assert list(contents(tmp_path)) == ["b.zip"]


def test_a_damaged_backup_is_restored_whole_or_not_at_all(move, tmp_path):
    whole = move({"games/a.json": ONE, "games/b.json": TWO})[1]
    good, source = (tmp_path / "b.zip").read_bytes(), random.Random(1)
    for place in range(0, len(good), 3):
        flipped = good[:place] + bytes([good[place] ^ source.randrange(1, 256)]) + good[place + 1 :]
        for kind, data in (("cut", good[:place]), ("flipped", flipped)):
            (tmp_path / "bad.zip").write_bytes(data)
            expected = {}
            with contextlib.suppress(GameFileError):
                restore(tmp_path / "bad.zip", tmp_path / f"{kind}{place}", quiet)
                expected = whole
            assert contents(tmp_path / f"{kind}{place}") == expected


def test_a_backup_that_could_not_be_restored_is_not_made(move, monkeypatch, tmp_path):
    monkeypatch.setattr(backup, "MAX_TOTAL_BYTES", 100)
    with pytest.raises(GameFileError, match="No backup was made"):
        move({"games/a.json": ONE})
    assert list(contents(tmp_path)) == ["old/games/a.json"]


def test_a_backup_that_was_unpacked_can_be_packed_again_inside_its_folder(move, tmp_path):
    move({"games/one.json": ONE})
    shutil.unpack_archive(tmp_path / "b.zip", tmp_path / "downloads/My backup")
    with pytest.raises(GameFileError, match="folder"):
        restore(tmp_path / "downloads/My backup", tmp_path / "third", quiet)
    fill(tmp_path / "downloads", {"__MACOSX/My backup/games/._one.json": b"\0"})
    again = shutil.make_archive(str(tmp_path / "again"), "zip", tmp_path / "downloads")
    restore(Path(again), tmp_path / "third", quiet)
    assert contents(tmp_path / "third") == {"games/one.json": ONE}
