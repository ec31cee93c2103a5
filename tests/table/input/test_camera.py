from random import Random

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scripts.headless import headless_host, type_keys
from tests.cases import first_quick
from tests.table.helpers import record


@pytest.fixture
def watched(sit):
    def watched(*arguments, **fields):
        host = sit(*arguments, **fields)
        host.act(actions.SetWay("camera"))
        return host

    return watched


def see(host, throws, stayed="", **fields):
    for faces in throws.split():
        host.act(actions.Seen(tuple(map(int, faces)), stayed=tuple(map(int, stayed)), **fields))


def test_a_whole_game_needs_no_key_when_its_last_turn_runs_out_of_rolls(watched):
    host = watched(Rules(rounds=1))
    see(host, "65411 65412 66 11111 11111 11111")
    assert (record(host), host.view.visible.phase) == ({"Ann": [2], "Bo": [12], "Cy": [0]}, Phase.REST)
    host.runtime.clock.advance(5)
    assert (host.view.visible.phase, host.view.camera) == (Phase.OVER, None)


@pytest.mark.parametrize(
    ("cargo", "stayed", "score"),
    [
        ("62", "6546", 9),
        ("62", "6542", 5),
        ("62", "6", 9),
        ("62", "2", 5),
        ("44", "4", 7),
        ("44", "", None),
        ("51", "4551", None),
    ],
)
def test_the_cargo_die_that_stays_was_held(watched, cargo, stayed, score):
    host = watched(MATCH)
    see(host, f"654{cargo}")
    see(host, "3", stayed)
    assert host.view.visible.cargo_sum == score or (score is None and "Which die" in host.view.message)
    assert (score is None) == bool(host.view.offers)


def test_a_held_die_that_was_taken_out_of_view_is_asked_for_once_and_can_be_released(watched):
    host = watched(MATCH, [Player("Ann", rolls=5), "Bo"])
    see(host, "65461 2", "654")
    assert host.view.offers == ("The 6 stayed", "The 1 stayed", "That was no throw")
    type_keys(host, "a")
    see(host, "3", "654")
    assert host.view.visible.cargo_sum == 9
    see(host, "11", "654")
    assert (host.view.visible.cargo_sum, host.game.turn.held) == (2, (False, False))


@pytest.mark.parametrize(("key", "score"), [("\n", 3), ("6", 7)])
def test_an_unsure_die_is_shown_and_settled_with_one_key_and_later_doubts_wait(watched, key, score):
    host = watched()
    see(host, "65412", unsure=frozenset([4]), pictures=tuple("abcde"))
    see(host, "33333", maybe_moved=True)
    assert (record(host), host.view.camera.enlarged, "Is this a 2?" in host.view.message) == ({}, "e", True)
    type_keys(host, key + "a")
    assert record(host) == {"Ann": [score], "Bo": ["33333"]}


@pytest.mark.parametrize(
    ("faces", "fields", "keys", "expected"),
    [
        ("6541", {}, "5", {"Ann": ["65415"]}),
        ("654123", {}, "3", {"Ann": ["65412"]}),
        ("65412", {"maybe_moved": True}, "a", {"Ann": ["65412"]}),
        ("65412", {"maybe_moved": True}, "b", {}),
        ("12", {}, "a", {}),
        ("12", {}, "z", {}),
    ],
)
def test_nothing_is_guessed_in_silence(watched, faces, fields, keys, expected):
    host = watched()
    see(host, faces, **fields)
    assert (record(host), host.view.visible.in_doubt) == ({}, True)
    type_keys(host, keys)
    assert (record(host), host.view.visible.in_doubt, host.view.offers) == (expected, False, ())


def test_a_missing_die_that_turns_up_settles_the_throw(watched):
    host = watched()
    see(host, "6541")
    see(host, "65413", amends=True)
    assert record(host) == {"Ann": ["65413"]}


def test_a_throw_during_the_computers_turn_waits_for_it(watched):
    host = watched(players=["Ann", Player("Bosun", computer="bosun")], seed=1)
    see(host, "11111 11111 11111")
    host.runtime.clock.advance(3.5)
    see(host, "65466")
    host.runtime.clock.advance(60)
    assert record(host)["Ann"] == [0, "65466"]


def test_a_child_still_finds_and_adds(watched):
    host = watched()
    host.store.remember(host.store.settings.with_child_tasks("Ann", ChildTasks(finds=True, adds=True)))
    see(host, "65432")
    assert host.view.visible.phase is Phase.FIND
    type_keys(host, "6 5 4")
    assert (host.view.visible.phase, host.view.visible.cargo_sum) == (Phase.ADD, None)


def test_a_last_turn_that_was_about_to_pass_does_so_when_the_camera_goes(watched):
    host = watched(Rules(rounds=1), ["Ann"])
    see(host, "11111 11111 11111")
    host.act(actions.SetWay("dice", remembered=False, reason="The video has ended."))
    assert host.view.visible.phase is Phase.OVER


def test_losing_the_camera_brings_the_keypad_back_and_loses_nothing(watched):
    host = watched()
    see(host, "61111 541")
    host.act(actions.SetWay("dice", remembered=False, reason="The camera was unplugged."))
    assert "unplugged" in host.view.message
    type_keys(host, "6\n")
    assert (record(host), host.view.camera, host.store.settings.entry) == ({"Ann": [7]}, None, "camera")


