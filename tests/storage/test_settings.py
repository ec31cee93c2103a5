import json
from pathlib import Path

import pytest
from msgspec.structs import replace
from platformdirs import user_data_path

from scc_companion import MATCH, Player
from scc_companion.storage.games import default_data_dir
from scc_companion.storage.settings import ChildTasks, Settings, Table
from tests.documents import store_in

SAMPLE = (Path(__file__).parent.parent / "samples" / "settings-1.json").read_bytes()


def test_format_1_opens_whole(tmp_path):
    (tmp_path / "settings.json").write_bytes(SAMPLE)
    players = (
        Player("Łucja", rolls=4),
        Player("Grandpa", token=1),
        Player("Bosun", computer="bosun", token=2),
    )
    assert store_in(tmp_path).settings == Settings(
        table=Table(players, MATCH, "virtual", coach=True, starter=None),
        current="20261224-183000-000000-ab12",
        sailors={"łucja": ChildTasks(finds=True, adds=True)},
        language="de",
        theme="dark",
        motion="reduced",
        pace="slow",
        muted=True,
        voice=True,
        paper="letter",
    )


@pytest.mark.parametrize("damage", [b"", b"\x00\xff", SAMPLE[:50], b'{"format":1,"theme":4}'])
def test_damaged_settings_give_the_defaults_and_are_kept(tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    assert store_in(tmp_path).settings == Settings()
    store_in(tmp_path).remember(Settings(muted=True))
    assert store_in(tmp_path).settings.muted
    assert (tmp_path / "settings.unreadable.json").read_bytes() == damage


def test_a_child_is_known_however_the_name_is_typed():
    assert Settings().with_child_tasks("Mia", ChildTasks(adds=True)).child_tasks(" MIA ").adds


def test_whoever_starts_is_seated_first_and_the_order_goes_round():
    table = Table(tuple(map(Player, "ABC")), starter=1)
    assert [player.name for player in table.new_game().players] == ["B", "C", "A"]
    assert {replace(table, starter=None).new_game().player.name for _draw in range(200)} == set("ABC")


@pytest.mark.parametrize("home", ["", "/somewhere/else"])
def test_the_data_folder_is_the_platforms_own(monkeypatch, home):
    monkeypatch.setenv("XDG_DATA_HOME", home)
    assert default_data_dir() == user_data_path("scc-companion", appauthor=False)


def test_two_windows_keep_each_others_changes_and_their_own_language(tmp_path):
    adds = ChildTasks(adds=True)
    store_in(tmp_path).remember(start := Settings(sailors={"old": adds}, muted=True))
    one, two = store_in(tmp_path), store_in(tmp_path)
    one.remember(replace(start, theme="dark", muted=False, sailors={"mia": adds}, language="de"))
    two.flush()
    two.remember(replace(start, pace="slow").with_child_tasks("Bo", adds))
    two.reload()
    assert two.settings == Settings(theme="dark", pace="slow", sailors={"mia": adds, "bo": adds})
    assert store_in(tmp_path).settings == replace(two.settings, language="de")


def edited(tmp_path, change):
    file = tmp_path / "settings.json"
    file.write_bytes(SAMPLE)
    whole, document = store_in(tmp_path).settings, json.loads(SAMPLE)
    change(document)
    file.write_text(json.dumps(document))
    return file, whole


@pytest.mark.parametrize("typed", [{"pace": "Slow"}, {"paper": " LETTER "}, {"muted": "True"}, {"voice": 1}])
def test_a_value_is_understood_as_people_type_it(tmp_path, typed):
    _file, whole = edited(tmp_path, lambda document: document.update(typed))
    assert store_in(tmp_path).settings == whole


def test_a_hopeless_value_falls_back_alone_and_every_original_is_kept(tmp_path):
    def spoil(document):
        document["pace"] = "sloow"
        document["table"]["rules"]["rounds"] = 99
        document["table"]["players"][1]["name"] = "e" + "\u0301" * 500_000
        document["sailors"]["bo"] = 7

    for copy in ("settings.unreadable.json", "settings.unreadable-2.json"):
        file, whole = edited(tmp_path, spoil)
        original = file.read_bytes()
        table = replace(whole.table, rules=replace(MATCH, rounds=6), players=whole.table.players[::2])
        assert store_in(tmp_path).settings == replace(whole, pace="steady", table=table)
        store_in(tmp_path).remember(Settings())
        assert (tmp_path / copy).read_bytes() == original
