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
