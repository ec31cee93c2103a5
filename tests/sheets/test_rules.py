import pytest

from scc_companion.game import FAMILY, MATCH, Player
from scc_companion.narration.rules import rule_lines, rules_name
from scc_companion.sheets.rules import worked_turn
from tests.sheets.samples import SPRINT, printed_texts


@pytest.mark.parametrize(("rules", "score", "holds"), [(FAMILY, 9, 0), (MATCH, 11, 1), (SPRINT, 9, 0)])
def test_the_card_has_every_rule_and_a_turn_played_by_them(rules, score, holds):
    players = Player("Annie"), Player("Mia", rolls=4)
    turn, story = worked_turn(rules)
    assert (turn.score, sum(turn.rolls[-1].held), len(turn.rolls)) == (score, holds, len(story))
    (text,) = printed_texts(sheet="rules", rules=rules, players=players)
    for line in (rules_name(rules), *rule_lines(rules, players), *story, f"This turn scores {score}."):
        assert line in text
