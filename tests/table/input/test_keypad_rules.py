"""The keypad's three rules, and the habits that people bring to it."""

import random
import re
from collections import Counter

import pytest

from scc_companion import FAMILY, MATCH, Player, Rules
from scc_companion.table import actions
from scripts import typist
from scripts.headless import headless_host, press, type_keys
from tests.cases import first_quick
from tests.table.helpers import record
from tests.table.input.test_keypad import at_every_pace


@at_every_pace
@pytest.mark.parametrize(
    ("rules", "keys", "expected"),
    [
        (FAMILY, "11 0", {"Ann": [11], "Bo": [0]}),
        (FAMILY, "8 0", {"Ann": [8], "Bo": [0]}),
        (FAMILY, "8 +5", {"Ann": [8], "Bo": [5]}),
        (FAMILY, "11 8\n", {"Ann": [11], "Bo": [8]}),
        (FAMILY, "1 0\n", {"Ann": [10]}),
        (FAMILY, "654 10\n", {"Ann": [10]}),
        (FAMILY, "654 8\n", {"Ann": [8]}),
        (FAMILY, "654 5\n", {"Ann": [5]}),
        (FAMILY, "65411\n", {"Ann": [2]}),
        (FAMILY, "65412\n", {"Ann": [3]}),
        (FAMILY, "63\n", {"Ann": [9]}),
        (FAMILY, "11\n 12\n", {"Ann": [11], "Bo": [12]}),
        (FAMILY, "65411 22 33\n 63\n", {"Ann": [6], "Bo": [9]}),
        (FAMILY, "65411\n 11\n", {"Ann": [2], "Bo": [11]}),
        (FAMILY, "12312\n 61111\n 5433\n", {"Ann": [6]}),
        (FAMILY, "65433\n 65 +12", {"Ann": [6], "Bo": [12]}),
        (FAMILY, "65433\n 23 0", {"Ann": [6], "Bo": [0]}),
        (FAMILY, "6 5 4 32\n", {"Ann": [5]}),
        (MATCH, "46453 2 1\n", {"Ann": [5]}),
        (MATCH, "46453 6 5\n", {"Ann": [11]}),
        (MATCH, "46453 21\n", {"Ann": [3]}),
        (MATCH, "65461\n <2\n", {"Ann": [8]}),
    ],
)
def test_habits_are_read_as_they_were_meant(sit, rules, keys, expected, pace):
    host = sit(rules)
    type_keys(host, keys, *pace)
    assert (record(host), host.view.visible.typed, host.view.asking) == (expected, (), False)


@at_every_pace
@pytest.mark.parametrize("answer", range(2))
@pytest.mark.parametrize(
    ("keys", "outcomes"),
    [
        ("654 11\n", {"Ann scores 11": {"Ann": [11]}, "Ann threw 1 and 1": {"Ann": [2]}}),
        ("654 12\n", {"Ann scores 12": {"Ann": [12]}, "Ann threw 1 and 2": {"Ann": [3]}}),
        (
            "65411\n 63\n",
            {"Ann scores 2, Bo scores 9": {"Ann": [2], "Bo": [9]}, "Ann threw 6 and 3": {"Ann": [9]}},
        ),
        (
            "65466\n 63\n",
            {"Ann scores 12, Bo scores 9": {"Ann": [12], "Bo": [9]}, "Ann threw 6 and 3": {"Ann": [9]}},
        ),
        (
            "56654 65412\n",
            {"Ann scores 11, Bo threw 1 and 2": {"Ann": [11], "Bo": [3]}, "Ann threw 1 and 2": {"Ann": [3]}},
        ),
    ],
)
def test_a_question_has_a_button_for_each_outcome(sit, keys, outcomes, answer, pace):
    host = sit()
    type_keys(host, keys, *pace)
    assert (host.view.asking, set(host.view.offers)) == (True, set(outcomes))
    label = host.view.offers[answer]
    host.act(actions.Choose(answer))
    assert (host.view.asking, record(host), host.view.marked) == (False, outcomes[label], frozenset())


def test_a_look_at_the_dice_never_takes_the_turn_back_to_the_last_player(sit):
    host = sit()
    type_keys(host, "65411\n 23")
    assert (record(host), host.view.visible.typed, host.view.asking) == ({"Ann": [2]}, (2, 3), False)


