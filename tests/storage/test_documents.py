"""One merge for every document: its laws, and what it does for windows, sync programs and backups."""

import itertools
import json
import random
import re
import shutil
from datetime import UTC, datetime, timedelta
from functools import reduce
from pathlib import Path

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game
from scc_companion.classroom.classes import CLASSES, SchoolClass, save_class, saved_classes
from scc_companion.classroom.lessons import LESSONS, Counted, Lessons
from scc_companion.people.outfits import Outfit
from scc_companion.people.people import PEOPLE, People
from scc_companion.people.stored import people_in
from scc_companion.storage.backup import back_up
from scc_companion.storage.document import NAMES
from scc_companion.storage.facts import GONE, merged
from scc_companion.storage.restore import restore
from scc_companion.storage.settings import SETTINGS, ChildTasks, Settings
from scc_companion.voyage.progress import VOYAGES
from scc_companion.voyage.voyagers import change_progress, progress_of
from tests.documents import load, store_in

SAMPLES = Path(__file__).parents[1] / "samples"
OTTERS, SEALS = SchoolClass("Otters").with_names(["Al", "Bo"]), SchoolClass("Seals").with_names(["Cy"])


def edit_settings(saved, pick):
    before = saved.on(computer := pick("xy"))
    fields = {
        "theme": pick(["system", "dark", "light"]),
        "window": pick([None, (900, 500)]),
        "named_rules": pick([{}, {"a/~b": MATCH}, {"a/~b": FAMILY, "c": MATCH}]),
        "sailors": pick([{}, {"mia": ChildTasks(adds=True)}]),
    }
    return saved.changed(computer, before, replace(before, **dict([pick(list(fields.items()))])))


def edit_people(people, pick):
    one, other = pick("ABC"), pick("ABC")
    with_avatar = people.with_avatar(one, pick(["cat", "dog"]))
    return pick(
        [with_avatar, people.renamed(one, other), people.merged(one, other), people.parted(one), People()]
    )


def edit_voyages(voyages, pick):
    fields = pick([{"won": True}, {"solved": frozenset([pick([0, 1, 2])])}, {"game": pick([None, {"a": 1}])}])

    def change(had):
        return replace(had, treasure=had.treasure + pick([0, 7])).with_island("lesson", **fields)

    return voyages.changed(pick("AB"), People(), change, pick("xyz"))


def edit_classes(classes, pick):
    one = classes.classes.get(key := pick("ab"), OTTERS)
    edits = [None, replace(one, table_size=pick([2, 4])), replace(one, name=pick("XY")), one.with_names("PQ")]
    return classes.with_class(key, pick(edits))


def edit_lessons(lessons, pick):
    row = pick([None, Counted("crews", (pick([1, 2]), 3), put_aside=pick([False, True]))])
    keys = pick(["", "a"]), pick(["2026-01-01", "2026-01-02"])
    lesson = replace(lessons.get(*keys), printed_for=pick([None, OTTERS]), rules=pick([FAMILY, MATCH]))
    changed = lessons.with_lesson(*keys, lesson.with_rows({pick("pq"): row}))
    return pick([changed] * 5 + [Lessons()])


EDITS = [
    (SETTINGS, edit_settings),
    (PEOPLE, edit_people),
    (VOYAGES, edit_voyages),
    (CLASSES, edit_classes),
    (LESSONS, edit_lessons),
]


@pytest.mark.parametrize(("document", "edit"), EDITS, ids=NAMES)
def test_merging_in_any_order_any_number_of_times_gives_one_result(document, edit):
    shape, removals = document.shape, 0
    for seed in range(60):
        source, computers = random.Random(seed), [{}, {}, {}]
        for _step in range(16):
            facts = computers[at := source.randrange(3)]
            # Stamps are often equal on two computers.
            stamp = max((fact.stamp for fact in facts.values()), default=0) + source.choice([1, 1, 5])
            facts = merged(facts, shape.edited(facts, edit(shape.value(facts), source.choice), stamp))
            computers[at] = merged(facts, source.choice(computers)) if source.random() < 0.3 else facts
        whole = reduce(merged, computers)
        for one, two, three in itertools.permutations(computers):
            assert merged(merged(one, two), three) == merged(one, merged(two, three)) == whole
            assert merged(whole, one) == whole and merged(one, one) == one
        assert document.decode(document.encode(whole), Path(document.name)) == (whole, "", False)
        removals += any(fact.value is GONE for fact in whole.values())
    assert removals > 10


