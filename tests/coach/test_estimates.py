"""A short version of the measurements in scripts/tournament.py."""

import random

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules, win_chances
from scc_companion.coach.advice import is_exact
from scc_companion.coach.solver.position import Position
from scc_companion.game import seating
from scripts import tournament
from tests.coach.tables import table

LATE_SCORES = [0, 7, 11, 0, 5, 9, 0, 0, 8, 6, 0, 10] + [8, 0] * 4


@pytest.mark.parametrize("rolls", tournament.ROLL_COUNTS)
@pytest.mark.parametrize(
    "rules", [Rules(rounds=2, reroll="either"), replace(MATCH, rounds=3, points_needed=2)]
)
def test_estimates_are_within_two_points_of_the_full_solution(rules, rolls):
    source = random.Random(1)
    met = [position for _ in range(3) for position in list(tournament.positions(3, rules, rolls, source))[2:]]
    assert max(tournament.error(position, tournament.solution(position)) for position in met) < 2


@pytest.mark.parametrize(
    "game",
    [
        seating.leave(table(Rules(rounds=3), 3, [12, 3, 0, 6, 9]), 0),
        seating.leave(table(MATCH, 4, [12, 3, 0, 0, 9, 9, 0, 0, 8]), 0),
        seating.reseat(table(Rules(rounds=2), 3, [9, 4]), [1, 2, 0]),
        seating.reseat(table(replace(MATCH, rounds=2), 4, [9]), [1, 2, 0, 3]),
    ],
)
def test_estimates_follow_players_who_leave_or_move(game):
    assert not is_exact(game)
    assert win_chances(game) == pytest.approx(tournament.solution(Position.of(game)), abs=0.02)


def test_estimates_for_a_full_table_of_totals_are_near_a_simulation():
    position = Position.of(table(replace(FAMILY, rounds=3), 12, LATE_SCORES))
    assert tournament.error(position, tournament.simulation(position, 5000, random.Random(1))) < 2


def test_estimates_for_a_full_table_with_a_four_way_tie_are_near_the_full_solution():
    # The simulation's rules of thumb misjudge a tie among so many, so it is no yardstick here.
    position = Position.of(table(replace(MATCH, rounds=3), 12, LATE_SCORES))
    assert tournament.error(position, tournament.solution(position)) < 2