def choose(host, label):
    host.act(actions.Choose(host.view.offers.index(label)))


def test_later_keys_wait_behind_a_question_also_across_a_relaunch(sit, tmp_path):
    host = sit()
    type_keys(host, "654 11\n 8\n 0 332")
    assert (record(host), host.view.message) == ({}, "Which is right? Waiting: 8 0 332.")
    host = headless_host(tmp_path)
    host.resume()
    choose(host, "Ann scores 11")
    assert (record(host), host.view.visible.typed) == ({"Ann": [11], "Bo": [8], "Cy": [0]}, (3, 3, 2))


@pytest.mark.parametrize(
    ("answer", "scores", "other"),
    [("Ann scores 11", [11, 12], "Bo threw 1 and 2"), ("Ann threw 1 and 1", [2, 3], "Bo scores 12")],
)
def test_an_answer_is_the_tables_habit_for_that_game(sit, tmp_path, answer, scores, other):
    host = sit()
    type_keys(host, "654 11\n")
    choose(host, answer)
    host = headless_host(tmp_path)
    host.resume()
    type_keys(host, "654 12\n")
    assert (host.view.asking, host.view.offers, host.view.marked) == (False, (other,), {(0, 1)})
    assert record(host) == {"Ann": scores[:1], "Bo": scores[1:]}
    host.act(actions.Rematch())
    type_keys(host, "654 11\n")
    assert host.view.asking


def test_a_die_held_without_its_key_offers_the_others(sit):
    host = sit(MATCH)
    type_keys(host, "46453 2 1\n")
    assert {offer.game.players[0].score(0) for offer in host.offers} == {3, 4}
    assert "Ann held the 3 and scores 4" in host.view.offers


def test_a_mark_lasts_until_the_round_after_it_ends(sit, tmp_path):
    host = sit(players=["Ann", "Bo"])
    type_keys(host, "65466 0 +5")
    host = headless_host(tmp_path)
    host.resume()
    assert host.view.marked == {(0, 0)}
    assert [one.label for one in host.readings(0, 0)] == ["Ann scores 12, Bo sank", "Ann sank, Bo scores 5"]
    type_keys(host, "+6")
    assert not host.view.marked


def test_the_other_reading_moves_every_later_turn_to_its_seat_and_can_be_undone(sit):
    host = sit(players=["Ann", "Bo", Player("Cy", rolls=4), "Di"])
    type_keys(host, "8 65411\n 12312 12312 12312\n 61111")
    taken = record(host)
    assert taken == {"Ann": [2], "Bo": [0], "Cy": ["61111"]}
    host.act(host.readings(0, 0)[1].action)
    assert (record(host), host.view.marked) == ({"Ann": [8], "Bo": [2], "Cy": [0], "Di": ["61111"]}, set())
    type_keys(host, "z")
    assert record(host) == taken


def test_a_later_mark_moves_with_its_turn(sit):
    host = sit(players=["Ann", "Bo", "Cy", "Di", "Ed"])
    type_keys(host, "8 65411\n 65466 +7")
    assert host.view.marked == {(0, 0), (0, 1)}
    host.act(host.readings(0, 0)[1].action)
    assert (host.view.marked, host.readings(0, 2)[0].label) == ({(0, 2)}, "Cy scores 7")


def test_confirming_a_reading_only_takes_its_mark_away(sit):
    host = sit()
    type_keys(host, "65466 0 332")
    host.act(host.readings(0, 0)[0].action)
    assert (record(host), host.view.visible.typed, host.view.marked) == (
        {"Ann": [12], "Bo": [0]},
        (3, 3, 2),
        set(),
    )


@pytest.mark.parametrize(
    ("keys", "gap", "expected", "offers"),
    [
        ("77", 0.1, {"Ann": [7]}, ("Ann scores 7, Bo scores 7",)),
        ("77", 0.2, {"Ann": [7], "Bo": [7]}, ()),
        ("11", 0.1, {"Ann": [11]}, ()),
        ("6+5", 0.2, {"Ann": [11]}, ()),
        ("6 +5", 0.2, {"Ann": [6], "Bo": [5]}, ("Ann scores 11",)),
    ],
)
def test_just_the_scores(sit, keys, gap, expected, offers):
    host = sit()
    host.act(actions.SetWay("scores"))
    type_keys(host, keys, gap)
    assert (record(host), host.view.offers) == (expected, offers)


