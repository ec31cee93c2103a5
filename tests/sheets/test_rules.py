import pytest

from scc_companion.game import FAMILY, MATCH, Player, Rules
from scc_companion.sheets.rules import worked_turn
from tests.sheets.samples import SPRINT, printed_texts

ON_EVERY_CARD = [
    "Roll five dice, up to 3 times.",
    "Find the ship (6), then the captain (5), then the crew (4).",
    "No crew after the last roll? You sink and score 0. It happens to everyone!",
    "Mia may roll 4 times.",
    "The 6 is the ship. The 4s are too early: the captain comes first. They go back in the cup.",
]
ON_ONE_CARD = {
    FAMILY: [
        "Family",
        "Rolls left? Keep them, or roll both again. The last roll stands.",
        "The highest total after 6 rounds wins.",
        "Captain and crew in one roll! The other two dice are low, and a roll is left.",
        "Both dice are rolled again. This is the last roll, so it stands.",
    ],
    MATCH: [
        "Match",
        "Rolls left? Keep them, or roll one or both again. The last roll stands.",
        "The best score of a round gets a point. First to 3 points wins, in 5 rounds at most.",
        "Captain and crew in one roll! Of the other two dice, one is high and one is low.",
        "The 6 is held and the 1 is rolled again. This is the last roll, so it stands.",
    ],
    SPRINT: [
        "House rules",
        "Those two dice stay as they fall.",
        "The highest score after 1 round wins.",
        "The 5 is the captain. There is no 4, so three dice go back in the cup.",
        "The 4 is the crew, just in time! The other two dice are the score.",
    ],
}


@pytest.mark.parametrize(
    ("rules", "word", "score", "holds"),
    [(FAMILY, "treasure", 9, 0), (MATCH, "cargo", 11, 1), (SPRINT, "treasure", 9, 0)],
)
def test_the_card_has_every_rule_and_a_turn_played_by_them(rules, word, score, holds):
    turn, story = worked_turn(rules)
    assert (turn.score, sum(turn.rolls[-1].held), len(turn.rolls)) == (score, holds, len(story))
    (text,) = printed_texts(sheet="rules", rules=rules, players=(Player("Annie"), Player("Mia", rolls=4)))
    for line in (*ON_EVERY_CARD, f"The other two dice are your {word}. Add", f"This turn scores {score}."):
        assert line in text
    for other, lines in ON_ONE_CARD.items():
        assert [line in text for line in lines] == [other == rules] * len(lines)
    assert "Annie" not in text


@pytest.mark.parametrize("sheet", ["rules", "guide"])
def test_under_a_cap_a_child_reads_that_her_extra_rolls_come_on_top(sheet):
    players = Player("Annie"), Player("Mia", rolls=4)
    (text,) = printed_texts(sheet=sheet, rules=Rules(leader_caps=True), players=players)
    assert "first player did. A fourth or fifth roll comes on top." in text
