from pathlib import Path

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, Game
from scc_companion.people.outfits import CHOICES, Outfit
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.backup import back_up
from scc_companion.storage.outputs import check_output
from scc_companion.storage.restore import restore
from scc_companion.voyage.progress import REWARDS, STARS, VOYAGES
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import change_progress, progress_of, voyagers_in, wear
from scripts.headless import headless_host
from scripts.voyage_length import play_out

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "voyage-1.json").read_text()
WORN = Outfit("stripes", "fish", "sailor")


def store_in(folder, text=None, encoding="utf-8"):
    if text is not None:
        folder.mkdir(exist_ok=True)
        (folder / "voyage.json").write_text(text, encoding)
    store = headless_host(folder).store
    store.open(VOYAGES)
    return store


def play(store, name, key, treasure):
    change_progress(
        store, name, lambda one: replace(one, treasure=one.treasure + treasure).with_island(key, played=True)
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole(tmp_path, encoding):
    store = store_in(tmp_path, SAMPLE, encoding)
    mia = progress_of(store, " MIA ")
    assert (mia.stars("lesson"), mia.stars("adding"), mia.treasure, mia.outfit) == (STARS, (), 31, WORN)
    assert (voyagers_in(store), mia.next_island) == (["Leo", "Mia"], "adding")
    assert {kind: one.price for kind, one in mia.next_rewards.items()} == {"star": 4, "treasure": 35}
    visit = Visit(store, headless_host(tmp_path).runtime, "Mia", "adding")
    assert (visit.host.game.turn.hand.aboard, voyagers_in(store)) == (1, ["Mia", "Leo"])


@pytest.mark.parametrize(
    ("key", "totals", "length"),
    [
        ("adding", (5, 13), (6, None, None)),
        ("race", (0, 16), (6, 35, None)),
        ("admiral", (4, 2), (11, None, 6)),
    ],
)
def test_a_long_game_that_version_1_1_left_half_played_goes_on_to_its_end(tmp_path, key, totals, length):
    store = store_in(tmp_path, (SAMPLES / "voyage-1-half-played.json").read_text())
    before = progress_of(store, "Mia")
    assert (before.star_count, before.treasure, len(before.earned)) == (13, 248, 10)
    visit = Visit(store, headless_host(tmp_path).runtime, "Mia", key)
    assert (visit.stage, visit.host.game.round, visit.host.game.totals) == (Stage.GAME, 4, totals)
    play_out(visit)
    game, after = visit.host.game, progress_of(store_in(tmp_path), "Mia")
    assert (game.rules.rounds, game.rules.target, game.rules.points_needed) == length and not game.ended_early
    assert set(after.earned) >= set(before.earned) and after.star_count >= 13 and not after.at(key).game


def test_every_piece_but_the_first_is_earned_and_only_then_worn(tmp_path):
    pieces = {(part, name) for part, names in CHOICES.items() for name in names[1:]}
    assert sorted(one[:2] for one in REWARDS) == sorted(pieces)
    store = store_in(tmp_path)
    play(store, "Mia", "lesson", 0)
    wear(store, "Mia", sail="stripes", flag="pennant", hat="crown")
    assert (progress_of(store_in(tmp_path), "Mia").outfit, progress_of(store, "Bo").outfit) == (
        Outfit("stripes"),
        Outfit(),
    )


@pytest.mark.parametrize(
    ("good", "bad", "treasure", "outfit"),
    [
        ('"treasure": 31', '"treasure": "lots"', 0, replace(WORN, flag="pennant")),
        ('"treasure": 31', '"treasure": -4', 0, replace(WORN, flag="pennant")),
        ('"hat": "sailor"', '"hat": "bowler"', 31, replace(WORN, hat="none")),
        ('"riddle_level": 3', '"riddle_level": 9', 31, WORN),
        ('"solved": [1]', '"solved": [1, null]', 31, WORN),
        ('{"name": "Leo", "order": 2}', "[]", 31, WORN),
        ('"format": 1', '"format": "one"', 31, WORN),
    ],
)
def test_one_bad_value_costs_only_itself_and_the_original_is_kept(tmp_path, good, bad, treasure, outfit):
    store = store_in(tmp_path, text := SAMPLE.replace(good, bad, 1))
    play(store, "Bo", "lesson", 5)
    mia = progress_of(store_in(tmp_path), "Mia")
    assert (mia.stars("lesson"), mia.treasure, mia.outfit) == (STARS, treasure, outfit)
    assert (tmp_path / "voyage.unreadable.json").read_text() == text


@pytest.mark.parametrize("text", ["", "[]", SAMPLE[:90]])
def test_a_file_that_is_ruined_or_gone_is_written_again_from_memory(tmp_path, text):
    store = store_in(tmp_path, SAMPLE)
    (tmp_path / "voyage.json").write_text(text)
    play(store, "Mia", "adding", 4)
    (tmp_path / "voyage.json").unlink()
    play(store, "Mia", "adding", 5)
    mia = progress_of(store_in(tmp_path), "Mia")
    assert (mia.star_count, mia.treasure) == (4, 40)


def test_a_name_that_is_not_its_entrys_still_leads_to_the_stars(tmp_path):
    store = store_in(tmp_path, SAMPLE.replace('"name": "Mia"', '"name": "Zoe"', 1))
    assert [progress_of(store, name).star_count for name in voyagers_in(store)] == [0, 3]


def test_two_windows_keep_each_others_progress(tmp_path):
    one, two = store_in(tmp_path, SAMPLE), store_in(tmp_path)
    change_progress(one, "Mia", lambda mia: mia.with_island("adding", game=None, riddle_level=2))
    play(one, "Mia", "adding", 10)
    wear(one, "Mia", sail="plain", flag="pennant", hat="none")
    play(two, "Mia", "holding", 7)
    mia = progress_of(store_in(tmp_path), "Mia")
    assert (mia.treasure, mia.star_count, mia.outfit) == (48, 5, Outfit())
    assert (mia.at("adding").game, mia.at("adding").riddle_level) == (None, 2)


def test_progress_follows_a_rename_a_merge_and_a_parting(tmp_path):
    store = store_in(tmp_path, SAMPLE)
    play(store, "Mimi", "holding", 9)
    store.change(PEOPLE, people_in(store).renamed("Mia", "Amelia").merged("Mimi", into="Amelia"))
    play(store, "Mia", "rounds", 2)
    change_progress(store, "Mimi", lambda one: one.with_island("adding", game=None))
    whole = progress_of(store_in(tmp_path), "Amelia")
    assert (whole.treasure, whole.star_count, whole.outfit, whole.at("adding").game) == (42, 5, WORN, None)
    assert voyagers_in(store) == ["Amelia", "Leo"]
    store.change(PEOPLE, people_in(store).parted("Mimi"))
    assert [progress_of(store, name).treasure for name in ("Amelia", "Mimi")] == [33, 9]


def test_a_restored_backup_adds_its_stars_and_treasure_once(tmp_path):
    old, new = store_in(tmp_path / "old", SAMPLE), store_in(tmp_path / "new")
    old.begin(Game.new(FAMILY, ["Ann"]))
    play(new, "Mia", "adding", 12)
    back_up(tmp_path / "old", tmp_path / "backup.zip", {}, lambda done, total: None)
    for _ in range(2):
        restore(tmp_path / "backup.zip", tmp_path / "new", lambda done, total: None)
        new.reload()
        mia = progress_of(new, "Mia")
        assert (mia.star_count, mia.treasure, mia.outfit, voyagers_in(new)) == (4, 43, WORN, ["Leo", "Mia"])


def test_no_output_takes_the_files_name(tmp_path):
    with pytest.raises(PermissionError):
        check_output(tmp_path / "voyage.json", tmp_path)
