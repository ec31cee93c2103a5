import pytest

from scc_companion import MATCH, Player, Rules
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scripts.headless import type_keys
from tests.table.helpers import record

PACES = {"quick": (0.08, 1.2), "usual": (0.25, 3), "slow": (1.1, 6)}
at_every_pace = pytest.mark.parametrize("pace", PACES.values(), ids=PACES)


@at_every_pace
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("10\n 8\n 12\n 5\n 11\n 2\n", {"Ann": [10, 5], "Bo": [8, 11], "Cy": [12, 2]}),
        ("0\n +9\n +10\n\n", {"Ann": [0], "Bo": [9], "Cy": [10]}),
        ("6574811\n", {"Ann": [2]}),
        ("8 65411\n", {"Ann": [2]}),
        ("56654 33253", {"Ann": [11], "Bo": ["33253"]}),
        ("65111 456 33253", {"Ann": [11], "Bo": ["33253"]}),
        ("56654 33253 61111", {"Ann": [11], "Bo": ["33253 61111"]}),
        ("12312 12312 12312 65411\n", {"Ann": [0], "Bo": [2]}),
        ("12312 12312 12312 6541\n", {"Ann": [0]}),
        ("12312 12312 12312 3 65411\n", {"Ann": [0], "Bo": [2]}),
        ("32156 65615", {"Ann": ["32156 615"]}),
        ("32156 111 65412\n", {"Ann": [3]}),
        ("32156 65412\n", {"Ann": [3]}),
        ("61111 14562\n", {"Ann": [3]}),
        ("65411 22 35\n", {"Ann": [8]}),
        ("65411 2235\n", {"Ann": [8]}),
        ("65411 2235", {"Ann": [8]}),
        ("65333 643 51 65466\n", {"Ann": [6], "Bo": [12]}),
        ("65466 0", {"Ann": [12], "Bo": [0]}),
        ("65466 12\n 65465 11\n", {"Ann": [12], "Bo": [11]}),
        ("12312 12312 12312 0 65411\n", {"Ann": [0], "Bo": [2]}),
        ("65411 22 64 10\n", {"Ann": [10]}),
        ("5 33253", {"Ann": ["33253"]}),
        ("65411 +9", {"Ann": [9]}),
        ("12312 12312 12312 +9", {"Ann": [0], "Bo": [9]}),
        ("56654 33253\b4", {"Ann": [11], "Bo": ["33254"]}),
        ("56654 33253 \b 4", {"Ann": [11], "Bo": ["33254"]}),
    ],
)
def test_slips_are_read_as_they_were_meant(sit, keys, expected, pace):
    host = sit()
    type_keys(host, keys, *pace)
    assert (record(host), host.view.visible.typed, host.view.asking) == (expected, (), False)


@at_every_pace
def test_a_whole_game_typed_with_no_pause_is_read_roll_by_roll(sit, pace):
    host, seen = sit(Rules(rounds=2)), []
    host.listen(seen.append)
    type_keys(host, "5432263251451\n65333643\n6533364351\n644125123125\n654112235\n6511165412\n", *pace)
    assert record(host) == {"Ann": [6, 0], "Bo": [9, 8], "Cy": [6, 3]}
    assert not any(view.asking for view in seen)


@pytest.mark.parametrize(
    ("keys", "said", "offer", "other"),
    [
        ("65466 0", "Bo went for a swim.", "Ann sank", {"Ann": [0]}),
        ("65466 +9", "Ann scores 9.", "Ann scores 12, Bo scores 9", {"Ann": [12], "Bo": [9]}),
        ("65466 8\n", "Ann scores 12. Bo scores 8.", "Ann scores 8", {"Ann": [8]}),
        ("65466 5\n", "Enter the rest", "Ann scores 12, Bo scores 5", {"Ann": [12], "Bo": [5]}),
        ("61111 5\n", "Enter the rest of this roll", "Ann scores 5", {"Ann": [5]}),
        ("65466 12\n", "Ann scores 12.", "Ann threw 1 and 2", {"Ann": [3]}),
        ("12312 12312 12312 0", "Ann went for a swim.", "Ann sank, Bo sank", {"Ann": [0], "Bo": [0]}),
        ("8 33253", "Left out: 8.", "Ann scores 8, Bo threw 3, 3, 2, 5 and 3", {"Ann": [8], "Bo": ["33253"]}),
        ("5 65411\n", "Ann scores 2.", "Ann scores 5, Bo threw 1 and 1", {"Ann": [5], "Bo": [2]}),
    ],
)
def test_the_reading_is_said_and_the_other_one_takes_one_key(sit, keys, said, offer, other):
    host = sit()
    type_keys(host, keys)
    assert (said in host.view.message, host.view.offers[0]) == (True, offer)
    type_keys(host, "a")
    assert record(host) == other


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("a", {"Ann": [11], "Bo": ["41562"]}), ("b", {"Ann": ["56654 12"]}), ("z", {"Ann": ["56654"]})],
)
def test_a_crew_thrown_on_top_of_a_cargo_is_asked_about(sit, answer, expected):
    host = sit()
    type_keys(host, "56654 41562")
    assert (host.view.asking, record(host)) == (True, {"Ann": ["56654"]})
    assert host.view.offers == ("Ann scores 11, Bo threw 1 and 2", "Ann threw 1 and 2")
    type_keys(host, answer)
    assert (host.view.asking, record(host)) == (False, expected)