@pytest.mark.parametrize("others", [[], [Player("Hand", computer="deckhand")]])
def test_a_run_is_read_whole_though_its_first_key_ended_the_game_or_woke_a_computer(sit, others):
    host = sit(Rules(rounds=1), ["Ann", *others])
    host.act(actions.SetWay("scores"))
    type_keys(host, "6+5")
    assert record(host)["Ann"] == [11]


@pytest.mark.parametrize("way", ["dice", "scores"])
@pytest.mark.parametrize("seed", first_quick(3, range(12)))
def test_no_key_vanishes(sit, monkeypatch, way, seed):
    """Every digit changes the game or the tray, waits in view, or is named as left out."""
    monkeypatch.setattr("os.fsync", lambda handle: None)
    source, host = random.Random(seed), sit([FAMILY, MATCH, Rules(rounds=2)][seed % 3])
    host.act(actions.SetWay(way))
    clock, said = host.runtime.clock, []
    host.listen(lambda view: said.append(view.message))

    def in_view():
        """The digits that are not in the game yet."""
        shown = re.findall(r"Waiting: ([\d +]+)|(\d+)\+?…", host.view.message)
        return "".join(map(str, host.view.visible.typed)) + "".join(map("".join, shown))

    for _key in range(200):
        key = source.choice("112233444555666654789000++<>\n\n\n\n")
        before, pending, asking = host.game, in_view(), host.view.asking
        said.clear()
        press(host, key)
        named = Counter("".join(re.findall(r"Left out: ([\d +]+)", " ".join(said))))
        taken = host.game != before or host.view.asking != asking or host.view.cue.name in ("PASS", "LAND")
        if not taken:
            assert not Counter(pending + key * key.isdigit()) - Counter(in_view()) - named, (key, said)
        clock.advance(source.choice([0.05, 0.15, 0.15, 0.3, 0.7, 3]))
        if host.view.asking and source.random() < 0.4:
            host.act(actions.Choose(source.randrange(2)))
        elif host.game.over and source.random() < 0.4:
            host.act(actions.Rematch())


@pytest.mark.slow
@pytest.mark.parametrize("habit", [name for name, one in typist.HABITS.items() if one.kind != "mixed"])
def test_a_simulated_typist_is_not_wronged_in_silence(habit):
    result = typist.measure(habit, turns=60)
    assert (result.turns >= 60, result.silent) == (True, 0)


@pytest.mark.parametrize("pace", [(0.14, 0.9), (0.25, 3)])
def test_answers_keep_their_keys_at_any_pace(sit, pace):
    host = sit()
    type_keys(host, "654 11\n", *pace)
    assert host.view.offers == ("Ann scores 11", "Ann threw 1 and 1")


def test_a_relaunch_does_not_answer_a_question_of_timing(sit, tmp_path):
    host = sit(MATCH)
    type_keys(host, "46453 2 1\n", 0.14, 0.9)
    again = headless_host(tmp_path)
    again.resume()
    assert (host.view.asking, again.view.asking, again.view.offers) == (True, True, host.view.offers)


def test_a_score_with_its_enter_is_not_doubted_for_what_follows_it(sit):
    host = sit()
    type_keys(host, "654 11\n 8\n a 654 12\n", 0.1, 1.2)
    assert host.view.marked == {(0, 2)}


def test_a_question_is_answered_before_the_way_changes(sit):
    host = sit()
    type_keys(host, "654 11\n 8\n")
    assert host.act(actions.SetWay("scores"))
    type_keys(host, "a")
    assert (record(host), host.way) == ({"Ann": [11], "Bo": [8]}, "dice")


def test_enter_may_be_forgotten_where_the_next_player_has_a_turn_under_way(sit):
    host = sit()
    type_keys(host, "65111")
    host.act(actions.HandOver(2))
    type_keys(host, "12312 12312 12312 433\n 65411\n")
    assert record(host) == {"Ann": [6], "Bo": [2], "Cy": [0]}
