"""Keys at odd moments: each one does something, or is said to be left out."""

import pytest

from scc_companion import MATCH
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scripts.headless import type_keys
from tests.table.helpers import record


@pytest.mark.parametrize(
    ("keys", "expected", "typed"),
    [
        ("65432\b", {}, (6, 5, 4, 3)),
        ("65432\b1\n", {"Ann": [4]}, ()),
        ("6547\b32\n", {"Ann": [5]}, ()),
        ("65432 7\b", {"Ann": ["65432"]}, ()),
        ("56654 41562 \b", {"Ann": ["56654"]}, (4, 1, 5, 6)),
        ("\b", {}, ()),
    ],
)
def test_backspace_takes_back_one_key(sit, keys, expected, typed):
    host = sit()
    type_keys(host, keys)
    assert (record(host), host.view.visible.typed, host.view.asking) == (expected, typed, False)


def test_backspace_takes_back_a_die_from_before_a_relaunch(sit):
    host = sit()
    type_keys(host, "65432")
    host.act(actions.Open(host.name))
    type_keys(host, "\b")
    assert (record(host), host.view.visible.typed) == ({}, (6, 5, 4, 3))


def test_enter_in_the_middle_of_a_throw_asks_for_the_rest(sit):
    host = sit()
    type_keys(host, "332\n")
    assert (host.view.visible.typed, "Enter the rest of this roll" in host.view.message) == ((3, 3, 2), True)


@pytest.mark.parametrize("key", "79")
def test_a_digit_that_is_no_face_is_explained(sit, key):
    host = sit()
    type_keys(host, f"332{key}")
    assert "A die shows 1 to 6." in host.view.message


def test_a_place_with_no_die_cannot_be_selected(sit):
    host = sit()
    type_keys(host, "332")
    host.act(actions.Select(actions.EnteredDie("typed", 3)))
    type_keys(host, "5")
    assert host.view.visible.typed == (3, 3, 2, 5)


def test_enter_keeps_a_cargo_that_lay_there_before_just_the_scores(sit):
    host = sit(MATCH)
    type_keys(host, "65432")
    host.act(actions.SetWay("scores"))
    type_keys(host, "\n")
    assert record(host) == {"Ann": [5]}


def test_a_child_may_give_all_her_answers_in_one_run(sit):
    host = sit()
    host.store.remember(host.store.settings.with_child_tasks("Ann", ChildTasks(finds=True, adds=True)))
    type_keys(host, "65456 65411 \n")
    assert record(host) == {"Ann": [11]}


@pytest.fixture
def virtual(sit):
    host = sit()
    host.act(actions.SetWay("virtual"))
    return host


def test_with_virtual_dice_each_announced_score_starts_afresh(virtual):
    type_keys(virtual, "+12 0 +1\b +7")
    assert record(virtual) == {"Ann": [12], "Bo": [0], "Cy": [7]}


def test_with_virtual_dice_a_half_typed_score_can_be_cancelled(virtual):
    type_keys(virtual, "+1")
    virtual.act(actions.Cancel())
    type_keys(virtual, "0")
    assert record(virtual) == {"Ann": [0]}


def test_a_die_of_the_latest_roll_can_be_changed(sit):
    host = sit()
    type_keys(host, "65432")
    host.act(actions.Select(actions.EnteredDie("latest", 4)))
    type_keys(host, "6 \n")
    assert record(host) == {"Ann": [9]}


def test_escape_drops_half_a_score_aloud_but_no_dice(sit):
    host = sit()
    type_keys(host, "+1")
    host.act(actions.Cancel())
    assert "Left out: 1." in host.view.message
    type_keys(host, "332")
    host.act(actions.Cancel())
    assert host.view.visible.typed == (3, 3, 2)


def test_an_answer_that_was_not_offered_leaves_the_question_open(sit):
    host = sit()
    type_keys(host, "654 11\n")
    host.act(actions.Answer(2))
    assert (host.view.asking, record(host)) == (True, {})


def test_undo_at_a_question_names_the_keys_that_go_with_it(sit):
    host = sit()
    type_keys(host, "9\n 654 11\n 8\n z")
    assert (record(host), host.view.asking) == ({"Ann": [9]}, False)
    assert host.view.message.startswith("Left out: 654 11 8.")
