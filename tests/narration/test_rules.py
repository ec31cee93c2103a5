import pytest

from scc_companion import FAMILY, MATCH, Player, Rules
from scc_companion.narration import rules as say


def test_the_rules_in_the_order_of_a_turn():
    assert say.rule_lines(FAMILY, [Player("Ann"), Player("Mia", rolls=5)]) == [
        "Roll five dice, up to 3 times.",
        "Find the ship (6), then the captain (5), then the crew (4).",
        "The other two dice are your treasure. Add them up!",
        "Rolls left? Keep them, or roll both again. The last roll stands.",
        "No crew after the last roll? You sink and score 0. It happens to everyone!",
        "The highest total after 6 rounds wins.",
        "Mia may roll 5 times.",
    ]


@pytest.mark.parametrize("needed", [None, 4, 9])
def test_a_target_that_cannot_end_the_game_early_is_not_mentioned(needed):
    line = say.winning_line(Rules(scoring="points", rounds=4, points_needed=needed))
    assert line == "The best score of a round gets a point. Most points after 4 rounds wins."


@pytest.mark.parametrize(
    ("rules", "label"),
    [
        (MATCH, "Match"),
        (Rules(rounds=1, reroll="none"), "1 round, totals, no re-roll"),
        (Rules(scoring="points", points_needed=2), "6 rounds, first to 2 points, re-roll both"),
    ],
)
def test_house_rules_are_told_apart(rules, label):
    assert say.rules_label(rules) == label


def test_only_a_name_that_reads_from_the_right_is_isolated():
    assert [say.in_sentence(name) for name in ("Ann", "ليلى")] == ["Ann", "\u2068ليلى\u2069"]


@pytest.mark.parametrize(("rolls", "more"), [(3, ""), (4, " A fourth or fifth roll comes on top.")])
def test_a_cap_on_the_rolls_says_that_extra_rolls_come_on_top(rolls, more):
    lines = say.rule_lines(Rules(leader_caps=True), [Player("Ann"), Player("Mia", rolls=rolls)])
    assert lines[1] == f"Nobody may roll more often than the round’s first player did.{more}"
