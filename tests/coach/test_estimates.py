"""A short version of the measurements in scripts/tournament.py."""

import random

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules, advise, win_chances
from scc_companion.coach.advice import is_exact
from scc_companion.coach.solver import simulation
from scc_companion.coach.solver.position import Contest
from scc_companion.game import seating
from scripts import tournament
from tests.coach.tables import table, with_cargo
from tests.strategies import reseated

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
        reseated(table(Rules(rounds=2), 3, [9, 4]), [1, 2, 0]),
        reseated(table(replace(MATCH, rounds=2), 4, [9]), [1, 2, 0, 3]),
    ],
)
def test_estimates_follow_players_who_leave_or_move(game):
    assert not is_exact(game)
    assert win_chances(game) == pytest.approx(tournament.solution(Contest.of(game)), abs=0.02)


@pytest.mark.parametrize("begun", [[11], [0, 4]])
def test_estimates_follow_what_leaders_and_outsiders_have_to_play_for(begun):
    rules = Rules(scoring="points", rounds=4, reroll="either")
    game = table(rules, 5, [9, 0, 9, 9, 0, 9, 0, 9, 0, 0, *begun], rolls=(3, 5, 4))
    assert win_chances(game) == pytest.approx(tournament.solution(Contest.of(game)), abs=0.02)


@pytest.mark.parametrize(
    "game",
    [
        table(replace(FAMILY, rounds=3), 12, [*LATE_SCORES, 7, 0, 9]),
        pytest.param(table(replace(MATCH, rounds=3), 12, LATE_SCORES), marks=pytest.mark.slow),
    ],
)
def test_estimates_for_a_full_table_are_near_the_full_solution(game):
    assert not is_exact(game)
    assert win_chances(game) == pytest.approx(tournament.solution(Contest.of(game)), abs=0.02)


@pytest.mark.parametrize(
    "game",
    [
        table(Rules(rounds=2, leader_caps=True, reroll="none"), 3, [9, 4], rolls=(3, 4)),
        table(replace(MATCH, rounds=2, leader_caps=True, best_cargo="low"), 3, rolls=(3, 4)),
        table(replace(MATCH, rounds=2, tied_round="replay"), 4, [9, 0, 0, 0, 7]),
        table(Rules(target=10), 3, [9, 7, 8]),
        seating.leave(table(Rules(target=10, leader_caps=True), 3, [9, 7, 8]), 0),
    ],
)
def test_estimates_for_house_rules_are_within_two_points_of_the_full_solution(game):
    assert not is_exact(game)
    assert win_chances(game) == pytest.approx(tournament.solution(Contest.of(game)), abs=0.02)


@pytest.mark.parametrize("rules", [rules for players, rules in tournament.TABLES if players == 2])
def test_the_simulation_of_a_long_game_for_two_is_near_the_exact_answer(rules):
    game = table(rules, 2, [9, 0, 4], rolls=(3, 4))
    assert simulation.chances(Contest.of(game)) == pytest.approx(win_chances(game), abs=0.02)


@pytest.mark.parametrize("rules", [FAMILY, MATCH, Rules(target=100), replace(MATCH, tied_round="replay")])
def test_a_simulated_full_table_is_fair_and_gets_sound_advice(rules):
    game = table(rules, 12)
    assert win_chances(game) == pytest.approx([1 / 12] * 12, abs=0.015)
    assert [advise(with_cargo(game, face, face))[0].keeps for face in (1, 6)] == [False, True]


def test_the_best_cargo_decides_a_choice_that_is_too_close_to_call():
    keep, roll = advise(with_cargo(table(FAMILY, 3), 4, 4))
    assert keep.expected_cargo > roll.expected_cargo
    assert 0 < roll.win_chance - keep.win_chance < 0.002
