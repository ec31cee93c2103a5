import json
from pathlib import Path

import pytest
from msgspec.structs import replace
from platformdirs import user_data_path

from scc_companion import MATCH, Player
from scc_companion.storage.games import default_data_dir
from scc_companion.storage.settings import ChildTasks, Settings, SettingsFile, Table

SAMPLE = (Path(__file__).parent.parent / "samples" / "settings-1.json").read_bytes()


def test_format_1_opens_whole(tmp_path):
    (tmp_path / "settings.json").write_bytes(SAMPLE)
    players = (
        Player("Łucja", rolls=4),
        Player("Grandpa", token=1),
        Player("Bosun", computer="bosun", token=2),
    )
    assert SettingsFile(tmp_path).load() == Settings(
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


@pytest.mark.parametrize(
    "damage", [b"", b"\x00\xff", SAMPLE[:50], b'{"format": 9}', b'{"format":1,"theme":4}']
)
def test_damaged_settings_give_the_defaults_and_are_kept(tmp_path, damage):
    file = SettingsFile(tmp_path)
    file.path.write_bytes(damage)
    assert file.load() == Settings()
    file.save(Settings(muted=True))
    assert file.load().muted
    assert (tmp_path / "settings.unreadable.json").read_bytes() == damage


def test_a_sailor_is_known_however_the_name_is_typed():
    assert Settings().with_child_tasks("Mia", ChildTasks(adds=True)).child_tasks(" MIA ").adds


def test_whoever_starts_is_seated_first_and_the_order_goes_round():
    table = Table(tuple(map(Player, "ABC")), starter=1)
    assert [player.name for player in table.new_game().players] == ["B", "C", "A"]
    assert {replace(table, starter=None).new_game().player.name for _draw in range(200)} == set("ABC")


@pytest.mark.parametrize("home", ["", "/somewhere/else"])
def test_the_data_folder_is_the_platforms_own(monkeypatch, home):
    monkeypatch.setenv("XDG_DATA_HOME", home)
    assert default_data_dir() == user_data_path("scc-companion", appauthor=False)


def test_two_windows_keep_each_others_changes(tmp_path):
    file, adds = SettingsFile(tmp_path), ChildTasks(adds=True)
    start = file.save(Settings(sailors={"old": adds}, muted=True))
    file.save(replace(start, theme="dark", muted=False, sailors={"mia": adds}), start)
    both = file.save(replace(start, pace="slow").with_child_tasks("Bo", adds), start)
    assert both == file.load() == Settings(theme="dark", pace="slow", sailors={"mia": adds, "bo": adds})


def test_a_file_that_vanished_is_written_whole(tmp_path):
    start = Settings(theme="dark")
    SettingsFile(tmp_path).save(replace(start, muted=True), start)
    assert SettingsFile(tmp_path).load() == Settings(theme="dark", muted=True)


def edited(tmp_path, change):
    file = SettingsFile(tmp_path)
    file.path.write_bytes(SAMPLE)
    whole, document = file.load(), json.loads(SAMPLE)
    change(document)
    file.path.write_text(json.dumps(document))
    return file, whole


@pytest.mark.parametrize("typed", [{"pace": "Slow"}, {"paper": " LETTER "}, {"muted": "True"}, {"voice": 1}])
def test_a_value_is_understood_as_people_type_it(tmp_path, typed):
    file, whole = edited(tmp_path, lambda document: document.update(typed))
    assert file.load() == whole


def test_a_hopeless_value_falls_back_alone_and_every_original_is_kept(tmp_path):
    def spoil(document):
        document["pace"] = "sloow"
        document["table"]["rules"]["rounds"] = 99
        document["table"]["players"][1]["name"] = "e" + "\u0301" * 500_000
        document["sailors"]["bo"] = 7

    for copy in ("settings.unreadable.json", "settings.unreadable-2.json"):
        file, whole = edited(tmp_path, spoil)
        original = file.path.read_bytes()
        table = replace(whole.table, rules=replace(MATCH, rounds=6), players=whole.table.players[::2])
        assert file.load() == replace(whole, pace="steady", table=table)
        file.save(file.load())
        assert (tmp_path / copy).read_bytes() == original


def test_a_newer_releases_fields_survive_a_save(tmp_path):
    def places(document):
        table = document["table"]
        return [document, table, table["rules"], table["players"][0], document["sailors"]["łucja"]]

    file, whole = edited(tmp_path, lambda document: [one.update(parrot=1) for one in places(document)])
    assert file.load() == whole
    file.save(replace(whole, muted=False), whole)
    assert [one.get("parrot") for one in places(json.loads(file.path.read_bytes()))] == [1] * 5
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]