def land(host, groups, pause=1.5):
    """One throw, whose dice come to rest in groups."""
    faces = ""
    for group in groups.split():
        if faces:
            host.runtime.clock.advance(pause)
        see(host, faces + group, amends=bool(faces))
        faces += group


@pytest.mark.parametrize(
    ("players", "earlier", "expected"),
    [
        (["Ann", "Bo"], "65466", {"Ann": [12], "Bo": ["12333"]}),
        (["Ann", "Bo"], "65411 66", {"Ann": [12], "Bo": ["12333"]}),
        (["Ann"], "65411 66", {"Ann": [12, "12333"]}),
        (["Ann"], "11111 11111 11111 65411 66", {"Ann": [0, 12]}),
    ],
    ids=["a roll", "the turn", "the round", "the game"],
)
@pytest.mark.parametrize("groups", ["12 333", "1 2333", "12 33 3"])
def test_early_dice_that_had_ended_something_never_happened(
    watched, tmp_path, players, earlier, expected, groups
):
    host = watched(replace(MATCH, rounds=2), players)
    see(host, earlier)
    before = host.game
    land(host, groups)
    assert (record(host), host.view.offers) == (expected, ())
    after = host.game
    host.close()
    host = headless_host(tmp_path)
    host.act(actions.Open(host.store.last_game()))
    assert host.game == after
    host.act(actions.Undo())
    assert host.game == before
    host.act(actions.Redo())
    assert host.game == after


@pytest.mark.parametrize(
    ("keys", "expected"), [("a", {"Ann": [12], "Bo": ["12333"]}), ("b", {"Ann": ["65466 12"]})]
)
def test_dice_that_come_much_later_change_nothing_unasked(watched, keys, expected):
    host = watched()
    see(host, "65466 12")
    see(host, "12333", amends=True, maybe_moved=True)
    assert (record(host), host.view.visible.in_doubt) == ({"Ann": ["65466 12"]}, True)
    type_keys(host, keys)
    assert record(host) == expected


def test_the_rest_of_a_throw_counts_after_its_first_dice_were_undone(watched):
    host = watched()
    see(host, "65466 12")
    host.act(actions.Undo())
    see(host, "12333", amends=True)
    assert record(host) == {"Ann": [12], "Bo": ["12333"]}


def test_the_rest_of_a_throw_undoes_nothing_that_was_done_by_hand(watched):
    host = watched()
    see(host, "65466 12")
    host.act(actions.Go())
    see(host, "12333", amends=True)
    assert (record(host), "Left out: 12333." in host.view.message) == ({"Ann": [3]}, True)


@pytest.mark.parametrize(
    ("doubt", "fields", "rolls", "said"),
    [
        ("2", {}, "11333", "Left out: 2."),
        ("2 123456", {}, "11333", "Left out: 2 123456."),
        ("22222", {"maybe_moved": True}, "11333", "Left out: 22222."),
        ("22223", {"unsure": frozenset([4])}, "22223 11333", "counted as: 3."),
    ],
)
def test_a_doubt_gives_way_to_a_clear_throw_and_the_table_says_how(watched, doubt, fields, rolls, said):
    host = watched()
    see(host, doubt, **fields)
    see(host, "11333")
    assert (record(host), host.view.offers) == ({"Ann": [rolls]}, ())
    assert said in host.view.message
    assert host.view.marked == ({(0, 0)} if "unsure" in fields else set())


@pytest.mark.parametrize("cargo", ["66", "61"])
def test_one_early_die_with_no_held_die_in_view_leaves_the_cargo(watched, cargo):
    host = watched(MATCH)
    see(host, f"654{cargo} 2 11333")
    assert record(host) == {"Ann": [sum(map(int, cargo))], "Bo": ["11333"]}
    assert "Left out: 2." in host.view.message


@pytest.mark.parametrize("seed", first_quick(4, range(12)))
def test_a_game_is_the_same_however_its_dice_land(tmp_path, seed):
    source = Random(seed)
    rules = replace(source.choice([FAMILY, MATCH]), rounds=2)
    tidy, messy = hosts = [headless_host(tmp_path / name) for name in ("tidy", "messy")]
    start = actions.Start(Game.new(rules, ["Ann", "Bo"]))
    for host in hosts:
        host.act(actions.Several((start, actions.SetWay("camera"))))
    while tidy.view.camera and not tidy.game.over:
        count = source.choice(sorted(tidy.view.camera.counts - {1} or {1}))
        faces = "".join(source.choices("123456", k=count))
        see(tidy, faces)
        if source.random() < 0.3:
            see(messy, "1", maybe_moved=True)
        if 1 not in messy.view.camera.counts and messy.view.camera.counts and source.random() < 0.3:
            see(messy, "1")
        land(messy, "".join(face + " " * (source.random() < 0.4) for face in faces))
        assert (record(messy), messy.view.offers) == (record(tidy), ())
    while tidy.view.can_undo:
        for host in hosts:
            host.act(actions.Undo())
        assert record(messy) == record(tidy)
