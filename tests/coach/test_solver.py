import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules, advise, win_chances
from scc_companion.coach.advice import is_exact
from scc_companion.game import FACES, seating
from tests.cases import first_quick
from tests.coach.brute_force import check_against_brute_force
from tests.coach.tables import odd_evening, table, with_cargo
from tests.strategies import reseated

LAST_MATCH_ROUND = replace(MATCH, rounds=2)


@pytest.mark.parametrize(("rules", "first"), [(FAMILY, 0.497777), (MATCH, 0.491821)])
def test_the_first_of_two_players_wins_a_little_less_than_half(rules, first):
    assert win_chances(table(rules)) == pytest.approx((first, 1 - first), abs=5e-7)


@pytest.mark.parametrize("rolls_left", [1, 2])
@pytest.mark.parametrize("rules", [FAMILY, MATCH])
def test_alone_the_advice_is_the_best_play_for_cargo(rules, rolls_left):
    game = table(rules, 1) if rolls_left == 2 else table(rules, 1).roll(1, 1, 1, 1, 1)
    for cargo in product(FACES, repeat=2):
        if rules == MATCH:
            best = [face for face in cargo if face >= 3 + rolls_left]
        else:
            best = cargo if sum(cargo) >= 6 + rolls_left else []
        assert sorted(advise(with_cargo(game, *cargo))[0].hold) == sorted(best)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        table(Rules(rounds=2), 2, [9]),
        table(Rules(rounds=2, reroll="either"), 2, [9, 4], rolls=(4, 5)),
        table(Rules(rounds=2, reroll="none"), 2),
        table(MATCH, 2, [9, 4, 0, 0, 2, 8]),
        table(replace(MATCH, points_needed=None, reroll="both"), 2, [9, 4, 2, 5, 6, 6, 7]),
        seating.leave(table(Rules(rounds=3), 2, [12]), 0),
        seating.leave(table(MATCH, 2, [9, 2, 8, 2, 7]), 0),
        reseated(with_cargo(table(Rules(rounds=2), 2, [3, 7], rolls=(3, 4)), 5, 3), [1, 0]),
        table(Rules(rounds=2, reroll="either"), 4, [9, 7, 8, 8, 0, 2]),
        table(Rules(rounds=2), 3, [12, 7, 2]),
        table(LAST_MATCH_ROUND, 4, [9, 9, 2, 0, 7, 7]),
        table(replace(MATCH, rounds=3), 4, [2, 0, 9, 9, 2, 0, 9, 0, 0, 7]),
    ],
)
def test_exact_answers_match_a_brute_force(game):
    check_against_brute_force(game)


def test_a_short_ending_matches_a_brute_force():
    check_against_brute_force(seating.leave(table(LAST_MATCH_ROUND, 4, [9, 2, 9, 0, 8, None]), 0))


def test_a_ten_is_not_worth_keeping_for_the_last_player_who_needs_eleven():
    roll, keep = advise(with_cargo(table(Rules(rounds=1), 2, [11]), 5, 5))
    assert (roll.hold, keep.keeps, keep.win_chance) == ((), True, 0)
    assert roll.expected_cargo < keep.expected_cargo


@pytest.mark.parametrize("players", [2, 3, 12])
def test_a_roll_that_has_won_is_kept(players):
    best = advise(with_cargo(table(Rules(rounds=1), players, [3] * (players - 1)), 2, 2))[0]
    assert (best.keeps, best.win_chance) == (True, 1)


@pytest.mark.parametrize("players", [2, 3])
def test_a_win_is_kept_even_when_the_risk_is_too_small_for_a_float(players):
    sunk = [0] * (players - 1)
    # With 4 more, the lead is 109, and nine rolls of 12 come to 108.
    scores = [score for own in [12] * 8 + [9, 0, 0] for score in (own, *sunk)]
    game = table(Rules(rounds=20), players, scores)
    assert advise(with_cargo(game, 2, 2))[0].keeps


@pytest.mark.parametrize("scores", [[12, 0, 12, 0], [0, 12, 0, 12]])
def test_when_nothing_is_at_stake_the_most_cargo_comes_first(scores):
    means = [
        choice.expected_cargo
        for choice in advise(with_cargo(table(Rules(rounds=3, reroll="either"), 2, scores), 6, 1))
    ]
    assert means == sorted(means, reverse=True)


def test_what_is_held_makes_no_difference_and_doubles_are_listed_once():
    game = with_cargo(table(MATCH), 3, 3)
    assert advise(game) == advise(game.hold(3)) == advise(game.hold(3, 3))
    assert sorted(choice.hold for choice in advise(game)) == [(), (3,), (3, 3)]


def test_a_finished_game_has_no_choices_and_splits_a_shared_win():
    game = table(Rules(rounds=1), 3, [8, 2, 8])
    assert (advise(game), win_chances(game), is_exact(game)) == ([], (0.5, 0, 0.5), True)


@pytest.mark.parametrize("seed", first_quick(8, range(30)))
def test_answers_hold_together_through_an_odd_evening(seed):
    for game in odd_evening(seed, most_rounds=3):
        chances, choices = win_chances(game), advise(game)
        assert len(chances) == len(game.players)
        assert sum(chances) == pytest.approx(1)
        assert bool(choices) == (not game.over and bool(game.turn.hand.cargo))
        if choices:
            near = 1e-7 if is_exact(game) else 0.003
            assert choices[0].win_chance == pytest.approx(chances[game.current], abs=near)
            assert choices[0].win_chance == pytest.approx(max(one.win_chance for one in choices), abs=near)


@pytest.mark.parametrize("scoring", ["total", "points"])
@pytest.mark.parametrize("players", [2, 12])
def test_the_longest_games_are_answered_on_a_worker_thread(players, scoring):
    game = table(Rules(scoring=scoring, rounds=20, reroll="either"), players, rolls=(5, 3))
    with ThreadPoolExecutor(1) as worker:
        chances = worker.submit(win_chances, game).result()
    assert sum(chances) == pytest.approx(1)
    assert min(chances[::2]) > max(chances[1::2])


def test_importing_the_package_computes_nothing():
    code = "import scc_companion.coach.solver.odds as odds; print(odds.crew_search.cache_info().currsize)"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b"0"
    )
