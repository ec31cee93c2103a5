import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scc_companion import FAMILY, Game, RuleError
from scc_companion.assets import resource
from scc_companion.people.people import AVATARS, PEOPLE, People, avatar_picture
from scc_companion.people.sentences import avatar_name
from scc_companion.people.stored import people_in
from scc_companion.storage.backup import back_up
from scc_companion.storage.restore import restore
from scc_companion.storage.settings import ChildTasks, Settings
from scc_companion.storage.store import Store
from scc_companion.table.actions import Start
from scripts.headless import headless_host
from tests.documents import store_in

SAMPLE = Path(__file__).parents[1] / "samples" / "people-1.json"
NAMES = ["Ann", "ANN", "Bo", "Cy", "Di"]


class Unshared:
    def claim(self, name):
        return True

    def release_except(self, names):
        pass


@pytest.mark.parametrize("spellings", [("Işık", "IŞIK"), ("İpek", "ipek"), ("D'Arcy", "D’Arcy")])
def test_two_spellings_are_one_person_and_a_game_with_both_still_opens(spellings):
    first, second = spellings
    people = People().with_avatar(first, "frog")
    assert (people.key(first), people.avatar(second)) == (people.key(second), "frog")
    assert Settings().with_child_tasks(first, ChildTasks(adds=True)).child_tasks(second).adds
    saved = Game.new(FAMILY, spellings).to_json()
    assert tuple(player.name for player in Game.from_json(saved).players) == spellings


def test_an_accent_still_tells_two_people_apart():
    assert People().key("René") != People().key("Rene")


def test_a_renamed_person_keeps_their_avatar_and_tasks_and_can_be_renamed_back():
    settings = Settings().with_child_tasks("Mia", ChildTasks(finds=True))
    people = People().with_avatar("Mia", "duck").renamed("mia", " Amelia ")
    assert (people.name_of("MIA"), people.avatar("Amelia")) == ("Amelia", "duck")
    assert settings.child_tasks("Amelia", people.key).finds
    assert (
        not settings.with_child_tasks("Amelia", ChildTasks(), people.key).child_tasks("Mia", people.key).finds
    )
    assert people.renamed("Amelia", "Mia").spellings_of("Amelia") == ["Mia", "Amelia"]
    with pytest.raises(RuleError, match="needs a name"):
        people.renamed("Mia", " ")


def test_parting_gives_each_their_name_and_avatar_back():
    merged = People().with_avatar("Jo", "dog").with_avatar("Joe", "cat").merged("Jo", into="Joe")
    assert (merged.name_of("jo"), merged.avatar("jo")) == ("Joe", "cat")
    for spelling in ("Jo", "Joe"):
        parted = merged.parted(spelling)
        assert [(parted.name_of(one), parted.avatar(one)) for one in ("jo", "joe")] == [
            ("Jo", "dog"),
            ("Joe", "cat"),
        ]


@given(st.lists(st.tuples(st.sampled_from(["renamed", "merged", "parted"]), *[st.sampled_from(NAMES)] * 2)))
def test_any_changes_group_the_spellings_as_sets_would(changes):
    people, groups = People(), {name.lower(): {name.lower()} for name in NAMES}
    for change, name, other in changes:
        if change == "parted":
            people = people.parted(name)
            groups = {key: group - {name.lower()} for key, group in groups.items()} | {
                name.lower(): {name.lower()}
            }
        else:
            people = getattr(people, change)(name, other)
            both = groups[name.lower()] | groups[other.lower()]
            groups |= dict.fromkeys(both, both)
        for key, group in groups.items():
            assert {one.lower() for one in people.spellings_of(key)} == group


def test_every_avatar_has_a_picture_and_a_name_of_its_own():
    assert len({resource("art", f"{avatar_picture(avatar)}.svg").read_bytes() for avatar in AVATARS}) == 16
    assert len(set(map(avatar_name, AVATARS))) == 16


def test_a_full_table_gets_twelve_avatars_and_keeps_them(tmp_path):
    host, names = headless_host(tmp_path), [f"M{number}" for number in range(12)]
    host.store.change(PEOPLE, People().with_avatars_for(f"Guest {number}" for number in range(20)))
    host.act(Start(Game.new(FAMILY, names)))
    assert len({people_in(Store(tmp_path, Unshared())).avatar(name) for name in names}) == 12


def test_the_sample_opens_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "people.json")
    people = people_in(store_in(tmp_path))
    assert (people.name_of("Mia"), people.avatar("Mia"), people.avatar("Işık")) == ("Amelia", "duck", "crab")
    assert people.parted("Mia").avatar("Mia") == "whale"


def test_two_windows_lose_none_of_each_others_changes(tmp_path):
    one, two = Store(tmp_path, Unshared()), Store(tmp_path, Unshared())
    one.change(PEOPLE, people_in(one).with_avatar("Ann", "frog").merged("Jo", into="Joe"))
    two.change(PEOPLE, people_in(two).with_avatar("Bo", "dog").merged("Joe", into="Jo"))
    people = people_in(store_in(tmp_path))
    assert (people.avatar("Ann"), people.avatar("Bo"), people.key("Jo")) == ("frog", "dog", people.key("Joe"))


@pytest.mark.parametrize("bad", [7, None, {"name": ""}, {"name": "x" * 99}, {"face": []}, {"same_as": 3}])
def test_a_bad_value_costs_only_itself_and_the_file_is_kept(tmp_path, bad):
    document = json.loads(SAMPLE.read_bytes())
    document["spellings"] |= {"bo": bad, "cy": {"face": "dragon", "hat": "red"}}
    (tmp_path / "people.json").write_text(json.dumps(document))
    store = Store(tmp_path, Unshared())
    assert (people_in(store).name_of("Mia"), people_in(store).name_of("Bo")) == ("Amelia", "Bo")
    assert people_in(store).avatar("Cy") in AVATARS
    store.change(PEOPLE, people_in(store).with_avatar("Di", "dog"))
    assert json.loads((tmp_path / "people.unreadable.json").read_bytes()) == document


@pytest.mark.parametrize("version", ['"1"', "1.0", "null"])
def test_a_mistyped_format_or_avatar_loses_nobody(tmp_path, version):
    edited = SAMPLE.read_text("utf-8").replace(": 1,", f": {version},").replace("duck", " Duck")
    (tmp_path / "people.json").write_text(edited, "utf-8")
    store = Store(tmp_path, Unshared())
    store.change(PEOPLE, people_in(store).with_avatar("Di", "dog"))
    assert people_in(store_in(tmp_path)).avatar("Mia") == "duck"
    assert '"format": 2,' in (tmp_path / "people.json").read_text("utf-8")


def test_a_restore_adds_what_was_not_decided_later_here(tmp_path):
    old, new = Store(tmp_path / "old", Unshared()), Store(tmp_path / "new", Unshared())
    old.begin(Game.new(FAMILY, ["Ann"]))
    old.change(PEOPLE, People().with_avatar("Ann", "frog").renamed("Mia", "Amelia").merged("Jo", into="Joe"))
    new.change(PEOPLE, People().with_avatar("Ann", "dog").merged("Jo", into="Joe"))
    new.change(PEOPLE, people_in(new).parted("Jo"))
    back_up(tmp_path / "old", tmp_path / "b.zip", {}, lambda *call: None)
    restore(tmp_path / "b.zip", tmp_path / "new", lambda *call: None)
    new.reload()
    assert (people_in(new).avatar("Ann"), people_in(new).name_of("Mia"), people_in(new).name_of("Jo")) == (
        "dog",
        "Amelia",
        "Jo",
    )