def test_an_answer_stands_even_where_a_hesitation_had_made_another_reading_likelier(sit):
    host = sit()
    type_keys(host, "46145 65", pause=1.5)
    type_keys(host, "422\n", pause=0)
    host.act(actions.Choose(host.view.offers.index("Ann threw 2 and 2")))
    assert record(host) == {"Ann": [4]}


def test_there_is_nothing_to_ask_where_only_one_reading_fits(sit):
    held = sit(MATCH)
    type_keys(held, "65463 < 65412")
    assert record(held) == {"Ann": [9], "Bo": ["65412"]}
    last = sit(Rules(rounds=1), ["Ann"])
    type_keys(last, "65411 65466\n")
    assert record(last) == {"Ann": [12]}


def test_five_dice_are_never_the_computers(sit):
    host = sit(players=["Ann", Player("Bosun", computer="bosun")])
    for key in "56654_33253":
        host.act(actions.Space() if key == "_" else actions.Digit(int(key)))
    assert (record(host), "nobody’s" in host.view.message) == ({"Ann": [11]}, True)


@pytest.mark.parametrize(
    ("keys", "before"), [("56654 33253", "56654"), ("32156 65615", "32156"), ("65466 0", "65466")]
)
def test_one_undo_takes_back_a_reading_whole(sit, keys, before):
    host = sit()
    type_keys(host, keys)
    after = host.game
    type_keys(host, "z")
    assert (record(host), host.view.visible.typed) == ({"Ann": [before]}, ())
    type_keys(host, "y")
    assert host.game == after


def test_a_die_too_many_is_pointed_out(sit):
    host = sit()
    type_keys(host, "61111 12343")
    assert ("More dice than" in host.view.message, host.view.visible.typed) == (True, (3,))


@at_every_pace
@pytest.mark.parametrize("keys", ["6541 33253", "6511 432\n", "61111 12345 5412\n", "65411 22 222\n"])
def test_dice_that_do_not_fit_the_pauses_are_pointed_out_and_can_be_entered_again(sit, keys, pace):
    host = sit()
    type_keys(host, f"65466\n {keys}", *pace)
    assert "A die may be missing, or be one too many." in host.view.message
    type_keys(host, "a 65433\n", *pace)
    assert record(host) == {"Ann": [12], "Bo": [6]}


def test_dice_that_an_enter_drops_are_pointed_out(sit):
    host = sit()
    type_keys(host, "12312 12312 12312 6541\n")
    assert "Left out: 6541." in host.view.message


def test_a_cap_on_the_rolls_ends_a_turn_without_enter(sit):
    host = sit(Rules(leader_caps=True))
    type_keys(host, "65411 33253 65411")
    assert record(host) == {"Ann": [2], "Bo": [0], "Cy": [2]}


def test_a_tapped_score_is_read_like_a_typed_one(sit):
    host = sit()
    type_keys(host, "65466")
    host.act(actions.Score(0))
    assert (record(host), host.view.offers) == ({"Ann": [12], "Bo": [0]}, ("Ann sank",))


def test_the_computer_leaves_time_to_take_an_offer(sit):
    host = sit(players=["Ann", Player("Bosun", computer="bosun")])
    type_keys(host, "65466 0")
    assert (record(host), host.view.offers) == ({"Ann": [12]}, ("Ann sank",))
    type_keys(host, "a", pause=0)
    assert record(host) == {"Ann": [0]}


def test_slips_are_forgiven_for_a_child_who_finds_and_adds(sit):
    host = sit()
    host.store.remember(host.store.settings.with_child_tasks("Ann", ChildTasks(finds=True, adds=True)))
    type_keys(host, "32156 6 5 65461 4 7 33253")
    assert record(host) == {"Ann": [7], "Bo": ["33253"]}


@pytest.fixture
def child(sit):
    host = sit()
    host.store.remember(host.store.settings.with_child_tasks("Ann", ChildTasks(finds=True, adds=True)))
    return host


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("12346 5462", {"Ann": ["12346 5462"]}),
        ("12346 6541", {"Ann": ["12346 6541"]}),
        ("65432 654 33253", {"Ann": [5], "Bo": ["33253"]}),
        ("65465 65411", {"Ann": ["65465"]}),
        ("65432 0", {"Ann": [5], "Bo": [0]}),
        ("12312 12312 12312 0", {"Ann": [0]}),
        ("436555", {"Ann": ["43655"]}),
    ],
)
def test_a_throw_typed_over_a_childs_open_question_loses_no_die(child, keys, expected):
    type_keys(child, keys)
    assert (record(child), child.view.visible.typed) == (expected, ())