def files(folder):
    return {path: (path.read_bytes(), path.stat().st_ino) for path in folder.rglob("*.json")}


def look(store):
    store.reload()
    store.flush()


def earn(store, treasure, riddle):
    change_progress(
        store,
        "Mia",
        lambda had: replace(had, treasure=had.treasure + treasure).with_island("lesson", solved={riddle}),
    )


@pytest.mark.parametrize(
    "copy",
    [
        "{}.json",
        "{} (Ann's conflicted copy 2026-12-24).json",
        "{} (In Konflikt stehende Kopie von Ann 2026-12-24).json",
        "{}.sync-conflict-20261224-183000-ABCDEFG.json",
        "{}-DESKTOP-4FJ2K1.json",
        "{} (conflicted copy 2026-12-24 183000).json",
        "{}_conflict-20261224-183000.json",
        "{} 2.json",
        "{} (1).json",
        "{}[Conflict].json",
    ],
)
def test_two_computers_keep_everything_and_then_stop_writing(tmp_path, copy):
    here, there = store_in(tmp_path / "here"), store_in(tmp_path / "there")
    here.remember(Settings(theme="dark", window=(900, 500), camera="Desk"))
    there.remember(Settings(pace="slow", window=(1000, 600), current="theirs"))
    save_class(here, "a", OTTERS)
    save_class(there, "b", SEALS)
    here.change(PEOPLE, People().renamed("Jo", "Joe"))
    earn(here, 10, 0)
    earn(there, 7, 2)

    def sync(source, target, name):
        for path in source.logbook.data_dir.glob("*.json"):
            shutil.copy(path, target.logbook.data_dir / name.format(path.stem))
        look(target)

    sync(there, here, copy)
    sync(here, there, "{}.json")
    settled = files(tmp_path)
    look(here)
    look(there)
    assert files(tmp_path) == settled
    assert {path.name for path in (tmp_path / "here").glob("*.json")} < set(NAMES)
    for store in (here, there, store_in(tmp_path / "here")):
        mia = progress_of(store, "Mia")
        assert (mia.treasure, mia.at("lesson").solved, people_in(store).name_of("Jo")) == (17, {0, 2}, "Joe")
        assert saved_classes(store) == {"a": OTTERS, "b": SEALS}
    shared = Settings(theme="dark", pace="slow")
    assert store_in(tmp_path / "here").settings == replace(shared, window=(900, 500), camera="Desk")
    assert store_in(tmp_path / "there").settings == replace(shared, window=(1000, 600), current="theirs")


def test_a_change_counts_though_the_clock_has_gone_back(tmp_path):
    time = datetime(2026, 12, 24, tzinfo=UTC)
    save_class(store_in(tmp_path, now=lambda: time), "a", OTTERS)
    earlier = (tmp_path / "classes.json").read_bytes()
    save_class(store_in(tmp_path, now=lambda: time - timedelta(days=400)), "a", SEALS)
    (tmp_path / "classes (1).json").write_bytes(earlier)
    assert saved_classes(store_in(tmp_path)) == {"a": SEALS}


def test_an_avatar_that_was_given_gives_way_to_one_that_was_chosen(tmp_path):
    store_in(tmp_path / "there").change(PEOPLE, People().with_avatar("Ann", "frog"))
    (here := store_in(tmp_path / "here")).begin(Game.new(FAMILY, ["Ann"]))
    shutil.copy(tmp_path / "there" / "people.json", tmp_path / "here")
    here.reload()
    assert people_in(here).avatar("Ann") == "frog"


def test_a_restore_leaves_the_settings_that_were_chosen_here_however_long_ago(tmp_path):
    here = store_in(tmp_path / "here")
    here.open(CLASSES)
    here.remember(Settings(theme="light", muted=True))
    here.remember(Settings(theme="light"))
    later = store_in(tmp_path / "there", now=lambda: datetime.now(UTC) + timedelta(days=1))
    later.remember(Settings(theme="dark", muted=True, pace="slow", camera="Desk"))
    save_class(later, "a", OTTERS)
    back_up(tmp_path / "there", tmp_path / "b.zip", {}, lambda *step: None)
    for folder in ("here", "fresh"):
        restore(tmp_path / "b.zip", tmp_path / folder, lambda *step: None)
    look(here)
    assert here.settings == Settings(theme="light", pace="slow")
    assert {path.name for path in files(tmp_path / "here")} == {"settings.json", "classes.json"}
    assert store_in(tmp_path / "fresh").settings == Settings(theme="dark", muted=True, pace="slow")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["classes.json", "classes (1).json"])
