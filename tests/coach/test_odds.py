import pytest

from scc_companion import FAMILY, MATCH, Rules
from scc_companion.coach.solver.odds import crew_chance, needed_to_lead, next_roll_chances
from scc_companion.game import seating
from tests.coach.tables import table


@pytest.mark.parametrize(
    ("aboard", "rolls", "chance"),
    [
        (0, 1, 205 / 1296),
        (0, 2, 3589927 / 10077696),
        (0, 3, 42314697971 / 78364164096),
        (2, 2, 1 - (5 / 6) ** 6),
        (2, 0, 0),
        (3, 0, 1),
    ],
)
def test_the_chance_of_a_crew(aboard, rolls, chance):
    assert crew_chance(aboard, rolls) == pytest.approx(chance, abs=1e-15)


@pytest.mark.parametrize(
    ("rules", "players", "scores", "needed"),
    [
        (FAMILY, 2, [], 2),
        (FAMILY, 2, [7], 8),
        (FAMILY, 2, [7, 6], 0),
        (FAMILY, 2, [6, 7], 2),
        (FAMILY, 3, [12, 0, 0, 12], 25),
        (FAMILY, 1, [7], None),
        (Rules(rounds=1), 2, [7, 6], None),
        (MATCH, 2, [7, 6], None),
        (MATCH, 2, [None], None),
        (MATCH, 2, [0], 2),
        (MATCH, 3, [12, 4], 13),
    ],
)
def test_the_score_that_takes_the_lead(rules, players, scores, needed):
    assert needed_to_lead(table(rules, players, scores)) == needed


def test_somebody_who_has_left_must_still_be_passed():
    assert needed_to_lead(seating.leave(table(FAMILY, 2, [9]), 0)) == 10


def test_a_roll_of_both_dice_beside_a_seven():
    assert next_roll_chances(FAMILY, (3, 4), ()) == (15 / 36, 15 / 36)
