import shutil
from datetime import UTC, datetime, timedelta
from itertools import permutations
from pathlib import Path

import pytest

from scc_companion import FAMILY, Game, Player, Rules
from scc_companion.logbook.cache import summaries
from scc_companion.storage.backup import back_up
from scc_companion.storage.games import Logbook, read_all
from scc_companion.storage.restore import restore
from scc_companion.table import actions
from scripts.headless import headless_host, type_keys
from tests import edits

EVENING = datetime(2026, 12, 24, 18, 30, tzinfo=UTC)
WEEK = timedelta(days=7)


def quiet(done, total):
    pass


def computer(folder, time=EVENING):
    host = headless_host(folder, now=lambda: host.time)
    host.time = time
    return host


@pytest.fixture
def host(tmp_path):
    host = computer(tmp_path / "a")
    host.act(actions.Start(Game.new(Rules(rounds=2), ["Ann", "Bo"])))
    type_keys(host, "+5 +8")
    return host


@pytest.fixture
def other(host, tmp_path):
    """A second computer with the same game open, and a clock that is a week slow."""
    other = computer(tmp_path / "b", EVENING - WEEK)
    sync(host, other)
    other.act(actions.Open(host.name))
    return other


def folder(host):
    return host.store.logbook.data_dir


def sync(source, target, part="games"):
    shutil.copytree(folder(source) / part, folder(target) / part, dirs_exist_ok=True)


def saved(host):
    return host.store.logbook.load(host.name)


def files(host):
    return {path: path.read_bytes() for path in folder(host).glob("*/*")}


def totals(data_dir):
    """The list, the export and the table have to agree."""
    logbook = Logbook(data_dir)
    listed = summaries(logbook, logbook.names(), {}, [], quiet)
    shown = [tuple(seat.total for seat in game.seats) for game in listed]
    for names in permutations(logbook.names()):
        read = read_all(list(names), logbook.load, [], logbook.visits)
        assert [name for name, _game in read] == [game.name for game in listed]
    shown = [tuple(seat.total for seat in game.seats) for game in listed]
    for name in logbook.names():
        host = headless_host(data_dir)
        host.act(actions.Open(name))
        assert [host.game.totals] == shown
    return shown


def earlier(host):
    return [game.totals for game in headless_host(folder(host)).store.earlier_versions(host.name)]


def without_stamps(host):
    host.store.logbook.save(host.name, host.game)


def test_format_3_opens_whole():
    data = (Path(__file__).parent.parent / "samples" / "game-3.json").read_bytes()
    game = Game.from_json(data)
    assert (game.played, game.changed) == (EVENING + timedelta(minutes=5), EVENING + WEEK)
    assert (game.totals, game.to_json()) == ((12, 8), data)


def test_the_stamp_never_goes_backwards(host):
    stamps = [saved(host).changed]
    for keys in ("+2", "z", "z", "y", "+9"):
        host.time -= WEEK
        type_keys(host, keys)
        stamps.append(saved(host).changed)
    assert stamps == sorted(set(stamps))


def test_only_play_moves_a_game_to_another_evening(host):
    host.time += WEEK
    host.act(actions.Correct(0, 0, 12))
    type_keys(host, "zzy")
    host.act(edits.options(coach=True))
    assert (saved(host).played, saved(host).changed >= host.time) == (EVENING, True)
    type_keys(host, "+2")
    assert saved(host).played == host.time
    type_keys(host, "z")
    assert saved(host).played == EVENING


@pytest.mark.parametrize("age", ["stamped", "older", "undated"])
def test_opening_a_game_writes_nothing(host, age):
    if age != "stamped":
        shutil.rmtree(folder(host) / "history")
        host.store.logbook.save(host.name, host.game if age == "older" else Game.new(FAMILY, ["Cy"]).enter(4))
    before, again = files(host), computer(folder(host), EVENING + WEEK)
    again.resume()
    again.check_disk()
    again.act(actions.Pause(False))
    assert (again.name, files(host)) == (host.name, before)
    type_keys(again, "+2")
    assert (saved(again).without_stamps(), again.store.names()) == (again.game, [host.name])


@pytest.mark.parametrize("stamps", [True, False])
@pytest.mark.parametrize("order", [("1.zip", "2.zip"), ("2.zip", "1.zip")])
@pytest.mark.parametrize(
    "change",
    [[actions.Correct(0, 0, 12)], [actions.Undo(), actions.Finish()], [actions.Undo()]],
    ids=["corrected", "undone and finished", "undone"],
)
def test_the_later_backup_counts(host, tmp_path, change, order, stamps):
    type_keys(host, "+3")
    for file, changes in (("1.zip", []), ("2.zip", change)):
        for action in changes:
            assert host.act(action) is None
        if not stamps:
            without_stamps(host)
        back_up(folder(host), tmp_path / file, {}, quiet)
        host.time -= WEEK
    for file in order * 2:
        restore(tmp_path / file, tmp_path / "new", quiet)
    assert (totals(tmp_path / "new"), len(Logbook(tmp_path / "new").names())) == ([host.game.totals], 2)
    assert [one.totals for one in headless_host(tmp_path / "new").store.earlier_versions(host.name)] == [
        (8, 8)
    ]