def test_a_newer_file_is_named_and_left_untouched(tmp_path, name, encoding):
    (tmp_path / name).write_bytes(newer := '{"format": 3, "classes": []}'.encode(encoding))
    store = store_in(tmp_path)
    save_class(store, "a", OTTERS)
    assert f"{name} cannot be opened. A newer version" in store.damage_lines()[0]
    assert (tmp_path / name).read_bytes() == newer and saved_classes(store) == {"a": OTTERS}
    assert store.trouble == ("a newer version saved classes.json" if name in NAMES else None)


@pytest.mark.parametrize("spelling", [r'"\1"', r"\1.0"])
def test_numbers_are_understood_as_other_programs_write_them(spelling):
    text = (SAMPLES / "classes-2.json").read_text()
    respelt = re.sub(r"(?<=: )(\d+)", spelling, text)
    one, other = (CLASSES.decode(version.encode(), Path(CLASSES.name)) for version in (text, respelt))
    assert one == other


def test_a_write_protected_document_holds_up_no_other(tmp_path):
    store = store_in(tmp_path)
    store.remember(Settings(muted=True))
    (tmp_path / "settings.json").chmod(0o444)
    store.remember(Settings())
    earn(store, 5, 0)
    assert (progress_of(store_in(tmp_path), "Mia").treasure, list(store.unsaved_documents)) == (
        5,
        ["settings.json"],
    )


@pytest.mark.parametrize("document", [one for one, _edit in EDITS], ids=NAMES)
def test_format_1_is_the_same_once_it_is_written_as_format_2(tmp_path, document):
    file = shutil.copy(SAMPLES / document.name.replace(".", "-1."), tmp_path / document.name)
    store = store_in(tmp_path)
    before = store.open(document).value
    file.unlink()
    store.flush()
    assert json.loads(file.read_bytes())["format"] == 2
    assert load(document, tmp_path) == before != document.kind()


def test_format_2_opens_whole(tmp_path):
    for name in NAMES:
        shutil.copy(SAMPLES / name.replace(".", "-2."), tmp_path / name)
        # What was changed or removed since stays so.
        shutil.copy(SAMPLES / name.replace(".", "-1."), tmp_path / name.replace(".", " (1)."))
    store = store_in(tmp_path)
    lessons, mia = store.open(LESSONS).value, progress_of(store, "Mia")
    assert not store.damage_lines()
    assert (store.settings.theme, store.settings.named_rules) == ("system", {"Ours": MATCH})
    assert [one.window for one in store.open(SETTINGS).value.computers.values()] == [(900, 500)]
    assert (people_in(store).name_of("Mia"), people_in(store).avatar("Leo")) == ("Amelia", "frog")
    assert (mia.treasure, mia.at("lesson").solved, mia.wears) == (40, {0, 1, 2}, Outfit("stripes"))
    assert saved_classes(store) == {"5a5a5a5a": SEALS}
    assert lessons.lessons["5a5a5a5a"]["2026-12-24"].tally("crews").tables == ((12, 8),)
    assert lessons.latest("").tally("crews").tables == ((14, 6), (8, 12))


def test_a_document_that_nobody_has_opened_is_backed_up_and_restored_with_its_copies(tmp_path):
    for folder, treasure in (("old", 1), ("synced", 20), ("new", 300)):
        earn(store_in(tmp_path / folder), treasure, 0)
    shutil.copy(tmp_path / "synced" / "voyage.json", tmp_path / "old" / "voyage (1).json")
    look(store_in(tmp_path / "old"))
    back_up(tmp_path / "old", tmp_path / "backup.zip", {}, lambda done, total: None)
    store = store_in(tmp_path / "new")
    restore(tmp_path / "backup.zip", tmp_path / "new", lambda done, total: None)
    look(store)
    assert progress_of(store, "Mia").treasure == 321
    look(store)
    assert [path.name for path in (tmp_path / "new").glob("voyage*")] == ["voyage.json"]
