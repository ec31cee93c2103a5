"""Rare turns of events in the data folder, at each of which something could be lost."""

import zipfile
from contextlib import closing
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, Game
from scc_companion.game import GameFileError
from scc_companion.storage.backup import back_up
from scc_companion.storage.cache_file import CacheFile
from scc_companion.storage.games import Logbook, stamped
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.open_document import OpenDocument
from scc_companion.storage.outputs import check_output
from scc_companion.storage.restore import restore
from scc_companion.storage.settings import SETTINGS, ChildTasks, Settings
from scc_companion.storage.store import GameBusyError, Store
from scc_companion.storage.versions import counting_game
from tests.storage.test_backup import contents, fill, quiet

NEW = Game.new(FAMILY, ["Ann", "Bo"])
GAME = stamped(replace(NEW, seed=1), lambda: datetime(2026, 3, 14, tzinfo=UTC))


def history_of(*games):
    history, step = HistoryFile(), None
    for game in games:
        step = history.add(step, game)
    return history


def ends(folder):
    return {game for path in folder.glob("*.jsonl") for game in HistoryFile.read(path).ends()}


def test_a_history_that_another_computer_wrote_meanwhile_is_kept_beside_ours(tmp_path):
    path, ours = tmp_path / "game.jsonl", history_of(GAME)
    ours.write(path)
    path.write_bytes(history_of(GAME, GAME.enter(5)).data)
    ours.add(0, GAME.enter(9))
    ours.write(path)
    assert (path.read_bytes(), ends(tmp_path)) == (ours.data, {GAME.enter(5), GAME.enter(9)})


def test_a_history_that_cannot_be_read_is_kept_too(tmp_path):
    fill(tmp_path, {"game.jsonl": b"of a later release\n"})
    history_of(GAME).write(tmp_path / "game.jsonl")
    assert b"of a later release\n" in contents(tmp_path).values()


def test_a_version_is_set_aside_once_and_a_step_holds_only_what_changed():
    history = history_of(GAME, GAME.enter(5))
    assert history.data.count(b"Ann") == 1
    history.set_aside(GAME.enter(9))
    history.set_aside(GAME.enter(9))
    assert history.ends() == [GAME.enter(9), GAME.enter(5)]


def test_keys_that_reached_the_table_do_not_come_back_at_the_next_launch():
    history = history_of(GAME)
    history.note({"keys": [["6"]]})
    history.stand_at(history.add(0, GAME.enter(6)), None)
    assert HistoryFile(history.data).notes == {"keys": []}


def test_a_conflicted_copy_of_a_game_finds_the_games_history(tmp_path):
    logbook = Logbook(tmp_path)
    history_of(GAME).write(logbook.history_path(name := logbook.new_name(GAME)))
    assert [history.ends() for history in logbook.histories([f"{name} (conflict)"])] == [[GAME]]


def test_of_two_files_without_stamps_the_one_with_a_correction_counts():
    for die in range(1, 6):
        kept = GAME.roll(6, 5, 4, 1, die).keep()
        assert counting_game({"a": kept, "fixed": kept.correct(0, 0, 12)}, lambda names: [])[0] == "fixed"


def test_deletions_are_undone_in_order_even_after_the_clock_went_back(tmp_path):
    years = [2026]
    logbook = Logbook(tmp_path, lambda: datetime(years[-1], 1, 1, tzinfo=UTC))
    for seed, name in enumerate("bca"):
        logbook.save(name, replace(GAME, seed=seed))
        logbook.delete(name)
        years.append(years[-1] - 1)
    for expected in ("a", "ac", "abc"):
        logbook.restore()
        assert sorted(logbook.names()) == list(expected)


class Claims:
    """One window's side of claims that all windows share."""

    def __init__(self, owners):
        self.owners = owners

    def claim(self, name):
        return self.owners.setdefault(name, self) is self

    def release_except(self, names):
        for name in [name for name, owner in self.owners.items() if owner is self and name not in names]:
            del self.owners[name]


def test_a_game_has_one_writer_until_it_is_put_away(tmp_path):
    owners = {}
    first, second = (Store(tmp_path, Claims(owners)) for _window in range(2))
    name, game = first.begin(NEW)
    assert first.logbook.load(name).changed
    for attempt in (second.take_up, second.delete):
        with pytest.raises(GameBusyError):
            attempt(name)
    first.put_away()
    assert second.take_up(name) == game


def test_a_correction_in_an_unfinished_game_does_not_move_it_to_another_day(tmp_path):
    days = [datetime(2026, 3, 14, tzinfo=UTC)]
    store = Store(tmp_path, Claims({}), lambda: days[-1])
    name, game = store.begin(NEW)
    days.append(datetime(2026, 3, 15, tzinfo=UTC))
    store.save(name, game.enter(5))
    days.append(datetime(2026, 3, 21, tzinfo=UTC))
    store.save(name, game.enter(5).correct(0, 0, 6))
    assert store.logbook.load(name).played == days[1]


