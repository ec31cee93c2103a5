import json
import shutil
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, Game, RuleError
from scc_companion.storage.backup import back_up
from scc_companion.table import actions
from scripts.headless import headless_host, type_keys
from scripts.samples import played


@pytest.fixture
def host(tmp_path):
    host = headless_host(tmp_path / "data")
    host.act(actions.Start(Game.new(FAMILY, ["Ann", "Bo"])))
    type_keys(host, "+7 +8")
    return host


def totals(host):
    return sorted(game.totals for _name, game in headless_host(host.store.logbook.data_dir).store.games([]))


def test_a_replacement_that_is_no_game_is_kept_byte_for_byte(host):
    host.store.logbook.path(host.name).write_bytes(b'{"format": 99}')
    host.check_disk()
    assert (totals(host), "replaced this game’s file" in host.view.message) == ([(7, 8)], True)
    type_keys(host, "+2")
    assert b'{"format": 99}' in [path.read_bytes() for path in host.store.logbook.folder.iterdir()]
    assert totals(host) == [(9, 8)]


def test_our_own_game_coming_back_is_no_conflict(host):
    path, earlier = host.store.logbook.path(host.name), host.game
    type_keys(host, "+2")
    path.write_text(json.dumps(json.loads(earlier.to_json()), indent=2), "utf-8-sig")
    view = host.view
    host.check_disk()
    assert (totals(host), host.view) == ([(9, 8)], view)


def test_files_that_vanish_are_written_again_with_their_history(host):
    shutil.rmtree(host.store.logbook.data_dir)
    host.store.flush()
    again = headless_host(host.store.logbook.data_dir)
    again.act(actions.Open(host.name))
    assert (totals(host), again.game, host.store.history(host.name).at) == (
        [(7, 8)],
        host.game,
        again.store.history(host.name).at,
    )


def test_copies_and_earlier_versions_of_a_game_count_once(host):
    logbook, earlier = host.store.logbook, host.game
    type_keys(host, "+2")
    logbook.save(f"{host.name} (1)", host.game)
    logbook.save("an old copy", earlier)
    logbook.save("another game", replace(earlier, seed=1))
    assert totals(host) == [(7, 8), (9, 8)]


def test_a_file_that_was_saved_before_a_correction_opens_as_a_step_of_the_same_game(host, tmp_path):
    (file := tmp_path / "saved.json").write_bytes(host.game.to_json())
    host.act(actions.Correct(0, 0, 12))
    host.act(actions.Start(played(FAMILY, ["Cy"], 1, 0)))
    host.act(actions.OpenFile(file))
    assert (totals(host), "saved.json" in host.view.message) == ([(0,), (7, 8)], True)
    type_keys(host, "z")
    assert totals(host) == [(0,), (12, 8)]


def test_a_game_that_a_program_made_joins_the_logbook_once(host, tmp_path):
    (file := tmp_path / "made.json").write_bytes(Game.new(FAMILY, ["Cy"]).enter(5).to_json())
    for _time in range(2):
        host.act(actions.OpenFile(file))
    assert totals(host) == [(5,), (7, 8)]


def test_a_logbook_that_cannot_be_read_is_not_an_empty_one(tmp_path):
    (tmp_path / "games").write_text("in the way")
    store = headless_host(tmp_path).store
    assert (store.names(), "cannot be read" in store.listing_problem) == ([], True)
    with pytest.raises(RuleError, match="cannot be read"):
        store.logbook.names()


def test_a_deleted_game_takes_its_history_along_and_brings_it_back(host):
    logbook, name = host.store.logbook, host.name
    host.store.delete(name)
    host.act(actions.PutAway())
    assert (totals(host), logbook.history_path(name).exists()) == ([], False)
    logbook.restore()
    assert (totals(host), logbook.history_path(name).exists()) == ([(7, 8)], True)


def test_a_child_who_has_only_sailed_the_voyage_can_be_backed_up(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(Path(__file__).parent.parent / "samples" / "voyage-1.json", tmp_path / "data" / "voyage.json")
    back_up(tmp_path / "data", tmp_path / "backup.zip", {}, lambda done, total: None)
    with zipfile.ZipFile(tmp_path / "backup.zip") as backup:
        assert "voyage.json" in backup.namelist()
