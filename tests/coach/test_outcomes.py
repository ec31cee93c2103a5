from itertools import product

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules
from scc_companion.coach.outcomes import choice_outcomes
from scc_companion.game import FACES

LOW = replace(MATCH, best_cargo="low")


def test_a_last_roll_of_both_dice_is_the_familiar_triangle():
    roll, keep = choice_outcomes(FAMILY, (1, 2), 1)
    assert roll.chances == pytest.approx({score: (6 - abs(score - 7)) / 36 for score in range(2, 13)})
    assert keep == ((1, 2), {3: 1}, 3)


def test_with_low_cargo_the_low_die_is_held_and_the_best_score_comes_last():
    best = choice_outcomes(LOW, (6, 1), 2)[0]
    assert (best.hold, best.mean_rank, list(best.chances)) == ((1,), 10.25, [7, 6, 5, 4, 3, 2])


@pytest.mark.parametrize(("rules", "rolls_left"), [(Rules(reroll="none"), 2), (MATCH, 0)])
def test_without_a_roll_there_is_only_keeping(rules, rolls_left):
    assert [one.keeps for one in choice_outcomes(rules, (1, 2), rolls_left)] == [True]


@pytest.mark.parametrize("rules", [FAMILY, MATCH, LOW])
def test_the_chances_add_up_and_give_the_mean(rules):
    for cargo in product(FACES, repeat=2):
        for one in choice_outcomes(rules, cargo, 2):
            assert sum(one.chances.values()) == pytest.approx(1)
            assert sum(rules.rank(score) * chance for score, chance in one.chances.items()) == pytest.approx(
                one.mean_rank
            )