@pytest.mark.parametrize("copy", ["", " (copy)"])
@pytest.mark.parametrize(
    "move", [lambda game: game.enter(9), lambda game: game.correct(0, 0, 2), Game.finish, Game.last_round]
)
def test_what_a_program_makes_of_a_saved_game_counts_until_it_is_undone(host, move, copy):
    before, moved = host.game, move(saved(host))
    host.store.logbook.save(host.name + copy, moved)
    host.check_disk()
    assert (host.game, totals(folder(host))) == (moved.without_stamps(), [moved.totals])
    if moved.changed is None:
        type_keys(host, "z")
        host.check_disk()
    assert (host.game, totals(folder(host))) == (before, [(5, 8)])


@pytest.mark.parametrize("parts", [["games"], ["games", "history"]])
def test_an_idle_window_follows_and_writes_nothing(host, other, parts):
    for keys in ("+2", "z", "+3", "+4"):
        type_keys(other, keys)
        for part in parts:
            sync(other, host, part)
        before = files(host)
        host.check_disk()
        host.check_disk()
        assert (host.game, files(host)) == (other.game, before)
        assert "changed somewhere else" in host.view.news
    assert totals(folder(host)) == [(8, 12)]


def test_an_idle_window_leaves_the_computers_turn_to_the_other_table(tmp_path):
    one, two = computer(tmp_path / "a"), computer(tmp_path / "b")
    one.act(actions.Start(Game.new(FAMILY, ["Ann", Player("Bosun", computer="bosun")])))
    sync(one, two)
    two.resume()
    type_keys(one, "+7\n", pause=0)
    sync(one, two)
    two.check_disk()
    two.runtime.clock.advance(60)
    assert (two.game, two.game.current) == (one.game, 1)
    two.act(actions.Go())
    two.runtime.clock.advance(60)
    assert two.game.current == 0


@pytest.mark.parametrize("parts", [["games"], ["games", "history"]])
@pytest.mark.parametrize("looks", [True, False])
def test_a_move_that_is_overwritten_stays_as_an_earlier_version(host, other, parts, looks):
    type_keys(host, "+2")
    other.time = EVENING + WEEK
    type_keys(other, "+9")
    for part in parts:
        sync(other, host, part)
    if looks:
        host.check_disk()
        assert ("other scores" in host.view.news, earlier(host)) == (True, [(7, 8)])
    type_keys(host, "+3")
    host.check_disk()
    expected = ([(14, 11)], [(7, 8)]) if looks else ([(7, 11)], [(14, 8)])
    assert (totals(folder(host)), earlier(host)) == expected


def test_a_score_that_was_corrected_on_the_losing_side_can_be_found(host, other):
    type_keys(other, "+9")
    other.act(actions.Correct(1, 0, 4))
    type_keys(host, "+2")
    conflicted = host.store.logbook.history_path(f"{host.name} (conflicted copy)")
    shutil.copy(other.store.logbook.history_path(host.name), conflicted)
    assert earlier(host) == [(9, 8), (14, 8)]


def test_a_stale_file_does_not_take_the_place_of_the_latest(host, other):
    type_keys(host, "+2")
    sync(other, host)
    host.check_disk()
    before = files(host)
    host.check_disk()
    assert (files(host), host.game.totals, totals(folder(host))) == (before, (7, 8), [(7, 8)])


def test_a_deletion_elsewhere_stands_and_loses_no_move(host, other):
    type_keys(host, "+2")
    for one in (host, other):
        one.store.logbook.path(one.name).unlink()
        one.check_disk()
        assert (one.store.names(), "deleted somewhere else" in one.view.news) == ([], True)
    assert other.store.logbook.last_deleted() is None
    host.store.logbook.restore()
    type_keys(other, "+9")
    assert (totals(folder(host)), totals(folder(other))) == ([(7, 8)], [(14, 8)])


def test_a_game_that_is_deleted_twice_is_kept_twice(host, tmp_path):
    back_up(folder(host), tmp_path / "b.zip", {}, quiet)
    type_keys(host, "+2")
    host.store.delete(host.name)
    restore(tmp_path / "b.zip", folder(host), quiet)
    host.store.delete(host.name)
    deleted = sorted(Game.from_json(path.read_bytes()).totals for path in folder(host).glob("deleted/*.json"))
    assert (deleted, len(list(folder(host).glob("deleted/*.jsonl")))) == ([(5, 8), (7, 8)], 2)


def test_a_game_with_several_files_is_deleted_and_brought_back_whole(host):
    logbook = host.store.logbook
    for name in (f"{host.name} (1)", "by hand"):
        logbook.save(name, saved(host))
    type_keys(host, "+2")
    before = files(host)
    assert host.name in host.store.delete("by hand")
    host.check_disk()
    assert logbook.names() == []
    logbook.restore()
    assert files(host) == before