def test_an_enter_that_ends_a_childs_answer_does_not_keep_for_her(child):
    type_keys(child, "65432 654 5\n")
    assert (record(child), child.view.visible.cargo_sum) == ({"Ann": ["65432"]}, 5)
    type_keys(child, "\n")
    assert record(child) == {"Ann": [5]}


@pytest.mark.parametrize(("first", "asked_again"), [("5", False), ("4", True)])
def test_a_sum_has_one_first_answer_across_a_relaunch(child, first, asked_again):
    type_keys(child, f"65432 654 {first}")
    child.act(actions.Open(child.name))
    assert (child.view.visible.phase is Phase.ADD) == asked_again
    type_keys(child, "5" * asked_again)
    assert child.game.turn.first_answers == (not asked_again,)


def test_the_refusal_of_a_score_outlasts_a_habitual_enter(sit):
    host = sit()
    host.act(actions.SetWay("scores"))
    type_keys(host, "13\n")
    assert host.view.message.startswith("Left out: 13. A turn scores 0, or 2 to 12.")


def test_with_just_the_scores_a_digit_is_a_turn(sit):
    host = sit()
    type_keys(host, "12312 12312 12312")
    host.act(actions.SetWay("scores"))
    type_keys(host, "5 0\n 12\n +7 10 9\n")
    assert record(host) == {"Ann": [0, 12, 9], "Bo": [5, 7], "Cy": [0, 10]}
    assert host.view.message == "Ann scores 9. What did Bo get?"


def test_dice_typed_on_the_big_pad_can_be_made_dice(sit):
    host = sit()
    host.act(actions.SetWay("scores"))
    type_keys(host, "9 65423")
    assert host.view.offers == ("Those were five dice",)
    type_keys(host, "a\n")
    assert (record(host), host.way) == ({"Ann": [9], "Bo": [5]}, "dice")


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize("keys", ["65433\n", "61111 5433\n", "32156 65433\n", "6\n", "+6"])
def test_typing_goes_on_after_a_computers_turn(sit, seat, keys):
    players = ["Ann", "Bo"]
    players.insert(seat, Player("Cy", computer="deckhand"))
    host = sit(Rules(rounds=2), players)
    for _turn in range(4):
        host.runtime.clock.advance(30)
        type_keys(host, keys)
    assert (record(host)["Ann"], record(host)["Bo"]) == ([6, 6], [6, 6])


LOW = Rules(scoring="points", points_needed=3, best_cargo="low")


@pytest.mark.parametrize(
    ("rules", "keys", "taken", "offered"),
    [
        (Rules(), "65466 10\n", {"Ann": [12], "Bo": [10]}, {"Ann": [10]}),
        (Rules(), "56654 10\n", {"Ann": [11], "Bo": [10]}, {"Ann": [10]}),
        (Rules(), "65446 8\n", {"Ann": [10], "Bo": [8]}, {"Ann": [8]}),
        (Rules(), "65436 8\n", {"Ann": [8]}, {"Ann": [9], "Bo": [8]}),
        (LOW, "65413 8\n", {"Ann": [4], "Bo": [8]}, {"Ann": [8]}),
        (LOW, "65423 8\n", {"Ann": [8]}, {"Ann": [5], "Bo": [8]}),
        (Rules(), "65412 10\n", {"Ann": [10]}, {"Ann": [3], "Bo": [10]}),
        (LOW, "65411 10\n", {"Ann": [2], "Bo": [10]}, {"Ann": [10]}),
        (LOW, "65466 10\n", {"Ann": [10]}, {"Ann": [12], "Bo": [10]}),
    ],
)
def test_a_score_typed_over_a_fine_cargo_is_likelier_the_next_players(sit, rules, keys, taken, offered):
    host = sit(rules)
    type_keys(host, keys)
    assert record(host) == taken
    type_keys(host, "a")
    assert record(host) == offered


def test_a_score_that_takes_the_place_of_a_cargo_says_so(sit):
    host = sit()
    type_keys(host, "65412 +7")
    assert "Ann scores 7. That replaces the 3 of the dice." in host.view.message


def test_a_habitual_enter_after_the_dice_does_not_give_a_childs_sum_away(sit):
    host = sit()
    host.store.remember(host.store.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    type_keys(host, "65456\n")
    assert host.view.visible.phase is Phase.ADD
    type_keys(host, " \n")
    assert (host.view.visible.phase, host.view.visible.cargo_sum) == (Phase.THROW, 11)