def test_one_childs_tasks_leave_anothers_alone():
    finds, adds = ChildTasks(finds=True), ChildTasks(adds=True)
    settings = Settings().with_child_tasks("Ann", finds).with_child_tasks("Bo", adds)
    assert (settings.child_tasks("Ann"), settings.child_tasks("Bo")) == (finds, adds)


def test_settings_that_cannot_be_read_just_now_are_told_of_and_not_written_over(tmp_path, monkeypatch):
    def refuse(path):
        raise OSError(5, "Input/output error")

    fill(tmp_path, {"settings.json": b'{"pace": "slow"}'})
    monkeypatch.setattr("scc_companion.storage.open_document.read_limited", refuse)
    opened = OpenDocument(SETTINGS, tmp_path)
    assert opened.problems == [f"{opened.path} cannot be opened. Input/output error."]
    opened.change(replace(opened.value, language="de"))
    with pytest.raises(OSError, match="Input/output"):
        opened.write()
    assert contents(tmp_path) == {"settings.json": b'{"pace": "slow"}'}


@pytest.fixture
def backup(tmp_path):
    fill(tmp_path / "old", {"games/a.json": GAME.to_json(), "history/a.jsonl": history_of(GAME).data})
    back_up(tmp_path / "old", tmp_path / "b.zip", {}, quiet)
    return tmp_path / "b.zip"


def test_a_restore_that_was_cut_short_after_a_history_goes_on_under_the_same_name(backup, tmp_path):
    fill(tmp_path / "new", {"history/a.jsonl": history_of(GAME).data})
    restore(backup, tmp_path / "new", quiet)
    assert contents(tmp_path / "new") == contents(tmp_path / "old")


def test_nothing_is_restored_into_a_logbook_that_cannot_be_listed(backup, tmp_path):
    fill(tmp_path / "new", {"games": b""})
    with pytest.raises(GameFileError, match="cannot be read"):
        restore(backup, tmp_path / "new", quiet)
    assert contents(tmp_path / "new") == {"games": b""}


def repacked(backup, compression, folder=""):
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(backup.with_stem("again"), "w", compression) as new:
        for name in old.namelist():
            new.writestr(folder + name, old.read(name))
        new.writestr("holiday.jpg", b"")
    return backup.with_stem("again")


def test_files_beside_a_backups_folder_are_not_restored(backup, tmp_path):
    restore(repacked(backup, zipfile.ZIP_DEFLATED, "backup/"), tmp_path / "new", quiet)
    assert contents(tmp_path / "new") == contents(tmp_path / "old")


def test_a_backup_with_two_files_for_one_place_is_refused(backup, tmp_path):
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("games//a.json", GAME.enter(5).to_json())
    with pytest.raises(GameFileError, match="is damaged"):
        restore(backup, tmp_path / "new", quiet)


def test_a_compression_that_unpacks_without_bound_is_refused(backup, tmp_path):
    with pytest.raises(GameFileError, match="is not a backup made by"):
        restore(repacked(backup, zipfile.ZIP_BZIP2), tmp_path / "new", quiet)


def test_a_backup_gives_way_to_a_backup_alone_and_a_pdf_may_lie_among_the_games(backup, tmp_path):
    check_output(backup, tmp_path / "old", is_backup=True)
    check_output(tmp_path / "old" / "games" / "pad.pdf", tmp_path / "old")
    with pytest.raises(PermissionError, match="it is a backup"):
        check_output(backup, tmp_path / "old")


def test_a_restore_never_writes_over_a_history_that_is_here(backup, tmp_path):
    ours = history_of(GAME, GAME.enter(9)).data
    fill(tmp_path / "new", {"games/a.json": GAME.to_json(), "history/a.jsonl": ours})
    restore(backup, tmp_path / "new", quiet)
    assert contents(tmp_path / "new") == {"games/a.json": GAME.to_json(), "history/a.jsonl": ours}


def test_a_game_that_is_in_the_logbook_is_not_restored_among_the_deleted(tmp_path):
    fill(tmp_path / "old", {"games/b.json": NEW.to_json(), "deleted/a.json": GAME.to_json()})
    fill(tmp_path / "new", {"games/a.json": GAME.to_json()})
    back_up(tmp_path / "old", tmp_path / "b.zip", {}, quiet)
    restore(tmp_path / "b.zip", tmp_path / "new", quiet)
    assert sorted(contents(tmp_path / "new")) == ["games/a.json", "games/b.json"]


def test_typing_that_is_kept_for_the_next_visit_can_be_read_and_removed(tmp_path):
    file = CacheFile(tmp_path, "typed.json", list[int])
    file.keep([6, 5])
    assert file.read() == [6, 5]
    file.keep(None)
    assert contents(tmp_path) == {}


def test_an_earlier_version_is_news_once_whichever_window_told_of_it(tmp_path):
    def is_news(digest):
        with closing(Store(tmp_path, Claims({}))) as store:
            return store.is_news([digest])

    assert [is_news(digest) for digest in "abab"] == [True, True, False, False]
